//! The lines of the menu.

use crate::terminal::screen::settings::Settings;
use crate::terminal::session::mode::{MenuSection, Mode};
use crate::terminal::session::modes;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    /// Offered first, while a game is waiting behind the menu.
    Resume,
    /// Where several modes share a line, this is the one that is currently chosen.
    Play(&'static Mode),
    Statistics,
    Help,
}

/// Every line but [`MenuItem::Resume`].
pub fn all(settings: &Settings) -> Vec<MenuItem> {
    let mut modes = modes::ALL.to_vec();
    modes.sort_by_key(|mode| mode.menu_entry.position);
    modes.dedup_by_key(|mode| mode.menu_entry.position);
    let mut items: Vec<MenuItem> =
        modes.into_iter().map(|mode| MenuItem::Play(chosen_on_line_of(mode, settings))).collect();
    items.extend([MenuItem::Statistics, MenuItem::Help]);
    items
}

/// A shared line starts on the mode that the player chose last time, or else on its first.
fn chosen_on_line_of(mode: &Mode, settings: &Settings) -> &'static Mode {
    match settings.opponent(mode.game()) {
        Some(opponent) if opponent.shares_menu_entry_with(mode) => opponent,
        _ => modes_on_line_of(mode)[0],
    }
}

/// The modes that share a line with `mode`, itself included. Levels come first, since they can always be won.
pub fn modes_on_line_of(mode: &Mode) -> Vec<&'static Mode> {
    let mut modes: Vec<&Mode> = modes::ALL.iter().copied().filter(|other| other.shares_menu_entry_with(mode)).collect();
    modes.sort_by_key(|mode| !mode.is_level());
    modes
}

impl MenuItem {
    pub fn mode(self) -> Option<&'static Mode> {
        match self {
            Self::Play(mode) => Some(mode),
            Self::Resume | Self::Statistics | Self::Help => None,
        }
    }

    pub fn section(self) -> Option<MenuSection> {
        self.mode().map(Mode::menu_section)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Resume => "Back to the game",
            Self::Play(mode) => mode.menu_entry.label,
            Self::Statistics => "Statistics",
            Self::Help => "How to play",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Resume => "Your game is waiting as you left it.",
            Self::Play(mode) => mode.description,
            Self::Statistics => "Your wins, streaks and charts, for each game and mode.",
            Self::Help => "The rules, what the tiles mean, and how the hosts cheat.",
        }
    }
}
