//! How hard a search tries.

use super::Monitor;

/// How hard a search tries. Budgets count work, not time, so one thread always gives the same answer.
#[derive(Debug, Clone)]
pub struct Effort {
    pub(crate) budget: Budget,
    pub(crate) threads: usize,
    pub(crate) monitor: Monitor,
}

/// Each solver turns these into its own units of work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Budget {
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
