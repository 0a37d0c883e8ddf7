//! How hard both solvers try.

use serde::Deserialize;

use crate::request::values::Threads;
use crate::search::cores;
use crate::{Effort, Monitor};

#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(default)]
pub struct SearchOptions {
    /// Search until the answer is proven, instead of for about a second
    #[arg(long)]
    pub exact: bool,
    /// Search on this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

impl SearchOptions {
    pub fn effort(&self, monitor: &Monitor) -> Effort {
        self.on_threads(if self.exact { Effort::exact() } else { Effort::quick() }, monitor)
    }

    /// As much work as a proof takes, even if none was asked for.
    pub fn exact_effort(&self, monitor: &Monitor) -> Effort {
        self.on_threads(Effort::exact(), monitor)
    }

    /// About a second's work, even if a proof was asked for.
    pub fn quick_effort(&self, monitor: &Monitor) -> Effort {
        self.on_threads(Effort::quick(), monitor)
    }

    fn on_threads(&self, effort: Effort, monitor: &Monitor) -> Effort {
        effort.threads(self.threads.map_or_else(cores, Threads::get)).monitor(monitor)
    }
}
