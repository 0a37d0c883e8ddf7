//! A set of words turned on its side: a column of bits for each letter, so that a subset is counted 64 words at a time.

use std::cell::OnceCell;

use multiversion::multiversion;

use super::lexicon::Lexicon;
use super::word::{Letters, MAX_LETTERS, Word};
use crate::hangman::search::cost;
use crate::search::set_bits;

/// How many words have each letter.
pub(super) type Counts = [u32; MAX_LETTERS];

/// Some of the words of a [`Columns`], a bit each.
pub(super) struct Subset {
    bits: Vec<u64>,
    pub size: usize,
}

/// The words that have some letter in the same spots.
pub(super) struct Reveal {
    pub spots: u64,
    pub size: usize,
    /// Only the blocks of 64 that hold a word, with their places: there can be as many reveals as words.
    blocks: Vec<(usize, u64)>,
}

pub(super) struct Columns<'a> {
    lexicon: &'a Lexicon,
    words: &'a [Word],
    /// The blocks of 64 words in each column.
    pub height: usize,
    bits: Vec<u64>,
    reveals: [OnceCell<Vec<Reveal>>; MAX_LETTERS],
}

impl<'a> Columns<'a> {
    pub fn new(lexicon: &'a Lexicon, words: &'a [Word], letters: Letters) -> Self {
        let height = words.len().div_ceil(64);
        let mut bits = vec![0; height * (64 - letters.leading_zeros() as usize)];
        for (at, word) in words.iter().enumerate() {
            for letter in set_bits(word.letters() & letters) {
                bits[letter * height + at / 64] |= 1 << (at % 64);
            }
        }
        Self { lexicon, words, height, bits, reveals: [const { OnceCell::new() }; _] }
    }

    fn column(&self, letter: usize) -> &[u64] {
        &self.bits[letter * self.height..][..self.height]
    }

    pub fn all(&self) -> Subset {
        let size = self.words.len();
        let bits = (0..self.height).map(|block| !0 >> (64 * (block + 1)).saturating_sub(size)).collect();
        Subset { bits, size }
    }

    pub fn words(&self, subset: &Subset) -> Vec<Word> {
        let mut words = Vec::with_capacity(subset.size);
        words.extend(members(&subset.bits).map(|at| self.words[at]));
        words
    }

    /// The counts in `subset` of some `letters`. The other counts are zero.
    pub fn count(&self, subset: &Subset, letters: Letters) -> Counts {
        count(&self.bits, &subset.bits, letters)
    }

    /// The `size` words of `subset` that lack `letter`.
    pub fn without(&self, subset: &Subset, letter: usize, size: usize) -> Subset {
        Subset { bits: subset.bits.iter().zip(self.column(letter)).map(|(own, column)| own & !column).collect(), size }
    }

    /// The ways to reveal `letter`, the largest first.
    pub fn reveals(&self, letter: usize) -> &[Reveal] {
        self.reveals[letter].get_or_init(|| {
            let mut spotted: Vec<(u64, usize)> =
                members(self.column(letter)).map(|at| (self.lexicon.spots(self.words[at], letter), at)).collect();
            spotted.sort_by_key(|&(spots, _)| spots);
            let gather = |group: &[(u64, usize)]| {
                let blocks = group.chunk_by(|one, other| one.1 / 64 == other.1 / 64);
                let pack = |block: &[(u64, usize)]| (block[0].1 / 64, block.iter().map(|(_, at)| 1 << (at % 64)).sum());
                Reveal { spots: group[0].0, size: group.len(), blocks: blocks.map(pack).collect() }
            };
            let mut reveals: Vec<Reveal> = spotted.chunk_by(|one, other| one.0 == other.0).map(gather).collect();
            reveals.sort_by_key(|reveal| std::cmp::Reverse(reveal.size));
            reveals
        })
    }
}

impl Reveal {
    /// The work of one [`overlap`](Self::overlap).
    pub fn cost(&self) -> usize {
        cost::OVERLAP_REVEAL.of(self.blocks.len())
    }

    /// How many words of `subset` it keeps.
    pub fn overlap(&self, subset: &Subset) -> usize {
        overlap(&self.blocks, &subset.bits)
    }

    /// The `size` words of `subset` that it keeps.
    pub fn within(&self, subset: &Subset, size: usize) -> Subset {
        let mut bits = vec![0; subset.bits.len()];
        for &(place, block) in &self.blocks {
            bits[place] = subset.bits[place] & block;
        }
        Subset { bits, size }
    }
}

fn members(bits: &[u64]) -> impl Iterator<Item = usize> {
    bits.iter().enumerate().flat_map(|(place, &block)| set_bits(block).map(move |bit| 64 * place + bit))
}

#[multiversion(targets("x86_64+popcnt"))]
fn count(columns: &[u64], subset: &[u64], letters: Letters) -> Counts {
    let mut counts = [0; MAX_LETTERS];
    for letter in set_bits(letters) {
        for (own, column) in subset.iter().zip(&columns[letter * subset.len()..]) {
            counts[letter] += (own & column).count_ones();
        }
    }
    counts
}

#[multiversion(targets("x86_64+popcnt"))]
fn overlap(blocks: &[(usize, u64)], subset: &[u64]) -> usize {
    let mut words = 0;
    for &(place, block) in blocks {
        words += (subset[place] & block).count_ones();
    }
    words as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::search::hash::scramble;

    #[test]
    fn counting_by_the_block_agrees_with_counting_by_the_bit() {
        for height in 1..20 {
            let columns: Vec<u64> = (0..(MAX_LETTERS * height) as u64).map(scramble).collect();
            let subset: Vec<u64> = (0..height as u64).map(|block| scramble(!block)).collect();
            let letters = scramble(height as u64) >> (64 - MAX_LETTERS);
            let counts = count(&columns, &subset, letters);
            for (letter, column) in columns.chunks(height).enumerate() {
                let shared = members(&subset).filter(|at| column[at / 64] >> (at % 64) & 1 == 1).count();
                assert_eq!(counts[letter] as usize, if letters >> letter & 1 == 1 { shared } else { 0 });
                assert_eq!(overlap(&Vec::from_iter(column.iter().copied().enumerate()), &subset), shared);
            }
        }
    }
}
