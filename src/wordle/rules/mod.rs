//! The plain rules of Wordle: its settings, scoring, clues and hard mode. They know nothing of a game or a search.

mod clue;
mod groups;
mod hard_mode;
mod marks;
mod notation;
mod refusal;

pub use clue::{Clue, ClueError};
pub use groups::{GreedyRank, Groups, group_by_marks};
pub use hard_mode::Breach;
pub use marks::{Mark, Scoring};
pub use refusal::Refusal;

/// How many letters a word has, unless the [`Rules`] say otherwise.
pub const WORD_LENGTH: usize = 5;

/// The rules of one game. The default is the newspaper's: five letters, standard scoring, six attempts.
///
/// ```
/// let rules = weasel_words::wordle::Rules::default().with_length(6).with_hard_mode(true);
/// assert_eq!((rules.length, rules.hard, rules.attempts), (6, true, Some(6)));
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

impl Rules {
    /// The same rules for words of `length` letters.
    #[must_use]
    pub fn with_length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    /// The same rules with another scoring.
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// The same rules with hard mode on or off.
    #[must_use]
    pub fn with_hard_mode(self, hard: bool) -> Self {
        Self { hard, ..self }
    }

    /// The same rules with another limit on attempts; `None` is no limit.
    #[must_use]
    pub fn with_attempts(self, attempts: Option<usize>) -> Self {
        Self { attempts, ..self }
    }
}
