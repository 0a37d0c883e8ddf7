//! The lines of the menu.

use crate::play::mode::{MenuSection, Mode};
use crate::play::modes;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    /// Offered first, while a game is waiting behind the menu.
    Resume,
    /// Where several modes share a line, this is the one that is currently chosen.
    Play(&'static Mode),
    Statistics,
    Help,
}

/// Every line but [`MenuItem::Resume`]. A shared line starts on the first of its modes.
pub fn all() -> Vec<MenuItem> {
    let mut modes = modes::ALL.to_vec();
    modes.sort_by_key(|mode| mode.menu_entry.position);
    modes.dedup_by_key(|mode| mode.menu_entry.position);
    let mut items: Vec<MenuItem> = modes.into_iter().map(MenuItem::Play).collect();
    items.extend([MenuItem::Statistics, MenuItem::Help]);
    items
}

/// The modes that share a line with `mode`, itself included.
pub fn modes_on_line_of(mode: &Mode) -> Vec<&'static Mode> {
    modes::ALL.iter().copied().filter(|other| other.shares_menu_entry_with(mode)).collect()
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
