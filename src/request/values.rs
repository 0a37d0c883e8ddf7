//! The values that options take. Flags, keywords and saved data all use these names, so they can never change.

use std::str::FromStr;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::words::MAX_LENGTH;
use crate::{hangman, wordle};

/// A whole number from `MIN` to `MAX`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "serde_json::Number")]
pub struct Bounded<const MIN: u64, const MAX: u64>(u64);

/// The letters in a word.
pub type Length = Bounded<1, { MAX_LENGTH as u64 }>;
/// Attempts, misses and the like.
pub type Count = Bounded<1, { u32::MAX as u64 }>;
pub type BoardCount = Bounded<{ *wordle::BOARD_COUNTS.start() as u64 }, { *wordle::BOARD_COUNTS.end() as u64 }>;
pub type Threads = Bounded<1, 256>;
pub type Seed = Bounded<0, { u64::MAX }>;

impl<const MIN: u64, const MAX: u64> Bounded<MIN, MAX> {
    pub fn get(self) -> usize {
        self.0 as usize
    }
}

impl From<Seed> for u64 {
    fn from(seed: Seed) -> Self {
        seed.0
    }
}

impl<const MIN: u64, const MAX: u64> FromStr for Bounded<MIN, MAX> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(number) if (MIN..=MAX).contains(&number) => Ok(Self(number)),
            _ => Err(format!("must be from {MIN} to {MAX}, not {text}")),
        }
    }
}

impl<const MIN: u64, const MAX: u64> TryFrom<serde_json::Number> for Bounded<MIN, MAX> {
    type Error = String;

    fn try_from(number: serde_json::Number) -> Result<Self, String> {
        number.to_string().parse()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScoringName {
    /// Mark every misplaced letter that occurs in the secret
    Simple,
    /// The newspaper's rule: each copy in the secret marks one letter
    #[default]
    Standard,
}

impl From<wordle::Scoring> for ScoringName {
    fn from(scoring: wordle::Scoring) -> Self {
        if scoring == wordle::Scoring::Simple { Self::Simple } else { Self::Standard }
    }
}

impl From<ScoringName> for wordle::Scoring {
    fn from(name: ScoringName) -> Self {
        match name {
            ScoringName::Simple => Self::Simple,
            ScoringName::Standard => Self::Standard,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HangmanCheat {
    /// Keep as many words as possible
    Greedy,
    /// Force as many misses as possible
    Perfect,
    /// Pick one word at the start
    Off,
}

impl From<HangmanCheat> for hangman::Host {
    fn from(cheat: HangmanCheat) -> Self {
        match cheat {
            HangmanCheat::Greedy => Self::Greedy,
            HangmanCheat::Perfect => Self::Perfect,
            HangmanCheat::Off => Self::Honest,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LevelName {
    /// A gentle host, and two more misses than normal
    Easy,
    /// A tougher host, and enough misses for best play to win
    Normal,
    /// The toughest host, with the same misses as normal
    Hard,
}

impl From<LevelName> for hangman::Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Easy,
            LevelName::Normal => Self::Normal,
            LevelName::Hard => Self::Hard,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WordleCheat {
    /// Keep as many secrets as possible
    Greedy,
    /// Force as many guesses as possible
    Perfect,
}

impl From<WordleCheat> for wordle::Host {
    fn from(cheat: WordleCheat) -> Self {
        match cheat {
            WordleCheat::Greedy => Self::Greedy,
            WordleCheat::Perfect => Self::Perfect,
        }
    }
}
