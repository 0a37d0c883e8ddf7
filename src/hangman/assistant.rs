//! The computer as the player: it guesses a word that somebody keeps.

use super::guesser::{self, Part};
use super::position::{PositionError, parse_board, parse_clues};
use super::rules::{BLANK, agrees};
use crate::Monitor;
use crate::words::{MAX_LENGTH, WordList, is_letter, normalize, printable};

/// Guesses a person's word, and keeps track of the replies.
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
        Ok(Self { words: words.clone(), board, given: guessed.len(), guessed, misses_allowed: misses.max(1) })
    }

    /// The letter with the best chance of a win, within about a tenth of a second. Stopping the `monitor` cuts the
    /// look ahead short. `None` when the game is over, or the list's alphabet is used up.
    pub fn advise(&self, monitor: &Monitor) -> Option<Tip> {
        if self.is_over() {
            return None;
        }
        let parts = [Part { board: &self.board, fitting: self.fitting() }];
        let (letter, chance) = guesser::best_letter(&self.words, &parts, &self.guessed, self.misses_left(), monitor)?;
        Some(Tip { letter, chance, candidates: parts[0].fitting.len() })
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
        match (normalize(reply) == "no", self.next_board(letter, reply)) {
            (true, Ok(_)) => return Err(ReplyError::Ambiguous),
            (true, Err(_)) => {}
            (false, board) => self.board = board?,
        }
        self.guessed.push(letter);
        Ok(self.board.contains(&letter))
    }

    fn next_board(&self, guess: char, text: &str) -> Result<Vec<char>, ReplyError> {
        let board = parse_board(text).map_err(ReplyError::Unreadable)?;
        if board.len() != self.board.len() {
            return Err(ReplyError::WrongLength { entered: board.len(), needed: self.board.len() });
        }
        for (spot, (&old, &new)) in self.board.iter().zip(&board).enumerate().filter(|(_, (old, new))| old != new) {
            if old != BLANK {
                return Err(ReplyError::Changed { place: spot + 1, letter: old });
            } else if new != guess {
                return Err(ReplyError::OtherLetter { guess, letter: new });
            }
        }
        Ok(board)
    }

    /// Takes back the last reply, and gives its letter. `None` when there is none.
    pub fn undo(&mut self) -> Option<char> {
        let letter = *self.guessed[self.given..].last()?;
        self.guessed.pop();
        self.board.iter_mut().filter(|shown| **shown == letter).for_each(|shown| *shown = BLANK);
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
        let fitting = self.fitting();
        let mut ranked: Vec<_> = guesser::chances(&self.words, &fitting).into_iter().zip(fitting).collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranked.into_iter().map(|(_, word)| word).collect()
    }

    fn fitting(&self) -> Vec<&str> {
        let mut words = self.words.of_length(self.board.len());
        words.retain(|word| self.guessed.iter().all(|&letter| agrees(word, &self.board, letter)));
        words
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
