//! The share grid: a summary of a finished Wordle that does not spoil the word.

use weasel_words::wordle::{Game, Mark};

use super::challenge;

/// In a share grid, the challenge code comes straight after this.
pub const TEXT_BEFORE_CODE: &str = "--challenge ";

#[derive(Clone)]
pub struct ShareGrid {
    /// Such as "weasel solo 3/6*".
    pub heading: String,
    /// The marks of each guess.
    pub rows: Vec<Vec<Mark>>,
    /// The challenge code, with which a friend can play the same word.
    code: String,
}

impl ShareGrid {
    pub fn new(game_name: &str, game: &Game, word: &str, advised: bool) -> Self {
        let used = if game.is_won() { game.clues().len().to_string() } else { "X".to_owned() };
        let limit = game.rules().attempts.map_or("∞".to_owned(), |attempts| attempts.to_string());
        let hard = if game.rules().hard { "*" } else { "" };
        let advised = if advised { " (with advice)" } else { "" };
        Self {
            heading: format!("weasel {game_name} {used}/{limit}{hard}{advised}"),
            rows: game.clues().iter().map(|clue| clue.marks().to_vec()).collect(),
            code: challenge::encode(word),
        }
    }

    /// The command line that plays the same word.
    pub fn command(&self) -> String {
        format!("weasel wordle {TEXT_BEFORE_CODE}{}", self.code)
    }

    /// The heading, a row of emoji squares for each guess, and the command.
    pub fn lines(&self, high_contrast: bool) -> Vec<String> {
        let mut lines = vec![self.heading.clone()];
        for marks in &self.rows {
            lines.push(squares(marks, high_contrast));
        }
        lines.push(self.command());
        lines
    }
}

/// One row of a grid.
pub fn squares(marks: &[Mark], high_contrast: bool) -> String {
    marks.iter().map(|&mark| square(mark, high_contrast)).collect()
}

fn square(mark: Mark, high_contrast: bool) -> char {
    match mark {
        Mark::Right if high_contrast => '🟧',
        Mark::Right => '🟩',
        Mark::Misplaced if high_contrast => '🟦',
        Mark::Misplaced => '🟨',
        Mark::Absent => '⬛',
    }
}
