//! What is known about the positions searched so far.

use std::collections::HashMap;

#[derive(Default)]
pub(super) struct Table(HashMap<u64, (usize, usize)>);

const MAX_ENTRIES: usize = 3 << 20;

impl Table {
    /// Whether the player wins with `misses` to spare, if that is known.
    pub fn verdict(&self, key: u64, misses: usize) -> Option<bool> {
        let &(low, high) = self.0.get(&key)?;
        (misses < low || misses >= high).then_some(misses >= high)
    }

    pub fn record(&mut self, key: u64, misses: usize, won: bool) {
        if self.0.len() == MAX_ENTRIES {
            self.0.clear();
        }
        let (low, high) = self.0.entry(key).or_insert((0, usize::MAX));
        if won { *high = misses.min(*high) } else { *low = (misses + 1).max(*low) }
    }
}

/// The finaliser of SplitMix64: spreads any number over all 64 bits.
pub(super) fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
