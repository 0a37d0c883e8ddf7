//! Counting work against a budget, so that a search ends at the same point on every machine.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Monitor;

/// The search ran out of budget, or was told to stop.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct OutOfBudget;

/// The budget of a search that runs to a proof.
pub(crate) const UNLIMITED: u64 = u64::MAX;

/// The work that a search may still do, in units of very roughly a nanosecond. Threads may share one meter, while a
/// clone counts on by itself.
pub(crate) struct Meter {
    spent: AtomicU64,
    limit: AtomicU64,
    monitor: Monitor,
}

impl Meter {
    pub fn new(budget: u64, monitor: &Monitor) -> Self {
        Self { spent: 0.into(), limit: budget.into(), monitor: monitor.clone() }
    }

    pub fn monitor(&self) -> &Monitor {
        &self.monitor
    }

    pub fn is_limited(&self) -> bool {
        self.limit.load(Relaxed) != UNLIMITED
    }

    /// What remains of the budget, which may be [`UNLIMITED`].
    pub fn left(&self) -> u64 {
        if self.is_limited() { self.limit.load(Relaxed).saturating_sub(self.spent.load(Relaxed)) } else { UNLIMITED }
    }

    /// One of `parts` equal parts of what is left.
    pub fn share(&self, parts: usize) -> u64 {
        if self.is_limited() { self.left() / parts as u64 } else { UNLIMITED }
    }

    /// Counts work that cannot be cut short.
    #[inline]
    pub fn count(&self, units: usize) {
        // Without a limit, threads would contend for a number that nobody reads.
        if self.is_limited() {
            self.spent.fetch_add(units as u64, Relaxed);
        }
    }

    /// Counts work, and says whether the search may go on.
    #[inline]
    pub fn charge(&self, units: usize) -> Result<(), OutOfBudget> {
        self.count(units);
        self.check()
    }

    /// Says whether the search may go on.
    #[inline]
    pub fn check(&self) -> Result<(), OutOfBudget> {
        if self.left() == 0 || self.monitor.is_stopped() { Err(OutOfBudget) } else { Ok(()) }
    }

    /// Lets `task` use no more than `units` of what is left. No other thread may use the meter meanwhile.
    pub fn lend<T>(&self, units: u64, task: impl FnOnce(&Self) -> T) -> T {
        let limit = self.limit.fetch_min(self.spent.load(Relaxed).saturating_add(units), Relaxed);
        let result = task(self);
        self.limit.store(limit, Relaxed);
        result
    }

    /// Adds to a limited budget until at least `units` are left.
    pub fn top_up(&self, units: u64) {
        self.limit.fetch_max(self.spent.load(Relaxed) + units, Relaxed);
    }
}

impl Clone for Meter {
    fn clone(&self) -> Self {
        let copy = |number: &AtomicU64| number.load(Relaxed).into();
        Self { spent: copy(&self.spent), limit: copy(&self.limit), monitor: self.monitor.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loan_is_capped_and_counted() {
        let meter = Meter::new(100, &Monitor::default());
        assert_eq!(meter.lend(30, |meter| (meter.charge(20), meter.charge(20))), (Ok(()), Err(OutOfBudget)));
        assert_eq!((meter.left(), meter.share(3), meter.lend(UNLIMITED, Meter::left)), (60, 20, 60));
        assert_eq!(meter.charge(70), Err(OutOfBudget));
        meter.top_up(5);
        assert_eq!(meter.left(), 5);
    }

    #[test]
    fn only_the_monitor_ends_an_unlimited_budget() {
        let meter = Meter::new(UNLIMITED, &Monitor::default());
        assert_eq!(meter.lend(10, |meter| meter.charge(10)), Err(OutOfBudget));
        assert_eq!((meter.charge(usize::MAX), meter.share(2)), (Ok(()), UNLIMITED));
        meter.monitor().stop();
        assert_eq!(meter.charge(0), Err(OutOfBudget));
    }
}
