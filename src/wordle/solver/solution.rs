//! What the solver answers.

use std::collections::BTreeMap;

use crate::wordle::search::{StrategyFindings, WordId};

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
    runners_up: Vec<RunnerUp>,
    proven: bool,
    is_in_time: bool,
    best_found: Option<RunnerUp>,
}

impl Solution {
    /// `spellings` are the words of the search, by number.
    pub(super) fn new(findings: StrategyFindings, spellings: &[&str], ranks_every_guess: bool) -> Self {
        let spell = |word: WordId| spellings[word as usize].to_owned();
        let spell_line = |line: Vec<WordId>| line.into_iter().map(spell).collect();
        let mut lines: Vec<Vec<String>> = findings.lines.into_iter().map(spell_line).collect();
        lines.sort_unstable_by(|a, b| a.last().cmp(&b.last()));
        let runners_up = findings.runners_up.into_iter().map(|other| RunnerUp {
            guess: spell(other.guess),
            total: other.total,
            expected: other.expected,
            // Outside a ranking, the search may have passed over any guess that is not better than the best.
            is_proven: findings.proven && (ranks_every_guess || Some(other.expected) == findings.expected),
        });
        Self {
            guess: spell(findings.guess),
            lines,
            expected: findings.expected,
            runners_up: runners_up.collect(),
            proven: findings.proven,
            is_in_time: true,
            best_found: None,
        }
    }

    /// The same, without any claim to be the best.
    pub(super) fn unproven(mut self) -> Self {
        self.runners_up.iter_mut().for_each(|runner_up| runner_up.is_proven = false);
        Self { proven: false, ..self }
    }

    /// The same, as the answer to a question with fewer attempts than this strategy was given.
    pub(super) fn past_the_limit_of(self, attempts: usize) -> Self {
        Self { is_in_time: self.worst() <= Some(attempts), ..self.unproven() }
    }

    /// The strategy of `other` if it is as good, with this one's proof and ranking.
    pub(super) fn or_as_good(mut self, other: Self) -> Self {
        let rank = |solution: &Self| (!solution.is_in_time, solution.expected.unwrap_or(f64::INFINITY));
        if rank(&other) > rank(&self) {
            return self;
        }
        if let Some(swapped) = self.runners_up.iter_mut().find(|runner_up| runner_up.guess == other.guess) {
            swapped.guess = self.guess;
        }
        Self { runners_up: self.runners_up, proven: self.proven, ..other }
    }

    pub(super) fn retain_runners_up(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.runners_up.retain(|runner_up| is_kept(&runner_up.guess));
    }

    /// Notes the better of this and a `rival`, which was free to choose its first guess.
    pub(super) fn compared_with(self, rival: &Self) -> Self {
        let rival_is_better =
            rival.is_in_time && rival.expected.zip(self.expected).is_some_and(|(rival, own)| rival < own);
        let best = if rival_is_better { rival } else { &self };
        let best_found = best.total().zip(best.expected).map(|(total, expected)| RunnerUp {
            guess: best.guess.clone(),
            total,
            expected,
            is_proven: rival.proven,
        });
        Self { best_found, ..self }
    }

    /// Whether the strategy keeps to the attempts. Only [`Query::allow_overrun`](super::Query::allow_overrun) can make
    /// this false.
    pub fn is_in_time(&self) -> bool {
        self.is_in_time
    }

    /// Under [`Query::compare_with_best`](super::Query::compare_with_best), the best first guess that was found. That
    /// may be this strategy's own.
    pub fn best_found(&self) -> Option<&RunnerUp> {
        self.best_found.as_ref()
    }

    /// Whether there is a strategy.
    pub fn outcome(&self) -> Outcome {
        if !self.lines.is_empty() {
            Outcome::Found
        } else if self.proven {
            Outcome::Impossible
        } else {
            Outcome::NotFound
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

    /// The runners-up, best first. Unless [`Query::top`](super::Query::top) asked for them, there are up to three, and
    /// guesses that only tell part of what another tells may be left out.
    pub fn next_best(&self) -> &[RunnerUp] {
        &self.runners_up
    }

    /// The whole strategy: for each candidate in order, the guesses that end in it. Empty without a strategy.
    pub fn tree(&self) -> impl ExactSizeIterator<Item = &[String]> {
        self.lines.iter().map(Vec::as_slice)
    }
}

/// Another guess beside a [`Solution`]'s own, and what its best strategy takes.
#[derive(Debug, Clone, PartialEq)]
pub struct RunnerUp {
    guess: String,
    total: usize,
    expected: f64,
    is_proven: bool,
}

impl RunnerUp {
    /// Whether it is proven to hold its place: no guess that is left out is better.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// The word.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// What [`Solution::total`] would be with this guess first.
    pub fn total(&self) -> usize {
        self.total
    }

    /// What [`Solution::expected`] would be with this guess first.
    pub fn expected(&self) -> f64 {
        self.expected
    }
}
