//! Word games: Hangman that cheats but never lies, Wordle, and exact solvers for both.

pub mod hangman;
mod random;
mod search;
pub mod wordle;
pub mod words;

pub use random::Random;
pub use search::{Effort, Monitor};
