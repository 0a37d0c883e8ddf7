//! Positions in which some secrets are likelier than others.

use std::sync::Arc;

use super::Position;
use crate::wordle::search::Weight;
use crate::words::{Familiarity, WeightedWord, WordList};

/// What being a past answer does to a word's weight. Puzzles do repeat one now and then.
const PAST_ANSWER_FACTOR: f64 = 0.1;

/// An unlikely word is among the rarest, which have no more than this chance together,
const UNLIKELY_SHARE: f64 = 0.05;
/// and it weighs less than this much of the likeliest word.
const UNLIKELY_RATIO: f64 = 0.05;

/// A word that may be the secret.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The word.
    pub word: String,
    /// The chance that it is the secret, from 0 to 1.
    pub chance: f64,
    /// False for junk: a word that is among the rarest 5% of the chance, and under a twentieth as likely as the likeliest.
    pub is_likely: bool,
}

impl Position {
    /// Makes some secrets likelier than others, so that the search minimises the weighted mean of the guesses.
    ///
    /// Weights count to one part in a billion of their sum. A secret whose weight is less, or is not a positive
    /// number, is as rare as that: it must still be won within the attempts.
    ///
    /// ```
    /// use weasel_words::wordle::{Position, Rules};
    /// use weasel_words::{Effort, words::WordList};
    ///
    /// let words: WordList = ["crane", "crate"].into_iter().collect();
    /// let position = Position::new(&words, &words, Rules::default(), &[])?;
    /// let solution = position.weighted(|word| if word == "crate" { 3.0 } else { 1.0 }).solve(&Effort::exact())?;
    /// assert_eq!((solution.guess(), solution.expected()), ("crate", Some(1.25)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn weighted(self, weight: impl Fn(&str) -> f64) -> Self {
        let mut weights = vec![0.0; self.vocabulary.len()];
        for &index in &self.candidates {
            let given = weight(self.vocabulary.word(index));
            weights[index] = if given > 0.0 { given.min(f64::MAX) } else { 0.0 };
        }
        Self { weights: Some(weights.into()), ..self }
    }

    /// Weighs the candidates by the [likelihoods](WordList::likelihoods) of the list that they came from.
    #[must_use]
    pub fn weighted_by_likelihood(self, secrets: &WordList) -> Self {
        let likelihoods = secrets.likelihoods(self.rules.length);
        self.weighted(|word| {
            let place = likelihoods.binary_search_by(|listed| listed.word.cmp(word));
            place.map_or(0.0, |place| likelihoods[place].weight)
        })
    }

    /// Makes each of the answers that a puzzle has already used a tenth as likely as it was.
    #[must_use]
    pub(in crate::wordle) fn with_past_answers(self, past: &WordList) -> Self {
        self.discounting(|word| past.contains(word))
    }

    /// Like [`with_past_answers`](Self::with_past_answers), for the words that `is_past` accepts.
    pub(in crate::wordle) fn discounting(self, is_past: impl Fn(&str) -> bool) -> Self {
        let mut weights: Vec<f64> = (0..self.vocabulary.len()).map(|index| self.weight(index)).collect();
        for &index in &self.candidates {
            if is_past(self.vocabulary.word(index)) {
                weights[index] *= PAST_ANSWER_FACTOR;
            }
        }
        Self { weights: Some(weights.into()), ..self }
    }

    pub(super) fn weight(&self, index: usize) -> f64 {
        self.weights.as_ref().map_or(1.0, |weights| weights[index])
    }

    pub(in crate::wordle) fn has_uneven_weights(&self) -> bool {
        self.candidates.iter().any(|&index| self.weight(index) != self.weight(self.candidates[0]))
    }

    pub(in crate::wordle) fn total_weight(&self) -> f64 {
        self.candidates.iter().map(|&index| self.weight(index)).sum()
    }

    /// The candidates in alphabetical order.
    pub(in crate::wordle) fn weighted_candidates(&self) -> impl ExactSizeIterator<Item = WeightedWord<'_>> {
        self.candidates
            .iter()
            .map(|&index| WeightedWord { word: self.vocabulary.word(index), weight: self.weight(index) })
    }

    /// The candidates, likeliest first. Equally likely ones are in alphabetical order.
    pub(in crate::wordle) fn likeliest_first(&self) -> Vec<WeightedWord<'_>> {
        let mut candidates: Vec<WeightedWord> = self.weighted_candidates().collect();
        candidates.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        candidates
    }

    /// The chance that `word` is the secret.
    pub(in crate::wordle) fn chance_of(&self, word: &str) -> f64 {
        match self.vocabulary.index_of(word) {
            Some(index) if self.candidates.binary_search(&index).is_ok() => self.weight(index) / self.total_weight(),
            _ => 0.0,
        }
    }

    /// The `count` likeliest candidates that [may be named](Self::may_name), with their chances.
    pub(in crate::wordle) fn likeliest(&self, count: usize) -> Vec<Candidate> {
        let total_weight = self.total_weight();
        let least_likely_weight = self.least_likely_weight();
        let describe = |candidate: WeightedWord| Candidate {
            word: candidate.word.into(),
            chance: candidate.weight / total_weight,
            is_likely: candidate.weight >= least_likely_weight,
        };
        self.nameable_likeliest_first().take(count).map(describe).collect()
    }

    /// Those of the same words that are not everyday ones.
    pub(in crate::wordle) fn unfamiliar_among_likeliest(&self, count: usize) -> Vec<&str> {
        let likeliest = self.nameable_likeliest_first().take(count).map(|candidate| candidate.word);
        likeliest.filter(|word| self.familiarity(word) != Familiarity::Everyday).collect()
    }

    fn nameable_likeliest_first(&self) -> impl Iterator<Item = WeightedWord<'_>> {
        self.likeliest_first().into_iter().filter(|candidate| self.may_name(candidate.word))
    }

    /// The same position with only its [likely](Candidate::is_likely) candidates.
    pub(in crate::wordle) fn likely_words(&self) -> Self {
        self.with_least_weight(self.least_likely_weight())
    }

    /// Either test alone would mislead. The share alone keeps junk wherever there is much of it, and the ratio alone
    /// drops most of a list of word counts, whose top few dwarf the rest.
    fn least_likely_weight(&self) -> f64 {
        let top_weight = self.weighted_candidates().map(|candidate| candidate.weight).fold(0.0, f64::max);
        self.least_weight_outside_rarest(UNLIKELY_SHARE).min(top_weight * UNLIKELY_RATIO)
    }

    /// The same position without its rarest candidates, until only `count` are left or those that are gone have a chance
    /// of `share` in all. Equally likely words stay or go together, so an unweighted position keeps them all.
    pub(in crate::wordle) fn without_rarest(&self, count: usize, share: f64) -> Self {
        let last_counted_weight = self.likeliest_first().get(count - 1).map_or(0.0, |candidate| candidate.weight);
        self.with_least_weight(self.least_weight_outside_rarest(share).min(last_counted_weight))
    }

    fn least_weight_outside_rarest(&self, share: f64) -> f64 {
        let total_weight = self.total_weight();
        let mut chance_left = 1.0;
        let mut least_weight = 0.0;
        for equally_likely in self.likeliest_first().chunk_by(|a, b| a.weight == b.weight) {
            if chance_left <= share {
                break;
            }
            least_weight = equally_likely[0].weight;
            chance_left -= least_weight / total_weight * equally_likely.len() as f64;
        }
        least_weight
    }

    fn with_least_weight(&self, least_weight: f64) -> Self {
        let mut narrowed = self.clone();
        narrowed.candidates.retain(|&index| self.weight(index) >= least_weight);
        narrowed
    }

    /// Makes `word` a candidate, as rare as the rarest. It must have the right length, but need not be accepted yet.
    pub(in crate::wordle) fn add_rare_candidate(&mut self, word: &str) {
        debug_assert!(self.allowed.is_none() && !self.is_candidate(word));
        let least_weight = self.weighted_candidates().map(|candidate| candidate.weight).fold(1.0, f64::min);
        let mut weights: Vec<f64> = (0..self.vocabulary.len()).map(|index| self.weight(index)).collect();
        let index = self.vocabulary.index_of(word).unwrap_or_else(|| {
            let index = Arc::make_mut(&mut self.vocabulary).insert(word);
            weights.insert(index, 0.0);
            for later in self.candidates.iter_mut().filter(|candidate| **candidate >= index) {
                *later += 1;
            }
            index
        });
        weights[index] = least_weight;
        self.weights = Some(weights.into());
        self.candidates.insert(self.candidates.partition_point(|&candidate| candidate < index), index);
    }
}

/// Scales weights to whole numbers that sum to between 2^30 and 2^31, give or take the rounding. None becomes zero.
///
/// The scale is a power of two, so weights that are whole counts keep their exact ratios.
pub fn to_whole_weights(weights: &[f64]) -> Vec<Weight> {
    const TARGET_SUM: f64 = (1u32 << 31) as f64;
    // Dividing by the largest first keeps the sum from overflowing.
    let largest = power_of_two_at_most(weights.iter().copied().fold(0.0, f64::max));
    let above_the_sum = 2.0 * power_of_two_at_most(weights.iter().map(|weight| weight / largest).sum());
    let scale = |weight: &f64| (weight / largest / above_the_sum * TARGET_SUM).round() as Weight;
    weights.iter().map(|weight| scale(weight).max(1)).collect()
}

/// Never zero. Clearing the fraction's bits gives the same result on every platform, which a logarithm would not.
fn power_of_two_at_most(number: f64) -> f64 {
    const FRACTION_BITS: u64 = (1 << (f64::MANTISSA_DIGITS - 1)) - 1;
    f64::from_bits(number.to_bits() & !FRACTION_BITS).max(f64::MIN_POSITIVE)
}
