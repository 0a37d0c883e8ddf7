//! Asking for Hangman's best letter, and its report.

use serde::{Deserialize, Serialize};

use super::search_options::SearchOptions;
use crate::Monitor;
use crate::hangman::{Opponent, Position, Solution};
use crate::request::Request;
use crate::request::board::{BoardSoFar, blame_the_board};
use crate::request::lists::ListRequest;
use crate::request::message::{Notify, RequestError};
use crate::words::GameLists;

/// Asks for the best letter, and the misses that a cheating host can force.
#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(default)]
pub struct SolveHangman {
    #[command(flatten)]
    #[serde(flatten)]
    pub(crate) so_far: BoardSoFar,
    /// The host to play against
    #[arg(long, value_name = "HOST", value_enum, default_value_t)]
    pub(crate) against: OpponentName,
    #[command(flatten)]
    #[serde(flatten)]
    pub(crate) search: SearchOptions,
}

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OpponentName {
    /// Always gives the reply that forces the most misses
    #[default]
    Perfect,
    /// Keeps the largest group of words; ties fall its way
    Greedy,
}

impl From<OpponentName> for Opponent {
    fn from(name: OpponentName) -> Self {
        match name {
            OpponentName::Perfect => Self::Perfect,
            OpponentName::Greedy => Self::Greedy,
        }
    }
}

impl SolveHangman {
    /// The position to solve, and the lists that spell its words.
    pub(crate) fn position(&self, lists: &ListRequest, notify: Notify) -> Result<(Position, GameLists), RequestError> {
        let board = self.so_far.required_board()?;
        let lists = lists.read(notify)?;
        let language = lists.language();
        match Position::from_board(lists.secrets(), &language.fold(&board), &language.fold(self.so_far.wrong())) {
            Ok(position) => Ok((position, lists)),
            Err(error) if error.is_malformed() => Err(blame_the_board(&error)),
            Err(error) => Err(RequestError::of(error)),
        }
    }

    pub(crate) fn solve(&self, position: &Position, monitor: &Monitor) -> HangmanReport {
        HangmanReport::new(position, position.solve(self.against.into(), &self.search.effort(monitor)), self.against)
    }

    /// Solves all the `positions` in about a second together, even if a proof was asked for.
    pub(crate) fn solve_quickly(&self, positions: &[Position], monitor: &Monitor) -> Vec<HangmanReport> {
        let solutions = Position::solve_all(positions, self.against.into(), &self.search.quick_effort(monitor));
        positions
            .iter()
            .zip(solutions)
            .map(|(position, solution)| HangmanReport::new(position, solution, self.against))
            .collect()
    }
}

impl Request for SolveHangman {
    fn answer(
        &self,
        lists: &ListRequest,
        notify: Notify,
        monitor: &Monitor,
    ) -> Result<impl Serialize + use<>, RequestError> {
        let (position, _) = self.position(lists, notify)?;
        Ok(self.solve(&position, monitor))
    }
}

/// The answer for one position.
#[derive(Serialize)]
pub struct HangmanReport {
    pub length: usize,
    pub candidates: usize,
    /// `None` when nothing is left to guess.
    pub letter: Option<char>,
    /// How many more misses the host can force. If this is not proven, it is a lower bound.
    pub misses: usize,
    pub proven: bool,
    against: OpponentName,
}

impl HangmanReport {
    fn new(position: &Position, solution: Solution, against: OpponentName) -> Self {
        Self {
            length: position.candidates().next().map_or(0, |word| word.chars().count()),
            candidates: position.candidates().len(),
            letter: solution.letter(),
            misses: solution.misses(),
            proven: solution.is_proven(),
            against,
        }
    }
}
