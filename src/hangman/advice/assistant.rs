//! The computer as the player: it guesses a word that somebody keeps.

use std::sync::Arc;

use super::guesser::{self, UnsolvedWord};
use super::typed_reply::{self, ReplyError};
use crate::Monitor;
use crate::hangman::rules::board::BoardClues;
use crate::hangman::rules::position_error::{PositionError, PositionFault};
use crate::hangman::rules::{BLANK, agrees_on_letter};
use crate::words::{Familiarity, Likelihood, MAX_LENGTH, WeightedWord, WordList, is_letter, may_name};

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
    /// The words of the board's length, likeliest first. Clones of the assistant share them.
    listed: Arc<[ListedWord]>,
    /// The indexes in `listed` of the words that fit the board and the wrong guesses.
    fitting: Vec<usize>,
    board: Vec<char>,
    guessed: Vec<char>,
    /// How many of the guessed letters came with the first board, and so cannot be undone.
    initial_guesses: usize,
    misses_allowed: usize,
}

/// A word of the list, and how likely it is to be the secret.
#[derive(Debug)]
struct ListedWord {
    text: String,
    weight: f64,
    is_offensive: bool,
}

impl From<Likelihood<'_>> for ListedWord {
    fn from(listed: Likelihood) -> Self {
        let is_offensive = listed.familiarity == Familiarity::Offensive;
        Self { text: listed.word.to_owned(), weight: listed.weight, is_offensive }
    }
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
    /// Starts from a board and its wrong guesses, written as for [`Position::from_board`](crate::hangman::Position::from_board).
    /// The game is lost on miss number `misses`, counting those. No listed word need fit.
    ///
    /// # Errors
    /// When a clue is mistyped, or the board is a phrase or is longer than any word can be.
    pub fn new(words: &WordList, board: &str, wrong: &str, misses: usize) -> Result<Self, PositionError> {
        let clues = BoardClues::parse(board, wrong)?;
        let length = clues.board.len();
        if length > MAX_LENGTH {
            return Err(PositionFault::NoWordOfLength(length).into());
        }
        let mut likelihoods = words.likelihoods(length);
        likelihoods.sort_by(|one, other| other.weight.total_cmp(&one.weight));

        let guessed = clues.guessed_letters();
        let mut assistant = Self {
            words: words.clone(),
            listed: likelihoods.into_iter().map(ListedWord::from).collect(),
            fitting: Vec::new(),
            board: clues.board,
            initial_guesses: guessed.len(),
            guessed,
            misses_allowed: misses.max(1),
        };
        assistant.fitting = assistant.find_fitting();
        Ok(assistant)
    }

    /// The indexes of the listed words that agree with the board on every guessed letter.
    fn find_fitting(&self) -> Vec<usize> {
        let fits = |word: &str| self.guessed.iter().all(|&letter| agrees_on_letter(word, &self.board, letter));
        (0..self.listed.len()).filter(|&index| fits(&self.listed[index].text)).collect()
    }

    fn fitting_words(&self) -> impl Iterator<Item = &ListedWord> {
        self.fitting.iter().map(|&index| &self.listed[index])
    }

    /// The letter with the best chance of a win, within about a tenth of a second. Stopping the `monitor` cuts the
    /// look ahead short. `None` when the game is over, or the list's alphabet is used up.
    pub fn advise(&self, monitor: &Monitor) -> Option<Tip> {
        if self.is_over() {
            return None;
        }
        let fitting = self.fitting_words().map(|word| WeightedWord { word: &word.text, weight: word.weight }).collect();
        let unsolved = [UnsolvedWord { board: &self.board, fitting }];
        let choice = guesser::best_letter(&self.words, &unsolved, &self.guessed, self.misses_left(), monitor)?;
        Some(Tip { letter: choice.letter, chance: choice.win_chance, candidates: self.fitting.len() })
    }

    /// Takes the reply to the guess `letter`, and says whether it hit. The reply is the board as it now stands, the
    /// letter's places counted from 1 (such as "3 5"), or "no".
    ///
    /// # Errors
    /// When the reply cannot be read, or contradicts the last board.
    pub fn reply(&mut self, letter: char, reply: &str) -> Result<bool, ReplyError> {
        if self.is_over() {
            return Err(ReplyError::GameOver);
        }
        if !is_letter(letter) || self.guessed.contains(&letter) {
            return Err(ReplyError::NotNewLetter(letter));
        }
        self.board = typed_reply::board_after(reply, letter, &self.board)?;
        self.guessed.push(letter);
        self.fitting.retain(|&index| agrees_on_letter(&self.listed[index].text, &self.board, letter));
        Ok(self.board.contains(&letter))
    }

    /// Takes back the last reply, and gives its letter. `None` when there is none.
    pub fn undo(&mut self) -> Option<char> {
        if self.guessed.len() == self.initial_guesses {
            return None;
        }
        let letter = self.guessed.pop()?;
        for shown in &mut self.board {
            if *shown == letter {
                *shown = BLANK;
            }
        }
        self.fitting = self.find_fitting();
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
        self.fitting_words().map(|word| word.text.as_str()).collect()
    }

    /// The `count` likeliest of them. Slurs and obscenities are left out while another word fits.
    pub fn likeliest(&self, count: usize) -> Vec<&str> {
        let nameable =
            self.fitting_words().filter(|&word| may_name(word, self.fitting_words(), |word| word.is_offensive));
        nameable.take(count).map(|word| word.text.as_str()).collect()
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
