//! What a scene is, and what it may ask of the app. The app imports the scenes, and never the reverse.

use jiff::civil::Date;

use super::drawing::canvas::Canvas;
use super::input::Key;
use super::input::bindings::{KeyAction, KeyBinding};
use crate::request::game::Mode;
use crate::terminal::session::setup::Setup;
use crate::terminal::session::share::ShareGrid;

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

    /// Whether the menu should offer to come back to this scene.
    fn can_resume(&self) -> bool {
        false
    }

    /// Whether the player would lose anything if another game took its place.
    fn has_unsaved_progress(&self) -> bool {
        self.can_resume()
    }

    /// Whether it is animating, or waiting for a background task.
    fn needs_ticks(&self) -> bool {
        false
    }

    /// Advances any animation, and collects the result of any background task.
    fn tick(&mut self) -> Option<AppRequest> {
        None
    }

    /// The share grid of a finished Wordle. The last one is printed when the app quits.
    fn share_grid(&self) -> Option<ShareGrid> {
        None
    }
}

/// What a scene can ask the app to do.
pub enum AppRequest {
    /// Starts a game with the menu's settings. If that would drop a game in progress, it asks the player first.
    NewGame(GameChoice),
    /// Starts a game without asking.
    ReplaceGame(GameChoice),
    /// Asks this set-up's next question, or starts its game if none is left.
    ContinueSetup(Box<Setup>),
    /// Replaces the current scene, and leaves the menu.
    ShowScene(Box<dyn Scene>),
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
