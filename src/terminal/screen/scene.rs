//! What a scene is, and what it may ask of the app. The app imports the scenes, and never the reverse.

use jiff::civil::Date;

use super::drawing::canvas::Canvas;
use super::input::Key;
use super::input::bindings::{KeyAction, KeyBinding};
use crate::request::game::Mode;
use crate::terminal::session::event::Ending;
use crate::terminal::session::setup::Setup;
use crate::terminal::store::Slot;

/// Anything that fills the window: the menu, a page of text, a game, or a question before a game.
pub trait Scene {
    /// The keys that work at the moment, in the order of the hint line.
    fn key_bindings(&self) -> Vec<KeyBinding>;

    /// Handles `key`, which [`Self::key_bindings`] has bound to `action`. The app opens the menu and the help itself.
    fn handle_key(&mut self, action: KeyAction, key: Key) -> Option<AppRequest>;

    fn draw(&mut self, canvas: &mut Canvas);

    /// Whether letters go into a word or a guess, and are not shortcuts. Only such a scene is given pasted text.
    fn accepts_text(&self) -> bool {
        false
    }

    /// The mode of its game, if that is begun and not over. The menu then offers to come back to it.
    fn mode_in_progress(&self) -> Option<Mode> {
        None
    }

    /// Where its game is on disk, if it is being saved.
    fn slot(&self) -> Option<Slot> {
        None
    }

    /// Whether it is animating, or waiting for a background task.
    fn needs_ticks(&self) -> bool {
        false
    }

    /// Advances any animation, and collects the result of any background task.
    fn tick(&mut self) -> Option<AppRequest> {
        None
    }

    /// How its game ended, if it has.
    fn ending(&self) -> Option<&Ending> {
        None
    }
}

/// What a scene can ask the app to do.
pub enum AppRequest {
    /// Starts a game with the menu's settings. If that would drop a game in progress, it asks the player first.
    AskForGame(GameChoice),
    /// Starts a game without asking.
    StartGame(GameChoice),
    /// Starts a game, and removes this saved one for good.
    ReplaceGame(GameChoice, Option<Slot>),
    /// Goes on with the game that has waited on disk under this number.
    ResumeSavedGame(u64),
    /// Asks this set-up's next question, or starts its game if none is left.
    ContinueSetup(Box<Setup>),
    /// Leaves the menu for the scene that is waiting behind it.
    ResumeScene,
    /// Opens a page over whatever is showing.
    OpenPage(Box<dyn Scene>),
    ClosePage,
    CopyToClipboard(String),
    Quit,
}

/// Which game to start. The menu's settings give the rest.
#[derive(Clone, Copy)]
pub struct GameChoice {
    pub mode: Mode,
    /// The day that was chosen in the calendar.
    pub day: Option<Date>,
}

impl From<Mode> for GameChoice {
    fn from(mode: Mode) -> Self {
        Self { mode, day: None }
    }
}
