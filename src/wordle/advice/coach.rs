//! The one source of advice for a board. A tip, a ranking and a review all ask a [`Coach`], so they agree.

use crate::search::Meter;
use crate::wordle::Position;
use crate::wordle::search::yardstick::Appraisal;
use crate::wordle::search::{BRIEF, QUICK};
use crate::wordle::solver::{Guesses, WordAppraiser};
use crate::words::Familiarity;

/// The search leaves out the rarest words, until no more than this many are left,
const MOST_WORDS_SEARCHED: usize = 500;
/// or the words left out have this chance together.
const MOST_CHANCE_LEFT_OUT: f64 = 0.05;

/// A longer search seldom changes a cost by more than this many guesses.
pub const UNCERTAINTY: f64 = 0.03;

/// A word that few people know is worth naming only if it saves this many guesses.
const CLEARLY_BETTER: f64 = 0.1;

/// An unfamiliar word that fits is tried as the advice only if it is among so many of the likeliest.
const LIKELIEST_WORDS_TRIED: usize = 1000;

/// The work of one search: about half a second for the opener, which is needed once a game, and a tenth for later guesses.
const OPENER_BUDGET: u64 = QUICK / 2;
const LATER_BUDGET: u64 = BRIEF * 2 / 3;
/// Few unfamiliar words come near the score that they must beat, so they need little work.
const BUDGET_FOR_UNFAMILIAR_WORDS: u64 = LATER_BUDGET / 6;

/// A guess, and how good it is. That is unknown where there were too many words to search.
#[derive(Debug, Clone)]
pub struct AppraisedGuess {
    pub word: String,
    pub appraisal: Option<Appraisal>,
}

/// Judges the guesses of one position.
pub struct Coach<'a, 'search> {
    position: &'a Position,
    appraiser: WordAppraiser<'search>,
    meter: &'a Meter,
    advice: AppraisedGuess,
    has_every_word: bool,
    has_finished_every_search: bool,
}

/// The work that one search may take in `position`.
fn budget(position: &Position) -> u64 {
    if position.clues().is_empty() { OPENER_BUDGET } else { LATER_BUDGET }
}

/// Finds the advice for `position`, and then lets `task` ask more. `ideas` are the words that it may ask about besides the
/// legal guesses. Past the last attempt, the game has no limit.
pub fn consult<T>(position: &Position, ideas: &[&str], meter: &Meter, task: impl FnOnce(Coach) -> T) -> T {
    let searched = position.without_rarest(MOST_WORDS_SEARCHED, MOST_CHANCE_LEFT_OUT);
    searched.with_appraiser(ideas, meter, |appraiser| {
        let likeliest = AppraisedGuess { word: position.likeliest(1).remove(0).word, appraisal: None };
        let has_every_word = searched.candidates().len() == position.candidates().len();
        let mut coach =
            Coach { position, appraiser, meter, advice: likeliest, has_every_word, has_finished_every_search: true };
        coach.find_advice();
        task(coach)
    })
}

impl Coach<'_, '_> {
    /// Starts from the best everyday word. A less familiar word takes its place if it may be the secret and is clearly
    /// better, or if it is clearly less likely to lose.
    fn find_advice(&mut self) {
        let position = self.position;
        if position.attempts_left() == Ok(Some(1)) {
            // Only a win counts now, so no word can beat the likeliest.
            let likeliest = self.advice.word.clone();
            self.advice = self.search(Guesses::Only(&[&likeliest]), 1, f64::INFINITY, budget(position)).remove(0);
            return;
        }
        if let Some(everyday) = self.good_guesses(1).into_iter().next() {
            self.advice = everyday;
        }

        let unfamiliar = position.unfamiliar_among_likeliest(LIKELIEST_WORDS_TRIED);
        if let Some(better) = self.clearly_better(Guesses::Only(&unfamiliar)) {
            self.advice = better;
        }

        let cost_of_risk = |guess: &AppraisedGuess| guess.appraisal.map_or(0.0, Appraisal::cost_of_losses);
        let risk = cost_of_risk(&self.advice);
        if risk >= CLEARLY_BETTER
            && let Some(safer) = self.obscure_alternative().filter(|safer| risk - cost_of_risk(safer) >= CLEARLY_BETTER)
        {
            self.advice = safer;
        }
    }

    /// Whether `guess` may win, or else can rule out a word in time for that to matter.
    fn is_of_use(&self, guess: &str) -> bool {
        let position = self.position;
        let mut replies = position.candidates().map(|secret| position.rules().scoring.marks(guess, secret));
        let tells_something = replies.next().is_some_and(|first| replies.any(|other| other != first));
        position.is_candidate(guess) || (tells_something && position.attempts_left() != Ok(Some(1)))
    }

    pub fn advice(&self) -> &AppraisedGuess {
        &self.advice
    }

    /// Whether the search left out none of the words that fit.
    pub fn has_every_word(&self) -> bool {
        self.has_every_word
    }

    /// Whether all that it has said so far is exact, for play that keeps to everyday words and those that fit.
    pub fn is_proven(&self) -> bool {
        self.has_every_word && self.has_finished_every_search
    }

    /// A word that few people know, if one is clearly better than the advice.
    pub fn obscure_alternative(&mut self) -> Option<AppraisedGuess> {
        let can_compare = self.advice.appraisal.is_some();
        if can_compare { self.clearly_better(Guesses::Legal(Familiarity::Obscure)) } else { None }
    }

    /// Each of `ideas`, which the coach was consulted for.
    pub fn appraise(&mut self, ideas: &[&str]) -> Vec<AppraisedGuess> {
        let others: Vec<&str> = ideas.iter().copied().filter(|&word| word != self.advice.word).collect();
        let mut known = self.search(Guesses::Only(&others), others.len(), f64::INFINITY, budget(self.position));
        known.push(self.advice.clone());
        let appraisal_of = |idea: &str| known.iter().find(|guess| guess.word == idea)?.appraisal;
        ideas.iter().map(|&idea| AppraisedGuess { word: idea.to_owned(), appraisal: appraisal_of(idea) }).collect()
    }

    /// The `count` best everyday words, less any that are of no use.
    pub fn good_guesses(&mut self, count: usize) -> Vec<AppraisedGuess> {
        let mut best = self.search(Guesses::Legal(Familiarity::Everyday), count, f64::INFINITY, budget(self.position));
        best.retain(|guess| self.is_of_use(&guess.word));
        best
    }

    /// How many guesses more than the advice `guess` takes. An unfamiliar word that does better still costs nothing.
    pub fn cost_of(&self, guess: &AppraisedGuess) -> Option<f64> {
        /// Rounding takes off the noise of floating point, so that equal guesses cost exactly nothing.
        const PRECISION: f64 = 1e6;
        if guess.word == self.advice.word {
            return Some(0.0);
        }
        let difference = guess.appraisal?.score - self.advice.appraisal?.score;
        Some((difference.max(0.0) * PRECISION).round() / PRECISION)
    }

    /// The best of `guesses`, if it is clearly better than the advice. Any score is better than none.
    fn clearly_better(&mut self, guesses: Guesses) -> Option<AppraisedGuess> {
        let to_beat = self.advice.appraisal.map_or(f64::INFINITY, |advice| advice.score - CLEARLY_BETTER);
        let best = self.search(guesses, 1, to_beat, BUDGET_FOR_UNFAMILIAR_WORDS).into_iter().next();
        best.filter(|best| best.appraisal.is_some())
    }

    /// The best of `guesses` that score less than `to_beat`. If there is none, the most promising, without an appraisal.
    fn search(&mut self, guesses: Guesses, places: usize, to_beat: f64, budget: u64) -> Vec<AppraisedGuess> {
        let ranking = self.meter.lend(budget, |_| self.appraiser.rank(guesses, places, to_beat));
        self.has_finished_every_search &= ranking.is_proven;
        let guess = |word: &str, appraisal| AppraisedGuess { word: word.to_owned(), appraisal };
        if ranking.guesses.is_empty() {
            return Vec::from_iter(ranking.most_promising.map(|word| guess(word, None)));
        }
        ranking.guesses.into_iter().map(|(word, appraisal)| guess(word, Some(appraisal))).collect()
    }
}
