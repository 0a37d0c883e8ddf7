//! A set of words turned on its side: a column of bits for each letter, so that a subset is counted 64 words at a time.
//!
//! Each word is a row. To count the words of a subset that have a letter, AND the two columns and count the bits:
//!
//! ```text
//! row  word    a  b  c  o  t     subset     subset AND c
//!  0   bat     1  1  0  0  1       1             0
//!  1   cat     1  0  1  0  1       0             0
//!  2   cot     0  0  1  1  1       1             1
//! ```
//!
//! A column is stored as *blocks* of 64 rows, one `u64` each.

use std::cell::OnceCell;
use std::cmp::Reverse;

use multiversion::multiversion;

use super::letter_set::{LetterSet, MAX_LETTERS};
use super::list::PackedList;
use super::word::PackedWord;
use crate::search::set_bits;

pub(super) const ROWS_PER_BLOCK: usize = 64;

/// For each letter, how many words have it.
pub(super) type CountsByLetter = [u32; MAX_LETTERS];

/// The columns of one set of words.
pub(super) struct LetterColumns<'a> {
    list: &'a PackedList,
    /// The word in each row.
    words: &'a [PackedWord],
    pub blocks_per_column: usize,
    /// The column of letter 0, then that of letter 1, and so on.
    blocks: Vec<u64>,
    /// The reveals of each letter, which are worked out when they are first needed.
    reveals: [OnceCell<Vec<RevealColumn>>; MAX_LETTERS],
}

/// A subset of the words of a [`LetterColumns`], as a column of its own.
pub(super) struct RowSet {
    blocks: Vec<u64>,
    /// How many bits are set.
    pub size: usize,
}

/// One way to reveal a letter, as the column of the words that have the letter in exactly those spots.
pub(super) struct RevealColumn {
    pub spots: u64,
    /// How many spots that is, counted once because the search asks so often.
    pub spot_count: usize,
    /// How many words the column has. No subset has more words with this reveal.
    pub size: usize,
    /// Only the blocks that hold a word. There can be as many reveals as words, so whole columns could be huge.
    blocks: Vec<SparseBlock>,
}

/// One block of a column that leaves out its empty blocks.
#[derive(Clone, Copy)]
struct SparseBlock {
    index: usize,
    bits: u64,
}

impl<'a> LetterColumns<'a> {
    /// Only `letters` get a column that can be used.
    pub fn new(list: &'a PackedList, words: &'a [PackedWord], letters: LetterSet) -> Self {
        let blocks_per_column = words.len().div_ceil(ROWS_PER_BLOCK);
        let mut blocks = vec![0; blocks_per_column * letters.end()];
        for (row, word) in words.iter().enumerate() {
            for letter in (word.letters() & letters).iter() {
                blocks[letter * blocks_per_column + block_of(row)] |= bit_of(row);
            }
        }
        Self { list, words, blocks_per_column, blocks, reveals: [const { OnceCell::new() }; _] }
    }

    fn column(&self, letter: usize) -> &[u64] {
        let start = letter * self.blocks_per_column;
        &self.blocks[start..][..self.blocks_per_column]
    }

    pub fn all_rows(&self) -> RowSet {
        let size = self.words.len();
        let mut blocks = vec![u64::MAX; self.blocks_per_column];
        if let Some(last) = blocks.last_mut() {
            let unused_rows = ROWS_PER_BLOCK * self.blocks_per_column - size;
            *last >>= unused_rows;
        }
        RowSet { blocks, size }
    }

    pub fn words_in(&self, set: &RowSet) -> Vec<PackedWord> {
        let mut words = Vec::with_capacity(set.size);
        words.extend(rows_in(&set.blocks).map(|row| self.words[row]));
        words
    }

    /// How many words of `set` have each of `letters`. The other letters' counts are zero.
    pub fn count(&self, set: &RowSet, letters: LetterSet) -> CountsByLetter {
        count_in_columns(&self.blocks, &set.blocks, letters)
    }

    /// The words of `set` that lack `letter`. The caller has counted them already, and passes that as `size`.
    pub fn without_letter(&self, set: &RowSet, letter: usize, size: usize) -> RowSet {
        let blocks = set.blocks.iter().zip(self.column(letter)).map(|(in_set, has_letter)| in_set & !has_letter);
        RowSet { blocks: blocks.collect(), size }
    }

    /// The ways to reveal `letter`, largest first.
    pub fn reveals(&self, letter: usize) -> &[RevealColumn] {
        self.reveals[letter].get_or_init(|| self.find_reveals(letter))
    }

    fn find_reveals(&self, letter: usize) -> Vec<RevealColumn> {
        let spots_in = |row: usize| self.list.spots_of(self.words[row], letter);
        let mut rows_by_spots: Vec<(u64, usize)> =
            rows_in(self.column(letter)).map(|row| (spots_in(row), row)).collect();
        // The sort is stable, so the rows of each reveal stay in order.
        rows_by_spots.sort_by_key(|&(spots, _)| spots);

        let mut reveals = Vec::new();
        for group in rows_by_spots.chunk_by(|(spots, _), (next_spots, _)| spots == next_spots) {
            let (spots, _) = group[0];
            reveals.push(RevealColumn::new(spots, group.iter().map(|&(_, row)| row)));
        }
        reveals.sort_by_key(|reveal| Reverse(reveal.size));
        reveals
    }
}

impl RevealColumn {
    /// The `rows` must be in ascending order.
    fn new(spots: u64, rows: impl ExactSizeIterator<Item = usize>) -> Self {
        let size = rows.len();
        let mut blocks: Vec<SparseBlock> = Vec::new();
        for row in rows {
            match blocks.last_mut() {
                Some(block) if block.index == block_of(row) => block.bits |= bit_of(row),
                _ => blocks.push(SparseBlock { index: block_of(row), bits: bit_of(row) }),
            }
        }
        Self { spots, spot_count: spots.count_ones() as usize, size, blocks }
    }

    /// How many blocks [`count_in`](Self::count_in) goes over.
    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// How many words of `set` the reveal keeps.
    pub fn count_in(&self, set: &RowSet) -> usize {
        count_in_sparse_column(&self.blocks, &set.blocks)
    }

    /// The words of `set` that the reveal keeps. The caller has counted them already, and passes that as `size`.
    pub fn kept_from(&self, set: &RowSet, size: usize) -> RowSet {
        let mut blocks = vec![0; set.blocks.len()];
        for block in &self.blocks {
            blocks[block.index] = set.blocks[block.index] & block.bits;
        }
        RowSet { blocks, size }
    }
}

/// The index of the block that holds `row`.
fn block_of(row: usize) -> usize {
    row / ROWS_PER_BLOCK
}

/// The bit for `row` within its block.
fn bit_of(row: usize) -> u64 {
    1 << (row % ROWS_PER_BLOCK)
}

/// The rows whose bits are set in `column`, in order.
fn rows_in(column: &[u64]) -> impl Iterator<Item = usize> {
    column.iter().enumerate().flat_map(|(index, &block)| set_bits(block).map(move |bit| ROWS_PER_BLOCK * index + bit))
}

// The two functions below are the inner loops. Not every x86-64 processor has an instruction to count bits, so each is
// compiled with and without it, and the choice is made at run time.

#[multiversion(targets("x86_64+popcnt"))]
fn count_in_columns(columns: &[u64], set: &[u64], letters: LetterSet) -> CountsByLetter {
    let mut counts = [0; MAX_LETTERS];
    for letter in letters.iter() {
        let column_start = letter * set.len();
        for (in_set, has_letter) in set.iter().zip(&columns[column_start..]) {
            counts[letter] += (in_set & has_letter).count_ones();
        }
    }
    counts
}

#[multiversion(targets("x86_64+popcnt"))]
fn count_in_sparse_column(column: &[SparseBlock], set: &[u64]) -> usize {
    let mut count = 0;
    for block in column {
        count += (set[block.index] & block.bits).count_ones();
    }
    count as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::search::hash::scramble;

    #[test]
    fn counting_by_the_block_agrees_with_counting_by_the_bit() {
        for blocks_per_column in 1..20 {
            let columns: Vec<u64> = (0..(MAX_LETTERS * blocks_per_column) as u64).map(scramble).collect();
            let set: Vec<u64> = (0..blocks_per_column as u64).map(|block| scramble(!block)).collect();
            let letters = LetterSet::from_low_bits(scramble(blocks_per_column as u64));
            let counts = count_in_columns(&columns, &set, letters);
            for (letter, column) in columns.chunks(blocks_per_column).enumerate() {
                let shared = rows_in(&set).filter(|&row| column[block_of(row)] & bit_of(row) != 0).count();
                assert_eq!(counts[letter] as usize, if letters.contains(letter) { shared } else { 0 });

                let sparse: Vec<_> =
                    column.iter().enumerate().map(|(index, &bits)| SparseBlock { index, bits }).collect();
                assert_eq!(count_in_sparse_column(&sparse, &set), shared);
            }
        }
    }
}
