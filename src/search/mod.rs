//! What the two solvers share: how hard to try, a budget of work, a way to watch and stop them, and sets of bits.

mod bits;
mod effort;
mod meter;
mod monitor;

pub(crate) use bits::set_bits;
pub use effort::Effort;
pub(crate) use effort::cores;
pub(crate) use meter::{Meter, OutOfBudget, UNLIMITED};
pub use monitor::{Leader, Monitor};
