//! What a session asks, and what it tells. Each front end renders these in its own way.

use weasel_words::Decision;
use weasel_words::hangman::Step;
use weasel_words::wordle::{Clue, Letters, Review};
use weasel_words::words::WordList;

use super::share::Share;
use crate::lists::Lists;

pub enum Question {
    Length,
    Secret(Dictionary),
    Phrase,
    Attempts,
    Code,
    Letter,
    Word(Dictionary),
    /// An assistant asks what its guess was told.
    Marks,
    Board,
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
    Tip(Tip),
    /// A clue that stops short of the answer.
    Nudge(String),
    /// The reply to this guess was taken back.
    Undone(String),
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
        board: Board,
    },
    Reviewed(Vec<(Clue, Review)>),
}

pub struct Advice {
    pub guess: String,
    /// What to expect of it, for people.
    pub outlook: String,
    /// Another good guess, where the best is a word that few people know.
    pub everyday: Option<String>,
}

/// An assistant's next guess.
#[derive(Clone)]
pub struct Tip {
    pub guess: String,
    /// How many words fit.
    pub candidates: usize,
    /// The likeliest of them. In Wordle, each has its chance.
    pub likely: Vec<(String, Option<f64>)>,
    /// A rare word that would be a clearly better guess.
    pub obscure: Option<String>,
    /// Hangman's chance of a win, while a listed word fits.
    pub chance: Option<f64>,
}

/// What a player of Hangman can see.
pub struct Board {
    pub hint: String,
    pub guessed: Vec<char>,
    pub wrong_words: Vec<String>,
    pub misses: usize,
    pub misses_left: usize,
    /// `None` until the game is over.
    pub won: Option<bool>,
}

#[derive(Clone)]
pub struct Ending {
    /// Whether the guesser won.
    pub won: bool,
    /// In its own spelling.
    pub word: String,
    /// Whether that differs from the letters that were played.
    pub is_respelt: bool,
    pub finish: Finish,
}

#[derive(Clone)]
pub enum Finish {
    Hangman,
    Wordle(Share),
    /// A Wordle played elsewhere.
    Solved {
        guesses: usize,
    },
    /// The computer was the guesser. If it lost, the word is its last board.
    Guessed {
        misses: usize,
        likeliest: Option<String>,
    },
}

impl Ending {
    pub fn new(won: bool, played: &str, lists: &Lists, finish: Finish) -> Self {
        let word = lists.spelling(played);
        Self { won, is_respelt: word != played, word, finish }
    }

    pub fn share(&self) -> Option<&Share> {
        if let Finish::Wordle(share) = &self.finish { Some(share) } else { None }
    }
}
