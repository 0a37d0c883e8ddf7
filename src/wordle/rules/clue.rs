//! A guess with its reply.

use std::fmt;
use std::str::FromStr;

use super::{Mark, Scoring};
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

    /// The same with typed `marks`: `g`, `y` and `-` (or `b`, `x`, `.`, `_`); `2`, `1` and `0`; or the squares of a
    /// share grid. Spaces are passed over.
    ///
    /// # Errors
    /// As for [`with_marks`](Self::with_marks), or when a symbol is not a mark.
    pub fn parse(guess: &str, marks: &str) -> Result<Self, ClueError> {
        let mark = |symbol| match symbol {
            'g' | '2' | '🟩' | '🟧' => Ok(Mark::Right),
            'y' | '1' | '🟨' | '🟦' => Ok(Mark::Misplaced),
            '-' | 'b' | 'x' | '.' | '_' | '0' | '⬛' | '⬜' => Ok(Mark::Absent),
            _ => {
                Err(ClueError::new(&format!("\"{symbol}\" is not a mark: use g (right), y (misplaced) or - (absent)")))
            }
        };
        // Pasted squares often bring a variation selector along.
        let is_symbol = |symbol: &char| !symbol.is_whitespace() && !matches!(symbol, '\u{fe0e}' | '\u{fe0f}');
        let marks: Vec<Mark> = normalize(marks).chars().filter(is_symbol).map(mark).collect::<Result<_, _>>()?;
        Self::with_marks(guess, &marks)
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
    fn new(reason: &str) -> Self {
        Self(printable(reason))
    }
}
