//! The exact search. `docs/wordle-search.md` describes the method.

mod cell;
mod crew;
mod frame;
mod lexicon;
mod memo;
mod node;
mod pool;
mod root;
mod scan;
mod tally;
#[cfg(test)]
mod tests;
mod total;
mod tree;
mod worst;

use cell::Cell;
use crew::Crew;
use frame::{FRAME_BYTES, Frame};
use lexicon::{Lexicon, Word};
use memo::{FULL, Memo, Total, Width};
use node::Node;

use super::Rules;
use crate::search::Meter;

/// About a second of work.
pub(super) const QUICK: u64 = 1_100_000_000;
/// Little enough work to go unnoticed between two turns of a game.
pub(super) const BRIEF: u64 = 160_000_000;

/// Where many first guesses are compared, their small groups all scan the first frame, so it may store more.
const FIRST_FRAME_BYTES: usize = 32 << 20;

/// A position as the search takes it. Words go by their index in `words`.
pub(super) struct Problem<'a> {
    /// The candidates, then the other legal guesses.
    pub words: &'a [&'a str],
    pub candidates: usize,
    /// With the attempts that are left, at least one.
    pub rules: Rules,
    pub threads: usize,
}

/// What a search for the least total should find.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub first: Option<Word>,
    /// How many of the best guesses to rank, at least one.
    pub places: usize,
    /// Whether to spend a little more on shortening the worst case.
    pub wants_tree: bool,
}

pub(super) struct Outcome {
    /// The start of the best strategy found; failing that, the most promising guess.
    pub guess: Word,
    /// That strategy: for each candidate, the guesses that end in it. Empty if none was found.
    pub lines: Vec<Vec<Word>>,
    pub runners_up: Vec<(Word, Total)>,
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
    hard: bool,
    width: Width,
    /// With only one first guess to try, progress is measured in its groups.
    reports_groups: bool,
    memo: Memo,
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
    pub fn solve(&self, goal: Goal, meter: &Meter) -> Outcome {
        with_cell!(self.solve_in(goal, meter))
    }

    /// For each of the `groups` of candidates (ascending, and without the guess) that `guess` leaves.
    pub fn forced(&self, guess: Option<Word>, groups: &[Vec<Word>], meter: &Meter) -> Vec<Forced> {
        with_cell!(self.forced_in(guess, groups, meter))
    }

    fn solve_in<C: Cell>(&self, goal: Goal, meter: &Meter) -> Outcome {
        let frame_bytes = if goal.first.is_some() { FRAME_BYTES } else { FIRST_FRAME_BYTES };
        self.start::<C, _>(frame_bytes, meter, |search, node| search.solve(node, goal))
    }

    fn forced_in<C: Cell>(&self, guess: Option<Word>, groups: &[Vec<Word>], meter: &Meter) -> Vec<Forced> {
        self.start::<C, _>(FRAME_BYTES, meter, |search, node| {
            let asked = guess.map_or_else(|| node.asked.to_vec(), |guess| search.asking(node.asked, guess));
            let nodes: Vec<_> = groups.iter().map(|members| Node { members, asked: &asked, ..node }).collect();
            search.forced(&nodes)
        })
    }

    fn start<C: Cell, T>(
        &self,
        frame_bytes: usize,
        meter: &Meter,
        task: impl FnOnce(&mut Search<C>, Node<C>) -> T,
    ) -> T {
        let Rules { length, scoring, hard, attempts } = self.rules;
        let lexicon = Lexicon::new(self.words, self.candidates, length, scoring);
        meter.count(self.words.len() * length * 60);
        let words = (0..self.words.len() as Word).collect();
        let frame = Frame::new(&lexicon, words, self.candidates, hard, frame_bytes, meter);
        let members: Vec<u32> = (0..self.candidates as u32).collect();
        let asked = vec![0; if hard { lexicon.feature_count().div_ceil(64) } else { 0 }];
        let attempts = attempts.and_then(|attempts| attempts.try_into().ok()).unwrap_or(u32::MAX);
        let node = Node { frame: &frame, members: &members, asked: &asked, attempts, depth: 0 };
        task(
            &mut Search {
                lexicon: &lexicon,
                hard,
                width: FULL,
                reports_groups: false,
                memo: Memo::new(),
                meter,
                crew: Crew::new(self.threads),
            },
            node,
        )
    }
}
