//! Several boards at once, as in Dordle, Quordle and Octordle: each has its own secret, and every guess is played on
//! each board that is not yet won.
//!
//! Every type here is a row of its one-board namesake. Boards are numbered from 0, but from 1 in messages for people.

mod assistant;
mod clue;
mod game;
mod position;
mod solution;

use std::ops::RangeInclusive;

pub use assistant::{BoardSlip, BoardsAssistant};
pub use clue::BoardsClue;
pub use game::{BoardNudge, BoardsGame};
pub use position::BoardsPosition;
pub use solution::BoardsSolution;

use super::search::boards::MAX_BOARDS;
use super::{Clash, PositionError, Rules};
use crate::prose::listed;

/// How many boards a game of several may have.
pub const BOARD_COUNTS: RangeInclusive<usize> = 2..=MAX_BOARDS;

/// The usual limit on attempts for so many boards.
pub fn attempts_for_boards(boards: usize) -> usize {
    boards + 5
}

/// Why a game of several boards could not start, or a clue was not taken. Nothing has changed then.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardsError {
    /// The number of boards is not in [`BOARD_COUNTS`].
    #[error("a game has {} to {} boards, not {}", BOARD_COUNTS.start(), BOARD_COUNTS.end(), .0)]
    BoardCount(usize),
    /// No guess could keep to the clues of two boards.
    #[error("hard mode cannot be played on several boards")]
    HardMode,
    /// There are fewer secrets than boards.
    #[error("{boards} boards need {boards} different secrets, and the list has {secrets} of that length")]
    TooFewSecrets {
        /// The number of boards.
        boards: usize,
        /// The number of secrets.
        secrets: usize,
    },
    /// The lists make no position even for one board.
    #[error(transparent)]
    Lists(#[from] PositionError),
    /// A clue has marks for too many boards, or too few.
    #[error("{}", wrong_number_of_boards(*given, open))]
    WrongNumberOfBoards {
        /// How many boards it has marks for.
        given: usize,
        /// The boards that are open.
        open: Vec<usize>,
    },
    /// One board's marks cannot be right.
    #[error("on board {}, {error}", board + 1)]
    OnBoard {
        /// The board.
        board: usize,
        /// What is wrong there.
        error: PositionError,
    },
    /// The same from an assistant, which also says which clues clash.
    #[error("on board {}, {clash}", board + 1)]
    Clash {
        /// The board.
        board: usize,
        /// What is wrong there.
        clash: Clash,
    },
    /// The clues leave these boards fewer words than they need, since no two have the same secret.
    #[error("{} would have to share a secret", name_boards(.0))]
    SharedSecret(Vec<usize>),
}

fn check_setup(boards: usize, secrets: usize, rules: Rules) -> Result<(), BoardsError> {
    if !BOARD_COUNTS.contains(&boards) {
        Err(BoardsError::BoardCount(boards))
    } else if rules.hard {
        Err(BoardsError::HardMode)
    } else if secrets < boards {
        Err(BoardsError::TooFewSecrets { boards, secrets })
    } else {
        Ok(())
    }
}

fn wrong_number_of_boards(given: usize, open: &[usize]) -> String {
    let noun = if given == 1 { "board" } else { "boards" };
    match open.len() {
        0 => "every board is already won".to_owned(),
        1 => format!("there are marks for {given} {noun}, but only {} is open", name_boards(open)),
        _ => format!("there are marks for {given} {noun}, but {} are open", name_boards(open)),
    }
}

/// As in `board 2` or `boards 1, 3 and 4`.
fn name_boards(boards: &[usize]) -> String {
    let noun = if boards.len() > 1 { "boards" } else { "board" };
    let numbers = boards.iter().map(|board| board + 1);
    format!("{noun} {}", listed(numbers, "and"))
}
