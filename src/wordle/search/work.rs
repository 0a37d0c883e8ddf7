//! Counting work against a budget, and spreading it over threads.

use std::sync::atomic::{AtomicBool, AtomicI64, AtomicUsize, Ordering::Relaxed};

use crate::search::Budget;
use crate::{Effort, Monitor};

/// The search ran out of budget, or was told to stop.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Stopped;

/// Units of work. One is about two processor cycles.
pub(in crate::wordle) type Units = i64;

pub(in crate::wordle) const BRIEF: Units = 160_000_000;
pub(in crate::wordle) const QUICK: Units = 1_100_000_000;

/// More threads than this only use up memory.
const MAX_THREADS: usize = 64;

/// The work that one or more searches may do, and the threads that do it.
pub(in crate::wordle) struct Work {
    is_limited: AtomicBool,
    left: AtomicI64,
    threads: Option<rayon::ThreadPool>,
    pub(super) monitor: Monitor,
}

impl Work {
    pub fn new(effort: &Effort) -> Self {
        // Where threads cannot be had, the caller's own gives the same totals.
        let pool = || rayon::ThreadPoolBuilder::new().num_threads(effort.threads.min(MAX_THREADS)).stack_size(16 << 20);
        let threads = (effort.threads > 1).then(|| pool().build().ok()).flatten();
        let work = Self { is_limited: false.into(), left: 0.into(), threads, monitor: effort.monitor.clone() };
        work.allow(match effort.budget {
            Budget::Brief => Some(BRIEF),
            Budget::Quick => Some(QUICK),
            Budget::Unlimited => None,
        });
        work
    }

    /// Replaces the budget. `None` is no limit.
    pub fn allow(&self, units: Option<Units>) {
        self.is_limited.store(units.is_some(), Relaxed);
        self.left.store(units.unwrap_or(0), Relaxed);
    }

    /// What remains of the budget; negative once it is overdrawn.
    pub fn left(&self) -> Option<Units> {
        self.is_limited.load(Relaxed).then(|| self.left.load(Relaxed))
    }

    /// Runs `task` on at most `units` of the budget.
    pub fn at_most<T>(&self, units: Units, task: impl FnOnce() -> T) -> T {
        let before = self.left();
        let share = before.map_or(units, |left| left.min(units));
        self.allow(Some(share));
        let result = task();
        let spent = share - self.left.load(Relaxed);
        self.allow(before.map(|left| left - spent));
        result
    }

    pub(super) fn charge(&self, units: usize) {
        // Threads would contend for a counter that nobody reads.
        if self.is_limited.load(Relaxed) {
            self.left.fetch_sub(units as Units, Relaxed);
        }
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        if self.left.load(Relaxed) < 0 || self.monitor.is_stopped() { Err(Stopped) } else { Ok(()) }
    }

    /// Runs `task` on each index below `count`, starting them in order, until one returns `false`.
    pub(super) fn for_each(
        &self,
        count: usize,
        is_worth_threads: bool,
        task: impl Fn(usize) -> Result<bool, Stopped> + Sync,
    ) -> Result<(), Stopped> {
        let Some(threads) = self.threads.as_ref().filter(|_| is_worth_threads && count > 1) else {
            for index in 0..count {
                if !task(index)? {
                    break;
                }
            }
            return Ok(());
        };
        let (next, stopped) = (AtomicUsize::new(0), AtomicBool::new(false));
        let take_turns = || {
            for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < count) {
                match task(index) {
                    Ok(true) => continue,
                    Ok(false) => {}
                    Err(Stopped) => stopped.store(true, Relaxed),
                }
                next.store(count, Relaxed);
            }
        };
        threads.scope(|scope| {
            for _ in 1..threads.current_num_threads().min(count) {
                scope.spawn(|_| take_turns());
            }
            take_turns();
        });
        if stopped.into_inner() { Err(Stopped) } else { Ok(()) }
    }
}
