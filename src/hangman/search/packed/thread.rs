//! One thread of a search, and how threads keep out of each other's way.
//!
//! Every thread searches from the root, and they share one transposition table. A thread defers a position that
//! another is searching, and by the time it comes back the table usually has the result. Chess programs know this
//! scheme as ABDADA.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::families::FamilyFinder;
use super::letter_set::LetterSet;
use super::list::PackedList;
use super::table::{Bounds, TranspositionTable};
use crate::search::{Meter, OutOfBudget};

/// A position with fewer misses than this is searched sooner than threads could agree on who takes it.
const MIN_MISSES_TO_CLAIM: usize = 2;

/// Whether the player can finish a position with the misses that it was searched for.
#[derive(Clone, Copy)]
pub(super) enum WinOrLoss {
    /// The player can. There is no `letter` if any would do, or if the result comes from the table.
    Win { letter: Option<usize> },
    /// The player cannot. Against the perfect host, the `witness` tells which words the proof needs: the player would
    /// lose even if the host kept only the words that have no letter outside it.
    Loss { witness: LetterSet },
}

impl WinOrLoss {
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Loss { .. })
    }
}

/// What the threads of one search tell each other.
pub(super) struct ThreadSignals {
    should_stop: AtomicBool,
    /// The keys of the positions that are being searched. If one overwrites another, some work is merely done twice.
    claims: [AtomicU64; 1024],
}

impl ThreadSignals {
    const NO_CLAIM: u64 = 0;

    pub fn new() -> Self {
        Self { should_stop: AtomicBool::new(false), claims: [const { AtomicU64::new(Self::NO_CLAIM) }; _] }
    }

    pub fn stop_all(&self) {
        self.should_stop.store(true, Relaxed);
    }
}

/// The state of one thread. Its two searches are in [`perfect`](super::perfect) and [`greedy`](super::greedy).
pub(super) struct SearchThread<'a> {
    pub list: &'a PackedList,
    pub families: FamilyFinder<'a>,
    pub table: &'a TranspositionTable,
    /// `None` when this is the only thread.
    pub signals: Option<&'a ThreadSignals>,
    pub meter: Meter,
    /// How many more positions this thread may add to the table. It then stops, so that the table can grow.
    pub free_slots: usize,
}

impl<'a> SearchThread<'a> {
    /// Whether a set of `word_count` words is the one that the search started from. There no letter is ever deferred,
    /// so that the number of threads cannot change which winning letter is found first.
    pub fn is_root(&self, word_count: usize) -> bool {
        word_count == self.list.words.len()
    }

    /// Whether another thread is searching the position with this `key`.
    pub fn is_claimed(&self, key: u64, misses: usize) -> bool {
        self.claim_slot(key, misses).is_some_and(|slot| slot.load(Relaxed) == key)
    }

    /// The result for the position with this `key`. If the table does not have it, `search` finds it and it is stored.
    pub fn look_up_or_search(
        &mut self,
        key: u64,
        misses: usize,
        search: impl FnOnce(&mut Self) -> Result<WinOrLoss, OutOfBudget>,
    ) -> Result<WinOrLoss, OutOfBudget> {
        let known = self.table.get(key);
        debug_assert!(known.lower <= known.upper);
        if misses < known.lower {
            return Ok(WinOrLoss::Loss { witness: known.witness });
        }
        if misses >= known.upper {
            return Ok(WinOrLoss::Win { letter: None });
        }
        if self.must_stop() {
            return Err(OutOfBudget);
        }
        if known.is_unknown() {
            self.free_slots -= 1;
        }

        let claim_slot = self.claim_slot(key, misses);
        if let Some(slot) = claim_slot {
            slot.store(key, Relaxed);
        }
        let result = search(self)?;
        let bounds = match result {
            WinOrLoss::Win { .. } => Bounds { upper: misses, ..known },
            WinOrLoss::Loss { witness } => Bounds { lower: misses + 1, witness, ..known },
        };
        self.table.set(key, bounds);
        if let Some(slot) = claim_slot {
            slot.store(ThreadSignals::NO_CLAIM, Relaxed);
        }
        Ok(result)
    }

    fn must_stop(&self) -> bool {
        self.free_slots == 0 || self.signals.is_some_and(|signals| signals.should_stop.load(Relaxed))
    }

    /// Where a claim on a position is kept. `None` if it is too small to claim, or there is no other thread.
    fn claim_slot(&self, key: u64, misses: usize) -> Option<&'a AtomicU64> {
        if misses < MIN_MISSES_TO_CLAIM {
            return None;
        }
        let claims = &self.signals?.claims;
        // The table picks a bucket by the low half of a key, so this uses the high half.
        let high_half = (key >> 32) as usize;
        Some(&claims[high_half % claims.len()])
    }
}
