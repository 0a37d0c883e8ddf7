//! Counting the words that have each letter, for all letters at once, with bit-sliced counters.
//!
//! The counts are binary numbers, stored sideways: plane `n` is one integer that holds bit `n` of every letter's count.
//! One bitwise operation on a plane therefore does a step of the addition for every letter. These are the planes for
//! the words `bat`, `cat` and `cot`:
//!
//! ```text
//!                   a  b  c  o  t
//! plane 1 (twos)    1  0  1  0  1
//! plane 0 (ones)    0  1  0  1  1
//! count             2  1  2  1  3
//! ```

use super::letter_set::LetterSet;
use super::word::{INDEX_BITS, PackedWord};

/// A count can be as large as the number of words, which takes one bit more than the largest index.
const MAX_PLANES: usize = INDEX_BITS + 1;
/// The planes of the ones, twos and fours.
const LOW_PLANES: usize = 3;
/// Words are added this many at a time, which carries at most one out of the low planes.
const WORDS_PER_BATCH: usize = 1 << LOW_PLANES;

/// How many words of a set have each letter.
pub(super) struct SlicedCounts {
    planes: [u64; MAX_PLANES],
    /// The bits in the size of the set. No count needs more planes than that.
    planes_used: usize,
}

/// A letter, and how many words of a set have it.
#[derive(Clone, Copy)]
pub(super) struct CountedLetter {
    pub letter: usize,
    pub count: usize,
}

impl SlicedCounts {
    /// Counts with a tree of carry-save adders (the Harley-Seal method), in about five instructions a word. The low
    /// planes stay in registers, and the higher ones are touched only once for each batch of words.
    pub fn of(set: &[PackedWord]) -> Self {
        let planes_used = (usize::BITS - set.len().leading_zeros()) as usize;
        let mut planes = [0; MAX_PLANES];
        let high_planes = &mut planes[LOW_PLANES..planes_used.max(LOW_PLANES)];
        let [mut ones, mut twos, mut fours] = [0; LOW_PLANES];

        // The last batch is filled up with words that have no letters.
        let (full_batches, rest) = set.as_chunks::<WORDS_PER_BATCH>();
        let last_batch = std::array::from_fn(|index| rest.get(index).copied().unwrap_or_default());
        for batch in full_batches.iter().chain([&last_batch]) {
            let [a, b, c, d, e, f, g, h] = batch.map(|word| word.letters().bits());
            let twos_from_ab = add_two(&mut ones, a, b);
            let twos_from_cd = add_two(&mut ones, c, d);
            let fours_from_abcd = add_two(&mut twos, twos_from_ab, twos_from_cd);
            let twos_from_ef = add_two(&mut ones, e, f);
            let twos_from_gh = add_two(&mut ones, g, h);
            let fours_from_efgh = add_two(&mut twos, twos_from_ef, twos_from_gh);
            let mut carry = add_two(&mut fours, fours_from_abcd, fours_from_efgh);
            for plane in high_planes.iter_mut() {
                carry = add_one(plane, carry);
            }
        }
        planes[..LOW_PLANES].copy_from_slice(&[ones, twos, fours]);
        Self { planes, planes_used }
    }

    /// The letters that some word has.
    pub fn letters_present(&self) -> LetterSet {
        LetterSet::from_low_bits(self.planes[..self.planes_used].iter().fold(0, |letters, plane| letters | plane))
    }

    /// The commonest letter of the set `among`, which must not be empty. A tie goes to the lowest letter.
    ///
    /// It compares the counts bit by bit, from the highest. In the example above, plane 1 leaves `a`, `c` and `t` in
    /// the lead, and plane 0 leaves only `t`.
    pub fn commonest(&self, among: LetterSet) -> CountedLetter {
        let mut leaders = among;
        let mut count = 0;
        for &plane in self.planes[..self.planes_used].iter().rev() {
            let leaders_with_bit = leaders & LetterSet::from_low_bits(plane);
            let has_bit = !leaders_with_bit.is_empty();
            count = 2 * count + usize::from(has_bit);
            if has_bit {
                leaders = leaders_with_bit;
            }
        }
        CountedLetter { letter: leaders.first(), count }
    }

    /// The letters of the set `among`, commonest first. Each is found only when it is asked for.
    pub fn ranked(&self, among: LetterSet) -> impl Iterator<Item = CountedLetter> {
        let mut remaining = among;
        std::iter::from_fn(move || {
            if remaining.is_empty() {
                return None;
            }
            let commonest = self.commonest(remaining);
            remaining = remaining.without(commonest.letter);
            Some(commonest)
        })
    }
}

/// A full adder for each letter: adds two bits to its bit of `plane`, and gives the carry to the next plane.
fn add_two(plane: &mut u64, first: u64, second: u64) -> u64 {
    let exactly_one = first ^ second;
    let carry = (first & second) | (*plane & exactly_one);
    *plane ^= exactly_one;
    carry
}

/// A half adder for each letter: adds one bit to its bit of `plane`, and gives the carry to the next plane.
fn add_one(plane: &mut u64, bits: u64) -> u64 {
    let carry = *plane & bits;
    *plane ^= bits;
    carry
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::search::hash::scramble;

    #[test]
    fn sliced_counts_agree_with_counting_one_letter_at_a_time() {
        for size in [0, 1, 7, 8, 9, 63, 64, 300] {
            // Every word has letter 0, so that one count is as large as a count can be.
            let letters_of = |index: usize| LetterSet::from_low_bits(scramble(index as u64)).with(0);
            let set: Vec<PackedWord> = (0..size).map(|index| PackedWord::new(index, letters_of(index))).collect();
            let count_of = |letter: usize| set.iter().filter(|word| word.has(letter)).count();
            let mut expected: Vec<_> = LetterSet::ALL.iter().map(|letter| (letter, count_of(letter))).collect();
            expected.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

            let counts = SlicedCounts::of(&set);
            let ranked: Vec<_> = counts.ranked(LetterSet::ALL).map(|counted| (counted.letter, counted.count)).collect();
            assert_eq!(ranked, expected, "{size} words");
            assert_eq!(counts.letters_present(), LetterSet::ALL.filter(|letter| count_of(letter) > 0));
        }
    }
}
