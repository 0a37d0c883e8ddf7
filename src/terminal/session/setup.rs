//! Getting ready for a game: asking for what its options leave open.

use super::details::Details;
use super::question::{Dictionary, Question};
use super::rejection::Rejection;
use super::share::take_challenge;
use crate::prose::{count, sorry};
use crate::request::ListRequest;
use crate::request::game::{GameKind, Mode, Terms};
use crate::request::values::ScoringName;
use crate::terminal::store::{Record, Slot, Store};
use crate::wordle::{check_word, is_it_a_word};
use crate::words::{GameLists, Language, MAX_LENGTH};
use crate::{RefusalCode, hangman};

/// A game's terms, with what the program adds to them. A session can start once [`Self::question`] is `None`.
#[derive(Clone)]
pub struct Setup {
    pub terms: Terms,
    pub details: Details,
    /// Set by `--reveal` and `--review`.
    pub review_after_game: bool,
    /// Whether the app's Hangman builds a snowman in place of the gallows.
    pub snowman: bool,
    /// Where the game is saved. `None` with `--no-save`.
    pub store: Option<Store>,
    /// Where the lists came from, so that a game that waits can read them again.
    pub list_request: ListRequest,
    /// The number under which the app keeps the game while it is in progress.
    pub waiting_as: Option<u64>,
}

impl Setup {
    /// A game that shows no extras, and saves nothing.
    pub fn new(terms: Terms) -> Self {
        Self {
            terms,
            details: Details::Off,
            review_after_game: false,
            snowman: false,
            store: None,
            list_request: ListRequest::default(),
            waiting_as: None,
        }
    }

    pub fn take_lists_of(&mut self, other: &Self) {
        self.terms.lists = other.terms.lists.clone();
        self.list_request = other.list_request.clone();
    }

    /// Where the game is kept while it is in progress, if anywhere.
    pub fn slot(&self) -> Option<Slot> {
        let of_the_day = self.terms.options.day.map(|day| self.mode().slot_of_day(day, self.boards()));
        of_the_day.or(self.waiting_as.map(Slot::Waiting))
    }

    /// Whether the details count as advice. They list the words that could be a fixed secret, or the day's host's.
    pub fn details_give_help(&self) -> bool {
        let has_fixed_secret = self.mode().game() == GameKind::Wordle && !self.mode().cheats_in_the_open();
        self.details != Details::Off && (has_fixed_secret || self.mode().is_daily())
    }

    /// What must still be asked before the game can start.
    pub fn question(&self) -> Option<Question> {
        let options = &self.terms.options;
        let needs_secret = options.secret.is_none();
        let needs_length = options.length.is_none() && options.game_so_far.board.is_none();
        match self.mode() {
            Mode::Challenge if needs_secret => Some(Question::Code),
            Mode::WordleForTwo if needs_secret => Some(Question::Secret(self.dictionary())),
            Mode::WordleForTwo if options.limit.is_none() => Some(Question::Attempts),
            Mode::HangmanForTwo if needs_secret => Some(Question::Phrase),
            Mode::ClassicHangman(_) | Mode::HangmanAssistant if needs_length => Some(Question::Length),
            _ => None,
        }
    }

    /// Takes the typed answer to [`Self::question`]. If it is refused, nothing changes, and the error says why.
    pub fn answer(&mut self, typed: &str) -> Result<(), Rejection> {
        let folded = self.language().fold(typed).into_owned();
        let outcome = match self.question() {
            Some(Question::Length) if self.mode().is_assistant() => self.set_any_length(&folded),
            Some(Question::Length) => self.set_listed_length(&folded),
            Some(Question::Secret(dictionary)) => {
                check_word(&folded, dictionary.length, &dictionary)
                    .map_err(|refusal| Rejection::of_wordle(&refusal, dictionary.length))?;
                return self.set_secret_word(folded);
            }
            Some(Question::Phrase) => self.set_secret_phrase(typed, &folded),
            Some(Question::Attempts) => self.set_attempts(&folded),
            Some(Question::Code) => take_challenge(typed, &mut self.terms).map_err(|reason| sorry(&reason)),
            // Only a session asks these.
            Some(Question::Letter | Question::Word(_) | Question::Marks | Question::Board) | None => Ok(()),
        };
        outcome.map_err(Rejection::other)
    }

    /// Answers [`Question::Secret`] with a word that is already known to be in its dictionary.
    pub fn set_secret_word(&mut self, word: String) -> Result<(), Rejection> {
        if !is_it_a_word(&word, self.terms.secrets()) {
            let reason = "That word is not in the list of answers. Please try again!";
            return Err(Rejection::new(RefusalCode::UnknownWord, reason));
        }
        self.terms.options.secret = Some(word);
        Ok(())
    }

    fn set_secret_phrase(&mut self, typed: &str, folded: &str) -> Result<(), String> {
        // The library checks a phrase when it starts a game on it. The number of misses does not matter to that.
        hangman::Game::with_secret(folded, 1, self.terms.secrets()).map_err(|error| error.to_string())?;
        self.terms.options.secret = Some(typed.to_owned());
        Ok(())
    }

    fn set_attempts(&mut self, text: &str) -> Result<(), String> {
        let Ok(attempts @ 1..) = text.parse::<u32>() else {
            return Err(format!("Please enter a whole number from 1 to {}.", u32::MAX));
        };
        self.terms.options.limit = Some(attempts as usize);
        Ok(())
    }

    /// An assistant takes any length, since the user's word need not be in our list.
    fn set_any_length(&mut self, text: &str) -> Result<(), String> {
        let Ok(length @ 1..=MAX_LENGTH) = text.parse::<usize>() else {
            return Err(format!("Please enter the number of letters, from 1 to {MAX_LENGTH}."));
        };
        self.terms.options.length = Some(length);
        Ok(())
    }

    /// A host takes only a length that it has words of.
    fn set_listed_length(&mut self, text: &str) -> Result<(), String> {
        let words = self.terms.secrets();
        let refusal = |reason: &str| format!("{reason} The lengths on offer are {}.", words.lengths_on_offer());
        let Ok(signed_length) = text.parse::<isize>() else {
            return Err(refusal("Please enter the length as a number."));
        };
        let length = signed_length.unsigned_abs();
        if words.require(length).is_err() {
            return Err(refusal(&format!("No word has {}.", count(length, "letter", "letters"))));
        }
        self.terms.options.length = Some(length);
        // The Hangman brief asks for this.
        if signed_length < 0 {
            self.details.turn_on();
        }
        Ok(())
    }

    pub fn mode(&self) -> Mode {
        self.terms.mode
    }

    pub fn lists(&self) -> &GameLists {
        &self.terms.lists
    }

    pub fn language(&self) -> Language {
        self.lists().language()
    }

    pub fn length(&self) -> usize {
        self.terms.length()
    }

    pub fn boards(&self) -> usize {
        self.terms.boards()
    }

    /// The words that Wordle accepts with these lists.
    pub fn dictionary(&self) -> Dictionary {
        Dictionary { length: self.length(), lists: vec![self.terms.secrets().clone(), self.lists().accepted().clone()] }
    }

    /// Whether the built-in English definitions apply. They do not for a user's list, where `chat` may be French.
    pub fn has_definitions(&self) -> bool {
        let language = self.language();
        let is_english = language == Language::default() || "en".parse::<Language>().is_ok_and(|en| en == language);
        is_english && self.lists().accepted().is_built_in_accepted()
    }

    /// Whether this is two-player Wordle with its usual, simple scoring.
    pub fn is_scored_as_in_the_brief(&self) -> bool {
        self.mode() == Mode::WordleForTwo && self.terms.scoring() == ScoringName::Simple
    }

    /// The record of a game that has just ended, after `score` misses or guesses.
    pub fn record(&self, won: bool, score: usize, advised: bool) -> Record {
        let saved_as = self.mode().saved_name(self.boards());
        Record {
            game: self.mode().game().saved_name().into(),
            mode: saved_as.name,
            format: saved_as.since_format,
            won,
            length: self.length(),
            score,
            limit: self.terms.limit(),
            hard: self.terms.options.hard,
            advised,
            day: self.terms.options.day,
            ended: jiff::Timestamp::now().as_second(),
        }
    }
}
