//! Where a game meets the search: the perfect host's look ahead, advice, and the review.

use std::collections::BTreeMap;

use super::host::Groups;
use super::review::review;
use super::search::Forced;
use super::{Advice, Game, Mark, Position, Review};
use crate::{Effort, Monitor};

impl Game {
    fn position(&self) -> Option<Position> {
        Position::new(&self.accepted, self.likely_secrets(), self.rules(), self.clues()).ok()
    }

    pub(super) fn look_ahead(&self, guess: &str, groups: &Groups) -> BTreeMap<Vec<Mark>, Forced> {
        let words: Vec<&[&str]> = groups.values().map(Vec::as_slice).collect();
        let forced = self.position().map(|position| position.forced_guesses(guess, &words, &Effort::quick()));
        groups.keys().cloned().zip(forced.into_iter().flatten()).collect()
    }

    /// The best next guess, from what the player can see. `None` once the game is over.
    pub fn advise(&self, effort: &Effort) -> Option<Advice> {
        if self.is_over() { None } else { self.position()?.advise(effort) }
    }

    /// Weighs each guess so far against the best one. Takes up to about two seconds.
    pub fn review(&self, monitor: &Monitor) -> Vec<Review> {
        review(&self.accepted, self.likely_secrets(), self.rules(), self.clues(), monitor).unwrap_or_default()
    }
}
