//! The lines of the menu.

use crate::request::game::Mode;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    /// The game that is open behind the menu.
    Resume,
    /// A game that waits on disk under this number.
    Waiting {
        number: u64,
        mode: Mode,
        is_the_only_one: bool,
    },
    /// Where several modes share a line, this is the one that is currently chosen.
    Play(Mode),
    /// The review of a Wordle that was played elsewhere.
    Review,
    Statistics,
    Help,
}

impl MenuItem {
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::Play(mode) => Some(mode),
            Self::Resume | Self::Waiting { .. } | Self::Review | Self::Statistics | Self::Help => None,
        }
    }

    /// The mode that it plays, or stands beside.
    pub fn related_mode(self) -> Option<Mode> {
        if self == Self::Review { Some(Mode::WordleAssistant) } else { self.mode() }
    }

    pub fn section(self) -> Option<&'static str> {
        self.related_mode().map(Mode::menu_section)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Resume | Self::Waiting { is_the_only_one: true, .. } => "Back to the game",
            Self::Waiting { .. } => "Your other game",
            Self::Play(mode) => mode.menu_entry().label,
            Self::Review => "Review my Wordle",
            Self::Statistics => "Statistics",
            Self::Help => "How to play",
        }
    }

    pub fn description(self) -> String {
        match self {
            Self::Resume => "Your game is waiting as you left it.".to_owned(),
            Self::Waiting { mode, .. } => format!("Your game is waiting as you left it: {}.", mode.heading()),
            Self::Play(mode) => mode.description().to_owned(),
            Self::Review => "Type the guesses of any Wordle, and see your skill and luck.".to_owned(),
            Self::Statistics => "Your wins, streaks and charts, for each game and mode.".to_owned(),
            Self::Help => "The rules, what the tiles mean, and how the weasel cheats.".to_owned(),
        }
    }
}
