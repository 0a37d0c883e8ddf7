//! How hard a search tries.

use super::{Meter, Monitor, UNLIMITED};

/// How hard a search tries. Budgets count work, not time, so one thread always gives the same answer.
#[derive(Debug, Clone)]
pub struct Effort {
    budget: Budget,
    pub(crate) threads: usize,
    pub(crate) monitor: Monitor,
}

/// How many threads can run at once.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Each solver turns these into its own units of work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Budget {
    Brief,
    Quick,
    Unlimited,
}

impl Effort {
    /// Little enough work to answer between two turns of a game: about 0.15 seconds.
    pub fn brief() -> Self {
        Self::new(Budget::Brief)
    }

    /// About a second of work.
    pub fn quick() -> Self {
        Self::new(Budget::Quick)
    }

    /// As much work as a proof takes.
    pub fn exact() -> Self {
        Self::new(Budget::Unlimited)
    }

    fn new(budget: Budget) -> Self {
        Self { budget, threads: 1, monitor: Monitor::default() }
    }

    pub(crate) fn is_quick(&self) -> bool {
        self.budget == Budget::Quick
    }

    /// The budget of a solver that does `per_second` units of work in about a second.
    pub(crate) fn meter(&self, per_second: u64) -> Meter {
        let units = match self.budget {
            Budget::Brief => per_second / 100 * 15,
            Budget::Quick => per_second,
            Budget::Unlimited => UNLIMITED,
        };
        Meter::new(units, &self.monitor)
    }

    /// Searches on this many threads instead of one.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Reports progress to `monitor`, and stops early when it says so.
    #[must_use]
    pub fn monitor(self, monitor: &Monitor) -> Self {
        Self { monitor: monitor.clone(), ..self }
    }
}
