//! A game as every front end meets it: a command goes in, and events come out.

use weasel_words::Monitor;

use super::command::Command;
use super::event::{Event, Question};
use super::setup::Setup;
use crate::store::Store;

/// It is cloned to work on another thread, so that a screen never freezes.
pub trait Session: Clone + Send + 'static {
    /// `setup` must have no question left.
    fn start(setup: Setup) -> anyhow::Result<Self>;

    fn setup(&self) -> &Setup;

    /// What it waits for, until it is over.
    fn question(&self) -> Option<Question>;

    fn events(&mut self, command: Command, monitor: &Monitor) -> Vec<Event>;

    /// Whether a command that changes the game may take a search.
    fn is_slow(&self, command: &Command) -> bool;

    /// Whether there is something to come back to.
    fn has_begun(&self) -> bool;

    /// Marks the game as having taken advice, as [`Command::Advice`] does.
    fn note_advice(&mut self) {}

    /// What comes of `command`, with the first failure to save.
    fn obey(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let mut events = self.events(command, monitor);
        events.extend(self.setup().options.store.as_ref().and_then(Store::take_warning).map(Event::Warning));
        events
    }
}
