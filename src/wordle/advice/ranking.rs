//! Ranking a few good guesses, with the player's own ideas among them.

use super::coach::{AppraisedGuess, consult};
use crate::Monitor;
use crate::search::{Meter, UNLIMITED};
use crate::wordle::Position;
use crate::wordle::search::yardstick::Appraisal;

/// How many guesses are ranked besides the player's own.
const PLACES: usize = 5;

/// One guess of a ranking, from [`Assistant::rank`](super::Assistant::rank).
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct RankedGuess {
    /// The word.
    pub guess: String,
    /// What [`Review::cost`](super::Review::cost) would be for it.
    pub cost: Option<f64>,
    /// The chance that it is the secret.
    pub chance: f64,
    /// How many guesses are still to make on average, this one included, with the best play after it.
    pub expected_guesses: Option<f64>,
    /// The chance that this play runs out of attempts.
    pub chance_of_losing: Option<f64>,
}

/// Cheapest first. The advised guess leads, since a review would call no other better.
pub fn rank(position: &Position, ideas: &[&str], monitor: &Monitor) -> Vec<RankedGuess> {
    consult(position, ideas, &Meter::new(UNLIMITED, monitor), |mut coach| {
        let mut guesses = vec![coach.advice().clone()];
        let is_new = |guesses: &[AppraisedGuess], word: &str| guesses.iter().all(|other| other.word != word);
        for idea in coach.appraise(ideas) {
            if is_new(&guesses, &idea.word) {
                guesses.push(idea);
            }
        }
        let places = guesses.len() - 1 + PLACES;
        let mut good_guesses = coach.good_guesses(PLACES);
        // A word that may well be the secret belongs in the list even if it is no everyday one.
        good_guesses.extend(coach.appraise(&position.unfamiliar_among_likeliest(PLACES)));
        let score = |guess: &AppraisedGuess| guess.appraisal.map_or(f64::INFINITY, |appraisal| appraisal.score);
        good_guesses.sort_by(|a, b| score(a).total_cmp(&score(b)));
        for good in good_guesses {
            if guesses.len() < places && is_new(&guesses, &good.word) {
                guesses.push(good);
            }
        }
        let ranked = |guess: AppraisedGuess| RankedGuess {
            cost: coach.cost_of(&guess),
            chance: position.chance_of(&guess.word),
            chance_of_losing: guess.appraisal.map(|appraisal| appraisal.chance_of_losing),
            expected_guesses: guess.appraisal.map(Appraisal::expected_guesses),
            guess: guess.word,
        };
        let mut ranking: Vec<RankedGuess> = guesses.into_iter().map(ranked).collect();
        ranking.sort_by(|a, b| a.cost.unwrap_or(f64::INFINITY).total_cmp(&b.cost.unwrap_or(f64::INFINITY)));
        ranking
    })
}
