//! Sessions: the layer between the games and the three front ends.
//!
//! A [`Setup`] asks for whatever the flags or the menu left open. A [`Session`] then plays the game: it takes a
//! [`Command`], and returns [`Event`]s for the front end to show.

pub mod assist;
pub mod command;
pub mod definitions;
pub mod details;
pub mod event;
pub mod hangman;
pub mod nudge;
pub mod question;
pub mod rejection;
pub mod setup;
pub mod share;
pub mod wordle;

use command::Command;
use event::Event;
use question::Question;
use setup::Setup;

use super::store::Store;
use crate::Monitor;

/// The refusal of a command that a game does not have.
const COMMANDS: &str = "The commands are ? for advice, /hint for a clue, and /give up.";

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
        setup.mode().is_daily() && setup.store.as_ref().is_some_and(|store| !store.has_failed())
    }

    /// Records that the player took advice. [`Command::Advice`] does this too, so call it only when that command is
    /// given to a copy of the session.
    fn mark_advised(&mut self) {}

    /// Carries out `command`, and returns what happened. The first failure to save adds a warning.
    /// Stopping the `monitor` cuts a search short.
    fn execute(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let mut events = self.handle_command(command, monitor);
        if let Some(warning) = self.setup().store.as_ref().and_then(Store::take_warning) {
            events.push(Event::Warning(warning));
        }
        events
    }
}
