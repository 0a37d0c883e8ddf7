//! Words as sets of features, from which replies, dominance and hard mode all follow.
//!
//! A word has the feature "c at p" for each of its letters, and "at least j copies of c" for each copy (under simple
//! scoring, only for the first). A reply tells exactly which features of the guess the secret shares.

use std::collections::HashMap;

use multiversion::multiversion;

use super::cell::{Cell, LANES, Row};
use super::key::Key;
use crate::Random;
use crate::search::set_bits;
use crate::wordle::Scoring;

/// A word's number in the lexicon. The candidates come first.
pub(super) type Word = u32;
pub(super) type Feature = u32;
/// How likely a candidate is. None is zero, and the sum of all fits too.
pub(super) type Weight = u32;

/// Fills the slot of a repeated letter under simple scoring. It adds nothing to a reply.
pub(super) const NO_FEATURE: Feature = 0;

pub(super) struct Lexicon<C> {
    length: usize,
    /// For each word, its spot features and then its copy features.
    features: Vec<Feature>,
    /// What each of those adds to a reply. Different sets of shared features give different sums.
    values: Vec<C>,
    /// For each candidate, heaviest first. Empty if they all weigh one.
    pub weights: Vec<Weight>,
    /// Random numbers, whose sums name sets of candidates and of features.
    pub candidate_keys: Vec<Key>,
    pub feature_keys: Vec<Key>,
}

impl<C: Cell> Lexicon<C> {
    pub fn new(words: &[&str], candidates: usize, weights: &[Weight], length: usize, scoring: Scoring) -> Self {
        debug_assert!(weights.is_sorted_by(|a, b| a >= b) && !weights.contains(&0));
        let mut numbering = Numbering::new(2 * length);
        let mut features = vec![NO_FEATURE; words.len() * 2 * length];
        let mut values = vec![C::default(); features.len()];
        let mut letters = Vec::new();
        let slots = features.chunks_exact_mut(2 * length).zip(values.chunks_exact_mut(2 * length));
        for (word, (features, values)) in words.iter().zip(slots) {
            letters.clear();
            letters.extend(word.chars());
            describe(&letters, scoring, &mut numbering, features, values);
        }
        let mut random = Random::from_seed(0);
        let mut keys = |count| (0..count).map(|_| Key::new(random.next_u64(), random.next_u64())).collect();
        Self {
            length,
            features,
            values,
            weights: weights.to_vec(),
            candidate_keys: keys(candidates),
            feature_keys: keys(numbering.count),
        }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    #[inline]
    pub fn weight(&self, candidate: Word) -> Weight {
        self.weights.get(candidate as usize).copied().unwrap_or(1)
    }

    pub fn feature_count(&self) -> usize {
        self.feature_keys.len()
    }

    #[inline(always)]
    pub fn features(&self, word: Word) -> &[Feature] {
        &self.features[word as usize * 2 * self.length..][..2 * self.length]
    }

    #[inline(always)]
    fn values(&self, word: Word) -> &[C] {
        &self.values[word as usize * 2 * self.length..][..2 * self.length]
    }

    /// A number that is the same for two secrets exactly when they give `guess` the same marks.
    pub fn reply(&self, guess: Word, secret: Word) -> C {
        let (asked, values) = (self.features(guess), self.values(guess));
        let (spots, copies) = self.features(secret).split_at(self.length);
        let mut reply = C::default();
        for at in 0..self.length {
            let copy = at + self.length;
            let has_copy = copies.iter().fold(false, |found, &feature| found | (feature == asked[copy]));
            reply += if asked[at] == spots[at] { values[at] } else { C::default() };
            reply += if has_copy { values[copy] } else { C::default() };
        }
        reply
    }

    /// Appends, for each secret, a row with its replies to a block of guesses. `scratch` is only kept between calls.
    pub fn replies(&self, block: &[Word], secrets: &[Word], scratch: &mut Vec<Row<C>>, rows: &mut Vec<Row<C>>) {
        scratch.resize(self.feature_count(), Row::default());
        for (lane, &guess) in block.iter().enumerate().take(LANES) {
            for (&feature, &value) in self.features(guess).iter().zip(self.values(guess)) {
                scratch[feature as usize].0[lane] = value;
            }
        }
        add_values_vectorised(self, scratch, secrets, rows);
        if scratch.len() <= block.len() * self.length {
            scratch.fill(Row::default());
        } else {
            for (lane, &guess) in block.iter().enumerate().take(LANES) {
                self.features(guess).iter().for_each(|&feature| scratch[feature as usize].0[lane] = C::default());
            }
        }
    }
}

#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
pub(super) fn add_values_vectorised<C: Cell>(
    lexicon: &Lexicon<C>,
    values: &[Row<C>],
    secrets: &[Word],
    rows: &mut Vec<Row<C>>,
) {
    add_values(lexicon, values, secrets, rows);
}

#[inline(always)]
pub(super) fn add_values<C: Cell>(lexicon: &Lexicon<C>, values: &[Row<C>], secrets: &[Word], rows: &mut Vec<Row<C>>) {
    for &secret in secrets {
        let mut row = Row::default();
        for &feature in lexicon.features(secret) {
            for (cell, &value) in row.0.iter_mut().zip(&values[feature as usize].0) {
                *cell += value;
            }
        }
        rows.push(row);
    }
}

/// Fills one word's slots. Each distinct letter is a digit of the reply: with k copies it has at most 1 + k 2^k
/// values, which is never more than the 3^k of its marks.
fn describe<C: Cell>(
    letters: &[char],
    scoring: Scoring,
    numbering: &mut Numbering,
    features: &mut [Feature],
    values: &mut [C],
) {
    let length = letters.len();
    let mut unit = 1u128;
    let mut described = 0u64;
    for (first, &letter) in letters.iter().enumerate() {
        if described >> first & 1 == 1 {
            continue;
        }
        let spots = (first..length).fold(0u64, |spots, at| spots | u64::from(letters[at] == letter) << at);
        described |= spots;
        let copies = spots.count_ones();
        let counted = if scoring == Scoring::Simple { 1 } else { copies as usize };
        for (copy, at) in set_bits(spots).enumerate() {
            features[at] = numbering.feature(letter, at);
            values[at] = C::truncate(unit << copy);
            if copy < counted {
                features[length + at] = numbering.feature(letter, length + copy);
                values[length + at] = C::truncate(if copy == 0 { unit } else { unit << copies });
            }
        }
        unit *= 1 + ((counted as u128) << copies);
    }
}

/// Numbers features as they turn up, so that tables indexed by them stay small.
struct Numbering {
    slots: usize,
    ascii: Vec<Feature>,
    others: HashMap<(char, usize), Feature>,
    count: usize,
}

impl Numbering {
    fn new(slots: usize) -> Self {
        Self { slots, ascii: vec![NO_FEATURE; 128 * slots], others: HashMap::new(), count: 1 }
    }

    fn feature(&mut self, letter: char, slot: usize) -> Feature {
        let feature = if letter.is_ascii() {
            &mut self.ascii[letter as usize * self.slots + slot]
        } else {
            self.others.entry((letter, slot)).or_insert(NO_FEATURE)
        };
        if *feature == NO_FEATURE {
            *feature = self.count as Feature;
            self.count += 1;
        }
        *feature
    }
}
