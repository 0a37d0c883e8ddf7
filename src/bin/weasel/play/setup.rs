//! A mode with its options, checked once, and the questions that stand between it and a game.

use anyhow::{Result, anyhow, bail};
use weasel_words::wordle::{Assistant, WORD_LENGTH, check_word, is_it_a_word};
use weasel_words::words::{Language, MAX_LENGTH};
use weasel_words::{Random, hangman};

use super::event::{Dictionary, Question};
use super::mode::{Game, Keeper, Mode, Plays, Secret};
use super::options::Options;
use super::wording::{count, sorry};
use super::{challenge, daily};
use crate::exit::BadFlags;
use crate::store::Record;

#[derive(Clone)]
pub struct Setup {
    pub mode: &'static Mode,
    /// With the mode's own lists, and its length and day where those need no asking.
    pub options: Options,
}

impl Setup {
    pub fn new(mode: &'static Mode, options: Options) -> Result<Self> {
        let day = (mode.secret() == Some(&Secret::OfTheDay)).then(|| options.day.unwrap_or_else(daily::today));
        let mut setup = Self { mode, options: Options { lists: options.lists_of(mode), day, ..options } };
        setup.options.secret = setup.options.secret.take().map(|secret| setup.language().fold(&secret).into_owned());
        setup.options.length = setup.checked_length()?;
        Ok(setup)
    }

    fn checked_length(&self) -> Result<Option<usize>> {
        let (mode, options) = (self.mode, &self.options);
        let refuse = |length, reason| BadFlags(format!("--length {length} {reason}"));
        let of_the_word = match mode.secret() {
            Some(Secret::OfTheDay) => Some(WORD_LENGTH),
            _ => options.secret.as_ref().map(|secret| secret.chars().count()),
        };
        let length = match (options.length, of_the_word) {
            (Some(asked), Some(letters)) if asked != letters => {
                bail!(refuse(asked, format!("contradicts {}, whose word has {letters} letters", mode.flag.0)))
            }
            (_, Some(letters)) => return Ok(Some(letters)),
            (asked, None) if options.lengths_of(mode).is_empty() => return Ok(asked),
            (None, None) if mode.game() == Game::Hangman => return Ok(None),
            (asked, None) => asked.unwrap_or_else(|| options.usual_length(mode)),
        };
        let (on_offer, list) = (options.lengths_of(mode), options.lists.file.as_deref().unwrap_or("the built-in list"));
        let is_narrowed = on_offer != options.lists.secrets.lengths();
        match (options.lists.secrets.require(length), &on_offer[..]) {
            (_, [shortest, .., longest]) if is_narrowed && !on_offer.contains(&length) => bail!(refuse(
                length,
                format!("needs --dictionary or --answers: the built-in secrets have {shortest} to {longest} letters")
            )),
            (Ok(()), _) => Ok(Some(length)),
            (Err(none), _) if options.length.is_some() => {
                bail!(refuse(length, format!("does not suit {list}: {none}")))
            }
            (Err(none), _) => Err(anyhow!("{list}: {none} (choose one with --length)")),
        }
    }

    /// What must still be asked before the game can start.
    pub fn question(&self) -> Option<Question> {
        let Options { length, secret, limit, given, .. } = &self.options;
        match &self.mode.plays {
            Plays::Wordle { secret: Secret::FromCode, .. } if secret.is_none() => Some(Question::Code),
            Plays::Wordle { secret: Secret::Typed, .. } if secret.is_none() => {
                Some(Question::Secret(self.dictionary()))
            }
            Plays::Wordle { secret: Secret::Typed, .. } if limit.is_none() => Some(Question::Attempts),
            Plays::Hangman(Keeper::Friend) if secret.is_none() => Some(Question::Phrase),
            Plays::Hangman(Keeper::Host(_)) | Plays::Assistant(_) if length.is_none() && given.board.is_none() => {
                Some(Question::Length)
            }
            _ => None,
        }
    }

    /// Takes the answer to [`Self::question`]. The error is the reason to show, and changed nothing.
    pub fn answer(&mut self, typed: &str) -> Result<(), String> {
        let entry = self.language().fold(typed);
        match self.question() {
            Some(Question::Length) => self.options.set_length(self.length_in(&entry)?),
            Some(Question::Secret(dictionary)) => {
                check_word(&entry, dictionary.length, &dictionary).map_err(|refusal| refusal.to_string())?;
                if !is_it_a_word(&entry, &self.options.lists.secrets) {
                    return Err("That word is not in the list of answers. Please try again!".to_owned());
                }
                self.options.secret = Some(entry.into_owned());
            }
            Some(Question::Phrase) => {
                hangman::Game::with_secret(&entry, 1, &self.options.lists.secrets)
                    .map_err(|error| error.to_string())?;
                // Its accents are kept for the end.
                let spelling =
                    Some(typed.trim().to_lowercase()).filter(|spelling| self.language().fold(spelling) == entry);
                self.options.secret = Some(spelling.unwrap_or(entry.into_owned()));
            }
            Some(Question::Attempts) => {
                let attempts = entry.parse::<u32>().ok().filter(|&attempts| attempts > 0);
                let attempts = attempts.ok_or(format!("Please enter a whole number from 1 to {}.", u32::MAX))?;
                self.options.limit = Some(attempts as usize);
            }
            Some(Question::Code) => {
                let secret = challenge::decode(typed).map_err(|reason| sorry(&reason))?;
                let secret = self.language().fold(&secret).into_owned();
                (self.options.length, self.options.secret) = (Some(secret.chars().count()), Some(secret));
            }
            _ => {}
        }
        Ok(())
    }

    fn length_in(&self, entry: &str) -> Result<isize, String> {
        if self.mode.is_assistant() {
            let length = entry.parse().ok().filter(|length| (1..=MAX_LENGTH as isize).contains(length));
            return length.ok_or(format!("Please enter the number of letters, from 1 to {MAX_LENGTH}."));
        }
        let words = &self.options.lists.secrets;
        let reason = match entry.parse::<isize>() {
            Ok(length) if words.require(length.unsigned_abs()).is_ok() => return Ok(length),
            Ok(length) => format!("No word has {}.", count(length.unsigned_abs(), "letter", "letters")),
            Err(_) => "Please enter the length as a number.".to_owned(),
        };
        Err(format!("{reason} The lengths on offer are {}.", words.lengths_on_offer()))
    }

    pub fn language(&self) -> Language {
        self.options.lists.secrets.language()
    }

    pub fn length(&self) -> usize {
        self.options.length.unwrap_or_default()
    }

    pub fn dictionary(&self) -> Dictionary {
        let lists = &self.options.lists;
        Dictionary { length: self.length(), lists: vec![lists.secrets.clone(), lists.accepted.clone()] }
    }

    /// Whether the built-in definitions apply. In a user's list, `chat` may be a cat.
    pub fn is_in_english(&self) -> bool {
        let is_english = matches!(&*self.language().to_string(), "" | "en");
        is_english && self.options.lists.accepted.is_built_in_accepted()
    }

    pub fn wordle_assistant(&self) -> Result<Assistant> {
        let lists = &self.options.lists;
        let secrets = lists.file.as_ref().map(|_| &lists.secrets);
        Ok(Assistant::new(&lists.accepted, secrets, self.options.rules_of(self.mode))?)
    }

    pub fn random(&self) -> Random {
        self.options.seed.map_or_else(Random::from_entropy, Random::from_seed)
    }

    /// The record of a game that has just ended, after `score` misses or guesses.
    pub fn record(&self, won: bool, score: usize, advised: bool) -> Record {
        Record {
            game: self.mode.game().saved().into(),
            mode: self.mode.saved.0.into(),
            format: self.mode.saved.1,
            won,
            length: self.length(),
            score,
            limit: self.options.limit_of(self.mode),
            hard: false,
            advised,
            day: self.options.day,
            ended: jiff::Timestamp::now().as_second(),
        }
    }
}
