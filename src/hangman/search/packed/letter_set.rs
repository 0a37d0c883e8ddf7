//! A set of letters as the bits of one integer.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use crate::search::set_bits;

/// Enough for the alphabets of Europe, and leaves a [`PackedWord`](super::word::PackedWord) room to number a million
/// words.
pub(super) const MAX_LETTERS: usize = 44;

/// A set of letters, in which bit `n` stands for letter number `n`. As with the standard library's sets, `&` is the
/// intersection, `|` the union and `-` the difference.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct LetterSet(u64);

impl LetterSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << MAX_LETTERS) - 1);

    pub fn only(letter: usize) -> Self {
        Self(1 << letter)
    }

    /// The set in the lowest [`MAX_LETTERS`] of `bits`. The higher bits are ignored.
    pub fn from_low_bits(bits: u64) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_exactly_one(self) -> bool {
        self.0.is_power_of_two()
    }

    pub fn contains(self, letter: usize) -> bool {
        (self.0 >> letter) & 1 == 1
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn is_disjoint(self, other: Self) -> bool {
        (self & other).is_empty()
    }

    pub fn with(self, letter: usize) -> Self {
        self | Self::only(letter)
    }

    pub fn without(self, letter: usize) -> Self {
        self - Self::only(letter)
    }

    /// The lowest letter. The set must not be empty.
    pub fn first(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// One more than the highest letter, and so the length of an array that has a place for each.
    pub fn end(self) -> usize {
        (u64::BITS - self.0.leading_zeros()) as usize
    }

    /// The letters, lowest first.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        set_bits(self.0)
    }

    /// The letters that are `wanted`. Each answer is shifted into place, so that there is no branch to mispredict.
    pub fn filter(self, wanted: impl Fn(usize) -> bool) -> Self {
        let mut bits = 0;
        for letter in self.iter() {
            bits |= u64::from(wanted(letter)) << letter;
        }
        Self(bits)
    }
}

impl BitAnd for LetterSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for LetterSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for LetterSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitAndAssign for LetterSet {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for LetterSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
