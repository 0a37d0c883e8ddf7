//! Hangman's board, in the lines that the brief asks for.

use anstyle::Style;

use crate::terminal::session::event::Board;
use crate::terminal::wording::{gallows, letter_list};

pub fn board_lines(board: &Board) -> Vec<String> {
    let bold = Style::new().bold();
    let picture = gallows::SMALL.draw(board);
    let mut lines: Vec<String> = picture.iter().map(|row| format!("  {row}").trim_end().to_owned()).collect();
    lines.push(format!("{bold}Hint: {}{bold:#}", board.hint));
    lines.push(letter_list("Guessed", &board.guessed));
    lines.push(format!("Incorrect guesses left: {}", board.misses_left));
    if !board.wrong_words.is_empty() {
        lines.push(format!("Wrong words: {}", board.wrong_words.join(", ")));
    }
    lines
}
