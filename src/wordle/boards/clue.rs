//! A guess with its replies from several boards.

use std::fmt;
use std::str::FromStr;

use super::BoardsError;
use crate::wordle::{Clue, ClueError};

/// A guess and the marks that it got on each open board, in order. As text it is `crane=-y--g,g----`.
///
/// ```
/// use weasel_words::wordle::BoardsClue;
///
/// let clue: BoardsClue = "crane=.y..g, 🟩⬛⬛⬛⬛".parse()?;
/// assert_eq!(clue.to_string(), "crane=-y--g,g----");
/// assert_eq!(clue.by_board()[1].to_string(), "crane=g----");
/// # Ok::<(), weasel_words::wordle::ClueError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardsClue {
    /// There is at least one, and they all have the same guess.
    pub(super) clues: Vec<Clue>,
}

impl BoardsClue {
    /// The clue in which `guess` got the comma-separated `marks`, each in any notation that [`Clue::parse`] takes.
    ///
    /// # Errors
    /// When [`Clue::parse`] refuses one.
    pub fn parse(guess: &str, marks: &str) -> Result<Self, ClueError> {
        let parts: Vec<&str> = marks.split(',').collect();
        let parse_part = |(place, marks): (usize, &&str)| {
            Clue::parse(guess, marks).map_err(|error| match parts.len() {
                1 => error,
                count => ClueError::new(&format!("in set {} of the {count} sets of marks, {error}", place + 1)),
            })
        };
        Ok(Self { clues: parts.iter().enumerate().map(parse_part).collect::<Result<_, _>>()? })
    }

    /// The word that was guessed.
    pub fn guess(&self) -> &str {
        self.clues[0].guess()
    }

    /// A clue for each board that was open.
    pub fn by_board(&self) -> &[Clue] {
        &self.clues
    }

    /// The marks as text, such as `-y--g,g----`.
    pub fn marks_text(&self) -> String {
        self.clues.iter().map(Clue::marks_text).collect::<Vec<_>>().join(",")
    }

    /// As [`Clue::caveat`], for the first board whose typed `marks` could be read in another way.
    pub(crate) fn caveat(&self, marks: &str) -> Option<String> {
        self.clues.iter().zip(marks.split(',')).find_map(|(clue, marks)| clue.caveat(marks))
    }

    /// Pairs the marks with the `open` boards.
    pub(super) fn dealt_to(&self, open: Vec<usize>) -> Result<Vec<(usize, &Clue)>, BoardsError> {
        if open.len() != self.clues.len() {
            return Err(BoardsError::WrongNumberOfBoards { given: self.clues.len(), open });
        }
        let dealt: Vec<(usize, &Clue)> = open.into_iter().zip(&self.clues).collect();
        let winners: Vec<usize> = dealt.iter().filter(|(_, clue)| clue.is_win()).map(|&(board, _)| board).collect();
        if winners.len() > 1 { Err(BoardsError::SharedSecret(winners)) } else { Ok(dealt) }
    }
}

impl fmt::Display for BoardsClue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess(), self.marks_text())
    }
}

impl FromStr for BoardsClue {
    type Err = ClueError;

    fn from_str(text: &str) -> Result<Self, ClueError> {
        let (guess, marks) =
            text.split_once('=').ok_or_else(|| ClueError::new("a clue is GUESS=MARKS, as in crane=-y--g,g----"))?;
        Self::parse(guess, marks)
    }
}
