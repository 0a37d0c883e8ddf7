//! The share grid: a summary of a finished Wordle that does not spoil the word.

use super::challenge;
use crate::wordle::{BoardsGame, Game, Mark};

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
    pub fn new(game_name: &str, game: &Game, word: &str, advised: bool) -> Self {
        let hard = if game.rules().hard { "*" } else { "" };
        Self {
            heading: format!("weasel {game_name} {}/{}{hard}{}", score(game), limit(game), advice_note(advised)),
            boards: vec![marks_of(game)],
            command: format!("weasel wordle {TEXT_BEFORE_CODE}{}", challenge::encode(word)),
        }
    }

    /// Its heading has the guess that won each board, as in "weasel 4 boards 3,X,5,8/9".
    pub fn of_boards(game: &BoardsGame, command: String, advised: bool) -> Self {
        let boards = game.boards();
        let scores = boards.iter().map(score).collect::<Vec<_>>().join(",");
        Self {
            heading: format!("weasel {} boards {scores}/{}{}", boards.len(), limit(&boards[0]), advice_note(advised)),
            boards: boards.iter().map(marks_of).collect(),
            command,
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

fn limit(game: &Game) -> String {
    game.rules().attempts.map_or("∞".to_owned(), |attempts| attempts.to_string())
}

fn advice_note(advised: bool) -> &'static str {
    if advised { " (with advice)" } else { "" }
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
