//! Wordle, for two players or against the computer.

mod clue;
mod marks;
mod rules;

pub use clue::{Clue, ClueError};
pub use marks::{Mark, Scoring};
pub use rules::{Rules, WORD_LENGTH};
