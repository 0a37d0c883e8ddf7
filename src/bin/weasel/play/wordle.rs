//! Setting up a game of Wordle in any mode, and saving it as it goes.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use weasel_words::wordle::{Game, Host, Refusal, Rules, Scoring, SetupError, check_word, is_it_a_word};
use weasel_words::words::WordList;

use super::{Details, Shared, daily};
use crate::lists::WordleLists;
use crate::store::{GameKind, ModeKind, Progress, Record, Store};

/// The lengths at which the familiar words are many enough for a game against the computer.
pub const BUILT_IN_LENGTHS: RangeInclusive<usize> = 4..=11;

#[derive(Clone, PartialEq, Eq)]
pub enum Mode {
    TwoPlayer,
    Solo,
    Daily(Date),
    /// Holds the secret that the code stood for.
    Challenge(String),
    Greedy,
    Perfect,
}

impl Mode {
    fn day(&self) -> Option<Date> {
        if let Self::Daily(day) = *self { Some(day) } else { None }
    }
}

#[derive(Clone)]
pub struct Setup {
    pub mode: Mode,
    pub lists: WordleLists,
    pub length: usize,
    /// `None` leaves it to the mode, as does `scoring`.
    pub attempts: Option<usize>,
    pub scoring: Option<Scoring>,
    pub hard: bool,
    pub review: bool,
    pub shared: Shared,
}

impl Setup {
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        match self.mode {
            Mode::TwoPlayer => rules.scoring = Scoring::Simple,
            Mode::Greedy | Mode::Perfect => rules.attempts = None,
            Mode::Solo | Mode::Daily(_) | Mode::Challenge(_) => {}
        }
        rules.length = self.length;
        self.overriding(rules)
    }

    /// `rules`, but for what the player asked for by name.
    fn overriding(&self, mut rules: Rules) -> Rules {
        rules.attempts = self.attempts.or(rules.attempts);
        rules.scoring = self.scoring.unwrap_or(rules.scoring);
        rules.hard |= self.hard;
        rules
    }

    /// Whether the first of two players may hide `word`; the error is the reason to show.
    pub fn check_secret(&self, word: &str) -> Result<(), String> {
        let WordleLists { accepted, secrets } = &self.lists;
        if word.chars().count() == self.length && is_it_a_word(word, secrets) {
            return Ok(());
        }
        check_word(word, self.length, secrets.into_iter().chain(accepted)).map_err(|refusal| refusal.to_string())?;
        Err("That word is not in the list of answers. Please try again!".to_owned())
    }
}

#[derive(Clone)]
pub struct Session {
    game: Game,
    mode: Mode,
    advised: bool,
    store: Option<Store>,
    resume_note: Option<String>,
}

impl Session {
    pub fn for_two(setup: &Setup, secret: String, attempts: usize) -> Result<Self, SetupError> {
        let mut rules = setup.rules();
        rules.attempts = Some(attempts);
        Self::new(setup, &setup.lists.accepted, rules, Host::Honest(secret))
    }

    /// Starts a game, or picks up the day's saved one.
    pub fn against_computer(setup: &Setup) -> Result<Self, SetupError> {
        let host = match &setup.mode {
            Mode::Solo | Mode::TwoPlayer => {
                Host::Honest(setup.lists.secrets.draw(setup.length, &mut setup.shared.random())?.to_owned())
            }
            Mode::Daily(day) => Host::Honest(daily::word(*day).to_owned()),
            Mode::Challenge(secret) => Host::Honest(secret.clone()),
            Mode::Greedy => Host::Greedy,
            Mode::Perfect => Host::Perfect,
        };
        let saved = setup.mode.day().and_then(|day| setup.shared.store.as_ref()?.progress(day));
        if let Some(saved) = saved.as_ref().filter(|saved| !saved.guesses.is_empty()) {
            return Self::resume(setup, host, saved);
        }
        let mut session = Self::new(setup, &setup.lists.accepted, setup.rules(), host)?;
        session.advised |= saved.is_some_and(|saved| saved.advised);
        Ok(session)
    }

    fn new(setup: &Setup, accepted: &WordList, rules: Rules, host: Host) -> Result<Self, SetupError> {
        // The details list the words that could be the secret, which helps as much as advice does.
        let advised = setup.shared.details != Details::Off && matches!(host, Host::Honest(_));
        let game = Game::new(accepted, &setup.lists.secrets, rules, host)?;
        Ok(Self { game, mode: setup.mode.clone(), advised, store: setup.shared.store.clone(), resume_note: None })
    }

    fn resume(setup: &Setup, host: Host, saved: &Progress) -> Result<Self, SetupError> {
        let mut rules = setup.rules();
        (rules.hard, rules.scoring, rules.attempts) = (saved.hard, saved.scoring.into(), Some(saved.attempts.get()));
        // A guess that was legal when it was saved stays legal, whatever the lists have since dropped.
        let accepted = setup.lists.accepted.union(&saved.guesses.iter().collect());
        let mut session = Self::new(setup, &accepted, rules, host)?;
        session.advised |= saved.advised;
        for guess in &saved.guesses {
            if session.game.guess(guess).is_err() {
                break;
            }
        }
        if session.game.is_over() && !saved.counted {
            session.save();
        }
        let state = if session.game.is_over() { "You have already played" } else { "Resuming" };
        let mut note =
            format!("{state} the daily game of {}{}.", saved.day, if rules.hard { ", in hard mode" } else { "" });
        if setup.overriding(rules) != rules {
            note += " It keeps the --hard, --attempts and --scoring that it began with.";
        }
        session.resume_note = Some(note);
        Ok(session)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn took_advice(&self) -> bool {
        self.advised
    }

    /// What to tell the player, if this game was picked up from a saved one.
    pub fn resume_note(&self) -> Option<&str> {
        self.resume_note.as_deref()
    }

    pub fn guess(&mut self, entry: &str) -> Result<(String, usize), Refusal> {
        let reply = self.game.guess(entry)?;
        self.save();
        Ok(reply)
    }

    /// Marks the game as having taken advice.
    pub fn note_advice(&mut self) {
        self.advised = true;
        self.save_progress(false);
    }

    /// In this order, a kill between two steps is mended when the day is next opened.
    fn save(&self) {
        self.save_progress(false);
        if self.game.is_over() && self.store.as_ref().is_some_and(|store| store.add_game(&self.record())) {
            self.save_progress(true);
        }
    }

    fn save_progress(&self, counted: bool) {
        let rules = self.game.rules();
        let attempts = rules.attempts.and_then(std::num::NonZero::new);
        let (Some(day), Some(store), Some(attempts)) = (self.mode.day(), &self.store, attempts) else { return };
        store.add_progress(&Progress {
            day,
            hard: rules.hard,
            scoring: rules.scoring.into(),
            attempts,
            guesses: self.game.clues().iter().map(|clue| clue.guess().to_owned()).collect(),
            advised: self.advised,
            counted,
        });
    }

    fn record(&self) -> Record {
        let rules = self.game.rules();
        Record {
            game: GameKind::Wordle,
            mode: match self.mode {
                Mode::TwoPlayer => ModeKind::TwoPlayer,
                Mode::Solo => ModeKind::Solo,
                Mode::Daily(_) => ModeKind::Daily,
                Mode::Challenge(_) => ModeKind::Challenge,
                Mode::Greedy => ModeKind::Greedy,
                Mode::Perfect => ModeKind::Perfect,
            },
            won: self.game.is_won(),
            length: rules.length,
            score: self.game.clues().len(),
            limit: rules.attempts,
            hard: rules.hard,
            advised: self.advised,
            day: self.mode.day(),
            ended: jiff::Timestamp::now().as_second(),
        }
    }
}
