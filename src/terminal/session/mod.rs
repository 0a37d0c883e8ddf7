//! Sessions: the layer between the games and the three front ends.
//!
//! A [`Setup`] asks for whatever the flags or the menu left open. A [`Session`] then plays the game: it takes a
//! [`Command`], and returns [`Event`]s for the front end to show. [`Kept`](kept::Kept) wraps it, to save it as it goes.

pub mod assist;
pub mod command;
pub mod definitions;
pub mod details;
pub mod event;
pub mod hangman;
pub mod kept;
pub mod nudge;
pub mod question;
pub mod rejection;
pub mod saved_form;
pub mod setup;
pub mod share;
pub mod wordle;

use command::Command;
use event::Event;
use question::Question;
use setup::Setup;

use super::store::Record;
use crate::Monitor;
use crate::request::game::GameSoFar;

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

    /// Carries out `command`, and returns what happened. [`Command::Begin`] gives the game so far, at any time.
    fn execute(&mut self, command: Command, monitor: &Monitor) -> Vec<Event>;

    /// Whether `command` changes the game and may need a search, so that a screen should run it in the background.
    fn is_slow(&self, command: &Command) -> bool;

    /// Notes that the player has had help. The statistics and the share grid say so.
    fn mark_advised(&mut self) {}

    /// What the statistics keep of a game that is over. An assistant has none.
    fn record(&self) -> Option<Record> {
        None
    }

    /// What an assistant has been told of the user's game. It is saved in place of commands.
    fn moves_reported(&self) -> Option<GameSoFar> {
        None
    }
}
