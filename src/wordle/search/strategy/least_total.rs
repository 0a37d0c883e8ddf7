//! The least total of a position, by branch and bound.
//!
//! Each function takes a cutoff: the total that has to be beaten for the result to matter. A result below the cutoff is
//! exact. Any other result is only a lower bound.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::Search;
use super::feasibility::GuessFeasibility;
use super::guess_loop::{GuessEvaluator, try_guesses};
use crate::search::OutOfBudget;
use crate::wordle::search::cost;
use crate::wordle::search::lower_bounds::scan::{RatedGuess, guesses_to_try};
use crate::wordle::search::positions::{GuessIndex, INFINITE, Node, Partition, ReplyCode, Total, WordId};
use crate::wordle::search::tables::Bounds;

/// A guess, and the total of the best strategy that starts with it.
#[derive(Clone, Copy)]
struct BestGuess {
    word: WordId,
    total: Total,
}

/// A group whose total is not known yet.
#[derive(Clone, Copy)]
struct OpenGroup {
    group: usize,
    lower_bound: Total,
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

    /// The least total of a position whose next guess is fixed, given the `partition` that the guess makes.
    ///
    /// The sum over the groups starts as a cheap lower bound, and rises step by step. Every group gets a cheap bound
    /// before any gets a dearer one, since the sum may reach the cutoff at any point.
    pub(super) fn total_after<R: ReplyCode>(
        &self,
        node: Node<R>,
        partition: &Partition,
        cutoff: Total,
    ) -> Result<Total, OutOfBudget> {
        let meter = node.context().meter;
        meter.check()?;
        if node.attempts == partition.guesses_made && !partition.is_all_won() {
            return Ok(INFINITE);
        }

        // 1. Count each group at its known lower bound, or else at its ideal total.
        let mut total = partition.ideal_total(node);
        let mut unknown_groups = Vec::new();
        let mut open_groups = Vec::new();
        for group in 0..partition.group_count() {
            let child = partition.child(node, group);
            meter.count(cost::TABLE_LOOKUP);
            if let Some(bounds) = self.known_bounds(child) {
                total += bounds.lower - child.ideal_total();
                if !bounds.is_exact() {
                    open_groups.push(OpenGroup { group, lower_bound: bounds.lower });
                }
            } else {
                unknown_groups.push(group);
            }
            if total >= cutoff {
                return Ok(total);
            }
        }

        // 2. Without a cutoff only a loss can end the search early, so look for one first.
        let looks_for_a_loss = cutoff == INFINITE;
        if looks_for_a_loss && matches!(self.feasibility_after(node, partition)?, GuessFeasibility::Lost(_)) {
            return Ok(INFINITE);
        }

        // 3. Count each unknown group at its one-ply bound. Step 2, if it ran, has already stored that.
        for group in unknown_groups {
            let child = partition.child(node, group);
            let bounds = if looks_for_a_loss { self.bounds(child)? } else { self.look_one_ply_ahead(child)? };
            total += bounds.lower - child.ideal_total();
            if total >= cutoff {
                return Ok(total);
            }
            if !bounds.is_exact() {
                open_groups.push(OpenGroup { group, lower_bound: bounds.lower });
            }
        }

        // 4. Where a group may well be lost, find that out before paying for its total. The smallest go first, and
        // they have the highest numbers.
        open_groups.sort_unstable_by_key(|open| Reverse(open.group));
        for open in &open_groups {
            let child = partition.child(node, open.group);
            if self.is_loss_likely(child) && self.is_lost(child)? {
                return Ok(INFINITE);
            }
        }

        // 5. Solve the groups. Small groups raise the lower bound most for the work spent, so they go first. After a
        //    first guess outside hard mode, measurements favour the opposite order.
        if node.depth == 0 && !node.context().hard {
            open_groups.reverse();
        }
        self.solve_groups(node, partition, &open_groups, total, cutoff)
    }

    /// Raises `total`, which counts each open group at its lower bound, by what those groups really cost.
    fn solve_groups<R: ReplyCode>(
        &self,
        node: Node<R>,
        partition: &Partition,
        open_groups: &[OpenGroup],
        total: Total,
        cutoff: Total,
    ) -> Result<Total, OutOfBudget> {
        let total = AtomicU64::new(total);
        let is_worth_threads = node.size() >= node.context().thresholds.min_size_for_threads;
        self.threads.for_each(open_groups.len(), is_worth_threads, |index| {
            if self.reports_progress_by_group && node.depth == 0 {
                node.context().meter.monitor().report(share_of_work_before(index, open_groups, partition));
            }
            let slack = cutoff.saturating_sub(total.load(Relaxed));
            if slack == 0 {
                return Ok(ControlFlow::Break(()));
            }
            let OpenGroup { group, lower_bound } = open_groups[index];
            let group_cutoff = if cutoff == INFINITE { INFINITE } else { lower_bound + slack };
            let solved = self.solve_position(partition.child(node, group), group_cutoff)?;
            let rise = solved.lower.saturating_sub(lower_bound);
            // The update never declines, so it cannot fail.
            let _ = total.fetch_update(Relaxed, Relaxed, |total| Some(INFINITE.min(total + rise)));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(total.into_inner())
    }
}

/// A group's work grows about as the square of its size.
fn share_of_work_before(index: usize, open_groups: &[OpenGroup], partition: &Partition) -> f32 {
    let work = |groups: &[OpenGroup]| groups.iter().map(|open| partition.group(open.group).len().pow(2)).sum::<usize>();
    work(&open_groups[..index]) as f32 / work(open_groups) as f32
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
