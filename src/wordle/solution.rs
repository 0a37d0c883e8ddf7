//! What the solver answers.

/// The best strategy that a search found. See [`Position`](super::Position) for an example.
#[derive(Debug, Clone)]
pub struct Solution {
    guess: String,
    lines: Vec<Vec<String>>,
    runners_up: Vec<(String, usize)>,
    proven: bool,
}

impl Solution {
    pub(super) fn new(
        guess: String,
        mut lines: Vec<Vec<String>>,
        runners_up: Vec<(String, usize)>,
        proven: bool,
    ) -> Self {
        lines.sort_unstable_by(|a, b| a.last().cmp(&b.last()));
        Self { guess, lines, runners_up, proven }
    }

    /// The next guess of the strategy. Without a strategy, the guess that was asked for, or else a promising one.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// The further guesses, summed over all candidates; `None` if no strategy was found that always wins in time.
    pub fn total(&self) -> Option<usize> {
        self.lines.iter().map(Vec::len).reduce(|total, guesses| total + guesses)
    }

    /// The most further guesses that the strategy takes. Another with the same total may take fewer.
    pub fn worst(&self) -> Option<usize> {
        self.lines.iter().map(Vec::len).max()
    }

    /// Whether no strategy has a lower total; or, without a total, whether there is no strategy.
    pub fn is_proven(&self) -> bool {
        self.proven
    }

    /// Up to three other good guesses with their totals, best first. Guesses that only tell part of what another
    /// tells may be left out.
    pub fn runners_up(&self) -> impl ExactSizeIterator<Item = (&str, usize)> {
        self.runners_up.iter().map(|(guess, total)| (guess.as_str(), *total))
    }

    /// The whole strategy: for each candidate in order, the guesses that end in it. Empty without a strategy.
    pub fn tree(&self) -> impl ExactSizeIterator<Item = &[String]> {
        self.lines.iter().map(Vec::as_slice)
    }

    pub(super) fn expected_guesses(&self) -> Option<f64> {
        self.total().map(|total| total as f64 / self.lines.len() as f64)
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
    proven: bool,
}

impl Advice {
    pub(super) fn new(solution: &Solution, proven: bool) -> Self {
        Self { guess: solution.guess.clone(), expected_guesses: solution.expected_guesses(), proven }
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
