//! Guesses that a game does not take.

use crate::RefusalCode;
use crate::words::{is_letter, printable};

/// Why a guess was not taken. A refused guess changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The entry was empty, or longer than one character.
    #[error("Please enter a single letter.")]
    NotOneLetter,
    /// The character is not in the word list's alphabet.
    #[error("\"{}\" is not a letter of this game's alphabet.", printable(&.0.to_string()))]
    NotInAlphabet(char),
    /// The letter was guessed before.
    #[error("You already guessed {0}.")]
    Repeated(char),
    /// A guess at the whole word has the wrong number of letters.
    #[error("That has {entered} letter{}, and the answer has {needed}.", if *entered == 1 { "" } else { "s" })]
    WrongLength {
        /// The letters in the guess.
        entered: usize,
        /// The letters in the answer.
        needed: usize,
    },
    /// The whole word was guessed before.
    // A phrase's own final punctuation would clash with the full stop.
    #[error("You already guessed {}.", .0.trim_end_matches(|symbol| !is_letter(symbol)))]
    RepeatedWord(String),
    /// The game has ended.
    #[error("The game is over.")]
    GameOver,
    /// A nudge has said that the word lacks the letter.
    #[error("A clue has already ruled out {0}.")]
    RuledOut(char),
}

impl Refusal {
    /// Its kind.
    pub fn code(&self) -> RefusalCode {
        match self {
            Self::NotOneLetter | Self::WrongLength { .. } => RefusalCode::Length,
            Self::NotInAlphabet(_) => RefusalCode::NotALetter,
            Self::Repeated(_) | Self::RepeatedWord(_) | Self::RuledOut(_) => RefusalCode::Repeat,
            Self::GameOver => RefusalCode::Other,
        }
    }
}
