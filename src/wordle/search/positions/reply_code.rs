//! A reply as one integer, and a row of replies that fits in vector registers.

use std::ops::{Add, AddAssign};

/// The search handles guesses in blocks of this many. A guess's place in its block is its lane, so a set of lanes is
/// one `u64`.
pub const LANES: usize = 64;

/// An integer type that is wide enough to number every reply to a word. The search is generic over it, because
/// narrower codes fit more guesses in a vector register.
pub trait ReplyCode:
    Copy + Default + Ord + Send + Sync + Add<Output = Self> + AddAssign + From<bool> + From<u8> + 'static
{
    /// The longest word whose replies all fit. A word of n letters has up to 3^n replies.
    const MAX_LENGTH: usize;

    /// The low bits of `value`.
    fn truncate(value: u128) -> Self;

    fn wrapping_add(self, other: Self) -> Self;

    /// The code itself if it is at most 32 bits wide, and otherwise a hash of it.
    fn to_u32(self) -> u32;
}

macro_rules! implement_reply_code {
    ($($integer:ty: $max_length:expr),*) => {$(
        impl ReplyCode for $integer {
            const MAX_LENGTH: usize = $max_length;

            #[inline(always)]
            fn truncate(value: u128) -> Self {
                value as Self
            }

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                <$integer>::wrapping_add(self, other)
            }

            #[inline(always)]
            fn to_u32(self) -> u32 {
                let wide = u128::from(self);
                (wide ^ (wide >> 32) ^ (wide >> 64) ^ (wide >> 96)) as u32
            }
        }
    )*};
}

implement_reply_code!(u8: 5, u16: 10, u32: 20, u128: 80);

/// One candidate's replies to the guesses of a block, by lane. The same type holds small counts, one for each lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct ReplyRow<R>(pub [R; LANES]);

impl<R: ReplyCode> Default for ReplyRow<R> {
    #[inline(always)]
    fn default() -> Self {
        Self([R::default(); LANES])
    }
}

impl<R: ReplyCode> ReplyRow<R> {
    /// Adds one in each lane where `a` and `b` are equal.
    #[inline(always)]
    pub fn count_equal(&mut self, a: &Self, b: &Self) {
        for lane in 0..LANES {
            // No count can overflow. Checking each lane for that would make a test build several times as slow.
            self.0[lane] = self.0[lane].wrapping_add(R::from(a.0[lane] == b.0[lane]));
        }
    }
}
