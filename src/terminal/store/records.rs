//! What is saved. Every name here is on users' disks, and must stay readable for good.

use std::num::NonZero;
use std::path::PathBuf;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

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

/// A game so far. Each line of its file holds all of it, so a damaged line does not spoil the others.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// The saved names, as for one board.
    pub game: String,
    pub mode: String,
    pub day: Option<Date>,
    pub length: Option<usize>,
    pub limit: Option<usize>,
    pub scoring: Option<ScoringName>,
    pub boards: Option<usize>,
    pub hard: bool,
    pub whole_word: bool,
    pub details: bool,
    pub seed: Option<u64>,
    /// A person's word or phrase, disguised as a challenge code is.
    pub secret: Option<String>,
    /// The words that the host did not get, since they had already come up.
    pub played: Vec<String>,
    /// `None` for the built-in lists with no language.
    pub lists: Option<SavedLists>,
    /// What the player typed, less whatever changed nothing.
    pub commands: Vec<String>,
    /// An assistant has these in place of commands, whose meaning would depend on its advice.
    pub clues: Vec<String>,
    pub board: Option<String>,
    pub wrong: String,
    /// Whether its [`Record`] has been written.
    pub counted: bool,
}

/// Where a game's lists came from, and how they were read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedLists {
    pub dictionary: Option<PathBuf>,
    pub answers: Option<PathBuf>,
    pub past: Option<PathBuf>,
    pub language: Option<String>,
    pub encoding: Option<String>,
    pub column: Option<String>,
    pub checksum: Option<u32>,
}

impl SavedGame {
    pub const FORMAT: u64 = 4;
    pub const ADVICE: &str = "?";
    pub const NUDGE: &str = "/hint";
    pub const GIVE_UP: &str = "/give up";

    /// How many guesses it has, counting giving up as one.
    pub fn moves(&self) -> usize {
        self.commands.iter().filter(|command| !Self::is_help(command)).count()
    }

    pub fn is_advised(&self) -> bool {
        self.commands.iter().any(|command| Self::is_help(command))
    }

    pub fn has_progress(&self) -> bool {
        let has_found_a_letter = self.board.as_ref().is_some_and(|board| board.contains(char::is_alphabetic));
        let is_assisting = !self.clues.is_empty() || !self.wrong.is_empty() || has_found_a_letter;
        is_assisting || self.commands.iter().any(|command| command != Self::ADVICE)
    }

    fn is_help(command: &str) -> bool {
        command == Self::ADVICE || command == Self::NUDGE
    }
}

/// A line of a game's file, in any format.
#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum GameLine {
    Current(Box<SavedGame>),
    Earlier(DailyWordleBeforeFormat4),
}

#[derive(Deserialize)]
pub(super) struct DailyWordleBeforeFormat4 {
    day: Date,
    hard: bool,
    scoring: ScoringName,
    attempts: NonZero<usize>,
    guesses: Vec<String>,
    advised: bool,
    counted: bool,
    #[serde(default)]
    gave_up: bool,
    /// For each nudge that was given, how many guesses came before it.
    #[serde(default)]
    hints: Vec<usize>,
}

impl From<GameLine> for SavedGame {
    fn from(line: GameLine) -> Self {
        let old = match line {
            GameLine::Current(game) => return *game,
            GameLine::Earlier(old) => old,
        };
        let mut commands = Vec::from_iter(old.advised.then_some(Self::ADVICE));
        for turn in 0..=old.guesses.len() {
            commands.extend(old.hints.iter().filter(|&&guesses_before| guesses_before == turn).map(|_| Self::NUDGE));
            commands.extend(old.guesses.get(turn).map(String::as_str));
        }
        commands.extend(old.gave_up.then_some(Self::GIVE_UP));
        Self {
            game: "wordle".to_owned(),
            mode: "daily".to_owned(),
            day: Some(old.day),
            limit: Some(old.attempts.get()),
            scoring: Some(old.scoring),
            hard: old.hard,
            commands: commands.into_iter().map(String::from).collect(),
            counted: old.counted,
            ..Self::default()
        }
    }
}
