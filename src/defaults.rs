//! What the program and the Python module choose when the user does not say. Seeded games depend on these.

use std::ops::RangeInclusive;

use crate::wordle::WORD_LENGTH;
use crate::words::WordList;

/// The miss that loses a game of Hangman, as in the brief.
pub const MISSES: usize = 5;

/// The lengths that have enough familiar words for Wordle against the computer.
pub const BUILT_IN_WORDLE_LENGTHS: RangeInclusive<usize> = 4..=11;

/// How many of the words that still fit come with an assistant's advice.
pub const LIKELY_WORDS: usize = 6;

/// The most threads that a user may ask a solver for.
pub const MAX_THREADS: u16 = 256;

/// The length of a Wordle: that of the secrets if they all have the same, and otherwise the brief's.
pub fn wordle_length(secrets: &WordList) -> usize {
    if let [only] = secrets.lengths()[..] { only } else { WORD_LENGTH }
}

/// The threads of a solver: one for each core.
pub fn threads() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
