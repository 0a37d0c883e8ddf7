//! What is saved. Every name here is on users' disks, and must stay readable for good.

use std::num::NonZero;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::journal::Versioned;
use crate::scoring::ScoringName;

/// A finished game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The format to write it in.
    #[serde(skip)]
    pub format: u64,
    /// With `mode`, the saved names of a row in the table of modes.
    pub game: String,
    pub mode: String,
    pub won: bool,
    pub length: usize,
    /// Misses in Hangman, guesses in Wordle.
    pub score: usize,
    pub limit: Option<usize>,
    pub hard: bool,
    pub advised: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// Seconds since 1970.
    pub ended: i64,
}

/// A daily game so far. Each one is whole, so a damaged line costs no other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub day: Date,
    pub hard: bool,
    pub scoring: ScoringName,
    pub attempts: NonZero<usize>,
    pub guesses: Vec<String>,
    pub advised: bool,
    /// Whether its [`Record`] has been written.
    pub counted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gave_up: bool,
}

impl Versioned for Record {
    fn version(&self) -> u64 {
        self.format
    }
}

impl Versioned for Progress {
    fn version(&self) -> u64 {
        if self.gave_up { 2 } else { 1 }
    }
}
