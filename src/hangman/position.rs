//! What a player knows: the words that fit a board.

use std::collections::BTreeSet;

use super::rules::{BLANK, agrees};
use super::search::{self, Aim, Opponent, Question, Solution};
use crate::Effort;
use crate::words::{WordList, is_letter, normalize, printable};

/// The words that fit a board, and the letters already guessed.
///
/// ```
/// use weasel_words::Effort;
/// use weasel_words::hangman::{Opponent, Position};
/// use weasel_words::words::WordList;
///
/// let words: WordList = ["fight", "light", "might", "night", "eight"].into_iter().collect();
/// let position = Position::from_board(&words, "-ight", "en")?;
/// assert!(position.candidates().eq(["fight", "light", "might"]));
///
/// let solution = position.solve(Opponent::Perfect, &Effort::exact());
/// assert_eq!(solution.misses(), 2);
/// # Ok::<(), weasel_words::hangman::PositionError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Position {
    words: Vec<String>,
    guessed: BTreeSet<char>,
}

/// Why a board is not a position. The message names the clue at fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PositionError(#[from] Fault);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("the board is empty")]
    EmptyBoard,
    #[error("the board holds '{0}', which is neither a letter nor a blank (- _ .)")]
    BoardSymbol(String),
    #[error("the wrong guesses hold '{0}', which is not a letter")]
    WrongSymbol(String),
    #[error("'{0}' is both on the board and among the wrong guesses")]
    ShownAndWrong(char),
    #[error("no word in the list has length {0}")]
    Length(usize),
    #[error("no word fits {board}: none is left with '{letter}' exactly where the board shows it")]
    Shown { board: String, letter: char },
    #[error("no word fits {board}: the wrong guess '{letter}' rules out the last of them")]
    Wrong { board: String, letter: char },
}

impl PositionError {
    /// No list has words so long.
    pub(super) fn too_long(length: usize) -> Self {
        Fault::Length(length).into()
    }

    /// Whether the clues are mistyped or contradict each other, so that no word list could fit them.
    pub fn is_malformed(&self) -> bool {
        !matches!(self.0, Fault::Length(_) | Fault::Shown { .. } | Fault::Wrong { .. })
    }
}

impl Position {
    /// The position before the first guess.
    ///
    /// # Errors
    /// When no word has `length` letters.
    pub fn start(words: &WordList, length: usize) -> Result<Self, PositionError> {
        let words: Vec<String> = words.of_length(length).into_iter().map(String::from).collect();
        if words.is_empty() {
            return Err(Fault::Length(length).into());
        }
        Ok(Self::from_candidates(words, BTreeSet::new()))
    }

    /// The position that shows `board`, where a blank is `-`, `_` or `.`, after the `wrong` guesses.
    ///
    /// Case and spaces do not matter, and commas may separate the wrong guesses.
    ///
    /// # Errors
    /// When a clue is mistyped, or no word fits.
    pub fn from_board(words: &WordList, board: &str, wrong: &str) -> Result<Self, PositionError> {
        let (board, wrong) = parse_clues(board, wrong)?;
        let mut words = words.of_length(board.len());
        if words.is_empty() {
            return Err(Fault::Length(board.len()).into());
        }
        let mut guessed = BTreeSet::new();
        for &letter in board.iter().filter(|&&shown| shown != BLANK).chain(&wrong) {
            if !guessed.insert(letter) {
                continue;
            }
            words.retain(|word| agrees(word, &board, letter));
            if words.is_empty() {
                let is_shown = board.contains(&letter);
                let board = printable(&String::from_iter(&board));
                let fault = if is_shown { Fault::Shown { board, letter } } else { Fault::Wrong { board, letter } };
                return Err(fault.into());
            }
        }
        Ok(Self::from_candidates(words.into_iter().map(String::from).collect(), guessed))
    }

    /// The `words` must be distinct and show the same hint for `guessed`.
    pub(super) fn from_candidates(words: Vec<String>, guessed: BTreeSet<char>) -> Self {
        Self { words, guessed }
    }

    /// The words that fit.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    /// Finds the best letter, and the misses that the host can force from here.
    pub fn solve(&self, against: Opponent, effort: &Effort) -> Solution {
        self.answer(against, Aim::Value, effort)
    }

    /// Solves several positions, which share the budget of one `effort`.
    ///
    /// ```
    /// use weasel_words::Effort;
    /// use weasel_words::hangman::{Opponent, Position};
    /// use weasel_words::words::WordList;
    ///
    /// let words: WordList = ["bat", "cat", "hat", "east", "eats"].into_iter().collect();
    /// let starts = [Position::start(&words, 3)?, Position::start(&words, 4)?];
    /// let table = Position::solve_all(&starts, Opponent::Perfect, &Effort::quick());
    /// assert_eq!((table[0].misses(), table[1].misses()), (2, 0));
    /// # Ok::<(), weasel_words::hangman::PositionError>(())
    /// ```
    pub fn solve_all(positions: &[Self], against: Opponent, effort: &Effort) -> Vec<Solution> {
        let lists: Vec<Vec<&str>> = positions.iter().map(|position| position.candidates().collect()).collect();
        let questions: Vec<Question> = lists.iter().map(|words| Question { words, aim: Aim::Value }).collect();
        let solutions = search::answer_all(&questions, against, effort);
        positions.iter().zip(solutions).map(|(position, solution)| solution.or_letter(position.blank())).collect()
    }

    /// Like [`solve`](Self::solve), but first looks for a letter that wins with `misses_left`.
    pub(super) fn advise(&self, against: Opponent, misses_left: usize, effort: &Effort) -> Solution {
        self.answer(against, misses_left.checked_sub(1).map_or(Aim::Value, Aim::Advice), effort)
    }

    fn answer(&self, against: Opponent, aim: Aim, effort: &Effort) -> Solution {
        let words: Vec<&str> = self.candidates().collect();
        search::answer_all(&[Question { words: &words, aim }], against, effort)[0].or_letter(self.blank())
    }

    /// A letter that the first candidate still hides.
    fn blank(&self) -> Option<char> {
        self.words.first()?.chars().find(|letter| !self.guessed.contains(letter))
    }
}

/// A board and its wrong guesses, which may not share a letter.
pub(super) fn parse_clues(board: &str, wrong: &str) -> Result<(Vec<char>, Vec<char>), PositionError> {
    let (board, wrong) = (parse_board(board)?, parse_wrong(wrong)?);
    match wrong.iter().find(|letter| board.contains(letter)) {
        Some(&letter) => Err(Fault::ShownAndWrong(letter).into()),
        None => Ok((board, wrong)),
    }
}

pub(super) fn parse_board(text: &str) -> Result<Vec<char>, PositionError> {
    let read = |symbol| match symbol {
        '-' | '_' | '.' => Ok(BLANK),
        _ => as_letter(symbol).map_err(Fault::BoardSymbol),
    };
    let board: Vec<char> =
        normalize(text).chars().filter(|&symbol| symbol != ' ').map(read).collect::<Result<_, _>>()?;
    if board.is_empty() { Err(Fault::EmptyBoard.into()) } else { Ok(board) }
}

fn parse_wrong(text: &str) -> Result<Vec<char>, Fault> {
    let text = normalize(text);
    let symbols = text.chars().filter(|symbol| !matches!(symbol, ' ' | ','));
    symbols.map(|symbol| as_letter(symbol).map_err(Fault::WrongSymbol)).collect()
}

/// The error is the symbol in a form that is safe to print.
fn as_letter(symbol: char) -> Result<char, String> {
    if is_letter(symbol) { Ok(symbol) } else { Err(printable(&symbol.to_string())) }
}
