//! Counting the duplicates that each guess of a block leaves. The search spends most of its time here.
//!
//! There are two methods. Comparing every two rows takes quadratic time, but handles all the lanes at once and can stop
//! early. A histogram of each lane's replies takes linear time, and is quicker for large positions.

use multiversion::multiversion;

use super::running_sums::{RunningSums, UnweightedSums, WeightedSums};
use crate::wordle::search::cost;
use crate::wordle::search::positions::{GuessIndex, LANES, ReplyCode, ReplyRow, Weight};

/// This many rows and their counts fit in the vector registers.
const ROWS_AT_ONCE: usize = 3;

/// With fewer duplicates allowed than one in this many candidates, the first rows usually rule out a whole block.
const CANDIDATES_PER_RARE_DUPLICATE: u64 = 8;

/// The replies of some candidates to one block of guesses.
#[derive(Clone, Copy)]
pub struct BlockReplies<'a, R> {
    pub rows: &'a [ReplyRow<R>],
    /// The rows that count, heaviest first.
    pub candidates: &'a [GuessIndex],
    /// One for each row. Empty if they all weigh one.
    pub weights: &'a [Weight],
}

impl<R> BlockReplies<'_, R> {
    fn weight(&self, candidate: GuessIndex) -> Weight {
        self.weights.get(candidate as usize).copied().unwrap_or(1)
    }
}

/// The results for the last block, and working space that is kept from block to block.
pub struct DuplicateCounter<R> {
    /// For each lane, the weight of the candidates that are not the first of their group.
    pub duplicates: [Weight; LANES],
    /// For each lane, the pairs of candidates that share a group. A pair weighs as much as its lighter candidate.
    pub pairs: [u64; LANES],
    /// What the blocks so far count against the budget.
    pub work: usize,
    max_rows_to_compare: usize,
    /// The rows compared so far, copied side by side.
    compared_rows: Vec<ReplyRow<R>>,
    /// All zeros between calls.
    histogram: Vec<u32>,
}

impl<R: ReplyCode> DuplicateCounter<R> {
    pub fn new(max_rows_to_compare: usize) -> Self {
        debug_assert!(max_rows_to_compare <= u8::MAX.into(), "a count of rows must fit in the narrowest reply code");
        Self {
            duplicates: [0; LANES],
            pairs: [0; LANES],
            work: 0,
            max_rows_to_compare,
            compared_rows: Vec::new(),
            histogram: Vec::new(),
        }
    }

    /// Counts one block, and returns the lanes whose duplicates weigh `limit` or less. Only those lanes' results are
    /// sure to be filled in, and their pairs only if `COUNTS_PAIRS`.
    #[inline]
    pub fn count<const COUNTS_PAIRS: bool>(&mut self, replies: BlockReplies<R>, limit: Weight) -> u64 {
        count_vectorised::<R, COUNTS_PAIRS>(self, replies, limit)
    }

    #[inline(always)]
    fn count_portably<const COUNTS_PAIRS: bool>(&mut self, replies: BlockReplies<R>, limit: Weight) -> u64 {
        let needs_histograms = replies.candidates.len() > self.max_rows_to_compare;
        let first_candidates = &replies.candidates[..replies.candidates.len().min(self.max_rows_to_compare)];
        let is_limit_tight = || {
            let first_weight: u64 = first_candidates.iter().map(|&row| u64::from(replies.weight(row))).sum();
            u64::from(limit) < first_weight / CANDIDATES_PER_RARE_DUPLICATE
        };
        if !needs_histograms || is_limit_tight() {
            let first_replies = BlockReplies { candidates: first_candidates, ..replies };
            let is_any_within = if replies.weights.is_empty() {
                self.compare_rows::<UnweightedSums<R, COUNTS_PAIRS>>(first_replies, limit)
            } else {
                self.compare_rows::<WeightedSums<COUNTS_PAIRS>>(first_replies, limit)
            };
            if !is_any_within {
                return 0;
            }
        }
        if needs_histograms {
            if size_of::<R>() == 1 && replies.weights.is_empty() {
                self.count_with_byte_histograms(replies);
            } else {
                self.count_lane_by_lane(replies);
            }
        }
        (0..LANES).fold(0, |lanes, lane| lanes | (u64::from(self.duplicates[lane] <= limit) << lane))
    }

    /// Compares each row with all the rows before it. Returns `false` as soon as every lane is over the limit.
    #[inline(always)]
    fn compare_rows<S: RunningSums<R>>(&mut self, replies: BlockReplies<R>, limit: Weight) -> bool {
        self.compared_rows.resize(replies.candidates.len(), ReplyRow::default());
        let mut sums = S::new();
        // The rows that do not fill a batch go first, where they have the fewest rows to be compared with.
        let (leftovers, batches) = replies.candidates.as_rchunks::<ROWS_AT_ONCE>();
        for (index, &candidate) in leftovers.iter().enumerate() {
            compare_batch(&mut sums, &mut self.compared_rows[..=index], replies, [candidate]);
        }
        let mut compared = leftovers.len();
        for &batch in batches {
            compared += ROWS_AT_ONCE;
            compare_batch(&mut sums, &mut self.compared_rows[..compared], replies, batch);
            if !sums.is_any_within(limit) {
                self.work += S::cost(compared);
                return false;
            }
        }
        self.work += S::cost(compared) + cost::COPYING_SUMS;
        sums.copy_to(&mut self.duplicates, &mut self.pairs);
        true
    }

    /// For unweighted candidates whose replies are single bytes.
    #[inline(always)]
    fn count_with_byte_histograms(&mut self, replies: BlockReplies<R>) {
        /// The histograms of this many lanes stay in the fastest cache.
        const LANES_AT_ONCE: usize = 16;
        let size = replies.candidates.len();
        self.work += cost::byte_histograms(size);
        self.histogram.resize(LANES_AT_ONCE * 256, 0);
        let histograms = &mut self.histogram.as_chunks_mut::<256>().0[..LANES_AT_ONCE];
        for first_lane in (0..LANES).step_by(LANES_AT_ONCE) {
            for &candidate in replies.candidates {
                let codes = &replies.rows[candidate as usize].0[first_lane..first_lane + LANES_AT_ONCE];
                for (histogram, code) in histograms.iter_mut().zip(codes) {
                    histogram[code.to_u32() as usize % 256] += 1;
                }
            }
            for (lane, histogram) in (first_lane..).zip(histograms.iter_mut()) {
                let groups: u32 = histogram.iter().map(|&count| u32::from(count > 0)).sum();
                let sum_of_squares: u64 = histogram.iter().map(|&count| u64::from(count) * u64::from(count)).sum();
                self.duplicates[lane] = size as u32 - groups;
                // A group of n has (n² - n) / 2 pairs.
                self.pairs[lane] = (sum_of_squares - size as u64) / 2;
                histogram.fill(0);
            }
        }
    }

    /// For any candidates: with a histogram if the codes are narrow enough to index one, and otherwise by sorting.
    fn count_lane_by_lane(&mut self, replies: BlockReplies<R>) {
        let can_use_histogram = size_of::<R>() <= 2;
        self.work += cost::counting_lane_by_lane::<R>(replies.candidates.len());
        self.histogram.resize(if can_use_histogram { 1 << (8 * size_of::<R>()) } else { 0 }, 0);
        let mut column = Vec::new();
        for lane in 0..LANES {
            column.clear();
            column.extend(replies.candidates.iter().map(|&row| (replies.rows[row as usize].0[lane], row)));
            let mut duplicates = 0;
            let mut pairs = 0;
            let mut add = |candidate: GuessIndex, earlier_equals: u32| {
                let weight = replies.weight(candidate);
                duplicates += weight * Weight::from(earlier_equals > 0);
                pairs += u64::from(weight) * u64::from(earlier_equals);
            };
            if can_use_histogram {
                for &(code, candidate) in &column {
                    let count = &mut self.histogram[code.to_u32() as usize];
                    add(candidate, *count);
                    *count += 1;
                }
                for (code, _) in &column {
                    self.histogram[code.to_u32() as usize] = 0;
                }
            } else {
                column.sort_unstable();
                for group in column.chunk_by(|(code, _), (next_code, _)| code == next_code) {
                    for (earlier_equals, &(_, candidate)) in (0..).zip(group) {
                        add(candidate, earlier_equals);
                    }
                }
            }
            self.duplicates[lane] = duplicates;
            self.pairs[lane] = pairs;
        }
    }
}

/// Copies the rows of `batch` to the end of `compared_rows`, and compares each with all the rows before it.
#[inline(always)]
fn compare_batch<R: ReplyCode, const N: usize>(
    sums: &mut impl RunningSums<R>,
    compared_rows: &mut [ReplyRow<R>],
    replies: BlockReplies<R>,
    batch: [GuessIndex; N],
) {
    let (earlier_rows, free_rows) = compared_rows.split_at_mut(compared_rows.len() - N);
    let mut new_rows = [ReplyRow::default(); N];
    for (row, candidate) in new_rows.iter_mut().zip(batch) {
        *row = replies.rows[candidate as usize];
    }
    free_rows.copy_from_slice(&new_rows);

    let mut earlier_equals = [ReplyRow::default(); N];
    for earlier in &*earlier_rows {
        for index in 0..N {
            earlier_equals[index].count_equal(&new_rows[index], earlier);
        }
    }
    for index in 0..N {
        for earlier in &new_rows[..index] {
            earlier_equals[index].count_equal(&new_rows[index], earlier);
        }
        sums.add(&earlier_equals[index], replies.weights, batch[index]);
    }
}

/// [`DuplicateCounter::count_portably`], compiled for AVX2 where the processor has it.
#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
fn count_vectorised<R: ReplyCode, const COUNTS_PAIRS: bool>(
    counter: &mut DuplicateCounter<R>,
    replies: BlockReplies<R>,
    limit: Weight,
) -> u64 {
    counter.count_portably::<COUNTS_PAIRS>(replies, limit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    const MAX_ROWS_TO_COMPARE: usize = 250;

    /// The duplicates and the pairs of one lane, straight from their definitions.
    fn count_plainly<R: ReplyCode>(replies: BlockReplies<R>, lane: usize) -> (Weight, u64) {
        let column: Vec<R> = replies.candidates.iter().map(|&row| replies.rows[row as usize].0[lane]).collect();
        let mut duplicates = 0;
        let mut pairs = 0;
        for (place, &candidate) in replies.candidates.iter().enumerate() {
            let earlier_equals = column[..place].iter().filter(|&&code| code == column[place]).count() as u32;
            duplicates += replies.weight(candidate) * earlier_equals.min(1);
            pairs += u64::from(replies.weight(candidate) * earlier_equals);
        }
        (duplicates, pairs)
    }

    fn check<R: ReplyCode>(is_weighted: bool) {
        let mut random = Random::from_seed(1);
        for size in [1, 2, 7, 40, MAX_ROWS_TO_COMPARE, MAX_ROWS_TO_COMPARE + 1, 300] {
            // Later lanes have more different replies, and the factor spreads them over the bytes of a wide code.
            let mut code = |lane| R::truncate(u128::from(random.next_u64() % (1 + 4 * lane as u64)) * 0x0101_0101_0101);
            let rows: Vec<ReplyRow<R>> = (0..2 * size).map(|_| ReplyRow(std::array::from_fn(&mut code))).collect();
            let candidates: Vec<GuessIndex> = (0..2 * size as u32).step_by(2).collect();
            let weights: Vec<Weight> =
                if is_weighted { (0..2 * size as u32).map(|row| 100_000 / (row + 1)).collect() } else { Vec::new() };
            let replies = BlockReplies { rows: &rows, candidates: &candidates, weights: &weights };
            let all: Weight = candidates.iter().map(|&candidate| replies.weight(candidate)).sum();
            for limit in [0, all / 10, all / 3, all] {
                let [mut vectorised, mut portable, mut without_pairs] =
                    [MAX_ROWS_TO_COMPARE; 3].map(DuplicateCounter::new);
                let within = vectorised.count::<true>(replies, limit);
                assert_eq!(within, portable.count_portably::<true>(replies, limit));
                assert_eq!(within, without_pairs.count::<false>(replies, limit));
                for lane in 0..LANES {
                    let (duplicates, pairs) = count_plainly(replies, lane);
                    assert_eq!(within & (1 << lane) != 0, duplicates <= limit);
                    if duplicates <= limit {
                        assert_eq!((vectorised.duplicates[lane], vectorised.pairs[lane]), (duplicates, pairs));
                        assert_eq!((portable.duplicates[lane], portable.pairs[lane]), (duplicates, pairs));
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
