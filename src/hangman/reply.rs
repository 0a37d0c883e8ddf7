//! Reading what a person replies to the assistant's guess.

use super::position::{PositionError, parse_board};
use super::rules::BLANK;
use crate::words::{normalize, printable};

/// Why a reply was not taken. A refused reply changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplyError {
    /// The reply is neither a board nor "no".
    #[error("Type the board or \"no\": {0}.")]
    Unreadable(PositionError),
    /// The board has another length than before.
    #[error("That board has {entered} place{}, and the word has {needed}.", if *entered == 1 { "" } else { "s" })]
    WrongLength {
        /// The length of the new board.
        entered: usize,
        /// The length of the word.
        needed: usize,
    },
    /// A letter that was shown is gone.
    #[error("Place {place} showed {letter} before. Please keep the letters already shown.")]
    Changed {
        /// Its place, from 1.
        place: usize,
        /// The letter.
        letter: char,
    },
    /// A blank was filled with a letter other than the guess.
    #[error("The guess was {guess}, but the board has a new {letter}.")]
    OtherLetter {
        /// The letter guessed.
        guess: char,
        /// The letter that appeared.
        letter: char,
    },
    /// "no" would also be the finished word.
    #[error("\"no\" could be the word. Type \"n o\" if it is, or else the board unchanged.")]
    Ambiguous,
    /// The guess is not a letter, or was made before.
    #[error("\"{}\" is not a new letter.", printable(&.0.to_string()))]
    NotNewLetter(char),
    /// The game has ended.
    #[error("The game is over.")]
    GameOver,
}

/// The board after a `reply` to `guess` on the `last` one.
pub(super) fn read(reply: &str, guess: char, last: &[char]) -> Result<Vec<char>, ReplyError> {
    match (normalize(reply) == "no", read_board(reply, guess, last)) {
        (true, Ok(_)) => Err(ReplyError::Ambiguous),
        (true, Err(_)) => Ok(last.to_vec()),
        (false, board) => board,
    }
}

fn read_board(text: &str, guess: char, last: &[char]) -> Result<Vec<char>, ReplyError> {
    let board = parse_board(text).map_err(ReplyError::Unreadable)?;
    if board.len() != last.len() {
        return Err(ReplyError::WrongLength { entered: board.len(), needed: last.len() });
    }
    for (spot, (&old, &new)) in last.iter().zip(&board).enumerate().filter(|(_, (old, new))| old != new) {
        if old != BLANK {
            return Err(ReplyError::Changed { place: spot + 1, letter: old });
        } else if new != guess {
            return Err(ReplyError::OtherLetter { guess, letter: new });
        }
    }
    Ok(board)
}
