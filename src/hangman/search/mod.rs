//! The exact search: how many misses a host can force on a perfect player. See `docs/hangman-search.md`.

mod bracket;
mod cost;
mod general;
mod hash;
mod packed;
mod solution;
mod splitters;

pub(super) use bracket::{Aim, Question, answer_all, ceiling, proves_win};
pub(super) use cost::SECOND;
pub(super) use hash::scramble;
pub use solution::{Opponent, Solution};
