//! Where a game meets the search: the perfect host's look ahead, advice, and the review.

use std::collections::BTreeMap;

use super::host::Groups;
use super::review::{BUDGET, Turn, review_turns};
use super::search::Forced;
use super::{Assistant, Game, Mark, Position, PositionError, Review, Tip};
use crate::search::Meter;
use crate::{Effort, Monitor};

impl Game {
    /// What the player can see, to solve or to take advice from.
    ///
    /// # Errors
    /// When the lists are too large for the solver.
    pub fn position(&self) -> Result<Position, PositionError> {
        Ok(self.start()?.knowing(self.clues(), self.fitting(self.clues().len())))
    }

    fn start(&self) -> Result<Position, PositionError> {
        Position::new(&self.accepted, self.likely_secrets(), self.rules(), &[])
    }

    /// An everyday word to offer beside `advised`, the guess from [`Position::advise`], if that one is obscure.
    pub fn everyday_advice(&self, advised: &str, monitor: &Monitor) -> Option<Tip> {
        let secrets = Some(self.likely_secrets()).filter(|&likely| !std::ptr::eq(likely, &self.accepted));
        let assistant = Assistant::new(&self.accepted, secrets, self.rules()).ok()?;
        if self.is_over() || assistant.is_everyday(advised) {
            return None;
        }
        let tip = assistant.knowing(self.clues(), &self.fitting(self.clues().len())).advise(monitor)?;
        (tip.guess() != advised).then_some(tip)
    }

    /// Weighs each guess so far against the best one, as [`review`](super::review()) does.
    ///
    /// # Errors
    /// When the lists are too large for the solver.
    pub fn review(&self, monitor: &Monitor) -> Result<Vec<Review>, PositionError> {
        let start = self.start()?;
        let turn = |(guesses, clue)| {
            Turn::unweighted(start.knowing(&self.clues()[..guesses], self.fitting(guesses)), clue, self.rules().scoring)
        };
        Ok(review_turns(self.clues().iter().enumerate().map(turn).collect(), &Meter::new(BUDGET, monitor)))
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
