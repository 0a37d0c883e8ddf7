//! Words as sets of features. Replies, dominance and hard mode all follow from them.
//!
//! Each letter gives a word two features:
//!
//! - a spot feature, such as "e at spot 3";
//! - a copy feature, such as "at least two copies of e". Simple scoring does not count copies, so under it only the
//!   first copy of a letter has one.
//!
//! A reply tells exactly which features of the guess the secret shares. So two secrets get the same reply if, and only
//! if, they share the same features with the guess.

use std::collections::HashMap;

use super::WordId;
use crate::wordle::Scoring;

/// The number of a feature. Features are numbered as they turn up, so tables that are indexed by them stay small.
pub type Feature = u32;

/// Stands in for the copy feature of a repeated letter under simple scoring. It adds nothing to a reply.
pub const NO_FEATURE: Feature = 0;

/// The features of every word of one length.
pub struct FeatureTable {
    length: usize,
    /// `2 * length` for each word: its spot features, and then its copy features.
    features: Vec<Feature>,
    count: usize,
}

impl FeatureTable {
    pub fn new(words: &[&str], length: usize, scoring: Scoring) -> Self {
        let mut numbering = Numbering::new(length);
        let mut features = vec![NO_FEATURE; words.len() * 2 * length];
        let mut letters = Vec::with_capacity(length);
        for (word, own_features) in words.iter().zip(features.chunks_exact_mut(2 * length)) {
            letters.clear();
            for (spot, letter) in word.chars().enumerate() {
                let earlier_copies = letters.iter().filter(|&&earlier| earlier == letter).count();
                letters.push(letter);
                own_features[spot] = numbering.spot_feature(letter, spot);
                if earlier_copies == 0 || scoring != Scoring::Simple {
                    own_features[length + spot] = numbering.copy_feature(letter, earlier_copies);
                }
            }
        }
        Self { length, features, count: numbering.count }
    }

    /// The number of letters in a word.
    #[inline(always)]
    pub fn word_length(&self) -> usize {
        self.length
    }

    /// How many features there are, counting [`NO_FEATURE`].
    pub fn count(&self) -> usize {
        self.count
    }

    /// The word's spot features, and then its copy features.
    #[inline(always)]
    pub fn of(&self, word: WordId) -> &[Feature] {
        &self.features[word as usize * 2 * self.length..][..2 * self.length]
    }
}

/// Gives each feature the next free number when it first turns up.
struct Numbering {
    length: usize,
    /// A plain table for the letters that nearly every list uses, since hashing them would slow the start of a search.
    ascii: Vec<Feature>,
    others: HashMap<(char, usize), Feature>,
    count: usize,
}

impl Numbering {
    fn new(length: usize) -> Self {
        Self { length, ascii: vec![NO_FEATURE; 128 * 2 * length], others: HashMap::new(), count: 1 }
    }

    fn spot_feature(&mut self, letter: char, spot: usize) -> Feature {
        self.number(letter, spot)
    }

    fn copy_feature(&mut self, letter: char, earlier_copies: usize) -> Feature {
        self.number(letter, self.length + earlier_copies)
    }

    /// `kind` tells a letter's features apart, and is below `2 * length`.
    fn number(&mut self, letter: char, kind: usize) -> Feature {
        let feature = if letter.is_ascii() {
            &mut self.ascii[letter as usize * 2 * self.length + kind]
        } else {
            self.others.entry((letter, kind)).or_insert(NO_FEATURE)
        };
        if *feature == NO_FEATURE {
            *feature = self.count as Feature;
            self.count += 1;
        }
        *feature
    }
}
