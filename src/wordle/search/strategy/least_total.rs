//! The least total of a position, by branch and bound.
//!
//! Each function takes a cutoff: the total that has to be beaten for the result to matter. A result below the cutoff is
//! exact. Any other result is only a lower bound.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::Search;
use super::guess_loop::{GuessEvaluator, try_guesses};
use crate::search::OutOfBudget;
use crate::wordle::search::lower_bounds::scan::{RatedGuess, guesses_to_try};
use crate::wordle::search::positions::{GuessIndex, Node, Partition, ReplyCode, Total, WordId};
use crate::wordle::search::tables::Bounds;

/// A guess, and the total of the best strategy that starts with it.
#[derive(Clone, Copy)]
struct BestGuess {
    word: WordId,
    total: Total,
}

impl Search {
    /// Searches a position until its bounds meet, or until the lower one reaches `cutoff`.
    pub(super) fn solve_position<R: ReplyCode>(&self, node: Node<R>, cutoff: Total) -> Result<Bounds, OutOfBudget> {
        let known = self.bounds(node)?;
        if known.is_exact() || known.lower >= cutoff {
            return Ok(known);
        }
        if node.is_too_deep() {
            return Err(OutOfBudget);
        }
        let to_beat = cutoff.min(known.upper);
        let best = if node.is_worth_a_subproblem() {
            node.in_own_subproblem(|node| self.best_guess(node, known.lower, to_beat))?
        } else {
            self.best_guess(node, known.lower, to_beat)?
        };
        let found = match best {
            Some(best) => Bounds::exactly(best.total, best.word),
            None => Bounds { lower: to_beat, ..known },
        };
        self.remember(node, found);
        Ok(found)
    }

    /// The best guess that costs less than `cutoff`, if any does. None can cost less than `lower_bound`.
    fn best_guess<R: ReplyCode>(
        &self,
        node: Node<R>,
        lower_bound: Total,
        cutoff: Total,
    ) -> Result<Option<BestGuess>, OutOfBudget> {
        // 1. List the guesses that neither a trap nor their one-ply bound rules out.
        let viable = self.traps.viable_guesses(node);
        let mut guesses = guesses_to_try(node, &viable.guesses, cutoff, self.beam_width, 1)?;
        let incumbent = Incumbent { search: self, node, lower_bound, to_beat: cutoff.into(), best: Mutex::new(None) };

        // 2. Try the most promising. It usually rules out most of the others, which then need no sorting.
        if let Some(first) = guesses.iter().copied().min() {
            incumbent.try_guess(first)?;
            let cutoff = incumbent.cutoff();
            guesses.retain(|rated| rated.lower_bound < cutoff && rated.guess != first.guess);
        }

        // 3. If many are left, start again in a smaller subproblem, where dominance removes most of them. Building it
        // takes about one step for each guess of this one, and trying a guess takes at least one for each candidate.
        let are_many_left = guesses.len() * node.size() > node.subproblem.guesses.len();
        if are_many_left && node.can_narrow_subproblem() {
            let better = node.in_own_subproblem(|node| self.best_guess(node, lower_bound, incumbent.cutoff()))?;
            return Ok(better.or(incumbent.into_best()));
        }

        // 4. Otherwise try the rest in order.
        guesses.sort_unstable();
        try_guesses(self, node, guesses, &incumbent)?;
        Ok(incumbent.into_best())
    }
}

/// The best guess so far in one position, shared by the threads that work on it.
struct Incumbent<'a, R> {
    search: &'a Search,
    node: Node<'a, R>,
    /// No guess can cost less.
    lower_bound: Total,
    /// The total of `best`, or the caller's cutoff while there is none. It can be read without the lock.
    to_beat: AtomicU64,
    best: Mutex<Option<BestGuess>>,
}

impl<R> Incumbent<'_, R> {
    fn into_best(self) -> Option<BestGuess> {
        self.best.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R: ReplyCode> GuessEvaluator for Incumbent<'_, R> {
    fn cutoff(&self) -> Total {
        let to_beat = self.to_beat.load(Relaxed);
        // Once a guess has met the lower bound, a cutoff of zero drops all the others.
        if to_beat <= self.lower_bound { 0 } else { to_beat }
    }

    fn index_in_subproblem(&self, guess: u32) -> Option<GuessIndex> {
        Some(guess)
    }

    fn partition(&self, guess: u32) -> Partition {
        Partition::by_guess(self.node, guess)
    }

    fn try_guess(&self, rated: RatedGuess) -> Result<(), OutOfBudget> {
        let cutoff = self.cutoff();
        if rated.lower_bound >= cutoff {
            return Ok(());
        }
        let total = self.search.total_after(self.node, &self.partition(rated.guess), cutoff)?;
        if total < cutoff {
            let mut best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
            // Another thread may have found a better guess meanwhile.
            if total < self.to_beat.fetch_min(total, Relaxed) {
                *best = Some(BestGuess { word: self.node.subproblem.word(rated.guess), total });
            }
        }
        Ok(())
    }
}
