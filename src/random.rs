//! The one source of chance.

use std::hash::{BuildHasher, RandomState};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A source of random choices. One seed gives the same choices on every platform.
#[derive(Debug, Clone)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// A source that replays exactly.
    pub fn from_seed(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A source seeded by the operating system.
    pub fn from_entropy() -> Self {
        Self::from_seed(RandomState::new().hash_one(()))
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// One of `items`, each as likely as the next.
    pub(crate) fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len())?)
    }

    /// Keeps `count` of `items`, or all if there are fewer, in a random order.
    pub(crate) fn keep<T>(&mut self, items: &mut Vec<T>, count: usize) {
        for kept in 0..count {
            let Some(offset) = self.below(items.len() - kept) else { break };
            items.swap(kept, kept + offset);
        }
        items.truncate(count);
    }

    /// Written out here because a library's sampling may change between versions, and seeds must not.
    fn below(&mut self, count: usize) -> Option<usize> {
        let count = count as u64;
        let even_limit = u64::MAX - u64::MAX.checked_rem(count)?;
        let draw = std::iter::repeat_with(|| self.next_u64()).find(|&draw| draw < even_limit)?;
        Some((draw % count) as usize)
    }
}
