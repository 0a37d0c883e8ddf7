//! Replaying a strategy under the game's plain rules. It uses nothing of the search, so that it is a second opinion.

mod referee;
mod text;

use std::collections::BTreeMap;
use std::fmt;

use referee::Referee;
use text::LineParser;

use super::Position;
use crate::words::printable;

/// A strategy that keeps the rules and finds every secret. Its figures mean what a [`Solution`](super::Solution)'s do.
#[derive(Debug, Clone)]
pub struct CheckedStrategy {
    guess: String,
    distribution: BTreeMap<usize, usize>,
    expected: f64,
}

impl CheckedStrategy {
    /// Its first guess.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// The further guesses, summed over all candidates.
    pub fn total(&self) -> usize {
        self.distribution.iter().map(|(guesses, candidates)| guesses * candidates).sum()
    }

    /// The most further guesses that it takes.
    pub fn worst(&self) -> usize {
        self.distribution.keys().max().copied().unwrap_or(0)
    }

    /// The further guesses on average, by the position's weights if it has any.
    pub fn expected(&self) -> f64 {
        self.expected
    }

    /// For each number of further guesses, how many candidates it wins with that many.
    pub fn distribution(&self) -> BTreeMap<usize, usize> {
        self.distribution.clone()
    }
}

/// Why a text is not a sound strategy. It displays with the line or the word at fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StrategyError {
    fault: StrategyFault,
    line: Option<usize>,
    reason: String,
}

/// The kinds of [`StrategyError`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum StrategyFault {
    /// A line is in neither format.
    Unreadable,
    /// A line ends in a word that is not a candidate.
    NotASecret,
    /// Two lines end in the same word.
    RepeatedSecret,
    /// No line ends in some candidate.
    MissedSecret,
    /// A guess is not an accepted word.
    NotAccepted,
    /// A guess breaks hard mode.
    BreaksHardMode,
    /// A line states a reply that its secret would not give.
    WrongReply,
    /// A line does not find its secret within the attempts.
    OutOfAttempts,
    /// Two lines play different guesses after the same replies.
    Peeks,
    /// A line goes on after its winning guess.
    PlaysOnAfterAWin,
}

impl StrategyError {
    fn new(fault: StrategyFault, reason: String) -> Self {
        Self { fault, line: None, reason }
    }

    /// What kind of fault it is.
    pub fn fault(&self) -> StrategyFault {
        self.fault
    }
}

impl fmt::Display for StrategyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&printable(&self.reason))
    }
}

impl std::error::Error for StrategyError {}

impl Position {
    /// Replays a strategy from this position, against every candidate.
    ///
    /// The text has a line for each candidate, with its guesses in order and comma-separated, ending in the candidate.
    /// The indented format of alex1770/wordle is read too.
    ///
    /// ```
    /// use weasel_words::wordle::{Position, Rules, StrategyFault};
    /// use weasel_words::words::WordList;
    ///
    /// let words: WordList = ["crane", "crate"].into_iter().collect();
    /// let position = Position::new(&words, &words, Rules::default(), &[])?;
    /// assert_eq!(position.check_strategy("crane\ncrane,crate")?.total(), 3);
    /// assert_eq!(position.check_strategy("crane\ncrate").unwrap_err().fault(), StrategyFault::Peeks);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the strategy peeks at the secret, breaks a rule or misses a candidate.
    pub fn check_strategy(&self, text: &str) -> Result<CheckedStrategy, StrategyError> {
        let mut parser = LineParser::new(self.vocabulary.language());
        let mut referee = Referee::new(self);
        for (number, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let outcome = match parser.parse(text) {
                Ok(Some(line)) => referee.replay(line, number),
                Ok(None) => Ok(()),
                Err(reason) => Err(StrategyError::new(StrategyFault::Unreadable, reason)),
            };
            outcome.map_err(|error| StrategyError { line: Some(number), ..error })?;
        }
        referee.finish()
    }
}
