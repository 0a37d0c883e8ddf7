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
    /// [`BreaksHardMode`](Self::BreaksHardMode) as text. Only the superseded calls give it.
    #[doc(hidden)]
    #[error("Hard mode: {0}.")]
    HardMode(String),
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
            Self::HardMode(_) | Self::BreaksHardMode(_) => RefusalCode::HardMode,
            Self::GameOver => RefusalCode::Other,
        }
    }

    /// The form that the superseded calls are promised to give.
    pub(in crate::wordle) fn with_breach_as_text(self) -> Self {
        match self {
            Self::BreaksHardMode(breach) => Self::HardMode(breach.to_string()),
            other => other,
        }
    }
}
