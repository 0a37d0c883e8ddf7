//! What a player asks for, by flags or in the menu, and what that comes to in each mode.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use weasel_words::wordle::{Clue, Rules, Scoring};
use weasel_words::words::Language;

use super::mode::{Game, Keeper, Mode, Plays, Secret};
use crate::lists::Lists;
use crate::store::Store;

const MISSES: usize = 5;
/// The lengths at which the familiar words are many enough for Wordle against the computer.
const BUILT_IN_LENGTHS: RangeInclusive<usize> = 4..=11;
/// Long enough for a newcomer to stand a chance.
const HANGMAN_LENGTH: usize = 9;

/// `None` leaves a choice to the mode, which may ask the player.
#[derive(Clone)]
pub struct Options {
    pub lists: Lists,
    pub length: Option<usize>,
    /// Hangman's misses, or Wordle's attempts.
    pub limit: Option<usize>,
    pub scoring: Option<Scoring>,
    pub hard: bool,
    pub whole_word: bool,
    pub day: Option<Date>,
    /// From the first of two players, or from a friend's code.
    pub secret: Option<String>,
    pub given: Given,
    /// Whether `--reveal` or `--review` follows the game.
    pub look_back: bool,
    pub details: Details,
    pub seed: Option<u64>,
    /// `None` with `--no-save`.
    pub store: Option<Store>,
}

/// How far a game played elsewhere has got.
#[derive(Clone, Default)]
pub struct Given {
    pub clues: Vec<Clue>,
    pub board: Option<String>,
    pub wrong: String,
}

/// How much of the host's decisions to show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Details {
    Off,
    FirstWords,
    AllWords,
}

impl Options {
    /// Nothing asked for, and nothing saved.
    pub fn new(lists: Lists) -> Self {
        Self {
            lists,
            length: None,
            limit: None,
            scoring: None,
            hard: false,
            whole_word: false,
            given: Given::default(),
            day: None,
            secret: None,
            look_back: false,
            details: Details::Off,
            seed: None,
            store: None,
        }
    }

    /// The brief's back door: a negative length also turns the details on.
    pub fn set_length(&mut self, length: isize) {
        self.length = Some(length.unsigned_abs());
        if length < 0 {
            self.details = self.details.max(Details::FirstWords);
        }
    }

    pub fn lists_of(&self, mode: &Mode) -> Lists {
        let lists = self.lists.clone();
        match mode.secret() {
            Some(Secret::OfTheDay) if lists.file.is_some() => Lists::built_in(Language::default()),
            // A person may think of any word.
            _ if lists.file.is_none() && (mode.is_for_two() || mode.is_assistant()) => {
                Lists { secrets: lists.accepted.clone(), ..lists }
            }
            _ => lists,
        }
    }

    /// The lengths to choose from. There are none where the word decides.
    pub fn lengths_of(&self, mode: &Mode) -> Vec<usize> {
        match mode.secret() {
            Some(Secret::OfTheDay | Secret::FromCode) => Vec::new(),
            _ if matches!(mode.plays, Plays::Hangman(Keeper::Friend) | Plays::Assistant(Game::Hangman)) => Vec::new(),
            Some(Secret::Drawn | Secret::Dodged(_)) if self.lists.file.is_none() => BUILT_IN_LENGTHS.collect(),
            _ => self.lists_of(mode).secrets.lengths(),
        }
    }

    /// The length for a player who names none, and is not asked.
    pub fn usual_length(&self, mode: &Mode) -> usize {
        if mode.game() == Game::Hangman { HANGMAN_LENGTH } else { self.lists.usual_length() }
    }

    pub fn limit_of(&self, mode: &Mode) -> Option<usize> {
        self.limit.or(match mode.plays {
            Plays::Hangman(Keeper::Dealer(_)) => None,
            Plays::Hangman(_) | Plays::Assistant(Game::Hangman) => Some(MISSES),
            Plays::Assistant(Game::Wordle) => Rules::default().attempts,
            Plays::Wordle { attempts, .. } => attempts,
        })
    }

    pub fn rules_of(&self, mode: &Mode) -> Rules {
        let mut rules = Rules::default();
        if let Plays::Wordle { attempts, scoring, .. } = mode.plays {
            (rules.attempts, rules.scoring) = (attempts, scoring);
        }
        rules.length = self.length.unwrap_or(rules.length);
        self.overriding(rules)
    }

    /// `rules`, but for what the player asked for by name.
    pub fn overriding(&self, mut rules: Rules) -> Rules {
        rules.attempts = self.limit.or(rules.attempts);
        rules.scoring = self.scoring.unwrap_or(rules.scoring);
        rules.hard |= self.hard;
        rules
    }
}
