//! The words of one search, with their spellings.

use std::ops::Range;

use super::word::{MAX_LETTERS, Word, select};
use crate::hangman::search::hash::scramble;
use crate::search::set_bits;

/// Stands for a letter that every word has in the same spots, and pads a spelling.
const SETTLED: u8 = 0x7f;

/// A list of words, with letters numbered by their place in an alphabet.
pub(super) struct Lexicon {
    pub words: Vec<Word>,
    /// A byte a letter, `stride` blocks of eight a word.
    spellings: Vec<[u8; 8]>,
    stride: usize,
}

/// The words of a set that have some letter in the same spots.
pub(super) struct HitGroup {
    pub spots: u64,
    pub range: Range<usize>,
}

impl Lexicon {
    pub fn new(texts: &[&str], alphabet: &[char]) -> Self {
        let number = |letter| alphabet.iter().position(|&own| own == letter).map_or(SETTLED, |at| at as u8);
        let ascii: Vec<u8> = ('\0'..='\x7f').map(number).collect();
        let stride = texts[0].chars().count().div_ceil(8);
        let mut spellings = vec![[SETTLED; 8]; texts.len() * stride];
        let mut words = Vec::with_capacity(texts.len());
        for (text, spelling) in texts.iter().zip(spellings.chunks_mut(stride)) {
            let mut letters = 0;
            for (letter, byte) in text.chars().zip(spelling.as_flattened_mut()) {
                *byte = ascii.get(letter as usize).copied().unwrap_or_else(|| number(letter));
                letters |= if *byte == SETTLED { 0 } else { 1 << *byte };
            }
            words.push(Word::new(words.len(), letters));
        }
        Self { words, spellings, stride }
    }

    /// A bit for each spot of `word` that holds `letter`.
    pub fn spots(&self, word: Word, letter: usize) -> u64 {
        const ONES: u64 = u64::from_le_bytes([1; 8]);
        /// Multiplying by this moves the low bit of each byte into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let blocks = &self.spellings[word.index() * self.stride..][..self.stride];
        blocks.iter().fold(0, |spots, &block| {
            // Bytes are below 128, so adding 127 sets the top bit of exactly those that are not zero.
            let differences = u64::from_le_bytes(block) ^ (letter as u64 * ONES);
            let matches = !(differences + 0x7f * ONES) >> 7 & ONES;
            spots << 8 | matches.wrapping_mul(GATHER) >> 56
        })
    }

    /// For each letter of `word`, a hash of the word with that letter blanked out.
    pub fn blanked(&self, word: Word) -> impl Iterator<Item = (usize, u64)> {
        let spelling = self.spellings[word.index() * self.stride..][..self.stride].as_flattened();
        let mut weights = [0_u64; MAX_LETTERS];
        let mut whole = 0_u64;
        for (&letter, weight) in spelling.iter().zip(SPOT_WEIGHTS).filter(|&(&letter, _)| letter != SETTLED) {
            weights[usize::from(letter)] = weights[usize::from(letter)].wrapping_add(weight);
            whole = whole.wrapping_add(weight.wrapping_mul(u64::from(letter) + 1));
        }
        set_bits(word.letters())
            .map(move |letter| (letter, whole.wrapping_sub(weights[letter].wrapping_mul(letter as u64 + 1))))
    }

    /// The words of `set` that have `letter`, arranged in groups, and the groups from largest to smallest.
    pub fn hits(&self, set: &[Word], letter: usize, count: usize) -> (Vec<Word>, Vec<HitGroup>) {
        let mut spotted: Vec<(u64, Word)> = select(set, count, |word| word.has(letter))
            .into_iter()
            .map(|word| (self.spots(word, letter), word))
            .collect();
        spotted.sort_unstable_by_key(|&(spots, _)| spots);
        let mut groups = Vec::new();
        let mut start = 0;
        for run in spotted.chunk_by(|one, other| one.0 == other.0) {
            groups.push(HitGroup { spots: run[0].0, range: start..start + run.len() });
            start += run.len();
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.range.len()));
        (spotted.into_iter().map(|(_, word)| word).collect(), groups)
    }
}

/// What each spot adds to the hash of a spelling.
const SPOT_WEIGHTS: [u64; 64] = {
    let mut weights = [0; 64];
    let mut spot = 0;
    while spot < 64 {
        weights[spot] = scramble(spot as u64);
        spot += 1;
    }
    weights
};
