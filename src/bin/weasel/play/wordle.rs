//! A session of Wordle in any mode, saved as it goes.

use std::num::NonZero;

use weasel_words::wordle::{Game, Host, Refusal};
use weasel_words::words::WordList;
use weasel_words::{Effort, Monitor};

use super::command::Command;
use super::daily;
use super::event::{Advice, Dictionary, Ending, Event, Question};
use super::mode::Secret;
use super::options::Details;
use super::session::Session;
use super::setup::Setup;
use super::share::Share;
use crate::store::{Progress, Record};

#[derive(Clone)]
pub struct Wordle {
    setup: Setup,
    game: Game,
    dictionary: Dictionary,
    advised: bool,
}

impl Session for Wordle {
    /// Starts a game, or picks up the day's saved one.
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let options = &setup.options;
        let host = match (setup.mode.secret(), options.day, &options.secret) {
            (Some(Secret::Dodged(host)), ..) => host.clone(),
            (_, Some(day), _) => Host::Honest(daily::word(day).to_owned()),
            (.., Some(secret)) => Host::Honest(secret.clone()),
            _ => Host::Honest(options.lists.secrets.draw(setup.length(), &mut setup.random())?.to_owned()),
        };
        let saved = options.day.and_then(|day| options.store.as_ref()?.progress(day));
        // The details list the words that could be the secret, which helps as much as advice does.
        let advised = options.details != Details::Off && matches!(host, Host::Honest(_))
            || saved.as_ref().is_some_and(|saved| saved.advised);
        let saved = saved.filter(|saved| !saved.guesses.is_empty());

        let (mut rules, mut accepted) = (options.rules_of(setup.mode), options.lists.accepted.clone());
        if let Some(saved) = &saved {
            (rules.hard, rules.scoring, rules.attempts) =
                (saved.hard, saved.scoring.into(), Some(saved.attempts.get()));
            // A guess that was legal when it was saved stays legal, whatever the lists have since dropped.
            accepted = accepted.union(&saved.guesses.iter().collect());
        }
        let game = Game::new(&accepted, &options.lists.secrets, rules, host.clone())?;
        let mut dictionary = setup.dictionary();
        if let Host::Honest(secret) = host {
            dictionary.lists.push(WordList::from_iter([secret]));
        }
        let mut session = Self { setup, game, dictionary, advised };
        saved.inspect(|saved| session.replay(saved));
        Ok(session)
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        (!self.game.is_over()).then(|| Question::Word(self.dictionary.clone()))
    }

    fn events(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        match command {
            Command::Begin => self.so_far(),
            Command::Entry(word) => {
                self.guess(&word).unwrap_or_else(|refusal| vec![Event::Refused(refusal.to_string())])
            }
            Command::Advice => {
                self.note_advice();
                vec![self.advice(monitor)]
            }
            Command::LookBack => vec![match self.game.review(monitor) {
                Ok(reviews) => Event::Reviewed(self.game.clues().iter().cloned().zip(reviews).collect()),
                Err(limit) => Event::Note(format!("No review: {limit}.")),
            }],
        }
    }

    fn is_slow(&self, command: &Command) -> bool {
        matches!(command, Command::Entry(_)) && self.setup.mode.secret() == Some(&Secret::Dodged(Host::Perfect))
    }

    fn has_begun(&self) -> bool {
        !self.game.clues().is_empty() || self.setup.mode.secret() == Some(&Secret::Typed)
    }

    fn note_advice(&mut self) {
        if !std::mem::replace(&mut self.advised, true) {
            self.save_progress(false);
        }
    }
}

impl Wordle {
    pub fn game(&self) -> &Game {
        &self.game
    }

    fn replay(&mut self, saved: &Progress) {
        for guess in &saved.guesses {
            if self.game.guess(guess).is_err() {
                break;
            }
        }
        if self.game.is_over() && !saved.counted {
            self.save();
        }
    }

    /// What a game that was picked up has come to.
    fn so_far(&self) -> Vec<Event> {
        let Some(day) = self.setup.options.day.filter(|_| self.has_begun()) else { return Vec::new() };
        let rules = self.game.rules();
        let state = if self.game.is_over() { "You have already played" } else { "Resuming" };
        let mut note = format!("{state} the daily game of {day}{}.", if rules.hard { ", in hard mode" } else { "" });
        if self.setup.options.overriding(rules) != rules {
            note += " It keeps the --hard, --attempts and --scoring that it began with.";
        }
        let mut events = vec![Event::Note(note)];
        events.extend(self.game.clues().iter().cloned().map(Event::Marked));
        events.push(Event::Letters(self.game.letters().clone()));
        events.extend(self.ending());
        events
    }

    fn guess(&mut self, word: &str) -> Result<Vec<Event>, Refusal> {
        self.game.guess(word)?;
        self.save();
        let decision = (self.setup.options.details != Details::Off).then(|| self.game.decision()).flatten();
        let mut events = Vec::from_iter(decision.map(Event::Decided));
        events.extend(self.game.clues().last().cloned().map(Event::Marked));
        events.push(Event::Letters(self.game.letters().clone()));
        events.extend(self.ending());
        Ok(events)
    }

    fn ending(&self) -> Option<Event> {
        let word = self.setup.options.lists.spelling(self.game.word()?);
        let mode = self.setup.mode.title.trim_end_matches(" host");
        let name = self.setup.options.day.map_or(mode.to_owned(), |day| format!("{mode} {day}"));
        let share = Some(Share::new(&name, &self.game, &word, self.advised));
        Some(Event::Ended(Ending { won: self.game.is_won(), is_respelt: self.game.word() != Some(&word), word, share }))
    }

    fn advice(&self, monitor: &Monitor) -> Event {
        let effort = if self.game.clues().is_empty() { Effort::quick() } else { Effort::brief() };
        let advice = match self.game.position().map(|position| position.advise(&effort.monitor(monitor))) {
            Ok(Some(advice)) => advice,
            Ok(None) => return Event::Refused(Refusal::GameOver.to_string()),
            Err(limit) => return Event::Refused(format!("No advice: {limit}.")),
        };
        let outlook = match (advice.expected_guesses(), advice.is_proven()) {
            (Some(guesses), true) => format!("{guesses:.2} guesses to go on average, this one included"),
            (Some(guesses), false) => format!("{guesses:.2} guesses to go on average, this one included; unproven"),
            (None, _) => "your best chance, but no sure win".to_owned(),
        };
        Event::Advice(Advice { guess: advice.guess().to_owned(), outlook })
    }

    /// In this order, a kill between two steps is mended when the day is next opened.
    fn save(&self) {
        self.save_progress(false);
        let Some(store) = self.setup.options.store.as_ref().filter(|_| self.game.is_over()) else { return };
        let rules = self.game.rules();
        let record = self.setup.record(self.game.is_won(), self.game.clues().len(), self.advised);
        if store.add_game(&Record { limit: rules.attempts, hard: rules.hard, ..record }) {
            self.save_progress(true);
        }
    }

    fn save_progress(&self, counted: bool) {
        let (rules, options) = (self.game.rules(), &self.setup.options);
        let attempts = rules.attempts.and_then(NonZero::new);
        let (Some(day), Some(store), Some(attempts)) = (options.day, &options.store, attempts) else { return };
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
}
