//! Keeping a game: it is its mode, its options, its seed and its commands, and is resumed by playing those again.
//!
//! A daily game is kept under its day, and any other game of the app *waits* under a number until it is over.
//! Several terminals may have the same game open, so each move first catches up with what is on disk.

use std::ops::Deref;

use anyhow::Result;

use super::command::Command;
use super::event::Event;
use super::setup::Setup;
use super::{Session, saved_form};
use crate::request::game::daily;
use crate::terminal::store::{SavedGame, Slot, Store};
use crate::{Monitor, Random};

/// A seed that was not given is kept short, since a friend may have to type it.
const SEED_LIMIT: u64 = 1_000_000_000;

/// A session that is saved as it goes, and counted in the statistics when it ends. Front ends play through this.
#[derive(Clone)]
pub struct Kept<S> {
    session: S,
    /// The game as it would be saved now.
    game: SavedGame,
    /// What the disk held when it was last read or written. If that changes, another terminal has played.
    last_on_disk: Option<SavedGame>,
    /// What the clues that were replayed said.
    earlier_nudges: Vec<String>,
    /// Whether it began under other rules than are asked for now.
    keeps_earlier_rules: bool,
}

impl<S> Deref for Kept<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.session
    }
}

impl<S: Session> Kept<S> {
    /// Starts from a `setup` that has no question left, or resumes the game that is saved in its place.
    pub fn start(mut setup: Setup) -> Result<Self> {
        setup.terms.options.seed.get_or_insert_with(|| Random::from_entropy().next_u64() % SEED_LIMIT);
        let on_disk = setup.store.as_ref().zip(setup.slot()).and_then(|(store, slot)| store.saved_game(&slot));
        Self::replay(setup, on_disk)
    }

    fn replay(mut setup: Setup, on_disk: Option<SavedGame>) -> Result<Self> {
        let keeps_earlier_rules = on_disk.as_ref().is_some_and(|saved| saved_form::keep_rules(&mut setup.terms, saved));
        let mut game = saved_form::of_setup(&setup);
        let mut session = S::start(setup)?;
        let mut earlier_nudges = Vec::new();
        for text in on_disk.iter().flat_map(|saved| &saved.commands) {
            let command = Command::parse(text, session.setup().language());
            if matches!(command, Command::Advice | Command::Nudge) {
                session.mark_advised();
            }
            if command != Command::Advice {
                let events = session.execute(command, &Monitor::default()).into_iter();
                earlier_nudges
                    .extend(events.filter_map(|event| if let Event::Nudge(text) = event { Some(text) } else { None }));
            }
            game.commands.push(text.clone());
        }
        game.counted = on_disk.as_ref().is_some_and(|saved| saved.counted);
        Ok(Self { session, game, last_on_disk: on_disk, earlier_nudges, keeps_earlier_rules })
    }

    /// Carries out `command`, and returns what happened. The first failure to save adds a warning.
    /// Stopping the `monitor` cuts a search short.
    pub fn execute(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let mut events = match command {
            Command::Begin => self.begin(monitor),
            Command::Advice => {
                let mut events = self.save_that_advice_was_taken();
                if self.question().is_some() {
                    events.extend(self.session.execute(command, monitor));
                }
                events
            }
            Command::Answer(_) | Command::Nudge | Command::GiveUp | Command::Undo | Command::Fix(_) => {
                self.make_move(|game| game.play(command, monitor))
            }
            _ => self.session.execute(command, monitor),
        };
        events.extend(self.setup().store.as_ref().and_then(Store::take_warning).map(Event::Warning));
        events
    }

    /// The full screen calls this before it asks a copy of the game for the advice, since the copy is thrown away.
    pub fn save_that_advice_was_taken(&mut self) -> Vec<Event> {
        if self.game.is_advised() || self.setup().mode().is_assistant() {
            return Vec::new();
        }
        self.make_move(|game| {
            game.note_advice();
            Vec::new()
        })
    }

    /// Whether the game has got far enough to be worth coming back to.
    pub fn has_progress(&self) -> bool {
        self.game.has_progress() || self.setup().mode().is_two_player()
    }

    /// Where the game is on disk, unless it cannot be saved.
    pub fn slot(&self) -> Option<Slot> {
        self.setup().slot().filter(|_| self.setup().store.as_ref().is_some_and(|store| !store.has_failed()))
    }

    fn begin(&mut self, monitor: &Monitor) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(day) = self.setup().terms.options.day {
            events.extend(daily::zone_warning().filter(|_| day == daily::today()).map(Event::Warning));
            if self.game.moves() > 0 {
                let opening = if self.question().is_none() { "You have already played" } else { "Resuming" };
                let hard_mode = if self.game.hard { ", in hard mode" } else { "" };
                let rules = if self.keeps_earlier_rules { " It keeps the rules that it began with." } else { "" };
                events.push(Event::Note(format!("{opening} the daily game of {day}{hard_mode}.{rules}")));
            }
        }
        events.extend(self.events_so_far(monitor));
        // Two players' secret is worth keeping before any guess. A game that was killed as it ended is counted now.
        let is_new = self.last_on_disk.is_none() && self.has_progress();
        if is_new || self.question().is_none() {
            self.save();
        }
        events
    }

    fn events_so_far(&mut self, monitor: &Monitor) -> Vec<Event> {
        let mut events = self.session.execute(Command::Begin, monitor);
        if !self.earlier_nudges.is_empty() && self.question().is_some() {
            events.push(Event::EarlierNudges(self.earlier_nudges.clone()));
        }
        events
    }

    /// Makes a `change` to the latest state of the game, and saves it. No other terminal can move meanwhile.
    fn make_move(&mut self, change: impl FnOnce(&mut Self) -> Vec<Event>) -> Vec<Event> {
        let _lock = self.setup().slot().and(self.setup().store.as_ref()).map(Store::lock);
        let mut events = self.catch_up();
        let before = self.game.clone();
        if self.question().is_some() {
            events.extend(change(self));
        }
        if self.game != before || self.question().is_none() {
            self.save();
        }
        events
    }

    /// Takes over what another terminal has played, and says so. There are no events if it has played nothing. An
    /// assistant has nothing at stake, and goes its own way.
    pub fn catch_up(&mut self) -> Vec<Event> {
        let Some((store, slot)) = self.setup().store.as_ref().zip(self.setup().slot()) else { return Vec::new() };
        let on_disk = store.saved_game(&slot);
        if on_disk == self.last_on_disk || self.game.counted || self.setup().mode().is_assistant() {
            return Vec::new();
        }
        if on_disk.is_none() {
            return self.note_that_it_has_gone(&slot);
        }
        match Self::replay(self.setup().clone(), on_disk) {
            Ok(latest) => *self = latest,
            Err(error) => {
                return vec![Event::Warning(format!("warning: another terminal's moves were not read: {error}"))];
            }
        }
        let mut events = vec![Event::Note("This game has gone on in another terminal.".to_owned())];
        events.extend(self.events_so_far(&Monitor::default()));
        events
    }

    /// Only a waiting game is removed from the disk, when it ends or is dropped. It must not be counted a second time.
    fn note_that_it_has_gone(&mut self, slot: &Slot) -> Vec<Event> {
        if !matches!(slot, Slot::Waiting(_)) {
            return Vec::new();
        }
        self.game.counted = true;
        vec![Event::Warning("This game has ended in another terminal, so here it does not count.".to_owned())]
    }

    fn play(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        if self.setup().details_give_help() && matches!(command, Command::Answer(_)) {
            self.note_advice();
        }
        let events = self.session.execute(command.clone(), monitor);
        if let Some(so_far) = self.session.moves_reported() {
            saved_form::set_game_so_far(&mut self.game, &so_far);
            return events;
        }
        let was_refused = events.iter().any(|event| matches!(event, Event::Refused(_)));
        let gave_a_nudge = events.iter().any(|event| matches!(event, Event::Nudge(_)));
        match command {
            Command::Answer(guess) if !was_refused => self.game.commands.push(guess),
            Command::GiveUp => self.game.commands.push(SavedGame::GIVE_UP.to_owned()),
            Command::Nudge if gave_a_nudge => {
                self.session.mark_advised();
                self.game.commands.push(SavedGame::NUDGE.to_owned());
            }
            _ => {}
        }
        events
    }

    fn note_advice(&mut self) {
        if !self.game.is_advised() {
            self.session.mark_advised();
            self.game.commands.push(SavedGame::ADVICE.to_owned());
        }
    }

    /// Saves the game so far, and adds it to the statistics once it is over.
    ///
    /// The order matters. A daily game is marked as counted last, so if the program is killed between two steps,
    /// they are completed when the day is next opened. That may add the game twice, but the statistics count only a
    /// day's first record.
    fn save(&mut self) {
        let Some(store) = self.setup().store.clone().filter(|_| !self.game.counted) else { return };
        let is_over = self.question().is_none();
        match self.setup().slot() {
            Some(slot @ Slot::Waiting(_)) if is_over => store.discard(&slot),
            _ => self.write_to_slot(&store),
        }
        if is_over && self.record().is_some_and(|record| store.add_game(&record)) {
            self.game.counted = true;
            if self.setup().mode().is_daily() {
                self.write_to_slot(&store);
            }
        }
    }

    fn write_to_slot(&mut self, store: &Store) {
        let has_changed = self.last_on_disk.as_ref() != Some(&self.game);
        if has_changed && self.setup().slot().is_some_and(|slot| store.save_game(&slot, &self.game)) {
            self.last_on_disk = Some(self.game.clone());
        }
    }
}
