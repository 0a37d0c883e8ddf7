//! Counting work, so that a search ends at the same point on every machine.

use crate::Monitor;

/// The search ran out of budget or was stopped.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spent;

/// The budget of a search that runs to a proof.
pub(super) const UNLIMITED: u64 = u64::MAX;

/// The work that a search may still do. A unit is very roughly a nanosecond.
#[derive(Clone)]
pub(super) struct Meter {
    left: u64,
    monitor: Monitor,
}

impl Meter {
    pub fn new(budget: u64, monitor: &Monitor) -> Self {
        Self { left: budget, monitor: monitor.clone() }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn charge(&mut self, work: usize) -> Result<(), Spent> {
        if self.left != UNLIMITED {
            self.left = self.left.saturating_sub(work as u64);
        }
        if self.left == 0 || self.monitor.is_stopped() { Err(Spent) } else { Ok(()) }
    }

    /// Lets `task` use one of `parts` equal parts of what is left.
    pub fn lend<T>(&mut self, parts: usize, task: impl FnOnce(&mut Self) -> T) -> T {
        let kept = if self.left == UNLIMITED { 0 } else { self.left - self.left / parts as u64 };
        self.left -= kept;
        let result = task(self);
        self.left += kept;
        result
    }
}
