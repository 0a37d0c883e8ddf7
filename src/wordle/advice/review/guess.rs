//! The review of one guess: what it cost, how lucky it was, and what it left.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::Split;
use super::verdict::Verdict;
use super::why::{Choice, GuessFacts};
use crate::wordle::advice::coach::UNCERTAINTY;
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
    split: Split,
    best_split: Split,
    /// `None` in a very long game, once the review's budget has ended.
    verdict: Option<Verdict>,
    luck: f64,
    why: String,
}

impl Review {
    /// Reviews the guess of `clue`, which was made in `position`.
    pub(super) fn new(position: &Position, clue: &Clue, verdict: Option<Verdict>) -> Self {
        let likely = position.likely_words();
        let split = Split::new(clue.guess(), position, &likely);
        let (best_split, why) = match &verdict {
            Some(verdict) => {
                let best_split = Split::new(&verdict.best().word, position, &likely);
                let played = GuessFacts { word: clue.guess(), split: &split };
                let best = GuessFacts { word: &verdict.best().word, split: &best_split };
                let why = Choice { position, likely: &likely, played, best, verdict }.why();
                (best_split, why)
            }
            None => (split.clone(), "There was no time left to judge it.".to_owned()),
        };
        // Only a win with an unlisted word leaves no position.
        let after = position.after(clue).ok();
        Self {
            clue: clue.clone(),
            words_before: position.candidates().len(),
            words_after: after.as_ref().map_or(0, |after| after.candidates().len()),
            likely_words_after: after.as_ref().map_or(0, |after| after.likely_words().candidates().len()),
            likeliest_after: after.map(|after| after.likeliest(WORDS_NAMED)).unwrap_or_default(),
            luck: luck(position, clue),
            split,
            best_split,
            verdict,
            why,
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

    /// The guess that an [`Assistant`](crate::wordle::Assistant) would advise. It is the one played if that was as good,
    /// or if a very long game left no time to look.
    pub fn best_guess(&self) -> &str {
        self.best_guess_if_known().unwrap_or(self.clue.guess())
    }

    pub(crate) fn best_guess_if_known(&self) -> Option<&str> {
        Some(&self.verdict.as_ref()?.best().word)
    }

    /// Whether the guess is so near the best that a longer search might turn their order round.
    pub(crate) fn is_about_as_good(&self) -> bool {
        self.cost().is_some_and(|cost| cost < UNCERTAINTY)
    }

    /// How the guess splits the words.
    pub fn split(&self) -> &Split {
        &self.split
    }

    /// How the best guess splits them.
    pub fn best_split(&self) -> &Split {
        &self.best_split
    }

    /// How many more guesses the choice takes than the best one, on average and with best play after both. A lost game
    /// counts as 44 guesses more than its attempts. Never negative, and `None` where there was not time to tell.
    pub fn cost(&self) -> Option<f64> {
        self.verdict.as_ref()?.cost
    }

    /// The chance of running out of attempts after the guess, with best play. From 0 to 1.
    pub fn chance_of_losing(&self) -> Option<f64> {
        Some(self.verdict.as_ref()?.played.appraisal?.chance_of_losing)
    }

    /// From 0 to 99: it is 99 × (1 − [`cost`](Self::cost)), rounded, and never below 0.
    pub fn skill(&self) -> Option<u8> {
        self.cost().map(|cost| to_score(1.0 - cost))
    }

    /// Whether best play always wins after the best guess, but not after the one played.
    pub fn gave_up_sure_win(&self) -> bool {
        let complete = self.verdict.as_ref().filter(|verdict| verdict.has_every_word);
        let appraisals = complete.and_then(Verdict::appraisals);
        appraisals.is_some_and(|[played, best]| played.chance_of_losing > 0.0 && best.chance_of_losing == 0.0)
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
        self.verdict.as_ref().is_some_and(|verdict| verdict.is_proven)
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
