//! The solver's interface: a [`Position`], the questions that it answers, and their answers.

mod appraiser;
mod builder;
mod check;
mod errors;
mod position;
mod problem;
mod query;
mod shortest_win;
mod solution;
mod vocabulary;
mod weights;

pub use appraiser::{Guesses, WordAppraiser};
pub use builder::{BuiltPosition, PositionBuilder, SecretsSource};
pub use check::{CheckedStrategy, StrategyError, StrategyFault};
pub use errors::{PositionError, SolveError};
pub use position::Position;
pub use query::Query;
pub use shortest_win::ShortestWin;
pub use solution::{Outcome, RunnerUp, Solution};
pub use weights::Candidate;
