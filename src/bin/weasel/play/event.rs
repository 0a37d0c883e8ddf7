//! What a session asks, and what it tells. Each front end renders these in its own way.

use std::fmt;

use weasel_words::Decision;
use weasel_words::hangman::Step;
use weasel_words::wordle::{Clue, Letters, Review};
use weasel_words::words::WordList;

use super::share::Share;

pub enum Question {
    Length,
    Secret(Dictionary),
    Attempts,
    Code,
    Letter,
    Word(Dictionary),
}

/// The words that may be entered, of which only those of `length` letters are taken.
#[derive(Clone)]
pub struct Dictionary {
    pub length: usize,
    /// Kept apart, since joining long lists would slow the start.
    pub lists: Vec<WordList>,
}

impl<'a> IntoIterator for &'a Dictionary {
    type Item = &'a str;
    type IntoIter = std::iter::Flatten<std::slice::Iter<'a, WordList>>;

    fn into_iter(self) -> Self::IntoIter {
        self.lists.iter().flatten()
    }
}

pub enum Event {
    /// Why an entry was not taken. It cost nothing.
    Refused(String),
    Note(String),
    /// Something is wrong, but the game goes on.
    Warning(String),
    Advice(Advice),
    /// How the host chose the reply that follows.
    Decided(Decision),
    /// Hangman's yes or no.
    Answered {
        guess: String,
        is_hit: bool,
    },
    Board(Board),
    /// Wordle's reply.
    Marked(Clue),
    Letters(Letters),
    Ended(Ending),
    Hindsight {
        steps: Vec<Step>,
        won: bool,
    },
    Reviewed(Vec<(Clue, Review)>),
}

pub struct Advice {
    pub guess: String,
    /// What to expect of it, for people.
    pub outlook: String,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Try: {} ({})", self.guess, self.outlook)
    }
}

/// What a player of Hangman can see.
#[derive(Clone, Default)]
pub struct Board {
    pub hint: String,
    pub guessed: Vec<char>,
    pub misses: usize,
    pub misses_left: usize,
    pub won: bool,
}

#[derive(Clone)]
pub struct Ending {
    pub won: bool,
    /// In its own spelling.
    pub word: String,
    /// Whether that differs from the letters that were played.
    pub is_respelt: bool,
    /// Only Wordle has a grid.
    pub share: Option<Share>,
}
