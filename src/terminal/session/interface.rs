//! A game as every front end sees it: a command goes in, and events come out.

use super::command::Command;
use super::event::Event;
use super::question::Question;
use super::setup::Setup;
use crate::Monitor;
use crate::terminal::store::Store;

/// One game, or one use of an assistant, from start to end.
///
/// It is `Clone` and `Send` so that the full-screen app can run a slow command on a copy, on another thread.
pub trait Session: Clone + Send + 'static {
    /// Starts from a `setup` that has no question left.
    fn start(setup: Setup) -> anyhow::Result<Self>;

    fn setup(&self) -> &Setup;

    /// What the player is to type next, or `None` once the game is over.
    fn question(&self) -> Option<Question>;

    /// Carries out `command`. Front ends call [`Self::execute`] instead, which also reports a failure to save.
    fn handle_command(&mut self, command: Command, monitor: &Monitor) -> Vec<Event>;

    /// Whether `command` changes the game and may need a search, so that a screen should run it in the background.
    fn is_slow(&self, command: &Command) -> bool;

    /// Whether the game has got far enough to be worth coming back to.
    fn has_progress(&self) -> bool;

    /// Whether the game so far is on disk, so that nothing is lost by leaving it.
    fn is_saved(&self) -> bool {
        let setup = self.setup();
        setup.mode.is_daily() && setup.options.store.as_ref().is_some_and(|store| !store.has_failed())
    }

    /// Records that the player took advice. [`Command::Advice`] does this too, so call it only when that command is
    /// given to a copy of the session.
    fn mark_advised(&mut self) {}

    /// Carries out `command`, and returns what happened. The first failure to save adds a warning.
    /// Stopping the `monitor` cuts a search short.
    fn execute(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let mut events = self.handle_command(command, monitor);
        if let Some(warning) = self.setup().options.store.as_ref().and_then(Store::take_warning) {
            events.push(Event::Warning(warning));
        }
        events
    }
}
