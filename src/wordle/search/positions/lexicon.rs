//! All the words of one search, and the replies between them.
//!
//! Each feature of a guess has a value, and a reply's code is the sum of the values of the features that the secret
//! shares. The values are chosen so that different replies get different sums.

use multiversion::multiversion;

use super::WordId;
use super::features::{Feature, FeatureTable, NO_FEATURE};
use super::reply_code::{LANES, ReplyCode, ReplyRow};
use crate::Random;
use crate::wordle::Scoring;
use crate::wordle::search::tables::ZobristKey;

/// How likely a candidate is. No weight is zero, and the sum of all the weights fits in this type too.
pub type Weight = u32;

pub struct Lexicon<R> {
    features: FeatureTable,
    /// What each feature of a guess adds to a reply, laid out as the features are.
    values: Vec<R>,
    /// One for each candidate. Empty if they all weigh one.
    pub weights: Vec<Weight>,
    /// A random key for each candidate. The key of a set is the XOR of its members' keys.
    pub candidate_keys: Vec<ZobristKey>,
    /// The same for each feature.
    pub feature_keys: Vec<ZobristKey>,
}

impl<R: ReplyCode> Lexicon<R> {
    /// The first `candidates` of `words` are the candidates.
    pub fn new(words: &[&str], candidates: usize, weights: &[Weight], length: usize, scoring: Scoring) -> Self {
        debug_assert!(weights.is_sorted_by(|a, b| a >= b) && !weights.contains(&0));
        let features = FeatureTable::new(words, length, scoring);

        let mut values = vec![R::default(); words.len() * 2 * length];
        let mut letters = Vec::with_capacity(length);
        for (word, own_values) in words.iter().zip(values.chunks_exact_mut(2 * length)) {
            letters.clear();
            letters.extend(word.chars());
            assign_values(&letters, scoring, own_values);
        }

        let mut random = Random::from_seed(0);
        let candidate_keys = (0..candidates).map(|_| ZobristKey::draw(&mut random)).collect();
        let feature_keys = (0..features.count()).map(|_| ZobristKey::draw(&mut random)).collect();
        Self { features, values, weights: weights.to_vec(), candidate_keys, feature_keys }
    }

    /// The number of letters in a word.
    #[inline(always)]
    pub fn word_length(&self) -> usize {
        self.features.word_length()
    }

    pub fn word_count(&self) -> usize {
        self.values.len() / (2 * self.word_length())
    }

    #[inline]
    pub fn weight(&self, candidate: WordId) -> Weight {
        self.weights.get(candidate as usize).copied().unwrap_or(1)
    }

    pub fn feature_count(&self) -> usize {
        self.features.count()
    }

    /// The word's spot features, and then its copy features.
    #[inline(always)]
    pub fn features(&self, word: WordId) -> &[Feature] {
        self.features.of(word)
    }

    /// The features that some of `words` have and some do not. A guess without any gets one reply from them all.
    /// The copy features come first, since more guesses have them.
    pub fn splitting_features(&self, words: &[WordId]) -> Vec<Feature> {
        let length = self.word_length();
        let mut splitting = Vec::new();
        for kind in [length..2 * length, 0..length] {
            let of_this_kind = words.iter().flat_map(|&word| &self.features(word)[kind.clone()]);
            let mut features: Vec<Feature> = of_this_kind.copied().filter(|&feature| feature != NO_FEATURE).collect();
            features.sort_unstable();
            let once_for_each_holder = features.chunk_by(|a, b| a == b);
            splitting.extend(once_for_each_holder.filter(|run| run.len() < words.len()).map(|run| run[0]));
        }
        splitting
    }

    #[inline(always)]
    fn values(&self, word: WordId) -> &[R] {
        let per_word = 2 * self.word_length();
        &self.values[word as usize * per_word..][..per_word]
    }

    /// A code that is the same for two secrets exactly when they give `guess` the same marks.
    pub fn reply(&self, guess: WordId, secret: WordId) -> R {
        let length = self.word_length();
        let (guess_spots, guess_copies) = self.features(guess).split_at(length);
        let (spot_values, copy_values) = self.values(guess).split_at(length);
        let (secret_spots, secret_copies) = self.features(secret).split_at(length);
        let mut reply = R::default();
        for spot in 0..length {
            // `contains` would stop early, and that branch costs more than the comparisons that it saves.
            let has_copy = secret_copies.iter().fold(false, |found, &copy| found | (copy == guess_copies[spot]));
            reply += if guess_spots[spot] == secret_spots[spot] { spot_values[spot] } else { R::default() };
            reply += if has_copy { copy_values[spot] } else { R::default() };
        }
        reply
    }

    /// Appends a row to `rows` for each secret, with its replies to a `block` of up to [`LANES`] guesses.
    ///
    /// `values_by_feature` is working space. It is all zeros between calls, and passing it again saves allocating it.
    pub fn append_reply_rows(
        &self,
        block: &[WordId],
        secrets: &[WordId],
        values_by_feature: &mut Vec<ReplyRow<R>>,
        rows: &mut Vec<ReplyRow<R>>,
    ) {
        // 1. Give each feature a row that holds its value to each guess, or zero where the guess lacks it.
        values_by_feature.resize(self.feature_count(), ReplyRow::default());
        for (lane, &guess) in block.iter().enumerate().take(LANES) {
            for (&feature, &value) in self.features(guess).iter().zip(self.values(guess)) {
                values_by_feature[feature as usize].0[lane] = value;
            }
        }

        // 2. A secret's replies are the sum of the rows of its features.
        sum_values_vectorised(self, values_by_feature, secrets, rows);

        // 3. Clear the working space: all of it if it is small, and otherwise only what was written.
        if values_by_feature.len() <= block.len() * self.word_length() {
            values_by_feature.fill(ReplyRow::default());
        } else {
            for (lane, &guess) in block.iter().enumerate().take(LANES) {
                for &feature in self.features(guess) {
                    values_by_feature[feature as usize].0[lane] = R::default();
                }
            }
        }
    }
}

/// [`sum_values`], compiled for AVX2 where the processor has it.
#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
pub fn sum_values_vectorised<R: ReplyCode>(
    lexicon: &Lexicon<R>,
    values_by_feature: &[ReplyRow<R>],
    secrets: &[WordId],
    rows: &mut Vec<ReplyRow<R>>,
) {
    sum_values(lexicon, values_by_feature, secrets, rows);
}

/// Appends, for each secret, the sum of the rows of its features.
#[inline(always)]
pub fn sum_values<R: ReplyCode>(
    lexicon: &Lexicon<R>,
    values_by_feature: &[ReplyRow<R>],
    secrets: &[WordId],
    rows: &mut Vec<ReplyRow<R>>,
) {
    for &secret in secrets {
        let mut row = ReplyRow::default();
        for &feature in lexicon.features(secret) {
            for (reply, &value) in row.0.iter_mut().zip(&values_by_feature[feature as usize].0) {
                *reply += value;
            }
        }
        rows.push(row);
    }
}

/// Fills in the values of one guess's features.
///
/// A reply is a mixed-radix number, with a digit for each different letter of the guess. For a letter that the guess
/// has k times, the digit is 0 if the secret lacks the letter. Otherwise it is the sum of:
///
/// - 1, for the first copy that the secret shares, and 2^k for each further copy;
/// - 2^i, if the guess's copy number i (from 0) is in the right spot.
///
/// So a single letter's digit is 0 for absent, 1 for misplaced and 2 for right. In general the radix is 1 + k 2^k.
/// That is never more than 3^k, so the code of a word of n letters is below 3^n.
fn assign_values<R: ReplyCode>(letters: &[char], scoring: Scoring, values: &mut [R]) {
    let (spot_values, copy_values) = values.split_at_mut(letters.len());
    let mut place_value = 1u128;
    for (first_spot, &letter) in letters.iter().enumerate() {
        if letters[..first_spot].contains(&letter) {
            continue;
        }
        let spots = (first_spot..letters.len()).filter(|&spot| letters[spot] == letter);
        let copies = spots.clone().count();
        let counted_copies = if scoring == Scoring::Simple { 1 } else { copies };
        for (copy, spot) in spots.enumerate() {
            spot_values[spot] = R::truncate(place_value << copy);
            if copy == 0 {
                copy_values[spot] = R::truncate(place_value);
            } else if copy < counted_copies {
                copy_values[spot] = R::truncate(place_value << copies);
            }
        }
        let radix = 1 + ((counted_copies as u128) << copies);
        place_value *= radix;
    }
}
