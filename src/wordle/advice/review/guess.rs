//! The review of one guess: what it cost, how lucky it was, and what it left.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::Split;
use super::why::{Choice, GuessFacts};
use crate::Monitor;
use crate::wordle::advice::comparison::{Comparison, compare};
use crate::wordle::advice::plan::Plan;
use crate::wordle::{Candidate, Clue, Mark, Position};

/// How many of the words that were left a review names.
const WORDS_NAMED: usize = 10;

/// Skill and luck run from zero to this.
const TOP_SCORE: f64 = 99.0;

/// What one guess cost, and how lucky it was.
#[derive(Debug, Clone)]
pub struct Review {
    clue: Clue,
    words_before: usize,
    words_after: usize,
    likely_words_after: usize,
    likeliest_after: Vec<Candidate>,
    best_guess: String,
    split: Split,
    best_split: Split,
    comparison: Comparison,
    /// Whether the search left out none of the words that were possible.
    has_every_word: bool,
    luck: f64,
    why: String,
}

impl Review {
    /// Reviews the guess of `clue`, which was made in `position`. `plan` is the advice for that position.
    pub(super) fn new(position: &Position, clue: &Clue, plan: &Plan, monitor: &Monitor) -> Self {
        let played = clue.guess();
        let comparison = compare(position, plan, played, monitor);
        let best_guess = if comparison.is_as_good() { played } else { plan.solution.guess() };
        let likely = position.likely_words();
        let split = Split::new(played, position, &likely);
        let best_split = Split::new(best_guess, position, &likely);
        let choice = Choice {
            position,
            likely: &likely,
            words_planned_for: plan.position.candidates().len(),
            played: GuessFacts { word: played, split: &split },
            best: GuessFacts { word: best_guess, split: &best_split },
            comparison,
        };
        // Only a win with an unlisted word leaves no position.
        let after = position.after(clue).ok();
        Self {
            clue: clue.clone(),
            words_before: position.candidates().len(),
            words_after: after.as_ref().map_or(0, |after| after.candidates().len()),
            likely_words_after: after.as_ref().map_or(0, |after| after.likely_words().candidates().len()),
            likeliest_after: after.map(|after| after.likeliest(WORDS_NAMED)).unwrap_or_default(),
            best_guess: best_guess.to_owned(),
            why: choice.why(),
            has_every_word: plan.position.candidates().len() == position.candidates().len(),
            luck: luck(position, clue),
            split,
            best_split,
            comparison,
        }
    }

    /// The guess, and its marks.
    pub fn clue(&self) -> &Clue {
        &self.clue
    }

    /// How many secrets were possible before the guess.
    pub fn words_before(&self) -> usize {
        self.words_before
    }

    /// How many secrets its reply left.
    pub fn words_after(&self) -> usize {
        self.words_after
    }

    /// How many of those are [likely](Candidate::is_likely).
    pub fn likely_words_after(&self) -> usize {
        self.likely_words_after
    }

    /// Up to ten of the secrets that its reply left, likeliest first. None is offensive while another word fits.
    pub fn likeliest_after(&self) -> &[Candidate] {
        &self.likeliest_after
    }

    /// The guess that an [`Assistant`](crate::wordle::Assistant) would advise; the one played, if that was as good.
    pub fn best_guess(&self) -> &str {
        &self.best_guess
    }

    /// How the guess splits the words.
    pub fn split(&self) -> &Split {
        &self.split
    }

    /// How the best guess splits them.
    pub fn best_split(&self) -> &Split {
        &self.best_split
    }

    /// How many more guesses the choice takes than the best one, on average and with best play after both. Never
    /// negative. `None` where there were too many words to tell in the time.
    ///
    /// A guess that is proven able to lose costs at least the chance that it adds of one. On the last attempt, the cost is the
    /// share of the best chance of winning that the guess gave away.
    pub fn cost(&self) -> Option<f64> {
        self.comparison.cost
    }

    /// From 0 to 99: it is 99 × (1 − [`cost`](Self::cost)), rounded, and never below 0.
    pub fn skill(&self) -> Option<u8> {
        self.cost().map(|cost| to_score(1.0 - cost))
    }

    /// Whether the best guess was sure to win within the attempts, and the one played was not.
    pub fn gave_up_sure_win(&self) -> bool {
        self.comparison.gave_up_sure_win && self.has_every_word
    }

    /// The share of the possible secrets whose reply would have left more words, ties counting half. From 0 to 1;
    /// a half is ordinary. A win leaves no words.
    pub fn luck(&self) -> f64 {
        self.luck
    }

    /// The same from 0 to 99.
    pub fn luck_score(&self) -> u8 {
        to_score(self.luck)
    }

    /// One sentence, meant for people, that says why the guess was as good as the best or worse.
    pub fn why(&self) -> &str {
        &self.why
    }

    /// Whether the best guess and the cost are proven, with no rare word set aside.
    pub fn is_proven(&self) -> bool {
        self.comparison.is_searched_out && self.has_every_word
    }
}

pub(super) fn to_score(share: f64) -> u8 {
    (TOP_SCORE * share.clamp(0.0, 1.0)).round() as u8
}

/// The chance that another secret would have left more weight, with ties counting half.
fn luck(position: &Position, clue: &Clue) -> f64 {
    let mut weight_by_reply: BTreeMap<Vec<Mark>, f64> = BTreeMap::new();
    for secret in position.weighted_candidates() {
        *weight_by_reply.entry(position.rules().scoring.marks(clue.guess(), secret.word)).or_default() += secret.weight;
    }
    let weight_left_by = |marks: &[Mark]| {
        let is_win = marks.iter().all(|&mark| mark == Mark::Right);
        if is_win { 0.0 } else { weight_by_reply.get(marks).copied().unwrap_or(0.0) }
    };
    let really_left = weight_left_by(clue.marks());
    let mut unluckier_weight = 0.0;
    for (marks, weight) in &weight_by_reply {
        unluckier_weight += match weight_left_by(marks).total_cmp(&really_left) {
            Ordering::Greater => *weight,
            Ordering::Equal => weight / 2.0,
            Ordering::Less => 0.0,
        };
    }
    unluckier_weight / weight_by_reply.values().sum::<f64>()
}
