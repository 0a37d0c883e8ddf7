//! A guess with its reply.

use std::fmt;
use std::str::FromStr;

use super::{Mark, Scoring, notation};
use crate::words::{is_word, normalize, printable};

/// A guess and the marks that it got. As text it is `crane=-y--g`.
///
/// ```
/// use weasel_words::wordle::{Clue, Scoring};
///
/// let clue: Clue = "hello=...GY".parse()?;
/// assert_eq!(clue.to_string(), "hello=---gy");
/// assert!(clue.fits("world", Scoring::Standard));
/// # Ok::<(), weasel_words::wordle::ClueError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clue {
    guess: String,
    marks: Vec<Mark>,
}

/// Why text is not a [`Clue`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ClueError(String);

impl Clue {
    /// The clue that `guess` gets when the secret is `secret`.
    pub fn new(guess: &str, secret: &str, scoring: Scoring) -> Self {
        Self { guess: guess.to_owned(), marks: scoring.marks(guess, secret) }
    }

    /// The clue in which `guess` got `marks`.
    ///
    /// # Errors
    /// Unless `guess` is letters only, with one mark for each.
    pub fn with_marks(guess: &str, marks: &[Mark]) -> Result<Self, ClueError> {
        let guess = normalize(guess).into_owned();
        if !is_word(&guess) {
            return Err(ClueError::new(&format!("\"{guess}\" is not a word of letters only (64 at most)")));
        }
        let letters = guess.chars().count();
        if marks.len() != letters {
            let marks = if marks.len() == 1 { "is 1 mark".to_owned() } else { format!("are {} marks", marks.len()) };
            return Err(ClueError::new(&format!("{guess} has {letters} letters, but there {marks}")));
        }
        Ok(Self { guess, marks: marks.to_vec() })
    }

    /// The same with typed `marks`, in any of these notations. Spaces are passed over.
    ///
    /// - `g`, `y` and `-` (or `b`, `x`, `.`, `_`); or `2`, `1` and `0`.
    /// - The squares of a share grid, or their chat shortcodes, such as `:large_green_square:`.
    /// - The brief's [result](Self::result), such as `_(l)_(c)e`, where the text cannot be read as one of the others.
    ///
    /// # Errors
    /// As for [`with_marks`](Self::with_marks), or when a symbol is not a mark.
    pub fn parse(guess: &str, marks: &str) -> Result<Self, ClueError> {
        match notation::read_symbols(marks) {
            Ok(marks) => Self::with_marks(guess, &marks),
            Err(reason) => match Self::from_result(guess, marks) {
                Err(_) if !marks.contains('(') => Err(ClueError::new(&reason)),
                as_a_result => as_a_result,
            },
        }
    }

    /// The same with the reply as the brief writes it, which is what [`result`](Self::result) gives: `_(l)_(c)e`.
    ///
    /// # Errors
    /// As for [`with_marks`](Self::with_marks), or when the result's letters are not those of the guess.
    fn from_result(guess: &str, result: &str) -> Result<Self, ClueError> {
        let marks = notation::read_result(&normalize(guess), result).map_err(|reason| ClueError::new(&reason))?;
        Self::with_marks(guess, &marks)
    }

    /// A warning for people, if the `marks` that this clue was [parsed](Self::parse) from have another reading:
    /// `story=____y` is a yellow y as marks, but a green one as the brief writes it.
    pub(crate) fn caveat(&self, marks: &str) -> Option<String> {
        let other = Self::from_result(&self.guess, marks).ok().filter(|other| other != self && marks.contains('_'))?;
        Some(format!("That was read as {self}. If you meant {other}, type it so."))
    }

    /// The same clue with one mark changed.
    pub(in crate::wordle) fn with_mark(&self, spot: usize, mark: Mark) -> Self {
        let mut changed = self.clone();
        changed.marks[spot] = mark;
        changed
    }

    /// The word that was guessed.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// One mark for each letter.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The marks as text, such as `-y-yg`.
    pub fn marks_text(&self) -> String {
        let symbol = |mark: &Mark| match mark {
            Mark::Absent => '-',
            Mark::Misplaced => 'y',
            Mark::Right => 'g',
        };
        self.marks.iter().map(symbol).collect()
    }

    /// Each letter with its mark.
    pub fn tiles(&self) -> impl Iterator<Item = (char, Mark)> + '_ {
        self.guess.chars().zip(self.marks.iter().copied())
    }

    /// The reply as the brief writes it, such as `a__(d)`.
    pub fn result(&self) -> String {
        let show = |(letter, mark)| match mark {
            Mark::Right => format!("{letter}"),
            Mark::Misplaced => format!("({letter})"),
            Mark::Absent => "_".to_owned(),
        };
        self.tiles().map(show).collect()
    }

    pub(in crate::wordle) fn count(&self, wanted: Mark) -> usize {
        self.marks.iter().filter(|&&mark| mark == wanted).count()
    }

    /// Whether every letter is in the right spot.
    pub fn is_win(&self) -> bool {
        self.marks.iter().all(|&mark| mark == Mark::Right)
    }

    /// Whether `secret` would have given this clue.
    pub fn fits(&self, secret: &str, scoring: Scoring) -> bool {
        secret.chars().count() == self.marks.len() && scoring.marks(&self.guess, secret) == self.marks
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.marks_text())
    }
}

impl FromStr for Clue {
    type Err = ClueError;

    fn from_str(text: &str) -> Result<Self, ClueError> {
        let (guess, marks) =
            text.split_once('=').ok_or_else(|| ClueError::new("a clue is GUESS=MARKS, as in crane=-y--g"))?;
        Self::parse(guess, marks)
    }
}

impl ClueError {
    pub(in crate::wordle) fn new(reason: &str) -> Self {
        Self(printable(reason))
    }
}
