//! Wordle, for two players or against the computer.

mod clue;
mod marks;
mod position;
mod review;
mod rules;
mod search;
mod solution;

pub use clue::{Clue, ClueError};
pub use marks::{Mark, Scoring};
pub use position::{Position, PositionError, SolveError};
pub use review::{Review, review};
pub use rules::{Rules, WORD_LENGTH};
pub use solution::{Advice, Solution};
