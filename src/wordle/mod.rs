//! Wordle, for two players or against the computer.
//!
//! The brief's functions are [`read_dictionary`], [`enter_a_word`], [`is_it_a_word`], [`enter_and_check`] and
//! [`compare_words`], and a [`Game`] runs on them. A [`Position`] is the way in to the exact solver, and an
//! [`Assistant`] helps with a game played elsewhere.

mod analysis;
mod assistant;
mod clue;
mod game;
mod host;
mod letters;
mod marks;
mod nudge;
mod position;
mod prompts;
mod query;
mod refusal;
mod review;
mod rules;
mod search;
mod shortest;
mod solution;

pub use assistant::{Assistant, Clash, Tip};
pub use clue::{Clue, ClueError};
pub use game::{Game, SetupError};
pub use host::Host;
pub use letters::{Letters, compare_words};
pub use marks::{Mark, Scoring};
pub use position::{Position, PositionError, SolveError};
pub use prompts::{check_word, enter_a_word, enter_and_check, is_it_a_word, read_dictionary};
pub use query::Query;
pub use refusal::Refusal;
pub use review::{Review, review};
pub use rules::{Rules, WORD_LENGTH};
pub use shortest::{ShortestWin, shortest_win};
pub use solution::{Advice, Outcome, Solution};
