//! Why an answer or a command was not accepted, in the forms that the front ends need.

use crate::prose::count;
use crate::{RefusalCode, hangman, wordle};

/// A refusal by either game, an assistant or a set-up. It cost the player nothing.
pub struct Rejection {
    /// Its kind, for programs.
    pub code: RefusalCode,
    /// One or two sentences, for people.
    pub reason: String,
    /// A few words that say the same, where the reason is the brief's long sentence.
    short_reason: Option<String>,
}

impl Rejection {
    pub fn new(code: RefusalCode, reason: impl ToString) -> Self {
        Self { code, reason: reason.to_string(), short_reason: None }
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
        let code = refusal.code(length);
        let short_reason = match code {
            RefusalCode::UnknownWord => Some("Not in the word list.".to_owned()),
            RefusalCode::Length => Some(format!("The word needs {}.", count(length, "letter", "letters"))),
            _ => None,
        };
        Self { short_reason, ..Self::new(code, refusal) }
    }

    /// The reason as the full screen gives it, where the word is still in view.
    pub fn short_reason(&self) -> &str {
        self.short_reason.as_deref().unwrap_or(&self.reason)
    }
}
