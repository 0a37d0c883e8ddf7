//! The menu's settings as they are saved. Every name here is on users' disks, and must stay readable for good.
//!
//! To save a new setting, give [`SavedGameSettings`] a field for it, and a line in each of its two methods.

use std::num::NonZero;

use serde::{Deserialize, Serialize};

use crate::request::game::{GameKind, Mode};
use crate::request::values::ScoringName;
use crate::terminal::modes;
use crate::terminal::session::details::Details;
use crate::terminal::session::setup::Setup;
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
    pub fn new(setup: &Setup, opponent: Option<Mode>) -> Self {
        let options = &setup.terms.options;
        Self {
            opponent: opponent.and_then(|mode| mode.saved_name(1)).map(|saved_as| saved_as.name),
            length: options.length,
            // Only a flag can ask for more than this holds, and flags are never saved.
            limit: options.limit.and_then(|limit| u16::try_from(limit).ok()).and_then(NonZero::new),
            boards: options.boards,
            hard: options.hard,
            scoring: options.scoring,
            whole_word: options.whole_word,
            details: setup.details,
        }
    }

    pub fn apply_to(&self, setup: &mut Setup) {
        let options = &mut setup.terms.options;
        options.length = self.length;
        options.limit = self.limit.map(|limit| limit.get().into());
        options.boards = self.boards.filter(|boards| BOARD_COUNTS.contains(boards));
        options.hard = self.hard;
        options.scoring = self.scoring;
        options.whole_word = self.whole_word;
        setup.details = self.details;
    }

    /// `None` if none was chosen, or if it is one that only a later release has.
    pub fn opponent(&self, game: GameKind) -> Option<Mode> {
        let name = self.opponent.as_deref()?;
        let has_the_name = |mode: Mode| mode.saved_name(1).is_some_and(|saved_as| saved_as.name == name);
        modes::GAMES.into_iter().find(|mode| mode.game() == game && has_the_name(*mode))
    }
}
