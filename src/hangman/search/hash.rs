//! Hashing for the transposition tables.

/// The finaliser of SplitMix64: spreads any number over all 64 bits.
pub(in crate::hangman) const fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A Zobrist hash of a set of word indexes, which is the same in whatever order they come.
pub(in crate::hangman) fn hash_of_set(set: &[usize]) -> u64 {
    set.iter().fold(0, |hash, &word| hash ^ scramble(word as u64))
}
