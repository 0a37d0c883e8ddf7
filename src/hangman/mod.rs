//! Hangman that cheats but never lies.

mod position;
mod rules;
mod search;

pub use position::{Position, PositionError};
pub use rules::{mask_word, max_partition, partition};
pub use search::{Opponent, Solution};
