//! The solver's interface: a [`Position`], the questions that it answers, and their answers.

mod builder;
mod check;
mod position;
mod problem;
mod query;
mod shortest_win;
mod solution;
mod vocabulary;
mod weights;

pub use builder::{BuiltPosition, PositionBuilder, SecretsSource};
pub use check::{CheckedStrategy, StrategyError, StrategyFault};
pub use position::{Position, PositionError};
pub use query::{Query, SolveError};
pub use shortest_win::ShortestWin;
pub use solution::{Outcome, RunnerUp, Solution};
pub use weights::Candidate;
