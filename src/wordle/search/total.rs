//! The least total of a position, by branch and bound.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::Search;
use super::cell::Cell;
use super::cost;
use super::lexicon::Word;
use super::memo::{Bounds, NEVER, Total};
use super::node::{MAX_DEPTH, Node};
use super::scan::Ranked;
use super::split::Split;
use super::trial::Judge;
use crate::search::Spent;

/// The best guess so far in one position, shared by the threads that work on it.
struct Incumbent<'a, C> {
    search: &'a Search<'a, C>,
    node: Node<'a, C>,
    /// No guess can cost less.
    floor: Total,
    total: AtomicU64,
    guess: Mutex<Option<Word>>,
}

impl<C: Cell> Judge for Incumbent<'_, C> {
    fn ceiling(&self) -> Total {
        Some(self.total.load(Relaxed)).filter(|&total| total > self.floor).unwrap_or(0)
    }

    fn index(&self, guess: u32) -> Option<u32> {
        Some(guess)
    }

    fn split(&self, guess: u32) -> Split {
        self.search.split(self.node, guess)
    }

    fn try_guess(&self, Ranked { guess, floor, .. }: Ranked) -> Result<(), Spent> {
        let ceiling = self.ceiling();
        let total =
            if floor < ceiling { self.search.total_after(self.node, &self.split(guess), ceiling)? } else { floor };
        if total < ceiling {
            let mut best = self.guess.lock().unwrap_or_else(PoisonError::into_inner);
            if total < self.total.fetch_min(total, Relaxed) {
                *best = Some(self.node.frame.word(guess));
            }
        }
        Ok(())
    }
}

impl<C: Cell> Search<'_, C> {
    /// The least total of a position if that is under `ceiling`, and otherwise a floor of at least `ceiling`.
    pub(super) fn total(&self, node: Node<C>, ceiling: Total) -> Result<Total, Spent> {
        self.tighten(node, ceiling).map(|bounds| bounds.floor)
    }

    /// Searches until the bounds of a position meet, or their floor reaches `ceiling`.
    pub(super) fn tighten(&self, node: Node<C>, ceiling: Total) -> Result<Bounds, Spent> {
        let known = self.bounds(node)?;
        if known.is_settled() || known.floor >= ceiling {
            return Ok(known);
        }
        if node.depth > MAX_DEPTH {
            return Err(Spent);
        }
        let to_beat = ceiling.min(known.best);
        let (total, guess) = if self.is_worth_a_frame(node) {
            self.narrowed(node, |node| self.best_guess(node, known.floor, to_beat))?
        } else {
            self.best_guess(node, known.floor, to_beat)?
        };
        let found = guess.map_or(Bounds { floor: total, ..known }, |guess| Bounds::exactly(total, guess));
        debug_assert!(found.is_settled() || found.floor >= ceiling);
        self.memo.record(self.key(node), node.size(), self.width, found);
        Ok(found)
    }

    /// The least total under `ceiling` and its guess, or else `ceiling`. The search ends at `floor`.
    fn best_guess(&self, node: Node<C>, floor: Total, ceiling: Total) -> Result<(Total, Option<Word>), Spent> {
        // 1. List the guesses that one look allows.
        let mut guesses = self.guesses_to_try(&self.hopefuls(node).lanes, node, ceiling, 1)?;
        let incumbent = Incumbent { search: self, node, floor, total: ceiling.into(), guess: None.into() };

        // 2. Try the favourite. It usually rules out most of the others, which then need no sorting.
        if let Some(favourite) = guesses.iter().copied().min() {
            incumbent.try_guess(favourite)?;
            let ceiling = incumbent.ceiling();
            guesses.retain(|ranked| ranked.floor < ceiling && ranked.guess != favourite.guess);
        }

        // 3. Try the others, in a frame of the position's own if they are many.
        let mut better = None;
        if node.size() < node.frame.candidates && guesses.len() * node.size() > node.frame.guesses.len() {
            better = Some(self.narrowed(node, |node| self.best_guess(node, floor, incumbent.ceiling()))?);
        } else {
            guesses.sort_unstable();
            self.try_in_turn(node, guesses, &incumbent)?;
        }
        let own = (incumbent.total.into_inner(), incumbent.guess.into_inner().unwrap_or_else(PoisonError::into_inner));
        Ok(better.filter(|(_, guess)| guess.is_some()).unwrap_or(own))
    }

    /// Like [`total`](Self::total), with the next guess fixed. Every group gets a cheap floor before any gets a dearer one.
    pub(super) fn total_after(&self, node: Node<C>, split: &Split, ceiling: Total) -> Result<Total, Spent> {
        self.meter.charge(0)?;
        if node.attempts == split.guesses && !split.leaves_nothing() {
            return Ok(NEVER);
        }

        // 1. Count each group at what is remembered of it, or else at its ideal.
        let (mut total, mut unknown, mut open) = (split.ideal(node), Vec::new(), Vec::new());
        for group in 0..split.len() {
            let child = split.child(node, group);
            self.meter.count(cost::RECALL);
            match self.recall(child) {
                Some(bounds) => {
                    total += bounds.floor - child.ideal();
                    open.extend((!bounds.is_settled()).then_some((group, bounds.floor)));
                }
                None => unknown.push(group),
            }
            if total >= ceiling {
                return Ok(total);
            }
        }

        // 2. Without a ceiling only a loss can end the search early, so look for one first.
        if ceiling == NEVER && self.any_total_after(node, split)?.is_err() {
            return Ok(NEVER);
        }

        // 3. Take one look at each unknown group.
        for group in unknown {
            let child = split.child(node, group);
            let bounds = if ceiling == NEVER { self.bounds(child)? } else { self.survey(child)? };
            total += bounds.floor - child.ideal();
            if total >= ceiling {
                return Ok(total);
            }
            open.extend((!bounds.is_settled()).then_some((group, bounds.floor)));
        }

        // 4. Find out whether the doubtful groups can be won at all.
        open.sort_unstable_by(|a, b| b.cmp(a));
        for &(group, _) in &open {
            let child = split.child(node, group);
            if self.is_in_doubt(child) && self.trap_in(child)?.is_some() {
                return Ok(NEVER);
            }
        }

        // 5. Solve the groups. The small ones rise most for their work, except after an opener outside hard mode.
        if node.depth == 0 && !self.hard {
            open.reverse();
        }
        self.settle_groups(node, split, &open, total, ceiling)
    }

    /// Raises `total`, which counts each `open` group at its floor, by what those groups really cost.
    fn settle_groups(
        &self,
        node: Node<C>,
        split: &Split,
        open: &[(usize, Total)],
        total: Total,
        ceiling: Total,
    ) -> Result<Total, Spent> {
        let total = AtomicU64::new(total);
        self.crew.for_each(open.len(), node.size() >= self.thresholds.worth_threads, |index| {
            let (group, floor) = open[index];
            if self.reports_groups && node.depth == 0 {
                // A group's work grows about as the square of its size.
                let work = |open: &[(usize, Total)]| {
                    open.iter().map(|&(group, _)| split.group(group).len().pow(2)).sum::<usize>() as f32
                };
                self.meter.monitor().report(work(&open[..index]) / work(open));
            }
            let Some(slack) = ceiling.checked_sub(total.load(Relaxed)).filter(|&slack| slack > 0) else {
                return Ok(false);
            };
            let child_ceiling = if ceiling == NEVER { NEVER } else { floor + slack };
            let rise = self.total(split.child(node, group), child_ceiling)?.saturating_sub(floor);
            let _ = total.fetch_update(Relaxed, Relaxed, |total| Some((total + rise).min(NEVER)));
            Ok(true)
        })?;
        Ok(total.into_inner())
    }
}
