//! Reading a board as a person types it, and checking it against the board before.

use unicode_normalization::char::is_combining_mark;

use super::BLANK;
use super::position_error::{BoardConflict, PositionError, PositionFault};
use crate::words::{is_letter, normalize, printable};

/// A board and the wrong guesses made on it. No letter is in both.
pub struct BoardClues {
    pub board: Vec<char>,
    wrong: Vec<char>,
}

impl BoardClues {
    pub fn parse(board: &str, wrong: &str) -> Result<Self, PositionError> {
        let board = parse_board(board)?;
        let wrong = parse_wrong_guesses(wrong)?;
        if let Some(&letter) = wrong.iter().find(|letter| board.contains(letter)) {
            return Err(PositionFault::ShownAndWrong(letter).into());
        }
        Ok(Self { board, wrong })
    }

    /// Every letter that must have been guessed, once each: those on the board, and then the wrong ones.
    pub fn guessed_letters(&self) -> Vec<char> {
        let mut guessed = Vec::new();
        for &letter in self.board.iter().chain(&self.wrong) {
            if letter != BLANK && !guessed.contains(&letter) {
                guessed.push(letter);
            }
        }
        guessed
    }
}

/// Reads letters and blanks, in either case. They may be spaced out evenly, as in `_ a _`.
pub fn parse_board(text: &str) -> Result<Vec<char>, PositionError> {
    let text = normalize(text);
    let mut board = Vec::new();
    for symbol in text.chars() {
        match symbol {
            ' ' => {}
            '-' | '_' | '.' => board.push(BLANK),
            letter if is_letter(letter) => board.push(letter),
            other => return Err(PositionFault::BadBoardSymbol(printable_symbol(other)).into()),
        }
    }
    if board.is_empty() {
        return Err(PositionFault::EmptyBoard.into());
    }
    if has_several_words(&text) {
        return Err(PositionFault::Phrase.into());
    }
    Ok(board)
}

/// Whether the spaces of a board set words apart, as in `--- ----` or `_ _   _ _ _`, and not just its spots.
fn has_several_words(board: &str) -> bool {
    let groups: Vec<&str> = board.split_whitespace().collect();
    if groups.len() < 2 {
        return false;
    }
    // A combining mark is a spot of its own, but people type it together with its letter.
    let has_several_spots = |group: &&str| group.chars().filter(|&symbol| !is_combining_mark(symbol)).count() > 1;
    let gaps: Vec<&str> = board.trim().split(|symbol| symbol != ' ').filter(|gap| !gap.is_empty()).collect();
    let has_uneven_gaps = gaps.windows(2).any(|pair| pair[0] != pair[1]);
    groups.iter().any(has_several_spots) || has_uneven_gaps
}

/// Reads letters, in either case and with any spaces or commas between them.
fn parse_wrong_guesses(text: &str) -> Result<Vec<char>, PositionError> {
    let mut wrong = Vec::new();
    for symbol in normalize(text).chars() {
        match symbol {
            ' ' | ',' => {}
            letter if is_letter(letter) => wrong.push(letter),
            other => return Err(PositionFault::BadWrongGuess(printable_symbol(other)).into()),
        }
    }
    Ok(wrong)
}

/// Reads one guessed letter, in either case.
pub fn parse_guess(symbol: char) -> Result<char, PositionError> {
    match normalize(&symbol.to_string()).parse() {
        Ok(letter) if is_letter(letter) => Ok(letter),
        _ => Err(PositionFault::BadGuess(printable_symbol(symbol)).into()),
    }
}

/// Checks that the `next` board differs from the `last` one only in blanks that `guess` has filled.
pub fn check_next_board(last: &[char], guess: char, next: &[char]) -> Result<(), BoardConflict> {
    if next.len() != last.len() {
        return Err(BoardConflict::WrongLength { entered: next.len(), needed: last.len() });
    }
    for (spot, (&old, &new)) in last.iter().zip(next).enumerate() {
        if new == old {
            continue;
        }
        if old != BLANK {
            return Err(BoardConflict::Changed { place: spot + 1, letter: old });
        }
        if new != guess {
            return Err(BoardConflict::OtherLetter { guess, letter: new });
        }
    }
    Ok(())
}

fn printable_symbol(symbol: char) -> String {
    printable(&symbol.to_string())
}
