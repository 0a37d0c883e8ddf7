//! A session of Wordle in any mode, saved as it goes.

use std::num::NonZero;

use weasel_words::wordle::{Game, Host, Outcome, Refusal};
use weasel_words::words::WordList;
use weasel_words::{Effort, Monitor};

use super::command::Command;
use super::event::{Advice, Dictionary, Ending, Event, Finish, Question};
use super::mode::Secret;
use super::options::Details;
use super::session::Session;
use super::setup::Setup;
use super::share::Share;
use super::wording::COMMANDS;
use super::{daily, nudge};
use crate::store::{Progress, Record};

#[derive(Clone)]
pub struct Wordle {
    setup: Setup,
    game: Game,
    dictionary: Dictionary,
    /// The secret, unless the host dodges.
    kept: Option<String>,
    advised: bool,
    nudged: bool,
    gave_up: bool,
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
        let saved = saved.filter(|saved| !saved.guesses.is_empty() || saved.gave_up);

        let (mut rules, mut accepted) = (options.rules_of(setup.mode), options.lists.accepted.clone());
        if let Some(saved) = &saved {
            (rules.hard, rules.scoring, rules.attempts) =
                (saved.hard, saved.scoring.into(), Some(saved.attempts.get()));
            // A guess that was legal when it was saved stays legal, whatever the lists have since dropped.
            accepted = accepted.union(&saved.guesses.iter().collect());
        }
        let game = Game::new(&accepted, &options.lists.secrets, rules, host.clone())?;
        let mut dictionary = setup.dictionary();
        let kept = if let Host::Honest(secret) = host { Some(secret) } else { None };
        dictionary.lists.push(WordList::from_iter(&kept));
        let mut session = Self { setup, game, dictionary, kept, advised, nudged: false, gave_up: false };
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
            Command::Begin => {
                let is_today = self.setup.options.day.is_some_and(|day| day == daily::today());
                is_today
                    .then(daily::zone_warning)
                    .flatten()
                    .map(Event::Warning)
                    .into_iter()
                    .chain(self.so_far())
                    .collect()
            }
            Command::Entry(word) => {
                self.guess(&word).unwrap_or_else(|refusal| vec![Event::Refused(refusal.to_string())])
            }
            Command::Advice => {
                self.note_advice();
                vec![self.advice(monitor)]
            }
            Command::Nudge => {
                self.note_advice();
                let is_first = !std::mem::replace(&mut self.nudged, true);
                vec![nudge::next(&self.setup, self.kept.as_deref(), is_first, || self.game.nudge())]
            }
            Command::GiveUp => {
                self.give_up();
                self.save();
                Vec::from_iter(self.ending())
            }
            Command::Undo | Command::Unknown => vec![Event::Refused(COMMANDS.to_owned())],
            Command::LookBack if self.game.clues().is_empty() => {
                vec![Event::Note("There is no guess to review.".to_owned())]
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
        !self.game.clues().is_empty() || self.gave_up || self.setup.mode.is_for_two()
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
        if saved.gave_up {
            self.give_up();
        }
        if self.game.is_over() && !saved.counted {
            self.save();
        }
    }

    fn give_up(&mut self) {
        self.game.give_up();
        self.gave_up = true;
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
        let (word, options) = (self.game.word()?, &self.setup.options);
        let mode = self.setup.mode.title.trim_end_matches(" host");
        let name = options.day.map_or(mode.to_owned(), |day| format!("{mode} {day}"));
        let share = Share::new(&name, &self.game, &options.lists.spelling(word), self.advised);
        Some(Event::Ended(Ending::new(self.game.is_won(), word, &options.lists, Finish::Wordle(share))))
    }

    fn advice(&self, monitor: &Monitor) -> Event {
        let effort = if self.game.clues().is_empty() { Effort::quick() } else { Effort::brief() };
        let advice = match self.game.position().map(|position| position.advise(&effort.monitor(monitor))) {
            Ok(Some(advice)) => advice,
            Ok(None) => return Event::Refused(Refusal::GameOver.to_string()),
            Err(limit) => return Event::Refused(format!("No advice: {limit}.")),
        };
        let average = advice.expected_guesses().map(|guesses| format!("about {guesses:.2} guesses to go"));
        let caveat = match advice.outcome() {
            Outcome::Found if advice.is_proven() => None,
            Outcome::Found => Some("the best found"),
            Outcome::NotFound => Some("the best found, and not yet shown to win in time"),
            Outcome::Impossible => Some("no guess is sure to win in time"),
        };
        let outlook = Vec::from_iter(average.as_deref().into_iter().chain(caveat)).join("; ");
        let everyday = self.game.everyday_advice(advice.guess(), monitor).map(|tip| tip.guess().to_owned());
        Event::Advice(Advice { guess: advice.guess().to_owned(), outlook, everyday })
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
            gave_up: self.gave_up,
        });
    }
}
