//! What is known about the positions already met, in bounded memory.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::key::{Key, KeyMap};
use super::lexicon::Word;

/// Guesses summed over the candidates of a position, each counted as often as its weight.
pub(super) type Total = u64;

/// The total of a position that cannot be won for sure.
pub(super) const NEVER: Total = 1 << 60;

/// Where the least total of a position lies.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// Nothing less can be found at the present width.
    pub floor: Total,
    /// The total of the best strategy known, or [`NEVER`].
    pub best: Total,
    /// How that strategy starts.
    pub guess: Word,
}

impl Bounds {
    pub fn at_least(floor: Total) -> Self {
        Self { floor, best: NEVER, guess: 0 }
    }

    pub fn exactly(total: Total, guess: Word) -> Self {
        Self { floor: total, best: total, guess }
    }

    pub fn is_settled(self) -> bool {
        self.floor >= self.best
    }
}

/// How many guesses a search tries in each position.
pub(super) type Width = u16;

/// Every guess is tried, so floors are proofs.
pub(super) const FULL: Width = Width::MAX;

struct Entry {
    proven_floor: Total,
    /// Holds only for searches no wider than `width`.
    narrow_floor: Total,
    width: Width,
    /// Larger positions took more work, so they are forgotten last.
    size: u16,
    best: Total,
    guess: Word,
}

const SHARDS: usize = 64;
/// Fills a table of 32,768 slots, which makes 98 MiB for all shards.
const SHARD_ENTRIES: usize = 28_000;

#[derive(Default)]
#[repr(align(64))]
struct Shard(Mutex<KeyMap<Entry>>);

pub(super) struct Memo(Vec<Shard>);

impl Memo {
    pub fn new() -> Self {
        Self((0..SHARDS).map(|_| Shard::default()).collect())
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, KeyMap<Entry>> {
        self.0[key.shard(SHARDS)].0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: Key, width: Width) -> Option<Bounds> {
        self.shard(key).get(&key).map(|entry| {
            let narrow_floor = if entry.width >= width { entry.narrow_floor } else { 0 };
            Bounds { floor: entry.proven_floor.max(narrow_floor).min(entry.best), best: entry.best, guess: entry.guess }
        })
    }

    /// Adds what a search of this `width` found about a position of `size` candidates.
    pub fn record(&self, key: Key, size: usize, width: Width, found: Bounds) {
        let mut shard = self.shard(key);
        if shard.len() >= SHARD_ENTRIES {
            forget_smaller_half(&mut shard);
        }
        let size = size.try_into().unwrap_or(u16::MAX);
        let blank = Entry { proven_floor: 0, narrow_floor: 0, width: 0, size, best: NEVER, guess: 0 };
        let entry = shard.entry(key).or_insert(blank);
        if width == FULL {
            entry.proven_floor = entry.proven_floor.max(found.floor);
        } else if width > entry.width || found.floor > entry.narrow_floor {
            (entry.width, entry.narrow_floor) = (width, found.floor);
        }
        if found.best < entry.best {
            (entry.best, entry.guess) = (found.best, found.guess);
        }
    }
}

fn forget_smaller_half(shard: &mut KeyMap<Entry>) {
    let mut entries: Vec<(Key, Entry)> = shard.drain().collect();
    let half = entries.len() / 2;
    entries.select_nth_unstable_by_key(half, |(key, entry)| (entry.size, *key));
    shard.extend(entries.drain(half..));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_floor_is_no_proof() {
        let (memo, key) = (Memo::new(), Key::new(1, 2));
        memo.record(key, 9, FULL, Bounds::at_least(17));
        memo.record(key, 9, 2, Bounds::exactly(20, 0));
        assert_eq!([1, 2, 3, FULL].map(|width| memo.get(key, width).unwrap().floor), [20, 20, 17, 17]);
    }

    #[test]
    fn a_full_shard_keeps_its_largest_positions() {
        let memo = Memo::new();
        let key = |index: usize| Key::new((index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15), 0);
        memo.record(key(0), 100, FULL, Bounds::at_least(199));
        (1..3 * SHARD_ENTRIES).for_each(|index| memo.record(key(index), 4, FULL, Bounds::at_least(7)));
        assert!(memo.shard(key(0)).capacity() < 2 * SHARD_ENTRIES);
        assert!(memo.get(key(0), FULL).is_some());
    }
}
