//! The computer as the player: it guesses a word that somebody keeps.

use std::sync::Arc;

use super::guesser::{self, Part};
use super::position::{PositionError, parse_clues};
use super::reply::{self, ReplyError};
use super::rules::{BLANK, agrees};
use crate::Monitor;
use crate::words::{MAX_LENGTH, WordList, is_letter};

/// Guesses a person's word, and keeps track of the replies. It takes a word to be as likely as the list's number for
/// it says, and knows which words of [`WordList::accepted`] are common.
///
/// ```
/// use weasel_words::{Monitor, hangman::Assistant, words::WordList};
///
/// let words: WordList = ["bat", "cat", "cot", "dog"].into_iter().collect();
/// let mut assistant = Assistant::new(&words, "---", "", 2)?;
/// let tip = assistant.advise(&Monitor::default()).unwrap();
/// assert_eq!((tip.letter(), tip.chance(), tip.candidates()), ('t', Some(1.0), 4));
///
/// assistant.reply('t', "--t")?;
/// assistant.reply('a', "no")?;
/// assert_eq!(assistant.candidates(), ["cot"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Assistant {
    words: WordList,
    /// The words of the board's length with their weights, likeliest first.
    listed: Arc<[(String, f64)]>,
    /// Which of them fit.
    fitting: Vec<usize>,
    board: Vec<char>,
    guessed: Vec<char>,
    /// How many of the guessed letters came with the first board, and so cannot be undone.
    given: usize,
    misses_allowed: usize,
}

/// A letter to try.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tip {
    letter: char,
    chance: Option<f64>,
    candidates: usize,
}

impl Tip {
    /// The letter.
    pub fn letter(&self) -> char {
        self.letter
    }

    /// The chance of a win, from 0 to 1, if the word is in the list. `None` when no listed word fits, so that the
    /// letter comes from spelling habits.
    pub fn chance(&self) -> Option<f64> {
        self.chance
    }

    /// How many listed words fit.
    pub fn candidates(&self) -> usize {
        self.candidates
    }
}

impl Assistant {
    /// Starts from a board and its wrong guesses, written as for [`Position::from_board`](super::Position::from_board).
    /// The game is lost on miss number `misses`, counting those. No listed word need fit.
    ///
    /// # Errors
    /// When a clue is mistyped, or the board is longer than any word can be.
    pub fn new(words: &WordList, board: &str, wrong: &str, misses: usize) -> Result<Self, PositionError> {
        let (board, wrong) = parse_clues(board, wrong)?;
        if board.len() > MAX_LENGTH {
            return Err(PositionError::too_long(board.len()));
        }
        let mut guessed = Vec::new();
        for &letter in board.iter().chain(&wrong) {
            if letter != BLANK && !guessed.contains(&letter) {
                guessed.push(letter);
            }
        }
        let mut listed = words.likelihoods(board.len());
        listed.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        let mut assistant = Self {
            words: words.clone(),
            listed: listed.iter().map(|listed| (listed.word.to_owned(), listed.weight)).collect(),
            fitting: Vec::new(),
            board,
            given: guessed.len(),
            guessed,
            misses_allowed: misses.max(1),
        };
        assistant.refit();
        Ok(assistant)
    }

    fn refit(&mut self) {
        let fits = |&at: &usize| self.guessed.iter().all(|&letter| agrees(&self.listed[at].0, &self.board, letter));
        self.fitting = (0..self.listed.len()).filter(fits).collect();
    }

    /// The letter with the best chance of a win, within about a tenth of a second. Stopping the `monitor` cuts the
    /// look ahead short. `None` when the game is over, or the list's alphabet is used up.
    pub fn advise(&self, monitor: &Monitor) -> Option<Tip> {
        if self.is_over() {
            return None;
        }
        let fitting = self.fitting.iter().map(|&at| (&*self.listed[at].0, self.listed[at].1)).collect();
        let parts = [Part { board: &self.board, fitting }];
        let (letter, chance) = guesser::best_letter(&self.words, &parts, &self.guessed, self.misses_left(), monitor)?;
        Some(Tip { letter, chance, candidates: self.fitting.len() })
    }

    /// Takes the reply to the guess `letter`, which is the board as it now stands or "no", and says whether it hit.
    ///
    /// # Errors
    /// When the reply cannot be read, or contradicts the last board.
    pub fn reply(&mut self, letter: char, reply: &str) -> Result<bool, ReplyError> {
        if self.is_over() {
            return Err(ReplyError::GameOver);
        } else if !is_letter(letter) || self.guessed.contains(&letter) {
            return Err(ReplyError::NotNewLetter(letter));
        }
        self.board = reply::read(reply, letter, &self.board)?;
        self.guessed.push(letter);
        self.fitting.retain(|&at| agrees(&self.listed[at].0, &self.board, letter));
        Ok(self.board.contains(&letter))
    }

    /// Takes back the last reply, and gives its letter. `None` when there is none.
    pub fn undo(&mut self) -> Option<char> {
        let letter = *self.guessed[self.given..].last()?;
        self.guessed.pop();
        self.board.iter_mut().filter(|shown| **shown == letter).for_each(|shown| *shown = BLANK);
        self.refit();
        Some(letter)
    }

    /// The word so far, with a hyphen for each hidden letter.
    pub fn hint(&self) -> String {
        self.board.iter().collect()
    }

    /// The letters guessed so far, in order.
    pub fn guessed(&self) -> &[char] {
        &self.guessed
    }

    /// The listed words that fit, likeliest first.
    pub fn candidates(&self) -> Vec<&str> {
        self.fitting.iter().map(|&at| &*self.listed[at].0).collect()
    }

    /// How many guesses were wrong.
    pub fn misses(&self) -> usize {
        self.guessed.iter().filter(|letter| !self.board.contains(letter)).count()
    }

    /// How many more wrong guesses lose the game.
    pub fn misses_left(&self) -> usize {
        self.misses_allowed.saturating_sub(self.misses())
    }

    /// Whether the whole word is revealed.
    pub fn is_won(&self) -> bool {
        !self.board.contains(&BLANK)
    }

    /// Whether the word is revealed, or the misses are used up.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.misses_left() == 0
    }
}
