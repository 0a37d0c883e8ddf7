//! Hangman that cheats but never lies.
//!
//! The brief's functions are [`mask_word`], [`partition`] and [`max_partition`], and a [`Game`] runs on them.
//! A [`Position`] is the way in to the exact solver, and an [`Assistant`] guesses a person's word.

mod analysis;
mod assistant;
mod fact;
mod game;
mod guesser;
mod host;
mod level;
mod nudge;
mod position;
mod refusal;
mod reply;
mod rules;
mod search;
mod secret;

pub use analysis::Step;
pub use assistant::{Assistant, Tip};
pub use game::Game;
pub use host::Host;
pub use level::{Level, fair_lengths};
pub use position::{Position, PositionError};
pub use refusal::Refusal;
pub use reply::ReplyError;
pub use rules::{mask_word, max_partition, partition};
pub use search::{Opponent, Solution};
pub use secret::SecretError;
