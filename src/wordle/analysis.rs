//! Where a game meets the search: the perfect host's look ahead, advice, and the review.

use std::collections::BTreeMap;

use super::host::Groups;
use super::review::review;
use super::search::Forced;
use super::{Game, Mark, Position, PositionError, Review};
use crate::{Effort, Monitor};

impl Game {
    /// What the player can see, to solve or to take advice from.
    ///
    /// # Errors
    /// When the lists are too large for the solver.
    pub fn position(&self) -> Result<Position, PositionError> {
        Position::new(&self.accepted, self.likely_secrets(), self.rules(), self.clues())
    }

    /// Weighs each guess so far against the best one, as [`review`] does.
    ///
    /// # Errors
    /// When the lists are too large for the solver.
    pub fn review(&self, monitor: &Monitor) -> Result<Vec<Review>, PositionError> {
        review(&self.accepted, self.likely_secrets(), self.rules(), self.clues(), monitor)
    }

    pub(super) fn look_ahead(&self, guess: &str, groups: &Groups) -> BTreeMap<Vec<Mark>, Forced> {
        let words: Vec<&[&str]> = groups.values().map(Vec::as_slice).collect();
        let forced = match self.position() {
            Ok(position) => position.forced_guesses(guess, &words, &Effort::quick()),
            // Too many words to search: every group ties, and the greedy rule decides.
            Err(_) => vec![Forced { guesses: 0, proven: false }; words.len()],
        };
        groups.keys().cloned().zip(forced).collect()
    }
}
