//! Looking back at a game: what each guess cost, and how lucky its reply was.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::everyday::likely_part;
use crate::Monitor;
use crate::search::Meter;
use crate::wordle::search::{BRIEF, QUICK};
use crate::wordle::{Clue, Mark, Outcome, Position, PositionError, Rules};
use crate::words::WordList;

/// The work for a whole review. A unit of weighted search takes longer, so fewer fit in the same time.
pub const UNWEIGHTED_REVIEW_BUDGET: u64 = 2 * QUICK + 2 * BRIEF;
pub const WEIGHTED_REVIEW_BUDGET: u64 = QUICK * 4 / 3;
const MIN_BUDGET_PER_GUESS: u64 = BRIEF / 2;

/// Where rare words are set aside and more than this many remain, guesses are compared by their averages alone.
const MAX_WORDS_FOR_A_LIMIT: usize = 400;

/// What one guess cost, and how lucky it was.
#[derive(Debug, Clone)]
pub struct Review {
    words_before: usize,
    words_after: usize,
    luck: f64,
    comparison: Comparison,
}

/// How the guess that was played compares with the best one.
#[derive(Debug, Clone)]
struct Comparison {
    best_guess: String,
    cost: Option<f64>,
    gave_up_sure_win: bool,
    proven: bool,
}

impl Review {
    /// How many secrets were possible before the guess.
    pub fn words_before(&self) -> usize {
        self.words_before
    }

    /// How many secrets its reply left.
    pub fn words_after(&self) -> usize {
        self.words_after
    }

    /// The best guess that was found; the one played, if that was as good.
    pub fn best_guess(&self) -> &str {
        &self.comparison.best_guess
    }

    /// How many more guesses the choice takes than the best one, on average and with best play after both. Never
    /// negative. `None` where there were too many words to tell in the time.
    pub fn cost(&self) -> Option<f64> {
        self.comparison.cost
    }

    /// Whether the best guess was sure to win within the attempts, and the one played was not.
    pub fn gave_up_sure_win(&self) -> bool {
        self.comparison.gave_up_sure_win
    }

    /// The share of the possible secrets whose reply would have left more words, ties counting half. From 0 to 1;
    /// a half is ordinary. A win leaves no words.
    pub fn luck(&self) -> f64 {
        self.luck
    }

    /// Whether the best guess and the cost are proven.
    pub fn is_proven(&self) -> bool {
        self.comparison.proven
    }
}

/// Reviews each guess of a game, in about two seconds at most. Once `monitor` is stopped, the rest is guessed at.
///
/// ```
/// use weasel_words::wordle::{Rules, review};
/// use weasel_words::{Monitor, words::WordList};
///
/// let secrets: WordList = ["fight", "light", "might", "night", "sight"].into_iter().collect();
/// let accepted: WordList = ["films"].into_iter().collect();
/// let reviews = review(&accepted, &secrets, Rules::default(), &["fight=-gggg".parse()?], &Monitor::default())?;
/// assert_eq!((reviews[0].words_before(), reviews[0].words_after()), (5, 4));
/// assert_eq!((reviews[0].best_guess(), reviews[0].cost()), ("films", Some(0.6)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`Position::new`].
pub fn review(
    accepted: &WordList,
    secrets: &WordList,
    rules: Rules,
    clues: &[Clue],
    monitor: &Monitor,
) -> Result<Vec<Review>, PositionError> {
    let mut positions = vec![Position::new(accepted, secrets, rules, &[])?];
    for (turn, clue) in clues.iter().enumerate() {
        positions.push(positions[turn].after(clue)?);
    }
    Ok(review_guesses(&positions, clues, UNWEIGHTED_REVIEW_BUDGET, monitor))
}

/// Reviews each of `clues`, given the position in which its guess was made.
pub fn review_guesses(positions: &[Position], clues: &[Clue], budget: u64, monitor: &Monitor) -> Vec<Review> {
    let meter = Meter::new(budget, monitor);
    let mut words_ahead: usize = positions.iter().take(clues.len()).map(|position| position.candidates().len()).sum();
    let mut reviews = Vec::new();
    for (position, clue) in positions.iter().zip(clues) {
        // The budget is shared by the number of words faced, but the last guesses need a little too.
        let words_before = position.candidates().len();
        meter.top_up(MIN_BUDGET_PER_GUESS);
        let budget = meter.fraction(words_before as u64, words_ahead).min(meter.fraction(2, 3));
        words_ahead -= words_before;

        let comparison = meter.lend(budget, |meter| compare_with_best(position, clue.guess(), meter));
        let words_after = position.candidates().filter(|word| clue.fits(word, position.rules().scoring)).count();
        reviews.push(Review { words_before, words_after, luck: luck(position, clue), comparison });
    }
    reviews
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

fn compare_with_best(whole: &Position, played: &str, meter: &Meter) -> Comparison {
    let position = likely_part(whole);
    let has_every_word = position.candidates().len() == whole.candidates().len();
    let attempts = if has_every_word || position.candidates().len() <= MAX_WORDS_FOR_A_LIMIT {
        position.attempts_left().unwrap_or(None)
    } else {
        None
    };

    // 1. Search both guesses. Under a limit, some work is kept for step 2.
    let parts = if attempts.is_some() { 3 } else { 2 };
    let search = |first, attempts, budget| meter.lend(budget, |meter| position.search(first, attempts, meter));
    let mut after_played = search(Some(played), attempts, meter.fraction(1, parts));
    let mut best = search(None, attempts, meter.fraction(2, parts));
    let is_sure_to_win = after_played.outcome() == Outcome::Found;
    let gave_up_sure_win = after_played.outcome() == Outcome::Impossible && best.outcome() == Outcome::Found;
    let mut proven = after_played.is_proven() && best.is_proven();

    // 2. A guess that is not sure to win has an average only in a game without a limit.
    if !is_sure_to_win && let Some(attempts) = attempts {
        after_played = search(Some(played), None, meter.share(2));
        if best.outcome() != Outcome::Found {
            // With two attempts or fewer, the guess that most often wins matters more than the average.
            let most_often_winning = best.guess().to_owned();
            best = position.search((attempts <= 2).then_some(&most_often_winning), None, meter);
        }
        proven &= after_played.is_proven() && best.is_proven();
    }

    // 3. Compare them.
    let cost = after_played.expected().zip(best.expected());
    let cost = cost.map(|(played, best)| without_rounding_noise(played - best, position.candidates().len()));
    let is_as_good = match attempts {
        Some(1) => position.is_candidate(played),
        _ => cost == Some(0.0) && !gave_up_sure_win,
    };
    Comparison {
        best_guess: if is_as_good { played } else { best.guess() }.to_owned(),
        cost: if is_as_good { Some(0.0) } else { cost },
        gave_up_sure_win: gave_up_sure_win && has_every_word,
        proven: proven && has_every_word,
    }
}

/// Rounds a difference between two means over so many words, so that equal choices cost exactly nothing.
fn without_rounding_noise(difference: f64, words: usize) -> f64 {
    const PRECISION: f64 = 1e6;
    let difference_in_total = difference.max(0.0) * words as f64;
    (difference_in_total * PRECISION).round() / PRECISION / words as f64
}
