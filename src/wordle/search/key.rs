//! Naming sets by random numbers.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::ops::BitXor;

/// Names a position by 128 random bits, so that two positions never share a name in practice.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(u64, u64);

impl Key {
    pub fn new(low: u64, high: u64) -> Self {
        Self(low, high)
    }

    /// One of `count` shards, chosen by bits that the hash does not use.
    pub fn shard(self, count: usize) -> usize {
        self.1 as usize % count
    }

    pub fn with_attempts(self, attempts: u32) -> Self {
        Self(self.0 ^ u64::from(attempts).wrapping_mul(0x9e37_79b9_7f4a_7c15), self.1)
    }
}

impl BitXor for Key {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0, self.1 ^ other.1)
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0);
    }
}

/// Keys are random already.
#[derive(Default)]
pub(super) struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = value;
    }
}

pub(super) type KeyMap<V> = HashMap<Key, V, BuildHasherDefault<Unhashed>>;
