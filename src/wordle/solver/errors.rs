//! Why there is no position, or no answer for one.

use crate::wordle::Clue;
use crate::words::printable;

/// Why lists and clues make no [`Position`](super::Position).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// No secret has the length that the rules give.
    #[error("there are no secret words of {0} letters")]
    NoSecrets(usize),
    /// A clue is not of the length that the rules give.
    #[error("the clue {} is not {length} letters long", printable(&clue.to_string()))]
    WrongLength {
        /// The first such clue.
        clue: Clue,
        /// The length in the rules.
        length: usize,
    },
    /// This clue rules out every secret that the clues before it left.
    #[error("no word fits the clue {}", printable(&.0.to_string()))]
    NoWordFits(Clue),
    /// The lists are more than the solver takes.
    #[error("the lists are too large to solve: the limit is {limit} words of this length")]
    TooLarge {
        /// The most words that it takes.
        limit: usize,
    },
    /// Every secret that fits the clues has been an answer already.
    #[error("every word that fits is a past answer")]
    OnlyPastAnswers,
}

/// Why a [`Position`](super::Position) cannot be solved as asked.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// A clue has every letter right.
    #[error("the game is already won")]
    Won,
    /// The clues have used every attempt.
    #[error("no attempts are left")]
    NoAttempts,
    /// The first guess is not among the accepted words of the length in play.
    #[error("\"{}\" is not an accepted guess", printable(.0))]
    NotAccepted(String),
    /// The first guess breaks hard mode, for this reason.
    #[error("hard mode: {0}")]
    HardMode(String),
    /// No other word could be played next whatever the replies, as is usual in hard mode.
    #[error("no other word can follow whatever the replies are")]
    NoWordCanFollow,
}
