//! One thread's share of a search, and how threads keep out of each other's way.
//!
//! Every thread searches the whole question. They share one table, and each puts off a position that
//! another is busy with, by which time the table usually has the answer.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::families::FamilyIndex;
use super::lexicon::Lexicon;
use super::table::{Bounds, Table};
use super::word::Letters;
use crate::hangman::search::hash::scramble;
use crate::search::{Meter, Spent};

/// The letters that a board shows. With the letters still possible, it names a set of words.
#[derive(Clone, Copy, Default)]
pub(super) struct Pattern {
    pub shown: Letters,
    hash: u64,
}

impl Pattern {
    pub fn reveal(self, letter: usize, spots: u64) -> Self {
        Self { shown: self.shown | 1 << letter, hash: self.hash ^ scramble(scramble(spots) ^ letter as u64) }
    }

    /// Names the words that show this pattern and use only the `possible` letters.
    pub fn key(self, possible: Letters) -> u64 {
        scramble(self.hash ^ possible)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Verdict {
    /// The player wins. The letter is named only where the search had to choose one.
    Won(Option<usize>),
    /// The host wins, and would with only the words that keep to these letters.
    Lost(Letters),
}

/// What the threads of one search tell each other.
pub(super) struct Crew {
    pub dismissed: AtomicBool,
    /// The keys of positions that are being searched. A key that is overwritten only costs some doubled work.
    busy: [AtomicU64; 1024],
}

impl Crew {
    pub fn new() -> Self {
        Self { dismissed: AtomicBool::new(false), busy: [const { AtomicU64::new(0) }; _] }
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.busy[(key >> 32) as usize % self.busy.len()]
    }
}

/// A position with fewer misses left is searched sooner than threads could agree on who takes it.
const MIN_SHARED_MISSES: usize = 2;

pub(super) struct Worker<'a> {
    pub lexicon: &'a Lexicon,
    pub families: Option<&'a FamilyIndex>,
    pub scratch: Vec<Letters>,
    pub table: &'a Table,
    pub crew: Option<&'a Crew>,
    pub meter: Meter,
    /// How many more positions it may add before the table has to grow.
    pub room: usize,
}

impl Worker<'_> {
    /// The root tries its letters strictly in order, so that threads never change which one is named.
    pub fn is_root(&self, words: usize) -> bool {
        words == self.lexicon.words.len()
    }

    /// Whether another thread is searching this position now.
    pub fn is_taken(&self, key: u64, misses: usize) -> bool {
        misses >= MIN_SHARED_MISSES && self.crew.is_some_and(|crew| crew.slot(key).load(Relaxed) == key)
    }

    /// The verdict from the table, or else from `search`.
    pub fn recall(
        &mut self,
        key: u64,
        misses: usize,
        search: impl FnOnce(&mut Self) -> Result<Verdict, Spent>,
    ) -> Result<Verdict, Spent> {
        let known = self.table.get(key);
        debug_assert!(known.low <= known.high);
        if misses < known.low {
            return Ok(Verdict::Lost(known.witness));
        } else if misses >= known.high {
            return Ok(Verdict::Won(None));
        } else if self.room == 0 || self.crew.is_some_and(|crew| crew.dismissed.load(Relaxed)) {
            return Err(Spent);
        }
        self.room -= usize::from(known.low == 0 && known.high == Bounds::UNKNOWN.high);
        let slot = self.crew.filter(|_| misses >= MIN_SHARED_MISSES).map(|crew| crew.slot(key));
        slot.inspect(|slot| slot.store(key, Relaxed));
        let verdict = search(self)?;
        let bounds = match verdict {
            Verdict::Won(_) => Bounds { high: misses, ..known },
            Verdict::Lost(witness) => Bounds { low: misses + 1, witness, ..known },
        };
        self.table.set(key, bounds);
        slot.inspect(|slot| slot.store(0, Relaxed));
        Ok(verdict)
    }
}
