//! Measuring how each guess of a block splits a set of candidates. The search spends most of its time here.

use multiversion::multiversion;

use super::cell::{Cell, LANES, Row};

/// Up to this many candidates, comparing every two rows is quicker than counting each guess's replies.
const MOST_TO_COMPARE: usize = 250;

/// This many rows and their counts fit in the vector registers.
const ROWS_AT_ONCE: usize = 3;

/// The measures of one block, and the space to take them in.
pub(super) struct Tally<C> {
    /// The candidates less the groups.
    pub duplicates: [u32; LANES],
    /// How many pairs of candidates share a group.
    pub pairs: [u32; LANES],
    seen: Vec<Row<C>>,
    counts: Vec<u32>,
    /// The work done so far.
    pub units: usize,
}

impl<C: Cell> Tally<C> {
    pub fn new() -> Self {
        Self { duplicates: [0; LANES], pairs: [0; LANES], seen: Vec::new(), counts: Vec::new(), units: 0 }
    }

    /// Measures the rows of `members`, and returns the lanes with at most `limit` duplicates. Only those lanes'
    /// measures are sure to be filled in, and their pairs only if `PAIRS`.
    #[inline]
    pub fn measure<const PAIRS: bool>(&mut self, rows: &[Row<C>], members: &[u32], limit: u32) -> u64 {
        measure_vectorised::<C, PAIRS>(self, rows, members, limit)
    }

    #[inline(always)]
    fn measure_portably<const PAIRS: bool>(&mut self, rows: &[Row<C>], members: &[u32], limit: u32) -> u64 {
        // Under a low limit, the first rows of a large set usually rule out the whole block.
        let is_large = members.len() > MOST_TO_COMPARE;
        let first = &members[..members.len().min(MOST_TO_COMPARE)];
        if (!is_large || limit < 32) && !self.compare::<PAIRS>(rows, first, limit) {
            return 0;
        }
        if is_large && size_of::<C>() == 1 {
            self.count_bytes(rows, members);
        } else if is_large {
            self.count_columns(rows, members);
        }
        (0..LANES).fold(0, |within, lane| within | u64::from(self.duplicates[lane] <= limit) << lane)
    }

    /// Returns `false` as soon as every lane is over the limit.
    #[inline(always)]
    fn compare<const PAIRS: bool>(&mut self, rows: &[Row<C>], members: &[u32], limit: u32) -> bool {
        self.seen.resize(members.len(), Row::default());
        let narrow_limit = C::from(u8::try_from(limit).unwrap_or(u8::MAX));
        let mut sums = Sums { duplicates: [C::default(); LANES], pairs: [0; LANES] };
        let cost = |compared: usize| (compared * (compared + 24) / 2 + 40) * size_of::<C>();
        let (odd, batches) = members.as_rchunks::<ROWS_AT_ONCE>();
        for (index, &member) in odd.iter().enumerate() {
            sums.add::<1, PAIRS>(&mut self.seen[..=index], rows, [member]);
        }
        let mut compared = odd.len();
        for &batch in batches {
            compared += ROWS_AT_ONCE;
            sums.add::<ROWS_AT_ONCE, PAIRS>(&mut self.seen[..compared], rows, batch);
            if !sums.duplicates.iter().fold(false, |any, &count| any | (count <= narrow_limit)) {
                self.units += cost(compared);
                return false;
            }
        }
        self.units += cost(compared) + 60;
        for lane in 0..LANES {
            self.duplicates[lane] = sums.duplicates[lane].fold();
            self.pairs[lane] = sums.pairs[lane].into();
        }
        true
    }

    #[inline(always)]
    fn count_bytes(&mut self, rows: &[Row<C>], members: &[u32]) {
        /// The counts of this many lanes stay in the fastest cache.
        const BATCH: usize = 16;
        self.units += LANES * (members.len() * 2 + 100);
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
                self.pairs[lane] = ((squares - members.len() as u64) / 2).try_into().unwrap_or(u32::MAX);
                counts.fill(0);
            }
        }
    }

    fn count_columns(&mut self, rows: &[Row<C>], members: &[u32]) {
        let can_index = size_of::<C>() <= 2;
        self.units += LANES * members.len() * if can_index { 7 } else { 50 };
        self.counts.resize(if can_index { 1 << 16 } else { 0 }, 0);
        let mut column = Vec::new();
        for lane in 0..LANES {
            column.clear();
            column.extend(members.iter().map(|&member| rows[member as usize].0[lane]));
            let (mut duplicates, mut pairs) = (0, 0u32);
            let mut add = |earlier_equals: u32| {
                duplicates += u32::from(earlier_equals > 0);
                pairs = pairs.saturating_add(earlier_equals);
            };
            if can_index {
                for cell in &column {
                    let count = &mut self.counts[cell.fold() as usize];
                    add(*count);
                    *count += 1;
                }
                column.iter().for_each(|cell| self.counts[cell.fold() as usize] = 0);
            } else {
                column.sort_unstable();
                column.chunk_by(C::eq).flat_map(|group| 0..group.len() as u32).for_each(add);
            }
            (self.duplicates[lane], self.pairs[lane]) = (duplicates, pairs);
        }
    }
}

/// The measures of the rows compared so far.
struct Sums<C> {
    duplicates: [C; LANES],
    pairs: [u16; LANES],
}

impl<C: Cell> Sums<C> {
    /// Puts the rows of `batch` at the end of `seen`, and compares each with all before it.
    #[inline(always)]
    fn add<const N: usize, const PAIRS: bool>(&mut self, seen: &mut [Row<C>], rows: &[Row<C>], batch: [u32; N]) {
        let (earlier, latest) = seen.split_at_mut(seen.len() - N);
        let mut new = [Row::default(); N];
        for (row, member) in new.iter_mut().zip(batch) {
            *row = rows[member as usize];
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
            for lane in 0..LANES {
                self.duplicates[lane] += equals[index].0[lane].min(C::from(true));
                if PAIRS {
                    self.pairs[lane] += equals[index].0[lane].fold() as u16;
                }
            }
        }
    }
}

#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
fn measure_vectorised<C: Cell, const PAIRS: bool>(
    tally: &mut Tally<C>,
    rows: &[Row<C>],
    members: &[u32],
    limit: u32,
) -> u64 {
    tally.measure_portably::<PAIRS>(rows, members, limit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    fn check<C: Cell>() {
        let mut random = Random::from_seed(1);
        for size in [1, 2, 7, 40, MOST_TO_COMPARE, MOST_TO_COMPARE + 1, 300] {
            let mut cell = |lane| C::truncate(u128::from(random.next_u64() % (1 + 4 * lane as u64)) * 0x0101_0101_0101);
            let rows: Vec<Row<C>> = (0..2 * size).map(|_| Row(std::array::from_fn(&mut cell))).collect();
            let members: Vec<u32> = (0..size as u32).map(|index| 2 * index).collect();
            for limit in [0, size as u32 / 3, size as u32] {
                let (mut chosen, mut portable) = (Tally::new(), Tally::new());
                let within = chosen.measure::<true>(&rows, &members, limit);
                assert_eq!(within, portable.measure_portably::<true>(&rows, &members, limit));
                assert_eq!(within, Tally::new().measure::<false>(&rows, &members, limit));
                for lane in 0..LANES {
                    let column: Vec<C> = members.iter().map(|&member| rows[member as usize].0[lane]).collect();
                    let equals = (0..size).map(|at| column[..at].iter().filter(|&&cell| cell == column[at]).count());
                    let expected =
                        (equals.clone().filter(|&count| count > 0).count() as u32, equals.sum::<usize>() as u32);
                    assert_eq!(within >> lane & 1 == 1, expected.0 <= limit);
                    for tally in [&chosen, &portable].into_iter().filter(|_| expected.0 <= limit) {
                        assert_eq!((tally.duplicates[lane], tally.pairs[lane]), expected);
                    }
                }
            }
        }
    }

    #[test]
    fn vector_and_portable_code_agree_with_plain_counting() {
        check::<u8>();
        check::<u16>();
        check::<u32>();
        check::<u128>();
    }
}
