//! Getting ready for a game: checking a mode's options, and asking for what is missing.

use std::fmt::Display;

use anyhow::{Result, anyhow, bail};

use super::mode::{GameKind, HangmanVariant, Mode, ModeKind, SecretSource};
use super::options::{Details, Options};
use super::question::{Dictionary, Question};
use super::rejection::Rejection;
use super::{challenge, daily, modes};
use crate::terminal::exit::BadFlags;
use crate::terminal::store::Record;
use crate::terminal::wording::{count, sorry};
use crate::wordle::{Assistant, Scoring, WORD_LENGTH, check_word, is_it_a_word};
use crate::words::{Language, MAX_LENGTH};
use crate::{Random, RefusalCode, hangman};

/// A mode with options that suit it. A session can start once [`Self::question`] is `None`.
#[derive(Clone)]
pub struct Setup {
    pub mode: &'static Mode,
    /// These have the mode's own word lists. The length and the day are filled in where they need no asking.
    pub options: Options,
}

impl Setup {
    /// Fails if the length does not suit the mode or its word list.
    pub fn new(mode: &'static Mode, mut options: Options) -> Result<Self> {
        options.lists = options.lists_for(mode);
        options.day = if mode.is_daily() { Some(options.day.unwrap_or_else(daily::today)) } else { None };
        if let Some(secret) = &mut options.secret {
            *secret = options.lists.secrets.language().fold(secret).into_owned();
        }
        options.length = checked_length(mode, &options)?;
        if options.boards_for(mode) > 1 {
            // The flags refuse these. The menu keeps them for the other modes, and does not show them for this one.
            options.hard = false;
            options.scoring = None;
            options.details = Details::Off;
            options.review_after_game = false;
        }
        Ok(Self { mode, options })
    }

    /// What must still be asked before the game can start.
    pub fn question(&self) -> Option<Question> {
        let options = &self.options;
        let needs_secret = options.secret.is_none();
        let needs_length = options.length.is_none() && options.game_so_far.board.is_none();
        match &self.mode.kind {
            ModeKind::Wordle(variant) => match variant.secret_source {
                SecretSource::ChallengeCode if needs_secret => Some(Question::Code),
                SecretSource::FirstPlayer if needs_secret => Some(Question::Secret(self.dictionary())),
                SecretSource::FirstPlayer if options.limit.is_none() => Some(Question::Attempts),
                _ => None,
            },
            ModeKind::Hangman(HangmanVariant::TwoPlayer) if needs_secret => Some(Question::Phrase),
            ModeKind::Hangman(HangmanVariant::Classic(_)) | ModeKind::Assistant(_) if needs_length => {
                Some(Question::Length)
            }
            ModeKind::Hangman(_) | ModeKind::Assistant(_) => None,
        }
    }

    /// Takes the typed answer to [`Self::question`]. If it is refused, nothing changes, and the error says why.
    pub fn answer(&mut self, typed: &str) -> Result<(), Rejection> {
        let folded = self.language().fold(typed).into_owned();
        let outcome = match self.question() {
            Some(Question::Length) if self.mode.is_assistant() => self.set_any_length(&folded),
            Some(Question::Length) => self.set_listed_length(&folded),
            Some(Question::Secret(dictionary)) => {
                check_word(&folded, dictionary.length, &dictionary)
                    .map_err(|refusal| Rejection::of_wordle(&refusal, dictionary.length))?;
                return self.set_secret_word(folded);
            }
            Some(Question::Phrase) => self.set_secret_phrase(typed, &folded),
            Some(Question::Attempts) => self.set_attempts(&folded),
            Some(Question::Code) => self.set_secret_from_code(typed),
            // Only a session asks these.
            Some(Question::Letter | Question::Word(_) | Question::Marks | Question::Board) | None => Ok(()),
        };
        outcome.map_err(Rejection::other)
    }

    /// Answers [`Question::Secret`] with a word that is already known to be in its dictionary.
    pub fn set_secret_word(&mut self, word: String) -> Result<(), Rejection> {
        if !is_it_a_word(&word, &self.options.lists.secrets) {
            let reason = "That word is not in the list of answers. Please try again!";
            return Err(Rejection::new(RefusalCode::UnknownWord, reason));
        }
        self.options.secret = Some(word);
        Ok(())
    }

    fn set_secret_phrase(&mut self, typed: &str, folded: &str) -> Result<(), String> {
        // The library checks a phrase when it starts a game on it. The number of misses does not matter to that.
        hangman::Game::with_secret(folded, 1, &self.options.lists.secrets).map_err(|error| error.to_string())?;
        self.options.secret = Some(self.language().spelling_of_typed(typed));
        Ok(())
    }

    fn set_secret_from_code(&mut self, code: &str) -> Result<(), String> {
        let word = challenge::decode(code).map_err(|reason| sorry(&reason))?;
        let secret = self.language().fold(&word).into_owned();
        self.options.length = Some(secret.chars().count());
        self.options.secret = Some(secret);
        Ok(())
    }

    fn set_attempts(&mut self, text: &str) -> Result<(), String> {
        let Ok(attempts @ 1..) = text.parse::<u32>() else {
            return Err(format!("Please enter a whole number from 1 to {}.", u32::MAX));
        };
        self.options.limit = Some(attempts as usize);
        Ok(())
    }

    /// An assistant takes any length, since the user's word need not be in our list.
    fn set_any_length(&mut self, text: &str) -> Result<(), String> {
        let Ok(length @ 1..=MAX_LENGTH) = text.parse::<usize>() else {
            return Err(format!("Please enter the number of letters, from 1 to {MAX_LENGTH}."));
        };
        self.options.length = Some(length);
        Ok(())
    }

    /// A host takes only a length that it has words of.
    fn set_listed_length(&mut self, text: &str) -> Result<(), String> {
        let words = &self.options.lists.secrets;
        let refusal = |reason: &str| format!("{reason} The lengths on offer are {}.", words.lengths_on_offer());
        let Ok(signed_length) = text.parse::<isize>() else {
            return Err(refusal("Please enter the length as a number."));
        };
        let length = signed_length.unsigned_abs();
        if words.require(length).is_err() {
            return Err(refusal(&format!("No word has {}.", count(length, "letter", "letters"))));
        }
        self.options.set_length(signed_length);
        Ok(())
    }

    pub fn language(&self) -> Language {
        self.options.lists.secrets.language()
    }

    /// The length of the word. It is 0 where the set-up does not decide that, as for a phrase.
    pub fn length(&self) -> usize {
        self.options.length.unwrap_or_default()
    }

    pub fn boards(&self) -> usize {
        self.options.boards_for(self.mode)
    }

    /// Says which list an error about the secrets came from.
    pub fn naming_the_list(&self, error: impl Display) -> anyhow::Error {
        anyhow!("{}: {error}", self.options.lists.file.as_deref().unwrap_or("the built-in list"))
    }

    /// The words that Wordle accepts with these lists.
    pub fn dictionary(&self) -> Dictionary {
        let lists = &self.options.lists;
        Dictionary { length: self.length(), lists: vec![lists.secrets.clone(), lists.accepted.clone()] }
    }

    /// Whether the built-in English definitions apply. They do not for a user's list, where `chat` may be French.
    pub fn has_definitions(&self) -> bool {
        let language = self.language();
        let is_english = language == Language::default() || "en".parse::<Language>().is_ok_and(|en| en == language);
        is_english && self.options.lists.accepted.is_built_in_accepted()
    }

    /// Whether this is two-player Wordle with its usual, simple scoring.
    pub fn is_scored_as_in_the_brief(&self) -> bool {
        self.mode.secret_source() == Some(&SecretSource::FirstPlayer)
            && self.options.rules_for(self.mode).scoring == Scoring::Simple
    }

    /// The library's Wordle assistant for these lists and rules, with no clues yet.
    pub fn wordle_assistant(&self) -> Result<Assistant> {
        let lists = &self.options.lists;
        // Without a user's list, the secret may be any accepted word.
        let secrets = if lists.file.is_some() { Some(&lists.secrets) } else { None };
        let assistant = Assistant::new(&lists.accepted, secrets, self.options.rules_for(self.mode))?;
        Ok(match &self.options.past {
            Some(past) => assistant.with_past_answers(past),
            None => assistant,
        })
    }

    /// A new source of randomness, which starts from `--seed` if that was given.
    pub fn random(&self) -> Random {
        self.options.seed.map_or_else(Random::from_entropy, Random::from_seed)
    }

    /// The record of a game that has just ended, after `score` misses or guesses. `None` if the mode is never saved.
    pub fn record(&self, won: bool, score: usize, advised: bool) -> Option<Record> {
        let saved_as = modes::saved_under(self.mode, self.boards()).saved_as?;
        Some(Record {
            game: self.mode.game().saved_name().into(),
            mode: saved_as.name.into(),
            format: saved_as.since_format,
            won,
            length: self.length(),
            score,
            limit: self.options.limit_for(self.mode),
            hard: false,
            advised,
            day: self.options.day,
            ended: jiff::Timestamp::now().as_second(),
        })
    }
}

/// The length to play with, or `None` if it is to be asked for or decided later.
fn checked_length(mode: &Mode, options: &Options) -> Result<Option<usize>> {
    if mode.is_daily() {
        return length_fixed_by("--daily", WORD_LENGTH, options.length).map(Some);
    }
    // Before any question is asked, a secret can only have come from a code.
    if let Some(secret) = &options.secret {
        return length_fixed_by("--challenge", secret.chars().count(), options.length).map(Some);
    }
    if mode.game() == GameKind::Hangman && options.length.is_none() {
        return Ok(None);
    }
    let on_offer = options.lengths_for(mode);
    if on_offer.is_empty() {
        return Ok(options.length);
    }
    let length = options.length.unwrap_or_else(|| options.default_length_for(mode));
    check_length_is_on_offer(length, &on_offer, options)?;
    Ok(Some(length))
}

/// `flag` gives a secret of `letters` letters, so `--length` must agree if it was `asked` for.
fn length_fixed_by(flag: &str, letters: usize, asked: Option<usize>) -> Result<usize> {
    if let Some(asked) = asked
        && asked != letters
    {
        bail!(BadFlags(format!("--length {asked} contradicts {flag}, whose word has {letters} letters")));
    }
    Ok(letters)
}

fn check_length_is_on_offer(length: usize, on_offer: &[usize], options: &Options) -> Result<()> {
    let secrets = &options.lists.secrets;
    // Wordle against the computer offers only some of the built-in list's lengths.
    let offers_only_some = on_offer != secrets.lengths();
    if offers_only_some
        && !on_offer.contains(&length)
        && let [shortest, .., longest] = on_offer
    {
        let reason = format!("the built-in secrets have {shortest} to {longest} letters");
        bail!(BadFlags(format!("--length {length} needs --dictionary or --answers: {reason}")));
    }
    let Err(no_words) = secrets.require(length) else { return Ok(()) };
    let list_name = options.lists.file.as_deref().unwrap_or("the built-in list");
    if options.length.is_some() {
        bail!(BadFlags(format!("--length {length} does not suit {list_name}: {no_words}")));
    }
    bail!("{list_name}: {no_words} (choose one with --length)")
}
