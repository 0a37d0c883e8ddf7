//! What the menu offers.

use crate::play::mode::{MODES, Mode};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Resume,
    Game(&'static Mode),
    Statistics,
    Help,
}

pub fn all(can_resume: bool) -> Vec<Item> {
    let mut modes = Vec::from_iter(MODES);
    modes.sort_by_key(|mode| mode.menu);
    let games = modes.into_iter().map(Item::Game);
    can_resume.then_some(Item::Resume).into_iter().chain(games).chain([Item::Statistics, Item::Help]).collect()
}

impl Item {
    pub fn section(self) -> &'static str {
        if let Self::Game(mode) = self { mode.game().name() } else { "" }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Resume => "Back to the game",
            Self::Game(mode) => mode.menu.1,
            Self::Statistics => "Statistics",
            Self::Help => "How to play",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Resume => "Your game is waiting as you left it.",
            Self::Game(mode) => mode.about,
            Self::Statistics => "Your wins, streaks and charts, for each game and mode.",
            Self::Help => "The rules, what the tiles mean, and all the keys.",
        }
    }
}
