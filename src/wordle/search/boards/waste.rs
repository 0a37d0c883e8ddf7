//! The recursive search for the least waste: the mean number of guesses that win no board.
//!
//! It rests on two facts.
//!
//! - A known word can be played at once. It has to be played some time, wastes nothing, and its replies can only help.
//! - A guess that cannot win wastes one. So a lower bound is the waste in an easier game, where such a guess reveals
//!   every secret. Only candidates matter there, so that game is quick to search, and it is often exact.

use std::ops::ControlFlow;
use std::rc::Rc;

use foldhash::HashMap;

use super::rating::{RatedBoard, Rater};
use super::state::{Branch, Sets, SharedSet, State};
use crate::search::{Meter, OutOfBudget};
use crate::wordle::search::WordId;

/// The transposition table is emptied when it has this many states. That loses work, but no truth.
const MAX_STATES: usize = 3_500_000;

/// A guess with more unsettled branches than this could never be searched, and listing them would exhaust the memory.
const MAX_UNSETTLED_BRANCHES: usize = 1 << 22;

/// In the easier game, a candidate that misses more often than this counts as its miss chance alone. Following it would
/// take long, and could add little to a bound that is never above one.
const MAX_MISS_CHANCE_TO_FOLLOW: f64 = 0.85;

/// What each step counts against the budget.
const FOLLOWING_A_BRANCH: usize = 70;
const TRYING_A_GUESS: usize = 200;
const LOOKING_AT_A_CANDIDATE: usize = 30;

/// Sums of chances differ by rounding errors, which must not pass for improvements.
fn is_less(waste: f64, other: f64) -> bool {
    waste < other - 1e-9
}

/// What is known of a state's least waste.
#[derive(Debug, Clone, Copy)]
pub struct WasteBound {
    /// A lower bound, unless `is_settled`.
    pub waste: f64,
    /// Whether a strategy achieves `waste`, and the search knows of no better one within its width.
    is_settled: bool,
    /// The start of that strategy. `None` unless it is settled and a board is open.
    pub best_guess: Option<WordId>,
}

impl WasteBound {
    fn settled(waste: f64, best_guess: Option<WordId>) -> Self {
        Self { waste, is_settled: true, best_guess }
    }

    fn at_least(waste: f64) -> Self {
        Self { waste, is_settled: false, best_guess: None }
    }
}

/// Which guesses the search tries in a state.
#[derive(Default)]
pub struct Width {
    /// What may be guessed besides the state's candidates.
    pub pool: Rc<[WordId]>,
    /// Whether the pool leaves no word out.
    pub has_every_word: bool,
    /// How many of the candidates are tried, and how many of the pool.
    pub guesses_tried: usize,
}

pub struct Search<'a> {
    sets: Sets<'a>,
    meter: &'a Meter,
    rater: Rater,
    width: Width,
    table: HashMap<State, WasteBound>,
    was_narrowed: bool,
}

impl<'a> Search<'a> {
    pub fn new(sets: Sets<'a>, meter: &'a Meter) -> Self {
        let rater = Rater::new(sets.weights.len());
        Self { sets, meter, rater, width: Width::default(), table: HashMap::default(), was_narrowed: false }
    }

    /// Forgets what a narrower search settled.
    pub fn start_pass(&mut self, width: Width) {
        if self.was_narrowed {
            self.table.clear();
        }
        self.width = width;
        self.was_narrowed = false;
    }

    /// Whether any result depends on the width. If none does, all of them are exact.
    pub fn was_narrowed(&self) -> bool {
        self.was_narrowed
    }

    /// The waste of the best strategy that starts with `guess`, or `None` if that is no less than `waste_to_beat`.
    pub fn waste_after(&mut self, state: State, guess: WordId, waste_to_beat: f64) -> Result<Option<f64>, OutOfBudget> {
        // 1. Sum the lower bounds of all the branches. Most guesses fail here, which is cheap.
        let mut unsettled = Vec::new();
        let Some(mut waste) = self.lower_bound_after(state, guess, waste_to_beat, &mut |branch, bound| {
            unsettled.push((branch, bound));
            if unsettled.len() > MAX_UNSETTLED_BRANCHES { Err(OutOfBudget) } else { Ok(()) }
        })?
        else {
            return Ok(None);
        };

        // 2. Replace each bound by the true waste, for as long as the guess can still be better.
        for (branch, bound) in unsettled {
            waste += branch.chance * (self.least_waste(branch.state)? - bound);
            if !is_less(waste, waste_to_beat) {
                return Ok(None);
            }
        }
        Ok(Some(waste))
    }

    fn least_waste(&mut self, state: State) -> Result<f64, OutOfBudget> {
        let bound = self.lower_bound(state)?;
        if bound.is_settled {
            return Ok(bound.waste);
        }
        let mut best = WasteBound::settled(f64::INFINITY, None);
        if let Some(word) = self.sets.known_word(state) {
            self.improve(&mut best, state, &[word])?;
        } else {
            let candidates = self.sets.candidates(state);
            let candidates = self.best_rated(state, &candidates)?;
            self.improve(&mut best, state, &candidates)?;
            // Any other guess wastes at least one, so it can help only if the best candidate wastes more.
            if is_less(1.0, best.waste) {
                self.was_narrowed |= !self.width.has_every_word;
                let others = self.best_rated(state, &Rc::clone(&self.width.pool))?;
                self.improve(&mut best, state, &others)?;
            }
        }
        self.remember(state, best);
        Ok(best.waste)
    }

    fn improve(&mut self, best: &mut WasteBound, state: State, guesses: &[WordId]) -> Result<(), OutOfBudget> {
        for &guess in guesses {
            if let Some(waste) = self.waste_after(state, guess, best.waste)? {
                *best = WasteBound::settled(waste, Some(guess));
            }
        }
        Ok(())
    }

    /// As many of `guesses` as the width allows, best rated first. Each of them tells something, so the recursion ends.
    fn best_rated(&mut self, state: State, guesses: &[WordId]) -> Result<Vec<WordId>, OutOfBudget> {
        let as_rated =
            |shared: SharedSet| RatedBoard::new(self.sets.words(shared.set), shared.boards, self.sets.weights);
        let boards: Vec<RatedBoard> = state.shared_sets().map(as_rated).collect();
        let work_per_guess: usize = boards.iter().map(RatedBoard::work_per_guess).sum();
        self.meter.charge(work_per_guess * guesses.len())?;

        let mut ratings = Vec::with_capacity(guesses.len());
        for &guess in guesses {
            let numbers = self.sets.group_numbers(guess)?;
            let group_of = |&word: &WordId| numbers[word as usize];
            let is_split = |shared: SharedSet| {
                let words = self.sets.words(shared.set);
                words.iter().any(|word| group_of(word) != group_of(&words[0]))
            };
            if state.shared_sets().any(is_split) {
                let rate = |board: &RatedBoard| self.rater.rate(guess, board, board.words.iter().map(group_of));
                ratings.push((guess, boards.iter().map(rate).sum::<f32>()));
            }
        }
        ratings.sort_by(|(_, rating), (_, other)| other.total_cmp(rating));
        if ratings.len() > self.width.guesses_tried {
            self.was_narrowed = true;
            // Guesses with the same rating nearly always split the words alike, and would use up the width.
            ratings.dedup_by_key(|(_, rating)| *rating);
            ratings.truncate(self.width.guesses_tried);
        }
        Ok(ratings.into_iter().map(|(guess, _)| guess).collect())
    }

    /// The best that is known of `state`: its settled waste, or else its waste in the easier game. In a narrowed pass a
    /// settled waste may be above the least, so this bounds only what that pass can find.
    pub fn lower_bound(&mut self, state: State) -> Result<WasteBound, OutOfBudget> {
        if self.sets.are_all_known(state) {
            return Ok(WasteBound::settled(0.0, self.sets.known_word(state)));
        }
        if let Some(&bound) = self.table.get(&state) {
            return Ok(bound);
        }
        let bound = match self.sets.known_word(state) {
            Some(word) => self.bound_of_guess(state, word, f64::INFINITY)?.expect("any waste is finite"),
            None => self.bound_of_best_candidate(state)?,
        };
        self.remember(state, bound);
        Ok(bound)
    }

    fn bound_of_best_candidate(&mut self, state: State) -> Result<WasteBound, OutOfBudget> {
        // A guess that cannot win would end the easier game with a waste of one.
        let mut best = WasteBound::at_least(1.0);
        for guess in self.sets.candidates(state) {
            self.meter.count(LOOKING_AT_A_CANDIDATE);
            let miss_chance = 1.0 - self.sets.win_chance(state, guess);
            if !is_less(miss_chance, best.waste) {
                continue;
            }
            if miss_chance > MAX_MISS_CHANCE_TO_FOLLOW {
                best = WasteBound::at_least(miss_chance);
            } else if let Some(better) = self.bound_of_guess(state, guess, best.waste)? {
                best = better;
            }
        }
        Ok(best)
    }

    fn bound_of_guess(
        &mut self,
        state: State,
        guess: WordId,
        waste_to_beat: f64,
    ) -> Result<Option<WasteBound>, OutOfBudget> {
        let mut is_settled = true;
        let waste = self.lower_bound_after(state, guess, waste_to_beat, &mut |_, _| {
            is_settled = false;
            Ok(())
        })?;
        Ok(waste.map(
            |waste| if is_settled { WasteBound::settled(waste, Some(guess)) } else { WasteBound::at_least(waste) },
        ))
    }

    /// A lower bound on the waste of starting with `guess`, or `None` as soon as it reaches `waste_to_beat`. It reports
    /// each branch that is not settled, with that branch's bound.
    fn lower_bound_after(
        &mut self,
        state: State,
        guess: WordId,
        waste_to_beat: f64,
        report_unsettled: &mut dyn FnMut(Branch, f64) -> Result<(), OutOfBudget>,
    ) -> Result<Option<f64>, OutOfBudget> {
        self.meter.charge(TRYING_A_GUESS)?;
        let mut waste = 1.0 - self.sets.win_chance(state, guess);
        if !is_less(waste, waste_to_beat) {
            return Ok(None);
        }
        let splits: Vec<Rc<[Branch]>> =
            state.shared_sets().map(|shared| self.sets.split(shared, guess)).collect::<Result<_, _>>()?;
        let outcome = for_each_combination(&splits, Branch::CERTAIN, &mut |branch| {
            let bound = match self.meter.charge(FOLLOWING_A_BRANCH).and_then(|()| self.lower_bound(branch.state)) {
                Ok(bound) => bound,
                Err(error) => return ControlFlow::Break(Err(error)),
            };
            if !bound.is_settled
                && let Err(error) = report_unsettled(branch, bound.waste)
            {
                return ControlFlow::Break(Err(error));
            }
            waste += branch.chance * bound.waste;
            if is_less(waste, waste_to_beat) { ControlFlow::Continue(()) } else { ControlFlow::Break(Ok(None)) }
        });
        outcome.break_value().unwrap_or(Ok(Some(waste)))
    }

    fn remember(&mut self, state: State, bound: WasteBound) {
        if self.table.len() >= MAX_STATES {
            self.table.clear();
        }
        self.table.insert(state, bound);
    }
}

/// Visits every way to take one branch from each of the `splits`. They are independent, so their chances multiply.
fn for_each_combination<T>(
    splits: &[Rc<[Branch]>],
    so_far: Branch,
    visit: &mut impl FnMut(Branch) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let Some((branches, later_splits)) = splits.split_first() else { return visit(so_far) };
    for branch in branches.iter() {
        let combined = Branch { chance: so_far.chance * branch.chance, state: so_far.state.joined(&branch.state) };
        for_each_combination(later_splits, combined, visit)?;
    }
    ControlFlow::Continue(())
}
