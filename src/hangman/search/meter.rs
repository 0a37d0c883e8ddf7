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

    /// Lets `task` use no more than `limit` of what is left.
    pub fn lend<T>(&mut self, limit: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let (before, lent) = (self.left, limit.min(self.left));
        self.left = lent;
        let result = task(self);
        self.left = if before == UNLIMITED { UNLIMITED } else { before - lent + self.left };
        result
    }

    /// One of `parts` equal parts of what is left.
    pub fn share(&self, parts: usize) -> u64 {
        if self.left == UNLIMITED { UNLIMITED } else { self.left / parts as u64 }
    }
}
