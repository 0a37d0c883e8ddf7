//! What the solver answers.

use std::collections::BTreeMap;

use super::search::Findings;

/// What a search learnt of a strategy that always wins within the attempts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// It found one, though perhaps not the best.
    Found,
    /// It proved that there is none.
    Impossible,
    /// It ended without finding one, but there may be one.
    NotFound,
}

/// The best strategy that a search found. See [`Position`](super::Position) for an example.
#[derive(Debug, Clone)]
pub struct Solution {
    guess: String,
    lines: Vec<Vec<String>>,
    expected: Option<f64>,
    runners_up: Vec<(String, usize, f64)>,
    proven: bool,
}

impl Solution {
    pub(super) fn new(Findings { guess, lines, expected, runners_up, proven }: Findings, words: &[&str]) -> Self {
        let spell = |word: u32| words[word as usize].to_owned();
        let mut lines: Vec<Vec<String>> = lines.into_iter().map(|line| line.into_iter().map(spell).collect()).collect();
        lines.sort_unstable_by(|a, b| a.last().cmp(&b.last()));
        let runners_up = runners_up.into_iter().map(|(word, total, mean)| (spell(word), total, mean)).collect();
        Self { guess: spell(guess), lines, expected, runners_up, proven }
    }

    /// The same, without any claim to be the best.
    pub(super) fn unproven(self) -> Self {
        Self { proven: false, ..self }
    }

    /// Whether there is a strategy.
    pub fn outcome(&self) -> Outcome {
        match (self.lines.is_empty(), self.proven) {
            (false, _) => Outcome::Found,
            (true, true) => Outcome::Impossible,
            (true, false) => Outcome::NotFound,
        }
    }

    /// The next guess of the strategy. Without a strategy, the guess that was asked for, or else a promising one.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// The further guesses, summed over all candidates; `None` if no strategy was found that always wins in time.
    pub fn total(&self) -> Option<usize> {
        self.lines.iter().map(Vec::len).reduce(|total, guesses| total + guesses)
    }

    /// The further guesses on average, by the position's weights if it has any; `None` without a strategy.
    pub fn expected(&self) -> Option<f64> {
        self.expected
    }

    /// For each number of further guesses, how many candidates the strategy wins with that many.
    pub fn distribution(&self) -> BTreeMap<usize, usize> {
        let mut distribution = BTreeMap::new();
        self.lines.iter().for_each(|line| *distribution.entry(line.len()).or_default() += 1);
        distribution
    }

    /// The most further guesses that the strategy takes. Another with the same total may take fewer.
    pub fn worst(&self) -> Option<usize> {
        self.lines.iter().map(Vec::len).max()
    }

    /// Whether no strategy is better, and a ranking that was asked for is right; or, without a total, whether there
    /// is no strategy.
    pub fn is_proven(&self) -> bool {
        self.proven
    }

    /// Other good guesses with their totals, best first. Unless [`Query::top`](super::Query::top) asked for them, there
    /// are up to three, and guesses that only tell part of what another tells may be left out.
    pub fn runners_up(&self) -> impl ExactSizeIterator<Item = (&str, usize)> {
        self.runners_up.iter().map(|(guess, total, _)| (guess.as_str(), *total))
    }

    /// The same guesses, each with what it makes [`expected`](Self::expected).
    pub fn runners_up_expected(&self) -> impl ExactSizeIterator<Item = (&str, f64)> {
        self.runners_up.iter().map(|(guess, _, expected)| (guess.as_str(), *expected))
    }

    /// The whole strategy: for each candidate in order, the guesses that end in it. Empty without a strategy.
    pub fn tree(&self) -> impl ExactSizeIterator<Item = &[String]> {
        self.lines.iter().map(Vec::as_slice)
    }
}

/// A guess to make next.
///
/// ```
/// use weasel_words::wordle::{Position, Rules};
/// use weasel_words::{Effort, words::WordList};
///
/// let words: WordList = ["crane", "crate"].into_iter().collect();
/// let advice = Position::new(&words, &words, Rules::default(), &[])?.advise(&Effort::brief()).unwrap();
/// assert_eq!((advice.guess(), advice.expected_guesses()), ("crane", Some(1.5)));
/// # Ok::<(), weasel_words::wordle::PositionError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Advice {
    guess: String,
    expected_guesses: Option<f64>,
    outcome: Outcome,
    proven: bool,
}

impl Advice {
    pub(super) fn new(solution: Solution, outcome: Outcome) -> Self {
        let proven = solution.proven && outcome == Outcome::Found;
        Self { guess: solution.guess, expected_guesses: solution.expected, outcome, proven }
    }

    /// Whether the guess is sure to win within the attempts, no guess is, or neither is known.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The word to play.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// The average number of guesses still to make, this one included, if a whole strategy was found.
    pub fn expected_guesses(&self) -> Option<f64> {
        self.expected_guesses
    }

    /// Whether the guess is sure to win in time, and no such guess is better on average.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}
