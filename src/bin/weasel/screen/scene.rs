//! What a scene is, and what it may ask of the app. The app imports the scenes, never the reverse.

use super::canvas::Canvas;
use super::input::Key;
use super::keys::{Binding, Deed};
use crate::play::mode::Mode;
use crate::play::setup::Setup;
use crate::play::share::ShareGrid;

/// The menu, a page, a game, or a step on the way into one.
pub trait Scene {
    /// The keys in use, in the order of the hint line.
    fn keys(&self) -> Vec<Binding>;

    /// Does what one of [`Self::keys`] stands for.
    fn act(&mut self, deed: Deed, key: Key) -> Option<Action>;

    fn draw(&mut self, canvas: &mut Canvas);

    /// Whether letters go into a word or a guess, and are not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether there are guesses to come back to from the menu.
    fn is_under_way(&self) -> bool {
        false
    }

    /// Whether it needs ticks.
    fn is_moving(&self) -> bool {
        false
    }

    fn tick(&mut self) -> Option<Action> {
        None
    }

    /// What to leave on the terminal after exit.
    fn keepsake(&self) -> Option<ShareGrid> {
        None
    }
}

pub enum Action {
    /// A new game, with the menu's settings.
    Play(&'static Mode),
    /// The next step towards this game, or the game itself.
    Open(Box<Setup>),
    Show(Box<dyn Scene>),
    /// Lays a page over whatever is showing.
    Cover(Box<dyn Scene>),
    Uncover,
    Resume,
    Copy(String),
    Quit,
}
