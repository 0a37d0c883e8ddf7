//! The exact search: how many misses a host can force on a perfect player. See `docs/hangman-search.md`.

mod bracket;
mod general;
mod meter;
mod packed;
mod splitters;

pub(super) use bracket::{Question, answer_all};

use crate::Effort;

/// The host that a search plays against.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Always gives the reply that forces the most misses.
    Perfect,
    /// Keeps the largest partition, then reveals the fewest positions. Any tie after that falls the host's way.
    Greedy,
}

/// What [`Position::solve`](super::Position::solve) found.
///
/// ```
/// use weasel_words::Effort;
/// use weasel_words::hangman::{Opponent, Position};
/// use weasel_words::words::WordList;
///
/// let words: WordList = ["east", "eats", "monk"].into_iter().collect();
/// let position = Position::start(&words, 4)?;
/// assert_eq!(position.solve(Opponent::Perfect, &Effort::exact()).misses(), 1);
///
/// let solution = position.solve(Opponent::Greedy, &Effort::exact());
/// assert_eq!((solution.letter(), solution.misses(), solution.is_proven()), (Some('a'), 0, true));
/// # Ok::<(), weasel_words::hangman::PositionError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    letter: Option<char>,
    misses: usize,
    proven: bool,
}

impl Solution {
    /// The letter to guess next, or `None` when the word is complete.
    pub fn letter(&self) -> Option<char> {
        self.letter
    }

    /// How many more misses the host can force. Without a proof, it can force at least this many.
    pub fn misses(&self) -> usize {
        self.misses
    }

    /// Whether the letter is sure to hold the host to [`misses`](Self::misses), which no other letter betters.
    pub fn is_proven(&self) -> bool {
        self.proven
    }

    /// The search names only letters that tell candidates apart, and a last candidate has none.
    pub(super) fn or_letter(self, letter: Option<char>) -> Self {
        Self { letter: self.letter.or(letter), ..self }
    }
}

/// Values each group of words, counting no further than its cap and seeking no letter. The groups share one budget.
pub(super) fn forced_misses(groups: &[(&[&str], usize)], against: Opponent, effort: &Effort) -> Vec<Solution> {
    let questions: Vec<Question> =
        groups.iter().map(|&(words, cap)| Question { cap: Some(cap), ..Question::new(words) }).collect();
    answer_all(&questions, against, effort)
}

/// The finaliser of SplitMix64: spreads any number over all 64 bits.
const fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
