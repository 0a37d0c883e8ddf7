//! What the two solvers share: how hard to try, and a way to watch and stop them.

mod effort;
mod monitor;

pub(crate) use effort::Budget;
pub use effort::Effort;
pub use monitor::Monitor;
