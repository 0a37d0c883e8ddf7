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
    /// Whether the searches ran to their ends. They may still have set the rarest words aside.
    pub is_searched_out: bool,
}

impl Comparison {
    pub fn is_as_good(&self) -> bool {
        self.cost == Some(0.0)
    }
}

/// Compares `guess`, which may be any letters, with the first guess of `plan`. That is the advice for `position`.
pub fn compare(position: &Position, plan: &Plan, guess: &str, monitor: &Monitor) -> Comparison {
    let best_guess = plan.solution.guess();
    if guess == best_guess {
        return Comparison { cost: Some(0.0), gave_up_sure_win: false, is_searched_out: plan.solution.is_proven() };
    }
    if position.attempts_left() == Ok(Some(1)) {
        // Only the chance of winning counts now. A guess that cannot win wastes the whole attempt.
        let share_of_best_chance = position.chance_of(guess) / position.chance_of(best_guess);
        let cost = (1.0 - share_of_best_chance).max(0.0);
        return Comparison {
            cost: Some(cost),
            gave_up_sure_win: plan.outcome == Outcome::Found && cost > 0.0,
            is_searched_out: true,
        };
    }

    let search = |first, attempts| search_after(first, &plan.position, attempts, monitor);
    let after_guess = search(guess, plan.attempts);
    match plan.attempts {
        Some(attempts) if after_guess.outcome() != Outcome::Found => {
            compare_unsure_guess(plan, attempts, &after_guess, |first| search(first, None))
        }
        _ => {
            // The plan shared its work among many guesses. Before it is beaten, its own gets a search to itself too.
            let mut best_expected = plan.solution.expected();
            let seems_beaten = best_expected.is_none() || after_guess.expected() <= best_expected;
            if seems_beaten && !plan.solution.is_proven() {
                let searched_alone = search(best_guess, plan.attempts).expected();
                best_expected = best_expected.into_iter().chain(searched_alone).reduce(f64::min);
            }
            let is_only_sure_guess = best_expected.is_none() && plan.attempts.is_some();
            Comparison {
                cost: if is_only_sure_guess { Some(0.0) } else { extra_guesses(after_guess.expected(), best_expected) },
                gave_up_sure_win: false,
                is_searched_out: after_guess.is_proven() && plan.solution.is_proven(),
            }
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
/// and there it may look as good as a sure win. So its cost is at least the extra chance that it gives of losing.
fn compare_unsure_guess<'a>(
    plan: &'a Plan,
    attempts: usize,
    within_limit: &'a Solution,
    search_without_limit: impl Fn(&'a str) -> Solution,
) -> Comparison {
    let after_guess = search_without_limit(within_limit.guess());
    let after_best = match plan.outcome {
        Outcome::Found => plan.solution.clone(),
        _ => search_without_limit(plan.solution.guess()),
    };
    let mut cost = extra_guesses(after_guess.expected(), after_best.expected());
    let can_lose = within_limit.outcome() == Outcome::Impossible;
    if can_lose {
        let risk = |solution| chance_of_losing(&plan.position, solution, attempts);
        cost = cost.map(|cost| cost.max(without_rounding_noise(risk(&after_guess) - risk(&after_best))));
    }
    Comparison {
        cost,
        gave_up_sure_win: can_lose && plan.outcome == Outcome::Found,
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
