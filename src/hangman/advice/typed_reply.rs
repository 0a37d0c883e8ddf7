//! Reading what a person replies to the assistant's guess.

use crate::hangman::rules::BLANK;
use crate::hangman::rules::board::{check_next_board, parse_board};
use crate::hangman::rules::position_error::{BoardConflict, PositionError};
use crate::words::{normalize, printable};

/// Why a reply was not taken. A refused reply changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplyError {
    /// The reply is not a board, a list of places or "no".
    #[error("Type the board, the letter's places or \"no\": {0}.")]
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
    /// A number is not one of the word's places.
    #[error("The places run from 1 to {length}. Put a space between two of them, as in 1 {length}.")]
    #[non_exhaustive]
    NoSuchPlace {
        /// The length of the word.
        length: usize,
    },
    /// A place already shows a letter, or was named twice.
    #[error("Place {place} already has {letter}.")]
    #[non_exhaustive]
    PlaceTaken {
        /// The place, from 1.
        place: usize,
        /// Its letter.
        letter: char,
    },
}

/// The board after a `reply` to `guess` on the `last` board. The reply is the new board, the places that the guess
/// fills, or "no" for a miss.
pub(super) fn board_after(reply: &str, guess: char, last: &[char]) -> Result<Vec<char>, ReplyError> {
    if let Some(places) = as_numbers(reply) {
        return fill_places(&places, guess, last);
    }
    let as_board = read_as_board(reply, guess, last);
    if normalize(reply) != "no" {
        return as_board;
    }
    // After the guess `o` on the board `n-`, "no" could mean a miss or the finished word.
    if as_board.is_ok() {
        return Err(ReplyError::Ambiguous);
    }
    Ok(last.to_vec())
}

/// The numbers of a reply that holds nothing else but spaces and commas.
fn as_numbers(reply: &str) -> Option<Vec<&str>> {
    let numbers: Vec<&str> = reply.trim().split([' ', ',']).filter(|number| !number.is_empty()).collect();
    let are_all_digits = numbers.iter().all(|number| number.bytes().all(|byte| byte.is_ascii_digit()));
    if are_all_digits && !numbers.is_empty() { Some(numbers) } else { None }
}

fn fill_places(places: &[&str], guess: char, last: &[char]) -> Result<Vec<char>, ReplyError> {
    let mut board = last.to_vec();
    for place in places {
        let place = place.parse().ok().filter(|place| (1..=last.len()).contains(place));
        let place: usize = place.ok_or(ReplyError::NoSuchPlace { length: last.len() })?;
        let spot = &mut board[place - 1];
        if *spot != BLANK {
            return Err(ReplyError::PlaceTaken { place, letter: *spot });
        }
        *spot = guess;
    }
    Ok(board)
}

fn read_as_board(reply: &str, guess: char, last: &[char]) -> Result<Vec<char>, ReplyError> {
    let board = parse_board(reply).map_err(ReplyError::Unreadable)?;
    match check_next_board(last, guess, &board) {
        Ok(()) => Ok(board),
        Err(BoardConflict::WrongLength { entered, needed }) => Err(ReplyError::WrongLength { entered, needed }),
        Err(BoardConflict::Changed { place, letter }) => Err(ReplyError::Changed { place, letter }),
        Err(BoardConflict::OtherLetter { guess, letter }) => Err(ReplyError::OtherLetter { guess, letter }),
    }
}
