//! The settings that make one game of Wordle differ from another.

use super::Scoring;

/// How many letters a word has, unless the [`Rules`] say otherwise.
pub const WORD_LENGTH: usize = 5;

/// The rules of one game. The default is the newspaper's: five letters, standard scoring, six attempts.
///
/// ```
/// let mut rules = weasel_words::wordle::Rules::default();
/// rules.hard = true;
/// assert_eq!(rules.attempts, Some(6));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The number of letters in a word.
    pub length: usize,
    /// How repeated letters are marked.
    pub scoring: Scoring,
    /// Whether right spots must stay, and revealed letters be reused.
    pub hard: bool,
    /// How many guesses the player has; `None` is no limit.
    pub attempts: Option<usize>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { length: WORD_LENGTH, scoring: Scoring::Standard, hard: false, attempts: Some(6) }
    }
}
