//! Whom a search plays against, and what it finds.

/// The host that a search plays against.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Always gives the reply that forces the most misses.
    Perfect,
    /// Keeps the largest partition, then reveals the fewest positions. Any tie after that falls the host's way.
    Greedy,
}

/// What [`Position::solve`](crate::hangman::Position::solve) found.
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
    pub(super) letter: Option<char>,
    pub(super) misses: usize,
    pub(super) proven: bool,
}

impl Solution {
    /// The solution when nothing is left to guess.
    pub(in crate::hangman) const FINISHED: Self = Self { letter: None, misses: 0, proven: true };

    /// A letter about which nothing is proven.
    pub(in crate::hangman) fn unproven(letter: Option<char>) -> Self {
        Self { letter, misses: 0, proven: false }
    }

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

    /// The same solution, with `letter` if it has none of its own.
    pub(in crate::hangman) fn or_letter(self, letter: Option<char>) -> Self {
        Self { letter: self.letter.or(letter), ..self }
    }
}
