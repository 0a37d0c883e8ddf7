//! What is saved. Every name here is on users' disks, and must stay readable for good.

use std::num::NonZero;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::journal::Versioned;
use crate::request::values::ScoringName;

/// A finished game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The format to write it in, which is the first that has its mode. It is 0 in a record that was read.
    #[serde(skip)]
    pub format: u64,
    /// The saved name of the game, such as "wordle".
    pub game: String,
    /// The saved name of the mode, such as "daily".
    pub mode: String,
    pub won: bool,
    pub length: usize,
    /// Misses in Hangman, guesses in Wordle.
    pub score: usize,
    /// The misses or guesses allowed. `None` is no limit.
    pub limit: Option<usize>,
    pub hard: bool,
    /// Whether the player took advice or a nudge.
    pub advised: bool,
    /// The date of a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// When the game ended, in seconds since 1970.
    pub ended: i64,
}

/// A daily game so far. Each line holds all of the guesses, so a damaged line does not spoil the others.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyProgress {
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
    /// For each nudge that was given, how many guesses came before it. That is enough to give the same ones again.
    /// A release that does not know this key can still resume the game, so it needs no format of its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<usize>,
}

impl Versioned for Record {
    fn version(&self) -> u64 {
        self.format
    }
}

impl Versioned for DailyProgress {
    fn version(&self) -> u64 {
        // Format 1 has no way to say that the player gave up.
        if self.gave_up { 2 } else { 1 }
    }
}
