//! Wordle, for two players or against the computer.

mod clue;
mod marks;

pub use clue::{Clue, ClueError};
pub use marks::{Mark, Scoring};
