//! Hangman that cheats but never lies.
//!
//! The brief's functions are [`mask_word`], [`partition`] and [`max_partition`], and a [`Game`] runs on them.
//! A [`Position`] is the way in to the exact solver, and an [`Assistant`] guesses a person's word.
//!
//! # Terms
//! - The *host* answers the guesses, and the *player* makes them.
//! - The *hint*, or *board*, is the word as the player sees it, such as `-a--`. Each character of it is a *spot*, and
//!   a spot whose letter is hidden is a *blank*.
//! - A guess is a *hit* if it fills a blank, and otherwise a *miss*.
//! - The *candidates* are the words that are still possible.

mod advice;
mod assistant;
mod board;
mod fact;
mod game;
mod guesser;
mod hindsight;
mod host;
mod level;
mod nudge;
mod position;
mod position_error;
mod refusal;
mod reply;
mod rules;
mod search;
mod secret;
mod typed_reply;

pub use assistant::{Assistant, Tip};
pub use game::Game;
pub use hindsight::Step;
pub use host::Host;
pub use level::{Level, fair_lengths};
pub use nudge::Nudge;
pub use position::Position;
pub use position_error::PositionError;
pub use refusal::Refusal;
pub use reply::Reply;
pub use rules::{mask_word, max_partition, partition};
pub use search::{Opponent, Solution};
pub use secret::SecretError;
pub use typed_reply::ReplyError;
