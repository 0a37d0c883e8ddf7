//! The least total of a position, by branch and bound.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::Search;
use super::cell::Cell;
use super::cost;
use super::lexicon::Word;
use super::memo::{Bounds, FULL, NEVER, Total};
use super::node::Node;
use super::scan::Ranked;
use super::split::Split;
use crate::search::Spent;

/// Longer lines of play are given up, unproven, before they can exhaust the stack.
pub(super) const MAX_DEPTH: u32 = 200;

/// The total to beat and the guess that set it, shared by the threads that work on one position.
struct Incumbent {
    total: AtomicU64,
    guess: Mutex<Option<Word>>,
}

impl Incumbent {
    fn total(&self) -> Total {
        self.total.load(Relaxed)
    }

    fn offer(&self, total: Total, guess: Word) {
        let mut best = self.guess.lock().unwrap_or_else(PoisonError::into_inner);
        if total < self.total.fetch_min(total, Relaxed) {
            *best = Some(guess);
        }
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
        let incumbent = Incumbent { total: ceiling.min(known.best).into(), guess: None.into() };
        if self.is_worth_a_frame(node) {
            self.narrowed(node, |node| self.try_guesses(node, known.floor, &incumbent))?;
        } else {
            self.try_guesses(node, known.floor, &incumbent)?;
        }
        let total = incumbent.total();
        let guess = incumbent.guess.into_inner().unwrap_or_else(PoisonError::into_inner);
        let found = guess.map_or(Bounds { floor: total, ..known }, |guess| Bounds::exactly(total, guess));
        self.memo.record(self.key(node), node.size(), self.width, found);
        Ok(found)
    }

    fn try_guesses(&self, node: Node<C>, floor: Total, incumbent: &Incumbent) -> Result<(), Spent> {
        let mut guesses = self.guesses_to_try(node, incumbent.total())?;
        let try_guess = |ranked: Ranked| {
            let ceiling = incumbent.total();
            if ranked.floor < ceiling {
                let total = self.total_after(node, &self.split(node, ranked.guess), ceiling)?;
                if total < ceiling {
                    incumbent.offer(total, node.frame.word(ranked.guess));
                }
            }
            Ok(incumbent.total() > floor)
        };
        // The favourite usually sets a record that rules out most of the others, which then need no sorting.
        let Some(favourite) = guesses.iter().copied().min() else { return Ok(()) };
        if !try_guess(favourite)? {
            return Ok(());
        }
        let ceiling = incumbent.total();
        guesses.retain(|ranked| ranked.floor < ceiling && ranked.guess != favourite.guess);
        if node.size() < node.frame.candidates && guesses.len() * node.size() > node.frame.guesses.len() {
            return self.narrowed(node, |node| self.try_guesses(node, floor, incumbent));
        }
        guesses.sort_unstable();
        let is_long = guesses.len() * node.size() >= 10_000;
        self.crew.for_each(guesses.len(), is_long, |index| try_guess(guesses[index]))
    }

    fn guesses_to_try(&self, node: Node<C>, ceiling: Total) -> Result<Vec<Ranked>, Spent> {
        if self.width == FULL {
            return self.contenders(node, ceiling);
        }
        let width = usize::from(self.width);
        let is_huge = !node.frame.is_stored() && node.size() > self.thresholds.worth_a_shortlist;
        let mut guesses =
            if is_huge { self.likely_guesses(node, 128 * width) } else { self.contenders(node, ceiling)? };
        if guesses.len() > width {
            guesses.select_nth_unstable(width);
            guesses.truncate(width);
        }
        Ok(guesses)
    }

    /// Like [`total`](Self::total), with the next guess fixed. Every group gets a cheap floor before any gets a dearer one.
    pub(super) fn total_after(&self, node: Node<C>, split: &Split, ceiling: Total) -> Result<Total, Spent> {
        self.meter.charge(0)?;
        if node.attempts == split.guesses && !split.leaves_nothing() {
            return Ok(NEVER);
        }
        let mut total = split.ideal(node);
        let mut unknown = Vec::new();
        let mut open = Vec::new();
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
        for group in unknown {
            let child = split.child(node, group);
            let bounds = self.survey(child)?;
            total += bounds.floor - child.ideal();
            if total >= ceiling {
                return Ok(total);
            }
            open.extend((!bounds.is_settled()).then_some((group, bounds.floor)));
        }
        open.sort_unstable();
        // The narrow passes found no strategy, so there may be none, and a small group shows that soonest.
        if node.depth == 0 && ceiling == NEVER && self.width == FULL {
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
                self.meter.monitor().report(index as f32 / open.len() as f32);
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
