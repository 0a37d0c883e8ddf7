//! The lines of the Hangman brief.

use anstyle::Style;

use crate::play::event::Board;
use crate::play::gallows;
use crate::play::wording::letter_list;

pub fn board(board: &Board) -> Vec<String> {
    let bold = Style::new().bold();
    let picture = gallows::draw(board).map(|row| format!("  {row}").trim_end().to_owned());
    let facts = [
        format!("{bold}Hint: {}{bold:#}", board.hint),
        letter_list("Guessed", &board.guessed),
        format!("Incorrect guesses left: {}", board.misses_left),
    ];
    let wrong = (!board.wrong_words.is_empty()).then(|| format!("Wrong words: {}", board.wrong_words.join(", ")));
    picture.into_iter().chain(facts).chain(wrong).collect()
}
