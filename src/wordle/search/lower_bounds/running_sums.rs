//! The sums that [`DuplicateCounter`](super::duplicates::DuplicateCounter) keeps for each lane while it compares rows.
//! There are two kinds, so that each can use the narrowest integers that its weights allow.

use crate::wordle::search::cost;
use crate::wordle::search::positions::{GuessIndex, LANES, ReplyCode, ReplyRow, Weight};

pub trait RunningSums<R> {
    fn new() -> Self;
    /// Adds a candidate. In each lane, `earlier_equals` is the number of earlier candidates that gave the same reply.
    fn add(&mut self, earlier_equals: &ReplyRow<R>, weights: &[Weight], candidate: GuessIndex);
    /// Whether the duplicates of some lane still weigh `limit` or less.
    fn is_any_within(&self, limit: Weight) -> bool;
    fn copy_to(&self, duplicates: &mut [Weight; LANES], pairs: &mut [u64; LANES]);
    /// The work of comparing and adding so many rows.
    fn cost(rows: usize) -> usize;
}

/// For candidates that all weigh one. Pairs are counted only if `COUNTS_PAIRS`.
pub struct UnweightedSums<R, const COUNTS_PAIRS: bool> {
    duplicates: [R; LANES],
    pairs: [u16; LANES],
}

impl<R: ReplyCode, const COUNTS_PAIRS: bool> RunningSums<R> for UnweightedSums<R, COUNTS_PAIRS> {
    #[inline(always)]
    fn new() -> Self {
        Self { duplicates: [R::default(); LANES], pairs: [0; LANES] }
    }

    #[inline(always)]
    fn add(&mut self, earlier_equals: &ReplyRow<R>, _: &[Weight], _: GuessIndex) {
        let one = R::from(1u8);
        for lane in 0..LANES {
            self.duplicates[lane] += earlier_equals.0[lane].min(one);
            if COUNTS_PAIRS {
                self.pairs[lane] += earlier_equals.0[lane].to_u32() as u16;
            }
        }
    }

    #[inline(always)]
    fn is_any_within(&self, limit: Weight) -> bool {
        let limit = R::from(u8::try_from(limit).unwrap_or(u8::MAX));
        // Unlike `any`, a fold has no early exit, so it becomes a few vector instructions.
        self.duplicates.iter().fold(false, |any, &count| any | (count <= limit))
    }

    #[inline(always)]
    fn copy_to(&self, duplicates: &mut [Weight; LANES], pairs: &mut [u64; LANES]) {
        for lane in 0..LANES {
            duplicates[lane] = self.duplicates[lane].to_u32();
            if COUNTS_PAIRS {
                pairs[lane] = self.pairs[lane].into();
            }
        }
    }

    fn cost(rows: usize) -> usize {
        cost::comparing_rows::<R>(rows)
    }
}

/// For candidates with weights. Pairs are counted only if `COUNTS_PAIRS`.
pub struct WeightedSums<const COUNTS_PAIRS: bool> {
    duplicates: [Weight; LANES],
    pairs: [u64; LANES],
}

impl<R: ReplyCode, const COUNTS_PAIRS: bool> RunningSums<R> for WeightedSums<COUNTS_PAIRS> {
    #[inline(always)]
    fn new() -> Self {
        Self { duplicates: [0; LANES], pairs: [0; LANES] }
    }

    #[inline(always)]
    fn add(&mut self, earlier_equals: &ReplyRow<R>, weights: &[Weight], candidate: GuessIndex) {
        let weight = weights[candidate as usize];
        for lane in 0..LANES {
            let is_duplicate = earlier_equals.0[lane] != R::default();
            self.duplicates[lane] += if is_duplicate { weight } else { 0 };
            if COUNTS_PAIRS {
                self.pairs[lane] += u64::from(earlier_equals.0[lane].to_u32()) * u64::from(weight);
            }
        }
    }

    #[inline(always)]
    fn is_any_within(&self, limit: Weight) -> bool {
        self.duplicates.iter().fold(false, |any, &weight| any | (weight <= limit))
    }

    #[inline(always)]
    fn copy_to(&self, duplicates: &mut [Weight; LANES], pairs: &mut [u64; LANES]) {
        *duplicates = self.duplicates;
        if COUNTS_PAIRS {
            *pairs = self.pairs;
        }
    }

    fn cost(rows: usize) -> usize {
        let sums = if COUNTS_PAIRS { 2 } else { 1 };
        cost::comparing_rows::<R>(rows) + sums * cost::weighing_rows(rows)
    }
}
