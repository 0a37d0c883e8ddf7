//! 512 small counters that are all added to at once.
//!
//! The counters are bit-sliced: plane 0 holds the lowest bit of every counter, plane 1 the next bit, and so on. Adding
//! one to any set of counters is then a ripple-carry addition, with one AND and one XOR for each plane.
//!
//! Here are four counters of three bits. They hold 1, 2, 3 and 0, and all but the second get one added:
//!
//! ```text
//!                 counter  a b c d
//! to add                   1 0 1 1
//! plane 0 (ones)           1 0 1 0   XOR gives 0 0 0 1,  AND carries 1 0 1 0
//! plane 1 (twos)           0 1 1 0   XOR gives 1 1 0 0,  AND carries 0 0 1 0
//! plane 2 (fours)          0 0 0 0   XOR gives 0 0 1 0
//! ```
//!
//! Read by columns, the new planes give 2, 2, 4 and 1.
//!
//! The counters are in two's complement, so the top plane holds their signs. To learn which counters have had n
//! additions, start them at -n and read that one plane.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::search::set_bits;

/// How many counters there are. A counter's number is its slot.
pub const SLOTS: usize = 512;

const INTEGERS: usize = SLOTS / 64;
const PLANES: usize = 9;
const SIGN_PLANE: usize = PLANES - 1;

/// A counter runs from `-RANGE` to `RANGE - 1`.
pub const RANGE: usize = 1 << SIGN_PLANE;

/// A bit for each slot.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct SlotSet([u64; INTEGERS]);

impl SlotSet {
    pub const NONE: Self = Self([0; INTEGERS]);
    pub const ALL: Self = Self([u64::MAX; INTEGERS]);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, bits| any | bits) == 0
    }

    pub fn contains(&self, slot: usize) -> bool {
        self.0[slot / 64] & (1 << (slot % 64)) != 0
    }

    #[inline]
    pub fn set(&mut self, slot: usize, is_in: bool) {
        let bits = &mut self.0[slot / 64];
        *bits &= !(1 << (slot % 64));
        *bits |= u64::from(is_in) << (slot % 64);
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..INTEGERS).flat_map(move |integer| set_bits(self.0[integer]).map(move |bit| 64 * integer + bit))
    }
}

macro_rules! implement_operator {
    ($operator:ident, $method:ident) => {
        impl $operator for SlotSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|integer| self.0[integer].$method(other.0[integer])))
            }
        }
    };
}

implement_operator!(BitAnd, bitand);
implement_operator!(BitOr, bitor);
implement_operator!(BitXor, bitxor);

impl Not for SlotSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// A counter for each slot.
#[derive(Clone, Copy)]
pub struct Counters {
    planes: [SlotSet; PLANES],
}

impl Counters {
    /// Every counter at `-RANGE`.
    pub fn lowest() -> Self {
        let mut planes = [SlotSet::NONE; PLANES];
        planes[SIGN_PLANE] = SlotSet::ALL;
        Self { planes }
    }

    /// The value of a counter that is not negative.
    pub fn get(&self, slot: usize) -> usize {
        (0..PLANES).map(|plane| usize::from(self.planes[plane].contains(slot)) << plane).sum()
    }

    /// Sets a counter to `-additions`, so that it reaches zero after that many.
    pub fn set_to_minus(&mut self, slot: usize, additions: usize) {
        debug_assert!(additions <= RANGE);
        let twos_complement = additions.wrapping_neg();
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            plane.set(slot, twos_complement & (1 << bit) != 0);
        }
    }

    /// Adds one to the counters in `slots`.
    #[inline(always)]
    pub fn add(&mut self, slots: SlotSet) {
        self.ripple_carry::<0>(slots);
    }

    /// The same as four calls of [`add`](Self::add), but the carry ripples through the higher planes only once.
    #[inline(always)]
    pub fn add_four(&mut self, [a, b, c, d]: [SlotSet; 4]) {
        let first_twos = self.full_add::<0>(a, b);
        let second_twos = self.full_add::<0>(c, d);
        let fours = self.full_add::<1>(first_twos, second_twos);
        self.ripple_carry::<2>(fours);
    }

    /// The counters that would be zero or more if `extra` were added to each.
    #[inline(always)]
    pub fn reaching_zero(&self, extra: usize) -> SlotSet {
        debug_assert!(extra < RANGE);
        // Only the carry into the sign plane matters, so the sum itself is never formed.
        let mut carry = SlotSet::NONE;
        for bit in 0..SIGN_PLANE {
            let extra_bit = SlotSet([((extra >> bit) as u64 & 1).wrapping_neg(); INTEGERS]);
            let plane = self.planes[bit];
            carry = (carry & plane) | (extra_bit & (carry | plane));
        }
        carry | !self.planes[SIGN_PLANE]
    }

    /// A full adder: adds two bits to one plane, and returns the carry for the next.
    #[inline(always)]
    fn full_add<const PLANE: usize>(&mut self, a: SlotSet, b: SlotSet) -> SlotSet {
        let exactly_one = a ^ b;
        let carry = (self.planes[PLANE] & exactly_one) | (a & b);
        self.planes[PLANE] = self.planes[PLANE] ^ exactly_one;
        carry
    }

    #[inline(always)]
    fn ripple_carry<const FIRST_PLANE: usize>(&mut self, mut carry: SlotSet) {
        for plane in &mut self.planes[FIRST_PLANE..] {
            let next_carry = *plane & carry;
            *plane = *plane ^ carry;
            carry = next_carry;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slots(members: &[usize]) -> SlotSet {
        let mut set = SlotSet::NONE;
        members.iter().for_each(|&slot| set.set(slot, true));
        set
    }

    #[test]
    fn the_worked_example_holds() {
        let mut counters = Counters::lowest();
        (0..4).for_each(|slot| counters.set_to_minus(slot, 0));
        counters.add_four([slots(&[0, 1, 2]), slots(&[1, 2]), slots(&[2]), SlotSet::NONE]);
        assert_eq!([0, 1, 2, 3].map(|slot| counters.get(slot)), [1, 2, 3, 0]);
        counters.add(slots(&[0, 2, 3]));
        assert_eq!([0, 1, 2, 3].map(|slot| counters.get(slot)), [2, 2, 4, 1]);
    }

    #[test]
    fn a_counter_reaches_zero_after_its_additions() {
        let mut counters = Counters::lowest();
        counters.set_to_minus(7, 1);
        counters.set_to_minus(500, 3);
        counters.add(SlotSet::ALL);
        assert!(counters.reaching_zero(1).iter().eq([7]));
        assert!(counters.reaching_zero(2).iter().eq([7, 500]));
    }
}
