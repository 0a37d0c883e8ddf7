//! The running measures of a block, in the narrowest lanes that the weights allow.

use super::cell::{Cell, LANES, Row};
use super::cost;
use super::lexicon::Weight;

pub(super) trait Sums<C> {
    fn new() -> Self;
    /// Adds a member, given how many earlier ones have its reply in each lane.
    fn add(&mut self, equals: &Row<C>, weights: &[Weight], member: u32);
    fn is_any_within(&self, limit: Weight) -> bool;
    fn read_out(&self, duplicates: &mut [Weight; LANES], pairs: &mut [u64; LANES]);
    /// The work of comparing and adding so many rows.
    fn cost(rows: usize) -> usize;
}

/// For candidates that all weigh one.
pub(super) struct Counts<C, const PAIRS: bool> {
    duplicates: [C; LANES],
    pairs: [u16; LANES],
}

impl<C: Cell, const PAIRS: bool> Sums<C> for Counts<C, PAIRS> {
    #[inline(always)]
    fn new() -> Self {
        Self { duplicates: [C::default(); LANES], pairs: [0; LANES] }
    }

    #[inline(always)]
    fn add(&mut self, equals: &Row<C>, _: &[Weight], _: u32) {
        for lane in 0..LANES {
            self.duplicates[lane] += equals.0[lane].min(C::from(true));
            if PAIRS {
                self.pairs[lane] += equals.0[lane].fold() as u16;
            }
        }
    }

    #[inline(always)]
    fn is_any_within(&self, limit: Weight) -> bool {
        let limit = C::from(u8::try_from(limit).unwrap_or(u8::MAX));
        self.duplicates.iter().fold(false, |any, &count| any | (count <= limit))
    }

    #[inline(always)]
    fn read_out(&self, duplicates: &mut [Weight; LANES], pairs: &mut [u64; LANES]) {
        for lane in 0..LANES {
            duplicates[lane] = self.duplicates[lane].fold();
            if PAIRS {
                pairs[lane] = self.pairs[lane].into();
            }
        }
    }

    fn cost(rows: usize) -> usize {
        cost::comparing::<C>(rows)
    }
}

pub(super) struct Weights<const PAIRS: bool> {
    duplicates: [Weight; LANES],
    pairs: [u64; LANES],
}

impl<C: Cell, const PAIRS: bool> Sums<C> for Weights<PAIRS> {
    #[inline(always)]
    fn new() -> Self {
        Self { duplicates: [0; LANES], pairs: [0; LANES] }
    }

    #[inline(always)]
    fn add(&mut self, equals: &Row<C>, weights: &[Weight], member: u32) {
        let weight = weights[member as usize];
        for lane in 0..LANES {
            self.duplicates[lane] += if equals.0[lane] == C::default() { 0 } else { weight };
            if PAIRS {
                self.pairs[lane] += u64::from(equals.0[lane].fold()) * u64::from(weight);
            }
        }
    }

    #[inline(always)]
    fn is_any_within(&self, limit: Weight) -> bool {
        self.duplicates.iter().fold(false, |any, &weight| any | (weight <= limit))
    }

    #[inline(always)]
    fn read_out(&self, duplicates: &mut [Weight; LANES], pairs: &mut [u64; LANES]) {
        *duplicates = self.duplicates;
        if PAIRS {
            *pairs = self.pairs;
        }
    }

    fn cost(rows: usize) -> usize {
        cost::comparing::<C>(rows) + cost::weighing(rows) * (1 + usize::from(PAIRS))
    }
}
