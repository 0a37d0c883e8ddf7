//! Zobrist hashing: each item has a random key, and the key of a set is the XOR of its items' keys.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::ops::{BitXor, BitXorAssign};

use crate::Random;

/// 128 bits, which is enough that two sets never share a key in practice. The default is the key of the empty set.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ZobristKey {
    /// Chooses the slot of a hash table.
    slot_bits: u64,
    /// Chooses the shard of the transposition table.
    shard_bits: u64,
}

impl ZobristKey {
    pub fn draw(random: &mut Random) -> Self {
        Self { slot_bits: random.next_u64(), shard_bits: random.next_u64() }
    }

    /// One of `count` shards, where `count` is a power of two.
    pub fn shard(self, count: usize) -> usize {
        self.shard_bits as usize & (count - 1)
    }

    /// A different key for each number of attempts.
    pub fn with_attempts(self, attempts: u32) -> Self {
        const LARGE_ODD_NUMBER: u64 = 0x9e37_79b9_7f4a_7c15;
        Self { slot_bits: self.slot_bits ^ u64::from(attempts).wrapping_mul(LARGE_ODD_NUMBER), ..self }
    }
}

impl BitXor for ZobristKey {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self { slot_bits: self.slot_bits ^ other.slot_bits, shard_bits: self.shard_bits ^ other.shard_bits }
    }
}

impl BitXorAssign for ZobristKey {
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}

impl Hash for ZobristKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.slot_bits);
    }
}

/// A hash map that uses its keys as they are, since they are random already.
pub type KeyMap<V> = HashMap<ZobristKey, V, BuildHasherDefault<IdentityHasher>>;

#[derive(Default)]
pub struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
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
