//! The transposition table: the bounds of the positions already met, in bounded memory.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{KeyMap, ZobristKey};
use crate::wordle::search::positions::{INFINITE, Total, WordId};

/// How many guesses a pass of the search tries in each position.
pub type BeamWidth = u16;

/// Every guess is tried, so a lower bound is a proof.
pub const FULL_WIDTH: BeamWidth = BeamWidth::MAX;

/// Where the least total of a position lies.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// A search of the present beam width finds nothing below this.
    pub lower: Total,
    /// The total of the best strategy known, or [`INFINITE`] if none is. It holds at any beam width.
    pub upper: Total,
    /// How that strategy starts. It means nothing while there is no strategy.
    pub best_guess: WordId,
}

impl Bounds {
    pub fn at_least(lower: Total) -> Self {
        Self { lower, upper: INFINITE, best_guess: 0 }
    }

    pub fn exactly(total: Total, best_guess: WordId) -> Self {
        Self { lower: total, upper: total, best_guess }
    }

    /// Whether the bounds have met, so that more search would change nothing.
    pub fn is_exact(self) -> bool {
        self.lower >= self.upper
    }

    pub fn is_won(self) -> bool {
        self.upper < INFINITE
    }

    pub fn is_lost(self) -> bool {
        self.lower >= INFINITE
    }
}

/// All that the table holds for one position.
struct StoredBounds {
    proven_lower: Total,
    /// A lower bound that holds only for searches no wider than `beam_width`.
    beam_lower: Total,
    beam_width: BeamWidth,
    upper: Total,
    best_guess: WordId,
    /// How many candidates the position has. Larger positions took more work, so they are evicted last.
    size: u16,
}

/// Each shard has its own lock and its own cache line, so that threads seldom wait for each other.
#[derive(Default)]
#[repr(align(64))]
struct Shard(Mutex<KeyMap<StoredBounds>>);

/// A position may be evicted at any time. It may then come back with less than was known before, so a caller must not
/// count on a lower bound that it stored earlier.
pub struct TranspositionTable {
    shards: Vec<Shard>,
    positions_per_shard: usize,
}

impl TranspositionTable {
    /// A table that holds up to `capacity` positions. It takes memory only as it fills.
    pub fn new(capacity: usize) -> Self {
        const SHARDS: usize = 64;
        // A tiny table, as in tests, has too few positions to share out.
        let shards = if capacity >= SHARDS * SHARDS { SHARDS } else { 1 };
        Self { shards: (0..shards).map(|_| Shard::default()).collect(), positions_per_shard: capacity / shards }
    }

    fn shard(&self, key: ZobristKey) -> MutexGuard<'_, KeyMap<StoredBounds>> {
        self.shards[key.shard(self.shards.len())].0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The bounds that hold for a search of this beam width.
    pub fn get(&self, key: ZobristKey, beam_width: BeamWidth) -> Option<Bounds> {
        let shard = self.shard(key);
        let stored = shard.get(&key)?;
        let mut lower = stored.proven_lower;
        if beam_width <= stored.beam_width {
            lower = lower.max(stored.beam_lower);
        }
        Some(Bounds { lower: lower.min(stored.upper), upper: stored.upper, best_guess: stored.best_guess })
    }

    /// Adds what a search of this beam width found about a position of `size` candidates.
    pub fn store(&self, key: ZobristKey, size: usize, beam_width: BeamWidth, found: Bounds) {
        let mut shard = self.shard(key);
        if shard.len() >= self.positions_per_shard {
            evict_smaller_half(&mut shard);
        }
        let stored = shard.entry(key).or_insert(StoredBounds {
            proven_lower: 0,
            beam_lower: 0,
            beam_width: 0,
            upper: INFINITE,
            best_guess: 0,
            size: size.try_into().unwrap_or(u16::MAX),
        });
        if beam_width == FULL_WIDTH {
            stored.proven_lower = stored.proven_lower.max(found.lower);
        } else if beam_width > stored.beam_width || found.lower > stored.beam_lower {
            // There is room for one beam's bound, so it goes to the wider beam or the higher bound.
            stored.beam_width = beam_width;
            stored.beam_lower = found.lower;
        }
        if found.upper < stored.upper {
            stored.upper = found.upper;
            stored.best_guess = found.best_guess;
        }
    }
}

fn evict_smaller_half(shard: &mut KeyMap<StoredBounds>) {
    #[cfg(test)]
    cov_mark::hit!(a_position_is_evicted);
    let mut positions: Vec<(ZobristKey, StoredBounds)> = shard.drain().collect();
    let half = positions.len() / 2;
    positions.select_nth_unstable_by_key(half, |(key, stored)| (stored.size, *key));
    shard.extend(positions.drain(half..));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn a_narrow_beams_lower_bound_is_no_proof() {
        let table = TranspositionTable::new(10);
        let key = ZobristKey::default();
        table.store(key, 9, FULL_WIDTH, Bounds::at_least(17));
        table.store(key, 9, 2, Bounds::exactly(20, 0));
        assert_eq!([1, 2, 3, FULL_WIDTH].map(|width| table.get(key, width).unwrap().lower), [20, 20, 17, 17]);
    }

    #[test]
    fn a_full_table_keeps_its_largest_positions() {
        const CAPACITY: usize = 100;
        let table = TranspositionTable::new(CAPACITY);
        let mut random = Random::from_seed(1);
        let keys: Vec<ZobristKey> = (0..5 * CAPACITY).map(|_| ZobristKey::draw(&mut random)).collect();
        table.store(keys[0], 100, FULL_WIDTH, Bounds::at_least(199));
        for &key in &keys[1..] {
            table.store(key, 4, FULL_WIDTH, Bounds::at_least(7));
        }
        assert!(keys.iter().filter(|&&key| table.get(key, FULL_WIDTH).is_some()).count() <= CAPACITY);
        assert!(table.get(keys[0], FULL_WIDTH).is_some());
    }
}
