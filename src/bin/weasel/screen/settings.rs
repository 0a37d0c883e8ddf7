//! The settings that the menu edits, and the setup of each game that comes of them.

use anyhow::Result;
use jiff::civil::Date;
use weasel_words::hangman::Host;
use weasel_words::wordle::WORD_LENGTH;

use crate::lists::{ListFlags, WordleLists};
use crate::play::wordle::{BUILT_IN_LENGTHS, Mode};
use crate::play::{Details, Shared, daily, hangman, wordle};
use crate::store::Store;

/// Long enough for a newcomer to stand a chance.
const HANGMAN_LENGTH: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Wordle(WordleChoice),
    Hangman(Host),
}

/// A mode, before its date or its code is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WordleChoice {
    Daily,
    Solo,
    TwoPlayer,
    Challenge,
    Greedy,
    Perfect,
}

pub struct Settings {
    /// The game to start in, instead of the menu.
    pub first: Option<Choice>,
    pub hangman: hangman::Setup,
    pub wordle: wordle::Setup,
    /// Serves both games, in place of their setups' own.
    pub shared: Shared,
    built_in: WordleLists,
    has_own_wordle_lists: bool,
    /// A date other than today's, from `--daily`.
    day: Option<Date>,
    /// The secret from `--challenge`, until it has been played.
    challenge: Option<String>,
}

impl WordleChoice {
    pub fn of(mode: &Mode) -> Self {
        match mode {
            Mode::Daily(_) => Self::Daily,
            Mode::Solo => Self::Solo,
            Mode::TwoPlayer => Self::TwoPlayer,
            Mode::Challenge(_) => Self::Challenge,
            Mode::Greedy => Self::Greedy,
            Mode::Perfect => Self::Perfect,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Daily => "Daily word",
            Self::Solo => "Random word",
            Self::TwoPlayer => "Two players",
            Self::Challenge => "Friend's code",
            Self::Greedy => "Greedy host",
            Self::Perfect => "Perfect host",
        }
    }
}

impl Settings {
    pub fn standard() -> Result<Self> {
        Self::sharing(Shared { details: Details::Off, seed: None, store: Some(Store::open()) })
    }

    fn sharing(shared: Shared) -> Result<Self> {
        let built_in = ListFlags::default().wordle(None)?;
        let hangman = hangman::Setup {
            words: ListFlags::default().hangman()?,
            length: None,
            misses: hangman::DEFAULT_MISSES.into(),
            host: Host::Greedy,
            reveal: false,
            shared: shared.clone(),
        };
        let wordle = wordle::Setup {
            mode: Mode::Solo,
            lists: built_in.clone(),
            length: WORD_LENGTH,
            attempts: None,
            scoring: None,
            hard: false,
            review: false,
            shared: shared.clone(),
        };
        Ok(Self {
            first: None,
            hangman,
            wordle,
            shared,
            built_in,
            has_own_wordle_lists: false,
            day: None,
            challenge: None,
        })
    }

    /// The settings that Hangman's flags ask for.
    pub fn from_hangman(hangman: hangman::Setup) -> Result<Self> {
        let (settings, choice) = (Self::sharing(hangman.shared.clone())?, Choice::Hangman(hangman.host));
        Ok(Self { first: Some(choice), hangman, ..settings })
    }

    /// The settings that Wordle's flags ask for.
    pub fn from_wordle(wordle: wordle::Setup, has_own_wordle_lists: bool) -> Result<Self> {
        let (mut settings, choice) = (Self::sharing(wordle.shared.clone())?, WordleChoice::of(&wordle.mode));
        match &wordle.mode {
            Mode::Daily(day) if *day != daily::today() => settings.day = Some(*day),
            Mode::Challenge(secret) => settings.challenge = Some(secret.clone()),
            _ => {}
        }
        Ok(Self { first: Some(Choice::Wordle(choice)), wordle, has_own_wordle_lists, ..settings })
    }

    pub fn hangman_length(&self) -> usize {
        let usual = || nearest(&self.hangman.words.lengths(), HANGMAN_LENGTH);
        self.hangman.length.unwrap_or_else(usual)
    }

    /// The lengths that a mode can be played at. Empty where the word decides.
    pub fn wordle_lengths(&self, choice: WordleChoice) -> Vec<usize> {
        match choice {
            WordleChoice::Daily | WordleChoice::Challenge => Vec::new(),
            _ if self.has_own_wordle_lists || choice == WordleChoice::TwoPlayer => self.lists(choice).secrets.lengths(),
            _ => BUILT_IN_LENGTHS.collect(),
        }
    }

    fn lists(&self, choice: WordleChoice) -> WordleLists {
        let WordleLists { accepted, .. } = &self.built_in;
        match choice {
            WordleChoice::Daily => self.built_in.clone(),
            _ if self.has_own_wordle_lists => self.wordle.lists.clone(),
            WordleChoice::TwoPlayer => WordleLists { accepted: accepted.clone(), secrets: accepted.clone() },
            _ => self.built_in.clone(),
        }
    }

    /// What a mode would be played with. A challenge has an empty secret until its code is typed.
    pub fn wordle_setup(&self, choice: WordleChoice) -> wordle::Setup {
        let on_offer = nearest(&self.wordle_lengths(choice), self.wordle.length);
        let (mode, length) = match choice {
            WordleChoice::Daily => (Mode::Daily(self.day.unwrap_or_else(daily::today)), WORD_LENGTH),
            WordleChoice::Challenge => (Mode::Challenge(self.challenge.clone().unwrap_or_default()), on_offer),
            WordleChoice::Solo => (Mode::Solo, on_offer),
            WordleChoice::TwoPlayer => (Mode::TwoPlayer, on_offer),
            WordleChoice::Greedy => (Mode::Greedy, on_offer),
            WordleChoice::Perfect => (Mode::Perfect, on_offer),
        };
        wordle::Setup { mode, length, lists: self.lists(choice), shared: self.shared.clone(), ..self.wordle.clone() }
    }

    pub fn next_wordle(&mut self, choice: WordleChoice) -> wordle::Setup {
        let setup = wordle::Setup { shared: self.next_shared(), ..self.wordle_setup(choice) };
        self.challenge = None;
        setup
    }

    pub fn next_hangman(&mut self, host: Host) -> hangman::Setup {
        hangman::Setup { host, length: Some(self.hangman_length()), shared: self.next_shared(), ..self.hangman.clone() }
    }

    /// Each game takes the next seed, so that it is new and yet can be replayed.
    fn next_shared(&mut self) -> Shared {
        let shared = self.shared.clone();
        self.shared.seed = shared.seed.map(|seed| seed.wrapping_add(1));
        shared
    }
}

fn nearest(lengths: &[usize], wanted: usize) -> usize {
    lengths.iter().copied().min_by_key(|length| length.abs_diff(wanted)).unwrap_or(wanted)
}
