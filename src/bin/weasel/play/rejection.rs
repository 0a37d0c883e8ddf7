//! Why an answer or a command was not accepted, in the forms that the front ends need.

use weasel_words::{RefusalCode, hangman, wordle};

/// A refusal by either game, an assistant or a set-up. It cost the player nothing.
pub struct Rejection {
    /// Its kind, for programs.
    pub code: RefusalCode,
    /// One or two sentences, for people.
    pub reason: String,
}

impl Rejection {
    pub fn new(code: RefusalCode, reason: impl ToString) -> Self {
        Self { code, reason: reason.to_string() }
    }

    /// One of a kind that has no code of its own.
    pub fn other(reason: impl ToString) -> Self {
        Self::new(RefusalCode::Other, reason)
    }

    pub fn of_hangman(refusal: &hangman::Refusal) -> Self {
        Self::new(refusal.code(), refusal)
    }

    /// `length` is that of the game's words.
    pub fn of_wordle(refusal: &wordle::Refusal, length: usize) -> Self {
        Self::new(refusal.code(length), refusal)
    }
}
