//! The lines of the menu.

use crate::request::game::Mode;
use crate::terminal::modes::{MENU, MenuEntry};
use crate::terminal::screen::settings::Settings;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    /// Offered first, while a game is waiting behind the menu.
    Resume,
    /// Where several modes share a line, this is the one that is currently chosen.
    Play(Mode),
    Statistics,
    Help,
}

/// Every line but [`MenuItem::Resume`].
pub fn all(settings: &Settings) -> Vec<MenuItem> {
    let mut items: Vec<MenuItem> = MENU.iter().map(|entry| MenuItem::Play(chosen_mode(entry, settings))).collect();
    items.extend([MenuItem::Statistics, MenuItem::Help]);
    items
}

/// A line of several modes starts on the one that the player chose last time, or else on its first.
fn chosen_mode(entry: &MenuEntry, settings: &Settings) -> Mode {
    let first = entry.modes[0];
    settings.opponent(first.game()).filter(|opponent| entry.modes.contains(opponent)).unwrap_or(first)
}

impl MenuItem {
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::Play(mode) => Some(mode),
            Self::Resume | Self::Statistics | Self::Help => None,
        }
    }

    pub fn section(self) -> Option<&'static str> {
        self.mode().map(Mode::menu_section)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Resume => "Back to the game",
            Self::Play(mode) => mode.menu_entry().label,
            Self::Statistics => "Statistics",
            Self::Help => "How to play",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Resume => "Your game is waiting as you left it.",
            Self::Play(mode) => mode.description(),
            Self::Statistics => "Your wins, streaks and charts, for each game and mode.",
            Self::Help => "The rules, what the tiles mean, and how the hosts cheat.",
        }
    }
}
