//! Advice for people: an everyday word, chosen for the likely secrets.

use super::plan::{Plan, best_plan};
use crate::Monitor;
use crate::search::Meter;
use crate::wordle::search::{BRIEF, QUICK};
use crate::wordle::{Position, Solution};
use crate::words::Familiarity;

/// A plan should win in time for all but the rarest words, which have this chance together.
const NEGLIGIBLE_SHARE: f64 = 0.01;

/// Where none does, words with up to this chance are set aside.
const LARGE_SHARE: f64 = 0.2;

/// A word that weighs this much, where the commonest weighs 1, is the last to be set aside however small its chance.
const COMMON_WEIGHT: f64 = 0.2;

/// Among more words than this, it is better to try many guesses than to count every word.
const CROWD: usize = 2000;

/// This much is then set aside from the start.
const SHARE_IN_A_CROWD: f64 = 0.05;

/// In hard mode, a sure win among more words than this is slow to find unless the rare ones are set aside.
const HARD_MODE_CROWD: usize = 150;

/// An obscure word is mentioned when it saves this many guesses on average.
const CLEARLY_BETTER: f64 = 0.1;

/// With less work left than this, there is no time to look for such a word.
const MIN_BUDGET_FOR_OBSCURE: u64 = BRIEF / 8;

/// From this chance on, the likeliest word may be advised though it is no everyday one.
pub const CHANCE_WORTH_A_TRY: f64 = 0.2;

const OPENER_BUDGET: u64 = QUICK * 3 / 5;
const LATER_BUDGET: u64 = BRIEF * 2 / 3;

/// What an [`Assistant`](super::Assistant) advises.
#[derive(Debug, Clone)]
pub struct Tip {
    guess: String,
    obscure: Option<String>,
    expected_guesses: Option<f64>,
}

impl Tip {
    pub(in crate::wordle) fn new(guess: &str, expected_guesses: Option<f64>) -> Self {
        Self { guess: guess.to_owned(), obscure: None, expected_guesses }
    }

    /// The word to play: legal, and an everyday one unless it is the likeliest secret or, in hard mode, the only sure
    /// way to win. It is no slur or obscenity while another word fits.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// A less familiar word, where that is clearly better.
    pub fn obscure(&self) -> Option<&str> {
        self.obscure.as_deref()
    }

    /// About how many guesses are still to make on average, this one included, if a whole strategy was found.
    pub fn expected_guesses(&self) -> Option<f64> {
        self.expected_guesses
    }
}

/// The advice for a position, with any obscure word that is clearly better.
pub fn everyday_tip(position: &Position, monitor: &Monitor) -> Tip {
    let meter = advice_meter(position, monitor);
    let plan = plan_within(position, &meter);
    Tip {
        guess: plan.solution.guess().to_owned(),
        obscure: clearly_better_obscure_word(&plan, &meter),
        expected_guesses: plan.solution.expected(),
    }
}

/// The plan behind that advice. A review measures against the same one, so a position has one best guess.
pub fn everyday_plan(position: &Position, monitor: &Monitor) -> Plan {
    plan_within(position, &advice_meter(position, monitor))
}

/// The work that one piece of advice may take.
pub fn advice_meter(position: &Position, monitor: &Monitor) -> Meter {
    Meter::new(if position.clues().is_empty() { OPENER_BUDGET } else { LATER_BUDGET }, monitor)
}

/// The best strategy in everyday words that wins in time for nearly every secret, or failing that for most. Past the
/// last attempt it plays on without a limit.
fn plan_within(position: &Position, meter: &Meter) -> Plan {
    let everyday = keeping_to_everyday_words(&position.without_offensive_words());
    let attempts = position.attempts_left().unwrap_or(None);
    let is_hard = position.rules().hard;
    let nearly_all = everyday.without_rarest_keeping_weight(NEGLIGIBLE_SHARE, COMMON_WEIGHT);
    if nearly_all.candidates().len() > CROWD {
        // With attempts to spare, a good guess decides a loss only in hard mode, and the search is quicker without a limit.
        let attempts = attempts.filter(|&attempts| is_hard || attempts <= 2);
        return best_plan(&[everyday.without_rarest(SHARE_IN_A_CROWD)], attempts, 1, meter);
    }

    // Each of these asks for less than the one before.
    let mut positions = Vec::new();
    if !is_hard || nearly_all.candidates().len() <= HARD_MODE_CROWD {
        positions.push(nearly_all);
    }
    let common = everyday.without_rarest_keeping_weight(LARGE_SHARE, COMMON_WEIGHT);
    positions.push(common);
    positions.push(everyday.without_rarest(LARGE_SHARE));
    positions.dedup_by_key(|position| position.candidates().len());
    if is_hard {
        // Hard mode leaves so few legal guesses that the only sure one may be an obscure word that fits.
        let fitting: Vec<&str> = everyday.candidates().collect();
        positions.insert(1, positions[0].guessing_everyday_words(&fitting));
    }
    best_plan(&positions, attempts, 1, meter)
}

/// The best of all guesses, if it is obscure and clearly better even with only everyday words after it.
fn clearly_better_obscure_word(plan: &Plan, meter: &Meter) -> Option<String> {
    if meter.left() <= MIN_BUDGET_FOR_OBSCURE {
        return None;
    }
    let to_beat = plan.solution.expected()? - CLEARLY_BETTER;
    let is_clearly_better = |other: &Solution| other.expected().is_some_and(|expected| expected < to_beat);

    let any_words = plan.position.guessing_any_word();
    let best_of_all = meter.lend(meter.fraction(2, 3), |meter| any_words.search(None, plan.attempts, meter));
    let word = best_of_all.guess();
    if !is_clearly_better(&best_of_all) || plan.position.familiarity(word) != Familiarity::Obscure {
        return None;
    }
    let with_everyday_words_after = plan.position.search(Some(word), plan.attempts, meter);
    is_clearly_better(&with_everyday_words_after).then(|| word.to_owned())
}

/// The same position, where only everyday words may be guessed. The likeliest secrets are let in too, if none of them is
/// an everyday word, and they are well worth a try or this is the last attempt.
fn keeping_to_everyday_words(position: &Position) -> Position {
    let candidates = position.likeliest_first();
    let top_weight = candidates[0].weight;
    let equally_likely = candidates.iter().take_while(|candidate| candidate.weight == top_weight);
    let likeliest: Vec<&str> = equally_likely.map(|candidate| candidate.word).collect();

    let are_all_obscure = likeliest.iter().all(|word| position.familiarity(word) != Familiarity::Everyday);
    let is_last_attempt = position.attempts_left() == Ok(Some(1));
    let are_worth_a_try = is_last_attempt || top_weight / position.total_weight() >= CHANCE_WORTH_A_TRY;
    position.guessing_everyday_words(if are_all_obscure && are_worth_a_try { &likeliest } else { &[] })
}
