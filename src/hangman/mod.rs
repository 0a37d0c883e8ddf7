//! Hangman that cheats but never lies.
//!
//! The brief's functions are [`mask_word`], [`partition`] and [`max_partition`], and a [`Game`] runs on them.
//! A [`Position`] is the way in to the exact solver.

mod analysis;
mod game;
mod host;
mod position;
mod rules;
mod search;

pub use analysis::Step;
pub use game::{Game, Refusal};
pub use host::Host;
pub use position::{Position, PositionError};
pub use rules::{mask_word, max_partition, partition};
pub use search::{Opponent, Solution};
