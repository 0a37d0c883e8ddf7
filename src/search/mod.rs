//! What the two solvers share: how hard to try, a way to watch and stop them, and sets of bits.

mod bits;
mod effort;
mod monitor;

pub(crate) use bits::set_bits;
pub(crate) use effort::Budget;
pub use effort::Effort;
pub use monitor::Monitor;
