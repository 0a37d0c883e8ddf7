//! Measuring how each guess of a block splits a set of candidates. The search spends most of its time here.

use multiversion::multiversion;

use super::cell::{Cell, LANES, Row};
use super::cost;
use super::lexicon::Weight;
use super::sums::{Counts, Sums, Weights};

/// This many rows and their counts fit in the vector registers.
const ROWS_AT_ONCE: usize = 3;

/// With fewer duplicates allowed than one in this many candidates, the first rows usually rule out a whole block.
const RARE_DUPLICATES: u64 = 8;

/// The rows of one block that belong to a set of candidates.
#[derive(Clone, Copy)]
pub(super) struct Sample<'a, C> {
    pub rows: &'a [Row<C>],
    /// Indexes into `rows`, heaviest first.
    pub members: &'a [u32],
    /// For each row. Empty if they all weigh one.
    pub weights: &'a [Weight],
}

/// The measures of one block, and the space to take them in.
pub(super) struct Measures<C> {
    /// The weight of the candidates that are not the first of their group.
    pub duplicates: [Weight; LANES],
    /// The pairs of candidates that share a group, each pair weighing as much as its lighter half.
    pub pairs: [u64; LANES],
    most_to_compare: usize,
    seen: Vec<Row<C>>,
    counts: Vec<u32>,
    /// The work done so far.
    pub units: usize,
}

impl<C: Cell> Measures<C> {
    pub fn new(most_to_compare: usize) -> Self {
        debug_assert!(most_to_compare <= u8::MAX.into(), "a count must fit in a cell");
        Self { duplicates: [0; LANES], pairs: [0; LANES], most_to_compare, seen: vec![], counts: vec![], units: 0 }
    }

    /// Measures a sample, and returns the lanes with at most `limit` duplicates. Only those lanes' measures are sure
    /// to be filled in, and their pairs only if `PAIRS`.
    #[inline]
    pub fn take<const PAIRS: bool>(&mut self, sample: Sample<C>, limit: Weight) -> u64 {
        take_vectorised::<C, PAIRS>(self, sample, limit)
    }

    #[inline(always)]
    fn take_portably<const PAIRS: bool>(&mut self, sample: Sample<C>, limit: Weight) -> u64 {
        let Sample { rows, members, weights } = sample;
        let first = Sample { members: &members[..members.len().min(self.most_to_compare)], ..sample };
        let is_large = members.len() > self.most_to_compare;
        let weight = |&member: &u32| weights.get(member as usize).map_or(1, |&weight| u64::from(weight));
        if !is_large || u64::from(limit) < first.members.iter().map(weight).sum::<u64>() / RARE_DUPLICATES {
            let is_any_within = if weights.is_empty() {
                self.compare::<Counts<C, PAIRS>>(first, limit)
            } else {
                self.compare::<Weights<PAIRS>>(first, limit)
            };
            if !is_any_within {
                return 0;
            }
        }
        if is_large && size_of::<C>() == 1 && weights.is_empty() {
            self.count_bytes(rows, members);
        } else if is_large {
            self.count_columns(sample);
        }
        (0..LANES).fold(0, |within, lane| within | u64::from(self.duplicates[lane] <= limit) << lane)
    }

    /// Returns `false` as soon as every lane is over the limit.
    #[inline(always)]
    fn compare<S: Sums<C>>(&mut self, sample: Sample<C>, limit: Weight) -> bool {
        self.seen.resize(sample.members.len(), Row::default());
        let mut sums = S::new();
        let (odd, batches) = sample.members.as_rchunks::<ROWS_AT_ONCE>();
        for (index, &member) in odd.iter().enumerate() {
            compare_batch(&mut sums, &mut self.seen[..=index], sample, [member]);
        }
        let mut compared = odd.len();
        for &batch in batches {
            compared += ROWS_AT_ONCE;
            compare_batch(&mut sums, &mut self.seen[..compared], sample, batch);
            if !sums.is_any_within(limit) {
                self.units += S::cost(compared);
                return false;
            }
        }
        self.units += S::cost(compared) + cost::READ_OUT;
        sums.read_out(&mut self.duplicates, &mut self.pairs);
        true
    }

    #[inline(always)]
    fn count_bytes(&mut self, rows: &[Row<C>], members: &[u32]) {
        /// The counts of this many lanes stay in the fastest cache.
        const BATCH: usize = 16;
        self.units += cost::counting_bytes(members.len());
        self.counts.resize(BATCH * 256, 0);
        let counts = &mut self.counts.as_chunks_mut::<256>().0[..BATCH];
        for first in (0..LANES).step_by(BATCH) {
            for &member in members {
                for (counts, cell) in counts.iter_mut().zip(&rows[member as usize].0[first..first + BATCH]) {
                    counts[cell.fold() as usize % 256] += 1;
                }
            }
            for (lane, counts) in (first..).zip(counts.iter_mut()) {
                let groups = counts.iter().map(|&count| u32::from(count > 0)).sum::<u32>();
                let squares = counts.iter().map(|&count| u64::from(count) * u64::from(count)).sum::<u64>();
                self.duplicates[lane] = members.len() as u32 - groups;
                self.pairs[lane] = (squares - members.len() as u64) / 2;
                counts.fill(0);
            }
        }
    }

    fn count_columns(&mut self, Sample { rows, members, weights }: Sample<C>) {
        let can_index = size_of::<C>() <= 2;
        self.units += cost::counting_columns::<C>(members.len());
        self.counts.resize(if can_index { 1 << (8 * size_of::<C>()) } else { 0 }, 0);
        let mut column = Vec::new();
        for lane in 0..LANES {
            column.clear();
            column.extend(members.iter().map(|&member| (rows[member as usize].0[lane], member)));
            let (mut duplicates, mut pairs) = (0, 0);
            let mut add = |earlier_equals: u32, member: u32| {
                let weight = weights.get(member as usize).copied().unwrap_or(1);
                duplicates += weight * Weight::from(earlier_equals > 0);
                pairs += u64::from(weight) * u64::from(earlier_equals);
            };
            if can_index {
                for &(cell, member) in &column {
                    let count = &mut self.counts[cell.fold() as usize];
                    add(*count, member);
                    *count += 1;
                }
                column.iter().for_each(|(cell, _)| self.counts[cell.fold() as usize] = 0);
            } else {
                column.sort_unstable();
                let groups = column.chunk_by(|a, b| a.0 == b.0);
                groups.flat_map(|group| (0..).zip(group)).for_each(|(earlier, &(_, member))| add(earlier, member));
            }
            (self.duplicates[lane], self.pairs[lane]) = (duplicates, pairs);
        }
    }
}

/// Puts the rows of `batch` at the end of `seen`, and compares each with all before it.
#[inline(always)]
fn compare_batch<C: Cell, const N: usize>(
    sums: &mut impl Sums<C>,
    seen: &mut [Row<C>],
    sample: Sample<C>,
    batch: [u32; N],
) {
    let (earlier, latest) = seen.split_at_mut(seen.len() - N);
    let mut new = [Row::default(); N];
    for (row, member) in new.iter_mut().zip(batch) {
        *row = sample.rows[member as usize];
    }
    latest.copy_from_slice(&new);
    let mut equals = [Row::default(); N];
    for other in &*earlier {
        for index in 0..N {
            equals[index].count_equal(&new[index], other);
        }
    }
    for index in 0..N {
        for other in &new[..index] {
            equals[index].count_equal(&new[index], other);
        }
        sums.add(&equals[index], sample.weights, batch[index]);
    }
}

#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
fn take_vectorised<C: Cell, const PAIRS: bool>(measures: &mut Measures<C>, sample: Sample<C>, limit: Weight) -> u64 {
    measures.take_portably::<PAIRS>(sample, limit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    fn check<C: Cell>(is_weighted: bool) {
        const MOST: usize = 250;
        let mut random = Random::from_seed(1);
        for size in [1, 2, 7, 40, MOST, MOST + 1, 300] {
            let mut cell = |lane| C::truncate(u128::from(random.next_u64() % (1 + 4 * lane as u64)) * 0x0101_0101_0101);
            let rows: Vec<Row<C>> = (0..2 * size).map(|_| Row(std::array::from_fn(&mut cell))).collect();
            let members: Vec<u32> = (0..size as u32).map(|index| 2 * index).collect();
            let weight = |row: u32| if is_weighted { 100_000 / (row + 1) } else { 1 };
            let weights: Vec<Weight> = (0..2 * size as u32).filter(|_| is_weighted).map(weight).collect();
            let (sample, all) = (
                Sample { rows: &rows, members: &members, weights: &weights },
                members.iter().map(|&row| weight(row)).sum(),
            );
            for limit in [0, all / 10, all / 3, all] {
                let (mut chosen, mut portable) = (Measures::new(MOST), Measures::new(MOST));
                let within = chosen.take::<true>(sample, limit);
                assert_eq!(within, portable.take_portably::<true>(sample, limit));
                assert_eq!(within, Measures::new(MOST).take::<false>(sample, limit));
                for lane in 0..LANES {
                    let column: Vec<C> = members.iter().map(|&member| rows[member as usize].0[lane]).collect();
                    let (mut duplicates, mut pairs) = (0, 0);
                    for (at, &member) in members.iter().enumerate() {
                        let equals = column[..at].iter().filter(|&&cell| cell == column[at]).count() as u32;
                        duplicates += weight(member) * equals.min(1);
                        pairs += u64::from(weight(member) * equals);
                    }
                    assert_eq!(within >> lane & 1 == 1, duplicates <= limit);
                    for measures in [&chosen, &portable].into_iter().filter(|_| duplicates <= limit) {
                        assert_eq!((measures.duplicates[lane], measures.pairs[lane]), (duplicates, pairs));
                    }
                }
            }
        }
    }

    #[test]
    fn vector_and_portable_code_agree_with_plain_counting() {
        for is_weighted in [false, true] {
            check::<u8>(is_weighted);
            check::<u16>(is_weighted);
            check::<u32>(is_weighted);
            check::<u128>(is_weighted);
        }
    }
}
