//! What is known about the positions searched so far, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::letters::{Letters, MAX_LETTERS};

/// 256 MiB.
const MAX_BUCKETS: usize = 1 << 22;
const MIN_BUCKETS: usize = 1 << 6;

/// Bounds on the misses that the host can force from one position.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub low: usize,
    pub high: usize,
    /// The words that use only these letters force `low` on their own.
    pub witness: Letters,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: 0, high: 0xff, witness: 0 };

    fn pack(self) -> u64 {
        (self.high as u64) << 56 | (self.low as u64) << 48 | self.witness
    }

    fn unpack(bits: u64) -> Self {
        Self {
            high: (bits >> 56) as usize,
            low: (bits >> 48 & 0xff) as usize,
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
struct Bucket([Entry; 4]);

pub(super) struct Table(Vec<Bucket>);

impl Table {
    pub fn new() -> Self {
        Self::with_buckets(MIN_BUCKETS)
    }

    fn with_buckets(buckets: usize) -> Self {
        Self(std::iter::repeat_with(Bucket::default).take(buckets).collect())
    }

    fn bucket(&self, key: u64) -> &[Entry; 4] {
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
        (self.0.len() < MAX_BUCKETS).then_some(4 * self.0.len())
    }

    pub fn grow(&mut self) {
        let larger = Self::with_buckets((4 * self.0.len()).min(MAX_BUCKETS));
        for (key, bounds) in self.0.iter().flat_map(|bucket| &bucket.0).map(Entry::read) {
            if bounds != 0 {
                larger.set(key, Bounds::unpack(bounds));
            }
        }
        *self = larger;
    }
}
