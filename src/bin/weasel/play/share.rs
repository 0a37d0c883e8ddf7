//! The spoiler-free summary of a finished game of Wordle.

use weasel_words::wordle::{Game, Mark};

use super::challenge;

#[derive(Clone)]
pub struct Share {
    pub heading: String,
    /// The marks of each guess.
    pub rows: Vec<Vec<Mark>>,
    /// With this a friend plays the same word.
    pub code: String,
}

impl Share {
    pub fn new(mode: &str, game: &Game, word: &str, advised: bool) -> Self {
        let used = if game.is_won() { game.clues().len().to_string() } else { "X".to_owned() };
        let limit = game.rules().attempts.map_or("∞".to_owned(), |attempts| attempts.to_string());
        let hard = if game.rules().hard { "*" } else { "" };
        let advised = if advised { " (with advice)" } else { "" };
        Self {
            heading: format!("weasel {mode} {used}/{limit}{hard}{advised}"),
            rows: game.clues().iter().map(|clue| clue.marks().to_vec()).collect(),
            code: challenge::encode(word),
        }
    }

    pub fn command(&self) -> String {
        format!("weasel wordle --challenge {}", self.code)
    }

    /// The heading, the emoji grid, and the command.
    pub fn lines(&self, high_contrast: bool) -> Vec<String> {
        let square = |mark: &Mark| match (mark, high_contrast) {
            (Mark::Right, false) => '🟩',
            (Mark::Right, true) => '🟧',
            (Mark::Misplaced, false) => '🟨',
            (Mark::Misplaced, true) => '🟦',
            (Mark::Absent, _) => '⬛',
        };
        let grid = self.rows.iter().map(|marks| marks.iter().map(square).collect());
        [self.heading.clone()].into_iter().chain(grid).chain([self.command()]).collect()
    }
}
