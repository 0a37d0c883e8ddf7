//! What the menu offers.

use crate::play::mode::Mode;
use crate::play::modes;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Resume,
    /// One of the modes that share a line.
    Game(&'static Mode),
    Statistics,
    Help,
}

/// Every line but the one that resumes a game.
pub fn all() -> Vec<Item> {
    let mut modes = modes::ALL.to_vec();
    modes.sort_by_key(|mode| mode.menu_entry.position);
    modes.dedup_by_key(|mode| mode.menu_entry.position);
    modes.into_iter().map(Item::Game).chain([Item::Statistics, Item::Help]).collect()
}

/// The modes on the same line as `mode`, itself included.
pub fn variants(mode: &Mode) -> Vec<&'static Mode> {
    modes::ALL.iter().copied().filter(|other| other.shares_menu_entry_with(mode)).collect()
}

impl Item {
    pub fn section(self) -> &'static str {
        if let Self::Game(mode) = self { mode.menu_section().title() } else { "" }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Resume => "Back to the game",
            Self::Game(mode) => mode.menu_entry.label,
            Self::Statistics => "Statistics",
            Self::Help => "How to play",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Resume => "Your game is waiting as you left it.",
            Self::Game(mode) => mode.description,
            Self::Statistics => "Your wins, streaks and charts, for each game and mode.",
            Self::Help => "The rules, what the tiles mean, and how the hosts cheat.",
        }
    }
}
