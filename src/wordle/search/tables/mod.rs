//! What the search remembers, and shares among its threads.

mod transposition;
mod traps;
mod zobrist;

pub use transposition::{BeamWidth, Bounds, FULL_WIDTH, TranspositionTable};
pub use traps::{Trap, TrapTable};
pub use zobrist::{KeyMap, ZobristKey};
