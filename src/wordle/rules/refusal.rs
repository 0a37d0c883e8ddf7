//! Why a guess was not taken.

use super::Breach;
use crate::RefusalCode;

/// Why a guess was not taken. A refused guess changes nothing, and uses no attempt.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The word has the wrong length, or is not in the dictionary.
    #[error(
        "You entered a {letters}-letter word that is {}in the dictionary. Please try again!",
        if *in_dictionary { "" } else { "not " }
    )]
    Invalid {
        /// How many letters it has.
        letters: usize,
        /// Whether the dictionary has it.
        in_dictionary: bool,
    },
    /// The game has ended.
    #[error("The game is over.")]
    GameOver,
    /// The word ignores a clue in hard mode.
    #[error("Hard mode: {0}.")]
    BreaksHardMode(Breach),
}

impl Refusal {
    /// Its kind, in a game whose words have `length` letters.
    pub fn code(&self, length: usize) -> RefusalCode {
        match self {
            Self::Invalid { letters, .. } if *letters != length => RefusalCode::Length,
            Self::Invalid { .. } => RefusalCode::UnknownWord,
            Self::BreaksHardMode(_) => RefusalCode::HardMode,
            Self::GameOver => RefusalCode::Other,
        }
    }
}
