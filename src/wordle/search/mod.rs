//! The exact search. `docs/wordle-search.md` describes the method, and [`strategy`] draws its call graph.
//!
//! This file is the way in: a [`Problem`] and a [`Goal`] give [`StrategyFindings`]. The parts depend on each other in this order:
//!
//! | Folder | Job |
//! | --- | --- |
//! | [`positions`] | Words, replies, positions and partitions, in compact form |
//! | [`tables`] | The transposition table, and the traps |
//! | [`lower_bounds`] | What can be known from one guess ahead, for many guesses or many positions at once |
//! | [`strategy`] | The recursive search |
//!
//! [`greedy_host`] is a separate and smaller search, against a host whose replies are known in advance. [`boards`] is
//! another, for several boards at once.

pub mod boards;
mod cost;
pub mod greedy_host;
mod lower_bounds;
mod positions;
mod strategy;
mod tables;
#[cfg(test)]
mod tests;
mod thread_pool;
mod thresholds;
pub mod yardstick;

pub use cost::{BRIEF, QUICK};
use positions::{Context, GuessIndex, INFINITE, Lexicon, Node, ReplyCode, Subproblem, Total};
pub use positions::{Weight, WordId};
use strategy::{Search, each_opener, root, worst_case};
pub use thresholds::Thresholds;
use yardstick::{Appraiser, RootAppraiser};

use super::Rules;
use crate::search::Meter;

/// A position as the search takes it. A word's place in `words` is its [`WordId`].
pub struct Problem<'a> {
    /// The candidates, heaviest first, and then the other legal guesses.
    pub words: &'a [&'a str],
    /// How many of the words are candidates.
    pub candidates: usize,
    /// One for each candidate. Empty if they are equally likely.
    pub weights: &'a [Weight],
    /// Its `attempts` are those that are left, at least one.
    pub rules: Rules,
    pub threads: usize,
    pub thresholds: Thresholds,
}

/// What a search for the least total should find.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    /// The guesses to make first, whatever the replies.
    pub opening: &'a [WordId],
    /// Whether the search chooses one more word for the opening, which is also played whatever the replies.
    pub extends_opening: bool,
    /// The guess that the search chooses is one of these, unless none of them tells anything.
    pub first_guesses: Option<&'a [WordId]>,
    /// How many of the best guesses to rank, at least one.
    pub places: usize,
    /// Whether even a guess that tells nothing has its place in the ranking.
    pub ranks_every_guess: bool,
    /// Whether to stop at the first strategy.
    pub takes_any_strategy: bool,
    /// Whether to go on for a few seconds past the budget, if that ends without any strategy.
    pub insists_on_a_strategy: bool,
    /// Whether to spend a little more on shortening the worst case.
    pub wants_short_worst_case: bool,
}

impl Goal<'_> {
    /// Only the best guess and its strategy.
    pub const BEST: Self = Self {
        opening: &[],
        extends_opening: false,
        first_guesses: None,
        places: 1,
        ranks_every_guess: false,
        takes_any_strategy: false,
        insists_on_a_strategy: false,
        wants_short_worst_case: false,
    };

    /// Whether there is only one way to start.
    fn has_fixed_opening(&self) -> bool {
        !self.opening.is_empty() && !self.extends_opening
    }
}

/// What a search for the least total found.
pub struct StrategyFindings {
    /// The start of the best strategy found, or the word that extends its opening. Without one, the most promising.
    pub guess: WordId,
    /// That strategy: for each candidate, the guesses that end in it. Empty if none was found.
    pub lines: Vec<Vec<WordId>>,
    /// The weighted mean of its guesses.
    pub expected: Option<f64>,
    pub runners_up: Vec<RunnerUpTotals>,
    pub proven: bool,
}

/// Another first guess, and what its best strategy takes.
pub struct RunnerUpTotals {
    pub guess: WordId,
    /// The guesses over all candidates, whatever their weights.
    pub total: usize,
    /// The weighted mean of the guesses.
    pub expected: f64,
}

/// The further guesses that a perfect player needs in the worst case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ForcedGuesses {
    /// Always a true lower bound.
    pub guesses: usize,
    /// Whether that many are also known to be enough.
    pub proven: bool,
}

/// Calls a method that is generic over [`ReplyCode`] with the narrowest code that fits the problem's words.
macro_rules! with_reply_code {
    ($problem:ident.$method:ident $(::<$other:ty>)? ($($argument:expr),*)) => {
        match $problem.rules.length {
            length if length <= u8::MAX_LENGTH => $problem.$method::<u8 $(, $other)?>($($argument),*),
            length if length <= u16::MAX_LENGTH => $problem.$method::<u16 $(, $other)?>($($argument),*),
            length if length <= u32::MAX_LENGTH => $problem.$method::<u32 $(, $other)?>($($argument),*),
            _ => $problem.$method::<u128 $(, $other)?>($($argument),*),
        }
    };
}

impl Problem<'_> {
    pub fn solve(&self, goal: Goal, meter: &Meter) -> StrategyFindings {
        let thresholds = if meter.is_limited() { self.thresholds } else { self.thresholds.for_an_exact_search() };
        // After a fixed opening, only its small groups scan the first subproblem. They do not repay a large table.
        let first_table_bytes =
            if goal.has_fixed_opening() { self.thresholds.max_table_bytes } else { thresholds.max_first_table_bytes };
        let problem = Self { thresholds, ..*self };
        with_reply_code!(problem.solve_with(goal, first_table_bytes, meter))
    }

    /// Calls `settled` with each of `openers` and its least total, or `None` if it has none `below` that figure. It
    /// returns early if the `meter` ends.
    pub fn prove_each(
        &self,
        openers: &[WordId],
        below: Option<Total>,
        meter: &Meter,
        settled: &(dyn Fn(WordId, Option<Total>) + Sync),
    ) {
        let problem = Self { thresholds: self.thresholds.for_an_exact_search(), ..*self };
        let cutoff = below.unwrap_or(INFINITE).min(INFINITE);
        with_reply_code!(problem.prove_each_with(openers, cutoff, meter, settled));
    }

    /// What each of the `groups` that `guess` leaves can force. A group's candidates are in ascending order, and do not
    /// include the guess. The guess itself matters only in hard mode.
    pub fn forced_guesses(&self, guess: WordId, groups: &[Vec<WordId>], meter: &Meter) -> Vec<ForcedGuesses> {
        with_reply_code!(self.forced_guesses_with(guess, groups, meter))
    }

    /// Runs `task` with the coach's search. After a first guess, that keeps to the first `later_guesses` of the words.
    pub fn with_appraiser<T>(
        &self,
        later_guesses: usize,
        meter: &Meter,
        task: impl FnOnce(&mut dyn Appraiser) -> T,
    ) -> T {
        with_reply_code!(self.appraise_with::<_>(later_guesses, meter, task))
    }

    fn appraise_with<R: ReplyCode, T>(
        &self,
        later_guesses: usize,
        meter: &Meter,
        task: impl FnOnce(&mut dyn Appraiser) -> T,
    ) -> T {
        let table_bytes = self.thresholds.max_table_bytes;
        self.with_root_node::<R, _>(later_guesses, table_bytes, meter, |node| task(&mut RootAppraiser::new(node)))
    }

    fn solve_with<R: ReplyCode>(&self, goal: Goal, first_table_bytes: usize, meter: &Meter) -> StrategyFindings {
        self.with_root_node::<R, _>(self.words.len(), first_table_bytes, meter, |node| {
            root::solve(&mut Search::new(self.threads, &self.thresholds), node, goal, self.words)
        })
    }

    fn prove_each_with<R: ReplyCode>(
        &self,
        openers: &[WordId],
        cutoff: Total,
        meter: &Meter,
        settled: &(dyn Fn(WordId, Option<Total>) + Sync),
    ) {
        self.with_root_node::<R, _>(self.words.len(), self.thresholds.max_first_table_bytes, meter, |node| {
            _ = each_opener::prove_each(&Search::new(self.threads, &self.thresholds), node, openers, cutoff, settled);
        });
    }

    fn forced_guesses_with<R: ReplyCode>(
        &self,
        guess: WordId,
        groups: &[Vec<WordId>],
        meter: &Meter,
    ) -> Vec<ForcedGuesses> {
        self.with_root_node::<R, _>(self.words.len(), self.thresholds.max_table_bytes, meter, |node| {
            let tested_features = node.tested_features_after(guess);
            let after_the_guess = Node { tested_features: &tested_features, ..node };
            let children: Vec<Node<R>> = groups.iter().map(|group| after_the_guess.with_candidates(group)).collect();
            worst_case::forced_guesses(&Search::new(self.threads, &self.thresholds), &children)
        })
    }

    /// Builds the lexicon, and a subproblem of its first so many `guesses`. Then runs `task` on the position that has
    /// every candidate. In that subproblem a candidate's index is the same as its [`WordId`].
    fn with_root_node<R: ReplyCode, T>(
        &self,
        guesses: usize,
        table_bytes: usize,
        meter: &Meter,
        task: impl FnOnce(Node<R>) -> T,
    ) -> T {
        let Rules { length, scoring, hard, attempts } = self.rules;
        let lexicon = Lexicon::new(self.words, self.candidates, self.weights, length, scoring);
        meter.count(cost::building_the_lexicon(self.words.len(), length));
        let none_tested = vec![0; if hard { lexicon.feature_count().div_ceil(64) } else { 0 }];
        let context = Context { lexicon, hard, thresholds: self.thresholds, meter };
        let subproblem = Subproblem::new(&context, (0..guesses as WordId).collect(), self.candidates, table_bytes);
        let candidates: Vec<GuessIndex> = (0..self.candidates as GuessIndex).collect();
        task(Node {
            subproblem: &subproblem,
            candidates: &candidates,
            weight: subproblem.weight_of_all(&candidates),
            tested_features: &none_tested,
            attempts: attempts.and_then(|attempts| attempts.try_into().ok()).unwrap_or(u32::MAX),
            depth: 0,
        })
    }
}
