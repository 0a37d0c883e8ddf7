//! The menu's settings as they are saved. Every name here is on users' disks, and must stay readable for good.
//!
//! To save a new setting, give [`SavedGameSettings`] a field for it, and a line in each of its two methods.

use std::num::NonZero;

use serde::{Deserialize, Serialize};

use crate::terminal::scoring::ScoringName;
use crate::terminal::session::mode::{GameKind, Mode};
use crate::terminal::session::modes;
use crate::terminal::session::options::{Details, Options};
use crate::wordle::BOARD_COUNTS;

/// A key that is missing has its default, and one that is unknown is ignored.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedSettings {
    pub hangman: SavedGameSettings,
    pub wordle: SavedGameSettings,
}

/// The settings of one game. `None` leaves the choice to the mode.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGameSettings {
    /// The saved name of the level or the host.
    opponent: Option<String>,
    length: Option<usize>,
    limit: Option<NonZero<u16>>,
    /// Left out for one board.
    boards: Option<usize>,
    hard: bool,
    scoring: Option<ScoringName>,
    whole_word: bool,
    details: Details,
}

impl SavedGameSettings {
    pub fn new(options: &Options, opponent: Option<&Mode>) -> Self {
        Self {
            opponent: opponent.and_then(|mode| mode.saved_as).map(|saved_as| saved_as.name.to_owned()),
            length: options.length,
            // Only a flag can ask for more than this holds, and flags are never saved.
            limit: options.limit.and_then(|limit| u16::try_from(limit).ok()).and_then(NonZero::new),
            boards: Some(options.boards).filter(|&boards| boards > 1),
            hard: options.hard,
            scoring: options.scoring.map(ScoringName::from),
            whole_word: options.whole_word,
            details: options.details,
        }
    }

    pub fn apply_to(&self, options: &mut Options) {
        options.length = self.length;
        options.limit = self.limit.map(|limit| limit.get().into());
        options.boards = self.boards.filter(|boards| BOARD_COUNTS.contains(boards)).unwrap_or(1);
        options.hard = self.hard;
        options.scoring = self.scoring.map(Into::into);
        options.whole_word = self.whole_word;
        options.details = self.details;
    }

    /// `None` if none was chosen, or if it is one that only a later release has.
    pub fn opponent(&self, game: GameKind) -> Option<&'static Mode> {
        let name = self.opponent.as_deref()?;
        let has_the_name = |mode: &Mode| mode.saved_as.is_some_and(|saved_as| saved_as.name == name);
        modes::ALL.iter().copied().find(|mode| mode.game() == game && has_the_name(mode))
    }
}
