//! Looking back at a game: what each guess cost, and how lucky its reply was.

use std::collections::BTreeMap;

use super::search::{BRIEF, QUICK};
use super::{Clue, Mark, Position, PositionError, Rules, Scoring};
use crate::Monitor;
use crate::search::Meter;
use crate::words::WordList;

/// The work for a whole review.
pub(super) const BUDGET: u64 = 2 * QUICK + 2 * BRIEF;

/// What one guess cost, and how lucky it was.
#[derive(Debug, Clone)]
pub struct Review {
    words_before: usize,
    words_after: usize,
    luck: f64,
    verdict: Verdict,
}

#[derive(Debug, Clone)]
struct Verdict {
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
        &self.verdict.best_guess
    }

    /// How many more guesses the choice takes than the best one, on average and with best play after both. Never
    /// negative. `None` where there were too many words to tell in the time.
    pub fn cost(&self) -> Option<f64> {
        self.verdict.cost
    }

    /// Whether the best guess was sure to win within the attempts, and the one played was not.
    pub fn gave_up_sure_win(&self) -> bool {
        self.verdict.gave_up_sure_win
    }

    /// The share of the possible secrets whose reply would have left more words, ties counting half. From 0 to 1;
    /// a half is ordinary. A win leaves no words.
    pub fn luck(&self) -> f64 {
        self.luck
    }

    /// Whether the best guess and the cost are proven.
    pub fn is_proven(&self) -> bool {
        self.verdict.proven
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
    let mut position = Position::new(accepted, secrets, rules, &[])?;
    let mut turns = Vec::new();
    for clue in clues {
        let next = position.clone().after(clue)?;
        turns.push(Turn::unweighted(position, clue, rules.scoring));
        position = next;
    }
    Ok(review_turns(turns, &Meter::new(BUDGET, monitor)))
}

/// A guess that is still to be judged.
pub(super) struct Turn<'a> {
    position: Position,
    attempts: Option<usize>,
    played: &'a str,
    words_before: usize,
    words_after: usize,
    luck: f64,
}

impl<'a> Turn<'a> {
    /// `words` were possible, with these weights. The `position` may leave out the rarest.
    pub fn new(position: Position, words: &[(&str, f64)], clue: &'a Clue, scoring: Scoring) -> Self {
        let mut groups: BTreeMap<Vec<Mark>, (usize, f64)> = BTreeMap::new();
        for (word, weight) in words {
            let group = groups.entry(scoring.marks(clue.guess(), word)).or_default();
            *group = (group.0 + 1, group.1 + weight);
        }
        let (words_after, weight_after) = groups.get(clue.marks()).copied().unwrap_or_default();
        let left = |marks: &[Mark], weight| if marks.iter().all(|&mark| mark == Mark::Right) { 0.0 } else { weight };
        let actual = left(clue.marks(), weight_after);
        let halves = |(marks, &(_, weight)): (&Vec<Mark>, &(usize, f64))| {
            weight * f64::from(left(marks, weight).total_cmp(&actual) as i8 + 1)
        };
        let luck = groups.iter().map(halves).sum::<f64>() / groups.values().map(|group| 2.0 * group.1).sum::<f64>();
        let attempts = position.attempts_left().unwrap_or(None);
        Self { position, attempts, played: clue.guess(), words_before: words.len(), words_after, luck }
    }

    /// Judges by the average alone, which is quicker.
    pub fn without_limit(self) -> Self {
        Self { attempts: None, ..self }
    }

    pub fn unweighted(position: Position, clue: &'a Clue, scoring: Scoring) -> Self {
        let words: Vec<(&str, f64)> = position.candidates().map(|word| (word, 1.0)).collect();
        Self::new(position.clone(), &words, clue, scoring)
    }
}

pub(super) fn review_turns(turns: Vec<Turn>, meter: &Meter) -> Vec<Review> {
    let mut words_ahead: usize = turns.iter().map(|turn| turn.words_before).sum();
    let review = |Turn { position, attempts, played, words_before, words_after, luck }| {
        // The earliest guesses face the most words, but the last need a little too.
        meter.top_up(BRIEF / 2);
        let share = (meter.share(words_ahead) * words_before as u64).min(2 * meter.share(3));
        words_ahead -= words_before;
        let mut verdict = meter.lend(share, |meter| judge(&position, attempts, played, meter));
        let is_whole = position.candidates().len() == words_before;
        verdict.proven &= is_whole;
        verdict.gave_up_sure_win &= is_whole;
        Review { words_before, words_after, luck, verdict }
    };
    turns.into_iter().map(review).collect()
}

fn judge(position: &Position, attempts: Option<usize>, played: &str, meter: &Meter) -> Verdict {
    let search = |first, attempts: Option<usize>| {
        // Under a limit, some work is kept for a second round without it.
        let share = meter.left() * if first == Some(played) { 1 } else { 2 } / (2 + u64::from(attempts.is_some()));
        meter.lend(share, |meter| position.search(first, attempts, meter))
    };
    let (mut chosen, mut best) = (search(Some(played), attempts), search(None, attempts));
    let is_unsure = chosen.total().is_none();
    let gave_up_sure_win = is_unsure && chosen.is_proven() && best.total().is_some();
    let mut proven = chosen.is_proven() && best.is_proven();
    if is_unsure && attempts.is_some() {
        // Only play without a limit gives such a guess an average.
        chosen = search(Some(played), None);
        if best.total().is_none() {
            // With two attempts or fewer, the guess most likely to win matters more than the average.
            let likeliest = best.guess().to_owned();
            let first = attempts.is_some_and(|attempts| attempts <= 2).then_some(likeliest.as_str());
            best = position.search(first, None, meter);
        }
        proven &= chosen.is_proven() && best.is_proven();
    }
    // Rounding noise would make equal choices differ.
    let words = position.candidates().len() as f64;
    let extra = |(chosen, best): (f64, f64)| ((chosen - best).max(0.0) * words * 1e6).round() / 1e6 / words;
    let cost = chosen.expected().zip(best.expected()).map(extra);
    let can_win = position.candidates().any(|word| word == played);
    let is_as_good = if attempts == Some(1) { can_win } else { cost == Some(0.0) && !gave_up_sure_win };
    let best_guess = if is_as_good { played } else { best.guess() }.to_owned();
    Verdict { best_guess, cost: if is_as_good { Some(0.0) } else { cost }, gave_up_sure_win, proven }
}
