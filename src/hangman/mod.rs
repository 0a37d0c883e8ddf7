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
mod brief;
mod game;
mod rules;
mod search;
mod solver;

pub use advice::{Assistant, ReplyError, Tip};
pub use brief::{mask_word, max_partition, partition};
pub use game::{Game, Host, Level, Nudge, Reply, SecretError, Step, fair_lengths};
pub use rules::position_error::PositionError;
pub use rules::refusal::Refusal;
pub use search::{Opponent, Solution};
pub use solver::Position;
