//! The integer that holds one reply.

use std::ops::{Add, AddAssign};

/// How many guesses are handled at once.
pub(super) const LANES: usize = 64;

/// An integer wide enough for every reply to a word. Narrower cells fit more guesses in a vector register.
pub(super) trait Cell:
    Copy + Default + Ord + Send + Sync + Add<Output = Self> + AddAssign + From<bool> + From<u8> + 'static
{
    /// The longest word whose replies, three to the power of its length, all fit.
    const MAX_LENGTH: usize;

    /// The low bits of `value`.
    fn truncate(value: u128) -> Self;

    /// The cell itself if it is at most 32 bits wide, and otherwise a hash of it.
    fn fold(self) -> u32;
}

macro_rules! cells {
    ($($integer:ty: $length:expr),*) => {$(
        impl Cell for $integer {
            const MAX_LENGTH: usize = $length;

            #[inline(always)]
            fn truncate(value: u128) -> Self {
                value as Self
            }

            #[inline(always)]
            fn fold(self) -> u32 {
                let wide = u128::from(self);
                (wide ^ wide >> 32 ^ wide >> 64 ^ wide >> 96) as u32
            }
        }
    )*};
}

cells!(u8: 5, u16: 10, u32: 20, u128: 80);

/// One cell for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<C>(pub [C; LANES]);

impl<C: Cell> Default for Row<C> {
    #[inline(always)]
    fn default() -> Self {
        Self([C::default(); LANES])
    }
}

impl<C: Cell> Row<C> {
    /// Adds one in each lane where `a` and `b` are equal.
    #[inline(always)]
    pub fn count_equal(&mut self, a: &Self, b: &Self) {
        for lane in 0..LANES {
            self.0[lane] += C::from(a.0[lane] == b.0[lane]);
        }
    }
}
