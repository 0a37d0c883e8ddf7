//! Asking the exact solvers.

pub mod hangman;
pub mod puzzle;
pub mod reports;
mod search_options;
pub mod wordle;

pub use hangman::SolveHangman;
pub use wordle::SolveWordle;
