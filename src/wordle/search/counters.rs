//! Hundreds of small signed counters side by side, one bit of each in every plane.

use std::array::from_fn;

use crate::search::set_bits;

const WORDS: usize = 8;

/// How many counters there are.
pub(super) const SLOTS: usize = 64 * WORDS;

/// The last plane holds the signs.
const PLANES: usize = 9;

/// Counters run from `-RANGE` to just under `RANGE`.
pub(super) const RANGE: usize = 1 << (PLANES - 1);

/// A bit for each counter.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Slots([u64; WORDS]);

impl Slots {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline(always)]
    pub fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|at| operation(self.0[at], other.0[at])))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn has(&self, slot: usize) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, slot: usize, is_in: bool) {
        self.0[slot / 64] = self.0[slot / 64] & !(1 << (slot % 64)) | u64::from(is_in) << (slot % 64);
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |at| set_bits(self.0[at]).map(move |bit| 64 * at + bit))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Counters([Slots; PLANES]);

impl Counters {
    /// Every counter as low as it goes.
    pub fn lowest() -> Self {
        Self(from_fn(|plane| if plane == PLANES - 1 { Slots::ALL } else { Slots::NONE }))
    }

    /// The value of a counter that is not negative.
    pub fn get(&self, slot: usize) -> usize {
        (0..PLANES).map(|plane| usize::from(self.0[plane].has(slot)) << plane).sum()
    }

    /// Sets a counter so that it stops being negative after `steps` additions.
    pub fn count_down(&mut self, slot: usize, steps: usize) {
        debug_assert!(steps <= RANGE);
        (0..PLANES).for_each(|plane| self.0[plane].set(slot, steps.wrapping_neg() >> plane & 1 == 1));
    }

    #[inline(always)]
    pub fn add(&mut self, ones: Slots) {
        self.carry::<0>(ones);
    }

    #[inline(always)]
    pub fn add_four(&mut self, [a, b, c, d]: [Slots; 4]) {
        let twos = (self.add_two::<0>(a, b), self.add_two::<0>(c, d));
        let fours = self.add_two::<1>(twos.0, twos.1);
        self.carry::<2>(fours);
    }

    /// The counters that would not be negative with `extra` added.
    #[inline(always)]
    pub fn reaching_zero(&self, extra: usize) -> Slots {
        debug_assert!(extra < RANGE);
        let mut carry = Slots::NONE;
        for plane in 0..PLANES - 1 {
            let bit = ((extra >> plane & 1) as u64).wrapping_neg();
            carry = carry.zip(self.0[plane], |carry, own| carry & own | bit & (carry | own));
        }
        carry.zip(self.0[PLANES - 1], |carry, sign| carry | !sign)
    }

    /// Adds two bits to one plane, and returns what it carries to the next.
    #[inline(always)]
    fn add_two<const PLANE: usize>(&mut self, a: Slots, b: Slots) -> Slots {
        let (one, both) = (a.zip(b, |a, b| a ^ b), a.zip(b, |a, b| a & b));
        let carry = self.0[PLANE].zip(one, |own, one| own & one).zip(both, |a, b| a | b);
        self.0[PLANE] = self.0[PLANE].zip(one, |own, one| own ^ one);
        carry
    }

    #[inline(always)]
    fn carry<const FROM: usize>(&mut self, mut carry: Slots) {
        for plane in &mut self.0[FROM..] {
            (*plane, carry) = (plane.zip(carry, |a, b| a ^ b), plane.zip(carry, |a, b| a & b));
        }
    }
}
