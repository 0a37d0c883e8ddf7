//! The transposition table: what is known about the positions searched so far. All threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::letter_set::LetterSet;
use crate::hangman::search::hash::scramble;

/// The number of buckets is always a power of two. The most take 256 MiB.
const MIN_BUCKETS: usize = 1 << 6;
const MAX_BUCKETS: usize = 1 << 22;
const GROWTH_FACTOR: usize = 4;
const SLOTS_PER_BUCKET: usize = 4;

/// The letters revealed since the start of the search, and a Zobrist hash of their spots. The hash is the same in
/// whatever order they were guessed.
#[derive(Clone, Copy, Default)]
pub(super) struct HashedBoard {
    pub shown: LetterSet,
    hash: u64,
}

impl HashedBoard {
    /// The board after `letter` is revealed in `spots`.
    pub fn reveal(self, letter: usize, spots: u64) -> Self {
        let hash_of_reveal = scramble(scramble(spots) ^ letter as u64);
        Self { shown: self.shown.with(letter), hash: self.hash ^ hash_of_reveal }
    }

    /// The table's key for a position: the words that show this board and have only `possible` letters.
    pub fn key(self, possible: LetterSet) -> u64 {
        scramble(self.hash ^ possible.bits())
    }
}

/// Bounds on the misses that the host can force from one position.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub lower: usize,
    pub upper: usize,
    /// The words that have no letter outside this set are enough to force `lower` misses.
    pub witness: LetterSet,
}

impl Bounds {
    const UNKNOWN: Self = Self { lower: 0, upper: u8::MAX as usize, witness: LetterSet::EMPTY };
    const UPPER_SHIFT: u32 = 56;
    const LOWER_SHIFT: u32 = 48;

    pub fn is_unknown(self) -> bool {
        self.lower == Self::UNKNOWN.lower && self.upper == Self::UNKNOWN.upper
    }

    /// A rough measure of the work that it would take to prove these bounds again: the misses that the proof was for.
    fn proof_depth(self) -> usize {
        if self.lower > 0 { self.lower } else { self.upper }
    }

    /// ```text
    ///  63    56 55    48 47  44 43                 0
    /// +--------+--------+------+--------------------+
    /// | upper  | lower  |      |      witness       |
    /// +--------+--------+------+--------------------+
    /// ```
    fn pack(self) -> u64 {
        debug_assert!(self.lower <= self.upper && self.upper <= Self::UNKNOWN.upper);
        debug_assert!(self.witness.is_subset(LetterSet::ALL));
        ((self.upper as u64) << Self::UPPER_SHIFT) | ((self.lower as u64) << Self::LOWER_SHIFT) | self.witness.bits()
    }

    fn unpack(bits: u64) -> Self {
        let byte_at = |shift: u32| usize::from((bits >> shift) as u8);
        Self {
            upper: byte_at(Self::UPPER_SHIFT),
            lower: byte_at(Self::LOWER_SHIFT),
            witness: LetterSet::from_low_bits(bits),
        }
    }
}

/// Room for one position.
///
/// Its two halves are written one after the other, so two threads can leave a half each. The key is therefore stored
/// XORed with the bounds: halves that do not belong together give a key that matches no position.
#[derive(Default)]
struct TableSlot {
    key_xor_bounds: AtomicU64,
    packed_bounds: AtomicU64,
}

/// A copy of what a [`TableSlot`] held.
#[derive(Clone, Copy)]
struct StoredPosition {
    key: u64,
    packed_bounds: u64,
}

impl TableSlot {
    fn read(&self) -> StoredPosition {
        let packed_bounds = self.packed_bounds.load(Relaxed);
        StoredPosition { key: self.key_xor_bounds.load(Relaxed) ^ packed_bounds, packed_bounds }
    }

    fn write(&self, key: u64, bounds: Bounds) {
        let packed_bounds = bounds.pack();
        self.key_xor_bounds.store(key ^ packed_bounds, Relaxed);
        self.packed_bounds.store(packed_bounds, Relaxed);
    }
}

impl StoredPosition {
    fn bounds(self) -> Bounds {
        Bounds::unpack(self.packed_bounds)
    }

    /// Whether the slot may be treated as unused. A win with no misses packs to zero too, so it is found until its
    /// slot is wanted or the table grows. It is the cheapest result to prove again.
    fn is_vacant(self) -> bool {
        self.packed_bounds == 0
    }

    /// The replacement scheme: a position with `new_key` goes to the slot of its bucket where this is least.
    fn priority_to_keep(self, new_key: u64) -> usize {
        if self.key == new_key {
            0
        } else if self.is_vacant() {
            1
        } else {
            2 + self.bounds().proof_depth()
        }
    }
}

/// The slots that one key may use. They fill one cache line.
#[derive(Default)]
#[repr(align(64))]
struct TableBucket {
    slots: [TableSlot; SLOTS_PER_BUCKET],
}

pub(super) struct TranspositionTable {
    buckets: Vec<TableBucket>,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self::with_buckets(MIN_BUCKETS)
    }

    fn with_buckets(count: usize) -> Self {
        Self { buckets: std::iter::repeat_with(TableBucket::default).take(count).collect() }
    }

    fn slots_for(&self, key: u64) -> &[TableSlot; SLOTS_PER_BUCKET] {
        // This is the key modulo the number of buckets, since that is a power of two.
        let index = key as usize & (self.buckets.len() - 1);
        &self.buckets[index].slots
    }

    /// The bounds of a position, which say nothing if it was never stored or has been replaced.
    pub fn get(&self, key: u64) -> Bounds {
        let found = self.slots_for(key).iter().map(TableSlot::read).find(|stored| stored.key == key);
        found.map_or(Bounds::UNKNOWN, StoredPosition::bounds)
    }

    /// Stores the bounds of a position. In a full bucket they replace those that are the cheapest to prove again.
    pub fn set(&self, key: u64, bounds: Bounds) {
        if let Some(slot) = self.slots_for(key).iter().min_by_key(|slot| slot.read().priority_to_keep(key)) {
            slot.write(key, bounds);
        }
    }

    /// Reads the buckets of some keys in one go, so that their cache misses overlap and later look-ups are quick.
    pub fn prefetch(&self, keys: impl Iterator<Item = u64>) {
        let mut bits_read = 0;
        for key in keys {
            bits_read ^= self.slots_for(key)[0].key_xor_bounds.load(Relaxed);
        }
        // The reads must seem to be used, or the compiler could drop them.
        std::hint::black_box(bits_read);
    }

    /// How many positions it can hold at its present size.
    pub fn slots(&self) -> usize {
        SLOTS_PER_BUCKET * self.buckets.len()
    }

    pub fn can_grow(&self) -> bool {
        self.buckets.len() < MAX_BUCKETS
    }

    /// Moves the positions to a larger table.
    pub fn grow(&mut self) {
        let larger = Self::with_buckets((GROWTH_FACTOR * self.buckets.len()).min(MAX_BUCKETS));
        for slot in self.buckets.iter().flat_map(|bucket| &bucket.slots) {
            let stored = slot.read();
            if !stored.is_vacant() {
                larger.set(stored.key, stored.bounds());
            }
        }
        *self = larger;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Bounds that only this key is ever stored with, in a version for each writer.
    fn bounds_of(key: u64, writer: usize) -> Bounds {
        let bits = scramble(key ^ writer as u64);
        Bounds { lower: writer, upper: 100 + (bits >> 58) as usize, witness: LetterSet::from_low_bits(bits) }
    }

    /// Whether the table has the key, in which case it must have it whole.
    fn holds(table: &TranspositionTable, key: u64) -> bool {
        let found = table.get(key);
        let is_known = found.pack() != Bounds::UNKNOWN.pack();
        assert!(!is_known || found.pack() == bounds_of(key, found.lower).pack(), "another key's bounds");
        is_known
    }

    #[test]
    fn threads_that_fight_over_one_bucket_never_read_a_mixed_entry() {
        let table = &TranspositionTable::with_buckets(1);
        let key = |number: u64| scramble(number % 7);
        std::thread::scope(|scope| {
            for writer in 0..4 {
                scope.spawn(move || {
                    let mut found = 0;
                    for round in 0..300_000 {
                        table.set(key(round), bounds_of(key(round), writer));
                        found += (0..7).filter(|&number| holds(table, key(number))).count();
                    }
                    // How many reads find their key depends on how the threads interleave, so no share is expected.
                    assert!(found > 0, "no read found its key, so none was checked");
                });
            }
        });

        // Whatever the fight left in the bucket, it still takes every key.
        for key in (0..7).map(key) {
            table.set(key, bounds_of(key, 0));
            assert!(holds(table, key));
        }
    }

    #[test]
    fn an_entry_torn_by_two_writers_matches_neither_key() {
        let table = TranspositionTable::with_buckets(1);
        let [one, other] = [1, 2].map(scramble);
        table.set(one, bounds_of(one, 0));
        table.buckets[0].slots[0].packed_bounds.store(bounds_of(other, 0).pack(), Relaxed);
        assert!(!holds(&table, one) && !holds(&table, other));
    }

    #[test]
    fn growing_keeps_every_entry() {
        let mut table = TranspositionTable::new();
        (0..500).map(scramble).for_each(|key| table.set(key, bounds_of(key, 3)));
        let kept =
            |table: &TranspositionTable| (0..500).map(scramble).filter(|&key| holds(table, key)).collect::<Vec<_>>();
        let before = kept(&table);
        table.grow();
        assert!(before.len() > 200 && kept(&table) == before);
    }
}
