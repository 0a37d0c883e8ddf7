//! The search for several boards at once. `docs/wordle-search.md` describes the method.
//!
//! The secrets differ, so a guess wins one board at most, and every board takes one guess to win. What is left to
//! minimise is the *waste*: the mean number of guesses that win no board.
//!
//! | File | Job |
//! | --- | --- |
//! | `replies.rs` | The replies between words, from the same lexicon as the search for one board |
//! | `rating.rs` | A one-step rating of guesses, which decides the order in which they are tried |
//! | `state.rs` | The open boards as a small key, and how a guess splits them |
//! | `waste.rs` | The recursive search |
//!
//! This file is the way in. It runs the recursive search in passes, each wider than the last.

mod rating;
mod replies;
mod state;
#[cfg(test)]
mod tests;
mod waste;

use std::rc::Rc;

use replies::replies_between;
use state::{Sets, State};
use waste::{Search, WasteBound, Width};

use super::WordId;
use crate::search::{Meter, OutOfBudget};
use crate::wordle::Rules;

/// The most boards in a game.
pub const MAX_BOARDS: usize = 8;

/// The least work that a first strategy takes for each possible choice of secrets. Where the budget is not even that,
/// no search is started.
const WORK_PER_CHOICE_OF_SECRETS: f64 = 500.0;

/// How widely one pass searches.
#[derive(Clone, Copy)]
pub struct Pass {
    /// How many of the best rated guesses it tries first.
    first_guesses: usize,
    /// How many guesses, spread over the rated order, it may play later on besides the candidates.
    pool: usize,
    /// How many of those it tries in each later position, and how many of the candidates.
    later_guesses: usize,
}

const NARROW: Pass = Pass { first_guesses: 8, pool: 60, later_guesses: 1 };
const MEDIUM: Pass = Pass { first_guesses: 48, pool: 200, later_guesses: 2 };
const WIDE: Pass = Pass { first_guesses: 600, pool: 1000, later_guesses: 4 };
const FULL: Pass = Pass { first_guesses: usize::MAX, pool: usize::MAX, later_guesses: usize::MAX };

/// Wider passes than these change the advice too seldom to be worth the wait.
pub const PASSES_FOR_ADVICE: &[Pass] = &[NARROW, MEDIUM];
pub const PASSES_TO_A_PROOF: &[Pass] = &[NARROW, MEDIUM, WIDE, FULL];

/// The open boards, as the search takes them. A word's place in `words` is its [`WordId`].
pub struct BoardsProblem<'a> {
    /// The candidates of all the boards, and then the other guesses.
    pub words: &'a [&'a str],
    /// How likely each candidate is, beside the others of its board. None is zero.
    pub weights: &'a [f64],
    /// Each open board's candidates, in ascending order. Two boards have either the same candidates or none in common,
    /// and no more boards share a set than it has words.
    pub boards: &'a [Vec<WordId>],
    pub first_guess: FirstGuess<'a>,
    pub rules: Rules,
}

/// What the first guess may be.
#[derive(Clone, Copy)]
pub enum FirstGuess<'a> {
    Any,
    Only(WordId),
    /// Any word but these candidates, which are in ascending order. They are allowed after all if every one of them is
    /// rated above every other word, since the others may then tell nothing. A known word is played regardless.
    Except(&'a [WordId]),
}

impl FirstGuess<'_> {
    fn allows(self, guess: WordId) -> bool {
        match self {
            Self::Any => true,
            Self::Only(only) => guess == only,
            Self::Except(unwanted) => unwanted.binary_search(&guess).is_err(),
        }
    }

    /// The guesses to try, given every word's rating and any word that is sure to win a board.
    fn to_try(self, best_rated_first: &[WordId], known_word: Option<WordId>) -> Vec<WordId> {
        match (self, known_word) {
            (Self::Only(word), _) | (_, Some(word)) => vec![word],
            _ => {
                let is_allowed = |word: &WordId| self.allows(*word);
                let are_allowed_words_all_last = best_rated_first.is_sorted_by_key(is_allowed);
                best_rated_first.iter().copied().filter(|word| are_allowed_words_all_last || is_allowed(word)).collect()
            }
        }
    }
}

/// The best guess that the search found.
#[derive(Debug, Clone, Copy)]
pub struct BoardsFindings {
    pub guess: WordId,
    /// The mean of the guesses until every board is won, under a strategy that starts so. `None` if the budget ended
    /// before there was one.
    pub expected: Option<f64>,
    pub proven: bool,
}

impl BoardsProblem<'_> {
    pub fn solve(&self, passes: &[Pass], meter: &Meter) -> BoardsFindings {
        let replies = replies_between(self.words, self.rules, meter);
        let mut sets = Sets::new(self.weights, &*replies, meter);
        let start = sets.state_of(self.boards);
        let known_word = sets.known_word(start);
        let is_searchable = sets.count_secrets(start) * WORK_PER_CHOICE_OF_SECRETS <= meter.left() as f64;
        let mut search = Search::new(sets, meter);

        // 1. Small boards are often settled by their own candidates, without a look at any other word.
        let bound = if is_searchable { search.lower_bound(start).ok() } else { None };
        if let Some(WasteBound { waste, best_guess: Some(guess), .. }) = bound
            && self.first_guess.allows(guess)
        {
            return BoardsFindings { guess, expected: Some(self.guesses_with(waste)), proven: true };
        }

        // 2. Rate every word. A known word is as good as any, so then the ratings serve only the later guesses.
        let rated = rating::best_first(self, &*replies, meter);
        let first_guesses = self.first_guess.to_try(&rated, known_word);
        let mut findings = BoardsFindings { guess: first_guesses[0], expected: None, proven: false };
        // Where the boards are too large to search, or the budget has ended, the rating decides.
        if bound.is_none() {
            return findings;
        }

        // 3. Search the best rated, ever more widely.
        for pass in passes {
            let pool = spread_evenly(&rated, pass.pool);
            let has_every_word = pool.len() == self.words.len();
            search.start_pass(Width { pool, has_every_word, guesses_tried: pass.later_guesses });
            let guesses = &first_guesses[..pass.first_guesses.min(first_guesses.len())];
            if self.try_first_guesses(&mut search, start, guesses, &mut findings, meter).is_err() {
                break;
            }
            let tried_every_guess = guesses.len() == first_guesses.len() && rated.len() == self.words.len();
            findings.proven = tried_every_guess && !search.was_narrowed();
            if findings.proven {
                break;
            }
        }
        findings
    }

    /// Tries the best guess so far and then `guesses`, and keeps each improvement in `findings` as it is found.
    fn try_first_guesses(
        &self,
        search: &mut Search,
        start: State,
        guesses: &[WordId],
        findings: &mut BoardsFindings,
        meter: &Meter,
    ) -> Result<(), OutOfBudget> {
        let leader = findings.guess;
        let others = guesses.iter().copied().filter(|&guess| guess != leader);
        for (tried, guess) in std::iter::once(leader).chain(others).enumerate() {
            meter.monitor().report(tried as f32 / self.words.len() as f32);
            let waste_to_beat = findings.expected.map_or(f64::INFINITY, |expected| expected - self.guesses_with(0.0));
            if let Some(waste) = search.waste_after(start, guess, waste_to_beat)? {
                let expected = self.guesses_with(waste);
                *findings = BoardsFindings { guess, expected: Some(expected), proven: false };
                meter.monitor().report_leader(self.words[guess as usize], expected);
            }
        }
        Ok(())
    }

    /// The mean of the guesses, given the mean of those that are wasted.
    fn guesses_with(&self, waste: f64) -> f64 {
        self.boards.len() as f64 + waste
    }
}

/// Up to `count` of the `rated` guesses. The best rated would not do: they all test the letters that the first guess does.
fn spread_evenly(rated: &[WordId], count: usize) -> Rc<[WordId]> {
    rated.iter().copied().step_by(rated.len().div_ceil(count)).collect()
}
