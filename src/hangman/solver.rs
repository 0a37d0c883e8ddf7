//! What a player knows: the words that fit a board.

use std::collections::BTreeSet;

use super::brief::mask_word;
use super::rules::agrees_on_letter;
use super::rules::board::{BoardClues, check_next_board, parse_board, parse_guess};
use super::rules::position_error::{PositionError, PositionFault};
use super::search::{self, Opponent, Purpose, SearchRequest, Solution};
use crate::Effort;
use crate::words::{WordList, printable};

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
    /// Sorted and never empty. They all show the same board for the letters guessed.
    candidates: Vec<String>,
    guessed: BTreeSet<char>,
}

impl Position {
    /// The position before the first guess.
    ///
    /// # Errors
    /// When no word has `length` letters.
    pub fn start(words: &WordList, length: usize) -> Result<Self, PositionError> {
        Ok(Self::from_candidates(&words_of_length(words, length)?, BTreeSet::new()))
    }

    /// The position that shows `board`, where a blank is `-`, `_` or `.`, after the `wrong` guesses.
    ///
    /// Case and spaces do not matter, and commas may separate the wrong guesses.
    ///
    /// # Errors
    /// When a clue is mistyped, or no word fits.
    pub fn from_board(words: &WordList, board: &str, wrong: &str) -> Result<Self, PositionError> {
        let clues = BoardClues::parse(board, wrong)?;
        let guessed = clues.guessed_letters();
        let mut candidates = words_of_length(words, clues.board.len())?;
        // Taking one letter at a time lets an error name the letter that ruled out the last word.
        for &letter in &guessed {
            keep_agreeing(&mut candidates, &clues.board, letter)?;
        }
        Ok(Self::from_candidates(&candidates, guessed.into_iter().collect()))
    }

    /// The `candidates` must be distinct, and show the same board for `guessed`. There must be at least one.
    pub(in crate::hangman) fn from_candidates(candidates: &[&str], guessed: BTreeSet<char>) -> Self {
        Self { candidates: candidates.iter().map(|&word| word.to_owned()).collect(), guessed }
    }

    /// The position one guess later, when guessing `letter` has left `board`. After a miss, that is the same board
    /// as before. It is written as for [`from_board`](Self::from_board).
    ///
    /// ```
    /// use weasel_words::{hangman::Position, words::WordList};
    ///
    /// let words: WordList = ["bat", "cat", "cot", "dog"].into_iter().collect();
    /// let position = Position::start(&words, 3)?.after('t', "--t")?.after('b', "--t")?;
    /// assert!(position.candidates().eq(["cat", "cot"]));
    /// # Ok::<(), weasel_words::hangman::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// When `letter` is not a new letter, when the board is mistyped or has changed in anything but blanks that
    /// `letter` fills, or when no word fits.
    pub fn after(&self, letter: char, board: &str) -> Result<Self, PositionError> {
        let letter = parse_guess(letter)?;
        let mut guessed = self.guessed.clone();
        let is_new = guessed.insert(letter);
        if !is_new {
            return Err(PositionFault::RepeatedGuess(letter).into());
        }
        let board = parse_board(board)?;
        check_next_board(&self.board(), letter, &board).map_err(PositionFault::Conflict)?;

        let mut candidates = self.candidates().collect();
        keep_agreeing(&mut candidates, &board, letter)?;
        Ok(Self::from_candidates(&candidates, guessed))
    }

    /// The words that fit.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = &str> {
        self.candidates.iter().map(String::as_str)
    }

    /// Finds the best letter, and the misses that the host can force from here.
    pub fn solve(&self, against: Opponent, effort: &Effort) -> Solution {
        self.solve_for(Purpose::Value, against, effort)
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
        let requests: Vec<SearchRequest> =
            positions.iter().map(|position| position.search_request(Purpose::Value)).collect();
        let solutions = search::solve_all(&requests, against, effort);
        positions.iter().zip(solutions).map(|(position, solution)| position.with_a_letter(solution)).collect()
    }

    /// Like [`solve`](Self::solve), but first looks for a letter that wins with `misses_left`.
    pub(in crate::hangman) fn advise(&self, against: Opponent, misses_left: usize, effort: &Effort) -> Solution {
        let purpose = match misses_left {
            0 => Purpose::Value,
            // The last of the misses left loses the game.
            _ => Purpose::Advice { affordable_misses: misses_left - 1 },
        };
        self.solve_for(purpose, against, effort)
    }

    fn solve_for(&self, purpose: Purpose, against: Opponent, effort: &Effort) -> Solution {
        let solutions = search::solve_all(&[self.search_request(purpose)], against, effort);
        self.with_a_letter(solutions[0])
    }

    fn search_request(&self, purpose: Purpose) -> SearchRequest<'_> {
        SearchRequest { words: self.candidates().collect(), purpose }
    }

    /// The search names only letters that tell candidates apart, so it names none when one candidate is left.
    /// Any letter that this word still hides is then the best guess.
    fn with_a_letter(&self, solution: Solution) -> Solution {
        let hidden_letter = self.candidates[0].chars().find(|letter| !self.guessed.contains(letter));
        solution.or_letter(hidden_letter)
    }

    fn board(&self) -> Vec<char> {
        mask_word(&self.candidates[0], &self.guessed).chars().collect()
    }
}

/// The listed words of `length` letters. It is an error if there are none.
fn words_of_length(words: &WordList, length: usize) -> Result<Vec<&str>, PositionError> {
    let words = words.of_length(length);
    if words.is_empty() {
        return Err(PositionFault::NoWordOfLength(length).into());
    }
    Ok(words)
}

/// Keeps the `candidates` that have `letter` exactly where `board` shows it. It is an error if none is left.
fn keep_agreeing(candidates: &mut Vec<&str>, board: &[char], letter: char) -> Result<(), PositionError> {
    candidates.retain(|word| agrees_on_letter(word, board, letter));
    if !candidates.is_empty() {
        return Ok(());
    }
    let is_hit = board.contains(&letter);
    let board = printable(&String::from_iter(board));
    if is_hit {
        Err(PositionFault::NoWordAfterHit { board, letter }.into())
    } else {
        Err(PositionFault::NoWordAfterMiss { board, letter }.into())
    }
}
