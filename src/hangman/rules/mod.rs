//! The plain rules of Hangman: what a hint shows, how a board is written, and why a guess is refused. They know nothing
//! of a game or a search.

pub mod board;
pub mod position_error;
pub mod refusal;

use std::cmp::Reverse;

use crate::words::is_letter;

/// What a hint shows in place of a letter that has not been guessed.
pub const BLANK: char = '-';

/// How much the greedy host likes a reply. A greater rank keeps more words or, with as many, reveals fewer spots.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GreedyRank {
    pub words_kept: usize,
    spots_revealed: Reverse<usize>,
}

impl GreedyRank {
    pub fn new(words_kept: usize, spots_revealed: usize) -> Self {
        Self { words_kept, spots_revealed: Reverse(spots_revealed) }
    }

    /// The rank of the reply that shows `hint`.
    pub fn of_hint(hint: &str, words_kept: usize) -> Self {
        Self::new(words_kept, hint.chars().filter(|&shown| shown != BLANK).count())
    }
}

/// Whether `word` has `letter` in every spot where `board` shows it, and in no other.
pub fn agrees_on_letter(word: &str, board: &[char], letter: char) -> bool {
    word.chars().zip(board).all(|(actual, &shown)| (actual == letter) == (shown == letter))
}

/// Whether a symbol of a hint stands for a letter, hidden or not. In a phrase, spaces and punctuation do not.
pub fn is_letter_spot(shown: char) -> bool {
    shown == BLANK || is_letter(shown)
}
