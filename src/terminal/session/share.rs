//! The share grid: a summary of a finished Wordle that does not spoil the word.

use crate::request::game::{Terms, challenge};
use crate::wordle::{BoardsGame, Game, Mark, WORD_LENGTH};

/// In a share grid, the challenge code comes straight after this.
pub const TEXT_BEFORE_CODE: &str = "--challenge ";

/// More boards than this side by side would wrap on a phone.
const BOARDS_ABREAST: usize = 2;

/// The marks of each guess on one board.
pub type BoardMarks = Vec<Vec<Mark>>;

#[derive(Clone)]
pub struct ShareGrid {
    /// Such as "weasel solo 3/6*".
    pub heading: String,
    /// There is at least one.
    pub boards: Vec<BoardMarks>,
    /// The command line with which a friend can play the same game.
    pub command: String,
}

impl ShareGrid {
    /// For a `game` that is over. Its heading has the guess that won each board, as in "weasel 4 boards 3,X,5,8/9".
    pub fn new(game: &BoardsGame, terms: &Terms, advised: bool) -> Self {
        let boards = game.boards();
        let name = match terms.options.day {
            Some(day) => format!("{} {day}", terms.mode.short_title()),
            None if boards.len() > 1 => terms.mode.title(boards.len()),
            None => terms.mode.short_title().to_owned(),
        };
        let scores = boards.iter().map(score).collect::<Vec<_>>().join(",");
        let limit = game.rules().attempts.map_or("∞".to_owned(), |attempts| attempts.to_string());
        let hard = if game.rules().hard { "*" } else { "" };
        let advice = if advised { " (with advice)" } else { "" };
        Self {
            heading: format!("weasel {name} {scores}/{limit}{hard}{advice}"),
            boards: boards.iter().map(marks_of).collect(),
            command: replay_command(game, terms),
        }
    }

    pub fn guesses(&self) -> usize {
        self.boards.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The heading, rows of emoji squares, and the command.
    pub fn lines(&self, high_contrast: bool) -> Vec<String> {
        let blocks: Vec<Vec<String>> =
            self.boards.chunks(BOARDS_ABREAST).map(|boards| side_by_side(boards, high_contrast)).collect();
        let mut lines = vec![self.heading.clone()];
        if self.guesses() > 0 {
            lines.extend(blocks.join(&String::new()));
        }
        lines.push(self.command.clone());
        lines
    }
}

fn score(game: &Game) -> String {
    if game.is_won() { game.clues().len().to_string() } else { "X".to_owned() }
}

/// With a list of the user's own, the friend needs that list too.
fn replay_command(game: &BoardsGame, terms: &Terms) -> String {
    if let Some([word]) = game.words().as_deref() {
        return format!("weasel wordle {TEXT_BEFORE_CODE}{}", challenge::encode(&terms.lists.spelling(word)));
    }
    let seed = terms.options.seed.unwrap_or_default();
    let mut command = format!("weasel wordle --boards {} --seed {seed}", terms.boards());
    if terms.length() != WORD_LENGTH {
        command += &format!(" --length {}", terms.length());
    }
    command
}

fn marks_of(game: &Game) -> BoardMarks {
    game.clues().iter().map(|clue| clue.marks().to_vec()).collect()
}

/// A board that was won early is filled out with white squares, since spaces would not keep the columns in line.
fn side_by_side(boards: &[BoardMarks], high_contrast: bool) -> Vec<String> {
    let row_of = |board: &BoardMarks, row: usize| match board.get(row) {
        Some(marks) => squares(marks, high_contrast),
        None => "⬜".repeat(board[0].len()),
    };
    let rows = boards.iter().map(Vec::len).max().unwrap_or(0);
    (0..rows).map(|row| boards.iter().map(|board| row_of(board, row)).collect::<Vec<_>>().join(" ")).collect()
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
