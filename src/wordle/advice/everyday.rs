//! Advice for people: an everyday word, chosen for the likely secrets.

use super::plan::{Plan, best_plan};
use crate::Monitor;
use crate::search::Meter;
use crate::wordle::search::{BRIEF, QUICK};
use crate::wordle::{Position, Solution};

/// The rarest words are set aside up to this chance in all, so that they do not bend the strategy.
const NEGLIGIBLE_SHARE: f64 = 0.01;

/// More are set aside where no strategy wins all the rest in time.
const WIDER_SHARES: [f64; 2] = [0.05, 0.2];

/// Among more likely words than this, it is better to try many guesses than to count every word and attempt.
const MAX_WORDS_FOR_CARE: usize = 2000;

/// An obscure word is mentioned when it saves this many guesses on average.
const CLEARLY_BETTER: f64 = 0.1;

/// With less work left than this, there is no time to look for such a word.
const MIN_BUDGET_FOR_OBSCURE: u64 = BRIEF / 8;

/// From this chance on, the likeliest word may be advised though it is no everyday one.
const CHANCE_WORTH_A_TRY: f64 = 0.2;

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
    /// The word to play: legal, and an everyday, inoffensive one unless it is the likeliest secret.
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

/// The best everyday guess that wins in time for nearly every secret, or failing that for most. Past the last attempt
/// it plays on without a limit.
pub fn everyday_tip(position: &Position, monitor: &Monitor) -> Tip {
    let meter = Meter::new(if position.clues().is_empty() { OPENER_BUDGET } else { LATER_BUDGET }, monitor);
    let everyday = keeping_to_everyday_words(position);
    let mut positions = vec![likely_part(&everyday)];
    let mut attempts = None;
    if !is_crowded(position) {
        attempts = position.attempts_left().unwrap_or(None);
        positions.extend(WIDER_SHARES.map(|share| everyday.without_rarest(share)));
        positions.dedup_by_key(|position| position.candidates().len());
    }
    let plan = best_plan(&positions, attempts, 1, &meter);
    Tip {
        guess: plan.solution.guess().to_owned(),
        obscure: clearly_better_obscure_word(&plan, &meter),
        expected_guesses: plan.solution.expected(),
    }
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
    if !is_clearly_better(&best_of_all) || plan.position.is_everyday(word) {
        return None;
    }
    let with_everyday_words_after = plan.position.search(Some(word), plan.attempts, meter);
    is_clearly_better(&with_everyday_words_after).then(|| word.to_owned())
}

/// The same position, where only everyday words may be guessed. The likeliest secrets are let in too, if they are well
/// worth a try and none of them is an everyday word.
pub fn keeping_to_everyday_words(position: &Position) -> Position {
    let candidates = position.likeliest_first();
    let top_weight = candidates[0].weight;
    let equally_likely = candidates.iter().take_while(|candidate| candidate.weight == top_weight);
    let likeliest: Vec<&str> = equally_likely.map(|candidate| candidate.word).collect();
    let are_worth_a_try = top_weight / position.total_weight() >= CHANCE_WORTH_A_TRY;
    let are_all_obscure = !likeliest.iter().any(|word| position.is_everyday(word));
    position.guessing_everyday_words(if are_worth_a_try && are_all_obscure { &likeliest } else { &[] })
}

/// The position without the words that are too rare to plan for.
pub fn likely_part(position: &Position) -> Position {
    position.without_rarest(if is_crowded(position) { WIDER_SHARES[0] } else { NEGLIGIBLE_SHARE })
}

fn is_crowded(position: &Position) -> bool {
    position.without_rarest(NEGLIGIBLE_SHARE).candidates().len() > MAX_WORDS_FOR_CARE
}
