//! The exact search. `docs/wordle-search.md` describes the method.

mod cell;
mod census;
mod cost;
mod counters;
mod crew;
mod frame;
mod key;
mod lexicon;
mod measure;
mod memo;
mod node;
mod pool;
mod root;
mod scan;
mod sieve;
mod split;
mod standings;
mod sums;
mod sure;
#[cfg(test)]
mod tests;
mod thresholds;
mod total;
mod traps;
mod tree;
mod trial;
mod worst;

use cell::Cell;
pub(super) use cost::{BRIEF, QUICK};
use crew::Crew;
use frame::Frame;
use lexicon::{Lexicon, Weight, Word};
use memo::{FULL, Memo, Width};
use node::Node;
pub(super) use thresholds::Thresholds;
use traps::Traps;

use super::Rules;
use crate::search::Meter;

/// A position as the search takes it. Words go by their index in `words`.
pub(super) struct Problem<'a> {
    /// The candidates, heaviest first, then the other legal guesses.
    pub words: &'a [&'a str],
    pub candidates: usize,
    /// For each candidate. Empty if they are equally likely.
    pub weights: &'a [Weight],
    /// With the attempts that are left, at least one.
    pub rules: Rules,
    pub threads: usize,
    pub thresholds: Thresholds,
}

/// What a search for the least total should find.
#[derive(Clone, Copy)]
pub(super) struct Goal<'a> {
    /// The guesses to make first, whatever the replies.
    pub opening: &'a [Word],
    /// Without an opening, the first guess is one of these if any tells something.
    pub among: Option<&'a [Word]>,
    /// How many of the best guesses to rank, at least one.
    pub places: usize,
    /// Whether even a guess that tells nothing has its place.
    pub ranks_all: bool,
    /// Whether to stop at the first strategy.
    pub takes_any: bool,
    /// Whether to spend a little more on shortening the worst case.
    pub wants_short_tree: bool,
}

impl Goal<'_> {
    /// Only the best guess and its strategy.
    pub const BEST: Self =
        Self { opening: &[], among: None, places: 1, ranks_all: false, takes_any: false, wants_short_tree: false };
}

pub(super) struct Findings {
    /// The start of the best strategy found; failing that, the most promising guess.
    pub guess: Word,
    /// That strategy: for each candidate, the guesses that end in it. Empty if none was found.
    pub lines: Vec<Vec<Word>>,
    /// The weighted mean of its guesses.
    pub expected: Option<f64>,
    /// Each with the guesses in its strategy, and their weighted mean.
    pub runners_up: Vec<(Word, usize, f64)>,
    pub proven: bool,
}

/// The further guesses that a perfect player needs in the worst case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Forced {
    /// Always a true lower bound.
    pub guesses: usize,
    /// Whether that many are also known to be enough.
    pub proven: bool,
}

struct Search<'a, C> {
    lexicon: &'a Lexicon<C>,
    words: &'a [&'a str],
    hard: bool,
    thresholds: Thresholds,
    width: Width,
    /// With only one first guess to try, progress is measured in its groups.
    reports_groups: bool,
    memo: Memo,
    traps: Traps,
    meter: &'a Meter,
    crew: Crew,
}

/// Calls a generic method with the narrowest cell that fits the words.
macro_rules! with_cell {
    ($problem:ident.$method:ident($($argument:expr),*)) => {
        match $problem.rules.length {
            length if length <= u8::MAX_LENGTH => $problem.$method::<u8>($($argument),*),
            length if length <= u16::MAX_LENGTH => $problem.$method::<u16>($($argument),*),
            length if length <= u32::MAX_LENGTH => $problem.$method::<u32>($($argument),*),
            _ => $problem.$method::<u128>($($argument),*),
        }
    };
}

impl Problem<'_> {
    pub fn solve(&self, goal: Goal, meter: &Meter) -> Findings {
        with_cell!(self.solve_in(goal, meter))
    }

    /// For each of the `groups` of candidates (ascending, and without the guess) that `guess` leaves.
    pub fn forced(&self, guess: Option<Word>, groups: &[Vec<Word>], meter: &Meter) -> Vec<Forced> {
        with_cell!(self.forced_in(guess, groups, meter))
    }

    fn solve_in<C: Cell>(&self, goal: Goal, meter: &Meter) -> Findings {
        let Thresholds { frame_bytes, first_frame_bytes, .. } = self.thresholds;
        let frame_bytes = if goal.opening.is_empty() { first_frame_bytes } else { frame_bytes };
        self.start::<C, _>(frame_bytes, meter, |search, node| search.solve(node, goal))
    }

    fn forced_in<C: Cell>(&self, guess: Option<Word>, groups: &[Vec<Word>], meter: &Meter) -> Vec<Forced> {
        self.start::<C, _>(self.thresholds.frame_bytes, meter, |search, node| {
            let asked = guess.map_or_else(|| node.asked.to_vec(), |guess| search.asking(node.asked, guess));
            let nodes: Vec<_> = groups.iter().map(|members| Node { asked: &asked, ..node }.with(members)).collect();
            search.forced(&nodes)
        })
    }

    fn start<C: Cell, T>(
        &self,
        frame_bytes: usize,
        meter: &Meter,
        task: impl FnOnce(&mut Search<C>, Node<C>) -> T,
    ) -> T {
        let Self { words, candidates, weights, rules, threads, thresholds } = *self;
        let Rules { length, scoring, hard, attempts } = rules;
        let lexicon = &Lexicon::new(words, candidates, weights, length, scoring);
        meter.count(cost::lexicon(words.len(), length));
        let frame = &Frame::new(lexicon, (0..words.len() as Word).collect(), candidates, hard, frame_bytes, meter);
        let members: &[u32] = &Vec::from_iter(0..candidates as u32);
        let asked = &vec![0; if hard { lexicon.feature_count().div_ceil(64) } else { 0 }];
        let attempts = attempts.and_then(|attempts| attempts.try_into().ok()).unwrap_or(u32::MAX);
        let node = Node { frame, members, weight: frame.weight_of_all(members), asked, attempts, depth: 0 };
        let (memo, crew) = (Memo::new(), Crew::new(threads));
        task(
            &mut Search {
                lexicon,
                words,
                hard,
                thresholds,
                width: FULL,
                reports_groups: false,
                traps: Traps::default(),
                memo,
                meter,
                crew,
            },
            node,
        )
    }
}
