//! What a guess costs beside the one that the assistant would advise.

use super::plan::Plan;
use crate::Monitor;
use crate::search::Meter;
use crate::wordle::rules::group_by_marks;
use crate::wordle::search::{BRIEF, Goal, QUICK};
use crate::wordle::{Outcome, Position, Solution};

/// A search with a fixed first guess needs less work than one that has to choose it.
const OPENER_BUDGET: u64 = QUICK / 4;
const LATER_BUDGET: u64 = BRIEF / 2;

/// How one guess compares with the best.
#[derive(Debug, Clone, Copy)]
pub struct Comparison {
    /// In extra guesses on average, and never negative. `None` if the budget ended before there were two strategies.
    pub cost: Option<f64>,
    /// Whether the best guess was sure to find every word of the plan in time, and this one was not.
    pub gave_up_sure_win: bool,
    /// Whether `cost` is the chance of losing that the guess adds, because that is more than its extra guesses.
    pub is_cost_a_risk: bool,
    /// Whether the searches ran to their ends. They may still have set the rarest words aside.
    pub is_searched_out: bool,
}

impl Comparison {
    fn by_averages(cost: Option<f64>, is_searched_out: bool) -> Self {
        Self { cost, gave_up_sure_win: false, is_cost_a_risk: false, is_searched_out }
    }

    pub fn is_as_good(&self) -> bool {
        self.cost == Some(0.0)
    }
}

/// Compares `guess`, which may be any letters, with the first guess of `plan`. That is the advice for `position`.
pub fn compare(position: &Position, plan: &Plan, guess: &str, monitor: &Monitor) -> Comparison {
    let best_guess = plan.solution.guess();
    if guess == best_guess {
        return Comparison::by_averages(Some(0.0), plan.solution.is_proven());
    }
    if position.attempts_left() == Ok(Some(1)) {
        // Only the chance of winning counts now. A guess that cannot win wastes the whole attempt.
        let share_of_best_chance = position.chance_of(guess) / position.chance_of(best_guess);
        let cost = (1.0 - share_of_best_chance).max(0.0);
        return Comparison {
            cost: Some(cost),
            gave_up_sure_win: plan.outcome == Outcome::Found && cost > 0.0,
            is_cost_a_risk: true,
            is_searched_out: true,
        };
    }

    let search = |first, attempts| search_after(first, &plan.position, attempts, monitor);
    let after_guess = search(guess, plan.attempts);
    match plan.attempts {
        Some(attempts) if after_guess.outcome() != Outcome::Found => {
            compare_unsure_guess(plan, attempts, &after_guess, monitor)
        }
        _ => {
            // The plan shared its work among many guesses. Before calling its guess beaten, give that a search of its own.
            let mut best_expected = plan.solution.expected();
            let seems_beaten = after_guess.expected().zip(best_expected).is_none_or(|(played, best)| played <= best);
            if seems_beaten && !plan.solution.is_proven() {
                let searched_alone = search(best_guess, plan.attempts).expected();
                best_expected = best_expected.into_iter().chain(searched_alone).reduce(f64::min);
            }
            let is_only_sure_guess = best_expected.is_none() && plan.attempts.is_some();
            let cost =
                if is_only_sure_guess { Some(0.0) } else { extra_guesses(after_guess.expected(), best_expected) };
            Comparison::by_averages(cost, after_guess.is_proven() && plan.solution.is_proven())
        }
    }
}

/// The best strategy found that starts with `guess`.
fn search_after(guess: &str, position: &Position, attempts: Option<usize>, monitor: &Monitor) -> Solution {
    let budget = if position.clues().is_empty() { OPENER_BUDGET } else { LATER_BUDGET };
    let found = position.search(Some(guess), attempts, &Meter::new(budget, monitor));
    if found.outcome() == Outcome::Found || attempts.is_some() {
        return found;
    }
    // Without a limit there always is a strategy, but a poor guess leaves so much that even the first takes longer.
    let first_strategy = Goal { takes_any_strategy: true, ..Goal::BEST };
    position.search_for(&[guess], first_strategy, None, 1, &Meter::new(QUICK, monitor))
}

/// For a guess that is not known to win within `attempts`. Such a guess has an average only in a game without a limit,
/// and there it may look as good as a sure win. So if it is proven able to lose, its cost is at least the extra chance
/// that it gives of losing.
fn compare_unsure_guess(plan: &Plan, attempts: usize, within_limit: &Solution, monitor: &Monitor) -> Comparison {
    let search_without_limit = |first| search_after(first, &plan.position, None, monitor);
    let after_guess = search_without_limit(within_limit.guess());
    let after_best = match plan.outcome {
        Outcome::Found => plan.solution.clone(),
        _ => search_without_limit(plan.solution.guess()),
    };
    let extra_guesses = extra_guesses(after_guess.expected(), after_best.expected());
    let can_lose = within_limit.outcome() == Outcome::Impossible;
    let risk = |solution| chance_of_losing(&plan.position, solution, attempts);
    let extra_risk = if can_lose { without_rounding_noise(risk(&after_guess) - risk(&after_best)) } else { 0.0 };

    // The plan keeps to everyday words, but a sure win is not given up while an obscure one could still save it.
    let can_lose_with_any_words = || {
        let any_words = plan.position.guessing_any_word();
        search_after(within_limit.guess(), &any_words, Some(attempts), monitor).outcome() == Outcome::Impossible
    };
    Comparison {
        cost: extra_guesses.map(|guesses| guesses.max(extra_risk)),
        gave_up_sure_win: can_lose && plan.outcome == Outcome::Found && can_lose_with_any_words(),
        is_cost_a_risk: extra_guesses.is_some_and(|guesses| extra_risk > guesses),
        is_searched_out: [within_limit, &after_guess, &after_best, &plan.solution]
            .iter()
            .all(|found| found.is_proven()),
    }
}

/// The chance of not winning within `attempts` after the first guess of `solution`.
fn chance_of_losing(position: &Position, solution: &Solution, attempts: usize) -> f64 {
    if attempts > 2 {
        let too_long = solution.tree().filter(|line| line.len() > attempts);
        return too_long.filter_map(|line| line.last()).map(|secret| position.chance_of(secret)).sum();
    }
    // With the last guess a player would try the likeliest word of the group, whatever the strategy says.
    let groups = group_by_marks(solution.guess(), position.candidates(), position.rules().scoring);
    let best_chance = |group: &Vec<&str>| group.iter().map(|word| position.chance_of(word)).fold(0.0, f64::max);
    1.0 - groups.values().map(best_chance).sum::<f64>()
}

/// How much the mean `expected` is above `best_expected`.
pub fn extra_guesses(expected: Option<f64>, best_expected: Option<f64>) -> Option<f64> {
    Some(without_rounding_noise(expected? - best_expected?))
}

/// Equal choices must cost exactly nothing, and a fifth should read 0.2.
fn without_rounding_noise(difference: f64) -> f64 {
    const PRECISION: f64 = 1e9;
    (difference.max(0.0) * PRECISION).round() / PRECISION
}
