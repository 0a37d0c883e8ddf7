//! Advice on a game, and its review. Both use only what the player can see.

use super::Game;
use crate::wordle::{Advice, GameReview, Position, PositionError};
use crate::{Effort, Monitor};

impl Game {
    /// What the player can see, to solve or to take advice from.
    ///
    /// # Errors
    /// When the lists are too large for the solver.
    pub fn position(&self) -> Result<Position, PositionError> {
        Ok(self.position_after(self.clues.len(), &self.starting_position()?))
    }

    pub(in crate::wordle) fn starting_position(&self) -> Result<Position, PositionError> {
        Position::new(&self.accepted, self.expected_secrets(), self.rules, &[])
    }

    /// Nudges narrow the candidates too, so the clues alone would not do.
    fn position_after(&self, guesses: usize, start: &Position) -> Position {
        start.with_history(&self.clues[..guesses], &self.fitting_after(guesses))
    }

    /// The best next guess, as from [`Position::advise`]. `None` when the game is over.
    ///
    /// # Errors
    /// When the lists are too large for the solver.
    pub fn advise(&self, effort: &Effort) -> Result<Option<Advice>, PositionError> {
        if self.is_over() {
            return Ok(None);
        }
        Ok(self.as_a_person_would_expect(self.position()?).advise(effort))
    }

    /// The computer draws its secrets evenly. Where the secret may be any built-in word a person chose it, and people
    /// choose common words.
    fn as_a_person_would_expect(&self, position: Position) -> Position {
        let secrets = self.expected_secrets();
        if secrets.is_built_in_accepted() { position.weighted_by_likelihood(secrets) } else { position }
    }

    /// Weighs each guess so far against the best everyday one. Once the game is over, it also has the game that an
    /// assistant would have played, knowing the same list of secrets.
    ///
    /// # Errors
    /// When the lists are too large for the solver.
    pub fn review_game(&self, monitor: &Monitor) -> Result<GameReview, PositionError> {
        let start = self.as_a_person_would_expect(self.starting_position()?);
        let positions: Vec<Position> = (0..=self.clues.len()).map(|turn| self.position_after(turn, &start)).collect();
        Ok(GameReview::new(&positions, &self.clues, self.word(), monitor))
    }
}
