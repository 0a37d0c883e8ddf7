//! Asking for a game of Hangman, and playing it.

use jiff::civil::Date;
use serde::Deserialize;

use super::daily;
use super::mode::Mode;
use super::terms::{Options, Terms};
use crate::hangman::{Game, Level, Refusal, Reply};
use crate::request::lists::ListRequest;
use crate::request::message::{Notify, RequestError, refuse_together};
use crate::request::values::{Count, HangmanCheat, LevelName, Seed};
use crate::words::GameLists;

/// Asks for a game of Hangman.
#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(default)]
pub struct PlayHangman {
    /// The word length; a negative one also turns on --details [default: ask]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) length: Option<isize>,
    /// Lose on this many wrong guesses [default: 5]
    #[arg(long, value_name = "N")]
    misses: Option<Count>,
    /// How the host cheats [default: greedy]
    #[arg(long, value_name = "HOW")]
    cheat: Option<HangmanCheat>,
    /// Deal a new game that can always be won; it sets the length and the misses
    #[arg(long, value_name = "LEVEL")]
    level: Option<LevelName>,
    /// Play the day's game at the normal level, the same for everyone [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = daily::parse_date)]
    #[serde(skip)]
    daily: Option<Option<Date>>,
    /// One player hides a word or phrase, and the other guesses it
    #[arg(long)]
    #[serde(skip)]
    two_player: bool,
    /// The first player's word. It is no flag, since the second player could read that.
    #[arg(skip)]
    secret: Option<String>,
    /// Also take the whole word as a guess; a wrong one is a miss
    #[arg(long)]
    whole_word: bool,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

impl PlayHangman {
    /// Starts the game, for a caller that asks its user for nothing.
    ///
    /// # Errors
    /// When there is no length, level or secret, the options contradict each other, or the lists do not suit them.
    pub fn start(&self, lists: &ListRequest, notify: Notify) -> Result<HangmanRound, RequestError> {
        if let Some(length) = self.length.filter(|&length| length < 0) {
            return Err(RequestError::bad_options(|name| {
                format!("{} must be positive, not {length}", name.option("length"))
            }));
        }
        if self.length.is_none() && self.level.is_none() && self.secret.is_none() {
            return Err(RequestError::bad_options(|_| "give a length, a level or a secret".to_owned()));
        }
        HangmanRound::start(&self.terms(lists, notify)?)
    }

    /// Whether [`start`](Self::start) searches, as it does to deal a level.
    pub fn is_slow_to_start(&self) -> bool {
        self.level.is_some()
    }

    /// Whether the app may choose the mode. A length, misses or a seed each ask for the brief's game: the seed does,
    /// because a seeded command line must give the same game in every release.
    pub(crate) fn leaves_the_game_open(&self) -> bool {
        let names_a_mode = self.cheat.is_some() || self.level.is_some() || self.daily.is_some() || self.two_player;
        !names_a_mode && self.length.is_none() && self.misses.is_none() && self.seed.is_none()
    }

    pub(crate) fn terms(&self, lists: &ListRequest, notify: Notify) -> Result<Terms, RequestError> {
        let level = ("level", self.level.is_some());
        let cheat = ("cheat", self.cheat.is_some());
        refuse_together(level, &[("misses", self.misses.is_some()), cheat])?;
        let chosen_by_the_day = [level, cheat, ("length", self.length.is_some()), ("misses", self.misses.is_some())];
        let daily = ("daily", self.daily.is_some());
        refuse_together(daily, &chosen_by_the_day)?;
        refuse_together(daily, &[("two-player", self.two_player), ("dictionary", lists.dictionary.is_some())])?;
        for given_word in [("two-player", self.two_player), ("secret", self.secret.is_some())] {
            refuse_together(given_word, &[level, cheat, ("length", self.length.is_some())])?;
        }

        let mode = match self.level {
            Some(level) => Mode::HangmanLevel(level),
            None if self.daily.is_some() => Mode::DailyHangman,
            None if self.two_player || self.secret.is_some() => Mode::HangmanForTwo,
            None => Mode::ClassicHangman(self.cheat.unwrap_or(HangmanCheat::Greedy)),
        };
        let options = Options {
            length: self.length.map(isize::unsigned_abs),
            limit: self.misses.map(Count::get),
            whole_word: self.whole_word,
            day: self.daily.flatten(),
            secret: self.secret.clone(),
            seed: self.seed.map(u64::from),
            ..Options::default()
        };
        Terms { mode, options, lists: lists.read(notify)? }.checked()
    }
}

/// A game of Hangman as people play it: it takes their text, and gives words in their list's spelling.
#[derive(Debug, Clone)]
pub struct HangmanRound {
    pub(crate) game: Game,
    terms: Terms,
    guesses: usize,
}

impl HangmanRound {
    pub(crate) fn start(terms: &Terms) -> Result<Self, RequestError> {
        let words = &terms.unplayed_secrets();
        let misses = terms.limit().unwrap_or_default();
        let game = match terms.mode {
            Mode::ClassicHangman(cheat) => {
                Game::new(words, terms.length(), misses, cheat.into(), terms.random()).map_err(RequestError::of)?
            }
            Mode::HangmanLevel(level) => {
                Game::deal(words, level.into(), terms.options.length, terms.random()).map_err(RequestError::of)?
            }
            Mode::DailyHangman => Game::deal(words, Level::Normal, None, terms.random()).map_err(RequestError::of)?,
            _ => {
                let secret = terms.lists.language().fold(terms.options.secret.as_deref().unwrap_or_default());
                Game::with_secret(&secret, misses, words).map_err(RequestError::of)?
            }
        };
        Ok(Self { game, terms: terms.clone(), guesses: 0 })
    }

    /// Plays a letter. If the game takes whole words, more than one letter is a guess at the word.
    ///
    /// # Errors
    /// When the game refuses the guess, which then costs nothing.
    pub fn guess(&mut self, typed: &str) -> Result<Reply, Refusal> {
        let guess = self.terms.lists.language().fold(typed);
        let is_whole_word = self.terms.options.whole_word && guess.chars().count() > 1;
        let reply = if is_whole_word { self.game.play_word(&guess) } else { self.game.play(&guess) }?;
        self.guesses += 1;
        Ok(reply)
    }

    /// Ends an open game as a loss.
    pub fn give_up(&mut self) {
        self.game.give_up();
    }

    /// Whether the host may search for a second before it replies.
    pub fn is_slow(&self) -> bool {
        self.terms.mode.host_searches()
    }

    /// The game as it stands, in folded letters.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The lists that it is played on.
    pub fn lists(&self) -> &GameLists {
        &self.terms.lists
    }

    /// The listed words that fit all that the player knows, as their list spells them. None fits a phrase.
    pub fn candidates(&self) -> Vec<String> {
        self.terms.lists.spellings(self.game.fitting_words())
    }

    /// How many letters and whole words the game has taken.
    pub fn guesses(&self) -> usize {
        self.guesses
    }

    /// Once the game is over, its word as the list or the first player spells it.
    pub fn word(&self) -> Option<String> {
        let word = self.game.word()?;
        Some(match &self.terms.options.secret {
            Some(typed) => self.terms.lists.language().spelling_of_typed(typed),
            None => self.terms.lists.spelling(word),
        })
    }
}
