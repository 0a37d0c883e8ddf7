//! Ranking a few good guesses, with the player's own ideas among them.

use super::comparison::{compare, extra_guesses};
use super::everyday::{advice_meter, everyday_plan};
use super::plan::Plan;
use crate::Monitor;
use crate::wordle::Position;
use crate::wordle::search::Goal;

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
}

/// Cheapest first. The advised guess leads, since a review would call no other better.
pub fn rank(position: &Position, ideas: &[&str], monitor: &Monitor) -> Vec<RankedGuess> {
    let plan = everyday_plan(position, monitor);
    let ranked = |guess: &str, cost| RankedGuess { guess: guess.to_owned(), cost, chance: position.chance_of(guess) };
    let with_own_search = |guess: &str| ranked(guess, compare(position, &plan, guess, monitor).cost);

    let mut ranking = vec![ranked(plan.solution.guess(), Some(0.0))];
    let is_new = |ranking: &[RankedGuess], guess: &str| ranking.iter().all(|other| other.guess != guess);
    for idea in ideas {
        if is_new(&ranking, idea) {
            ranking.push(with_own_search(idea));
        }
    }
    let places = ranking.len() - 1 + PLACES;
    for (guess, expected) in other_good_guesses(position, &plan, monitor) {
        if ranking.len() < places && is_new(&ranking, &guess) && position.may_name(&guess) {
            ranking.push(ranked(&guess, extra_guesses(Some(expected), plan.solution.expected())));
        }
    }
    // With few words or few attempts left the search has little to rank, and the likeliest words are the choices.
    for candidate in position.likeliest(PLACES) {
        if ranking.len() < places && is_new(&ranking, &candidate.word) {
            ranking.push(with_own_search(&candidate.word));
        }
    }
    ranking.sort_by(|a, b| a.cost.unwrap_or(f64::INFINITY).total_cmp(&b.cost.unwrap_or(f64::INFINITY)));
    ranking
}

/// The best guesses for the question that `plan` answers, each with its mean. The plan's own is usually among them.
fn other_good_guesses(position: &Position, plan: &Plan, monitor: &Monitor) -> Vec<(String, f64)> {
    let goal = Goal { places: PLACES, ..Goal::BEST };
    let found = plan.position.search_for(&[], goal, plan.attempts, 1, &advice_meter(position, monitor));
    let best = found.expected().map(|expected| (found.guess().to_owned(), expected));
    let runners_up = found.next_best().iter().map(|other| (other.guess().to_owned(), other.expected()));
    best.into_iter().chain(runners_up).collect()
}
