//! What is known about the positions searched so far, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::word::{Letters, MAX_LETTERS};

/// 256 MiB.
const MAX_BUCKETS: usize = 1 << 22;
const MIN_BUCKETS: usize = 1 << 6;
const BUCKET_ENTRIES: usize = 4;
const GROWTH: usize = 4;

const HIGH_SHIFT: u32 = 56;
const LOW_SHIFT: u32 = 48;

/// Bounds on the misses that the host can force from one position.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub low: usize,
    pub high: usize,
    /// The words that use only these letters force `low` on their own.
    pub witness: Letters,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: 0, high: u8::MAX as usize, witness: 0 };

    /// ```text
    ///  63    56 55    48 47  44 43                 0
    /// +--------+--------+------+--------------------+
    /// |  high  |  low   |      |      witness       |
    /// +--------+--------+------+--------------------+
    /// ```
    fn pack(self) -> u64 {
        debug_assert!(self.low <= self.high && self.high <= Self::UNKNOWN.high && self.witness >> MAX_LETTERS == 0);
        (self.high as u64) << HIGH_SHIFT | (self.low as u64) << LOW_SHIFT | self.witness
    }

    fn unpack(bits: u64) -> Self {
        Self {
            high: (bits >> HIGH_SHIFT) as usize,
            low: (bits >> LOW_SHIFT) as u8 as usize,
            witness: bits & ((1 << MAX_LETTERS) - 1),
        }
    }
}

/// The key is stored XORed with the bounds, so an entry torn by two writers matches no key.
#[derive(Default)]
struct Entry {
    check: AtomicU64,
    bounds: AtomicU64,
}

impl Entry {
    /// The key and the packed bounds, which are zero in an empty entry.
    fn read(&self) -> (u64, u64) {
        let bounds = self.bounds.load(Relaxed);
        (self.check.load(Relaxed) ^ bounds, bounds)
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Entry; BUCKET_ENTRIES]);

pub(super) struct Table(Vec<Bucket>);

impl Table {
    pub fn new() -> Self {
        Self::with_buckets(MIN_BUCKETS)
    }

    fn with_buckets(buckets: usize) -> Self {
        Self(std::iter::repeat_with(Bucket::default).take(buckets).collect())
    }

    fn bucket(&self, key: u64) -> &[Entry; BUCKET_ENTRIES] {
        &self.0[key as usize & (self.0.len() - 1)].0
    }

    pub fn get(&self, key: u64) -> Bounds {
        let found = self.bucket(key).iter().map(Entry::read).find(|&(own, _)| own == key);
        found.map_or(Bounds::UNKNOWN, |(_, bounds)| Bounds::unpack(bounds))
    }

    /// Touches the entries of some keys in one go, so that their cache misses overlap.
    pub fn warm(&self, keys: impl Iterator<Item = u64>) {
        std::hint::black_box(keys.fold(0, |bits, key| bits ^ self.bucket(key)[0].check.load(Relaxed)));
    }

    pub fn set(&self, key: u64, bounds: Bounds) {
        // A full bucket gives up the entry with the smallest bound, which is the cheapest to prove again.
        let worth = |entry: &&Entry| match entry.read() {
            (own, _) if own == key => 0,
            (_, 0) => 1,
            (_, bits) => {
                let Bounds { low, high, .. } = Bounds::unpack(bits);
                2 + if low == 0 { high } else { low }
            }
        };
        if let Some(entry) = self.bucket(key).iter().min_by_key(worth) {
            entry.check.store(key ^ bounds.pack(), Relaxed);
            entry.bounds.store(bounds.pack(), Relaxed);
        }
    }

    /// How many entries it holds, until it has reached its full size.
    pub fn capacity(&self) -> Option<usize> {
        (self.0.len() < MAX_BUCKETS).then_some(BUCKET_ENTRIES * self.0.len())
    }

    pub fn grow(&mut self) {
        let larger = Self::with_buckets((GROWTH * self.0.len()).min(MAX_BUCKETS));
        for (key, bounds) in self.0.iter().flat_map(|bucket| &bucket.0).map(Entry::read) {
            if bounds != 0 {
                larger.set(key, Bounds::unpack(bounds));
            }
        }
        *self = larger;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::search::hash::scramble;

    /// Bounds that only this key is ever stored with, in a version for each writer.
    fn bounds_of(key: u64, writer: usize) -> Bounds {
        let bits = scramble(key ^ writer as u64);
        Bounds { low: writer, high: 100 + (bits >> 58) as usize, witness: bits & ((1 << MAX_LETTERS) - 1) }
    }

    /// Whether the table has the key, in which case it must have it whole.
    fn holds(table: &Table, key: u64) -> bool {
        let found = table.get(key);
        let is_known = found.pack() != Bounds::UNKNOWN.pack();
        assert!(!is_known || found.pack() == bounds_of(key, found.low).pack(), "another key's bounds");
        is_known
    }

    #[test]
    fn threads_that_fight_over_one_bucket_never_read_a_mixed_entry() {
        let table = &Table::with_buckets(1);
        let key = |number: u64| scramble(number % 7);
        std::thread::scope(|scope| {
            for writer in 0..4 {
                scope.spawn(move || {
                    let mut found = 0;
                    for round in 0..300_000 {
                        table.set(key(round), bounds_of(key(round), writer));
                        found += (0..7).filter(|&number| holds(table, key(number))).count();
                    }
                    assert!(found > 300_000, "only {found} reads found their key");
                });
            }
        });
    }

    #[test]
    fn an_entry_torn_by_two_writers_matches_neither_key() {
        let (table, one, other) = (Table::with_buckets(1), scramble(1), scramble(2));
        table.set(one, bounds_of(one, 0));
        table.0[0].0[0].bounds.store(bounds_of(other, 0).pack(), Relaxed);
        assert!(!holds(&table, one) && !holds(&table, other));
    }

    #[test]
    fn growing_keeps_every_entry() {
        let mut table = Table::new();
        (0..500).map(scramble).for_each(|key| table.set(key, bounds_of(key, 3)));
        let kept = |table: &Table| (0..500).map(scramble).filter(|&key| holds(table, key)).collect::<Vec<_>>();
        let before = kept(&table);
        table.grow();
        assert!(before.len() > 200 && kept(&table) == before);
    }
}
