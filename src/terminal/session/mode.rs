//! What describes a mode, which is one way to play, such as the daily Wordle. `modes.rs` lists them all.

use crate::hangman;
use crate::wordle::{self, Scoring};

/// Which of the two games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    Hangman,
    Wordle,
}

/// One way to play, and the names that it goes by.
#[derive(Debug)]
pub struct Mode {
    pub kind: ModeKind,
    /// The value of `--cheat` or `--level` that selects it, if one does.
    pub flag_value: Option<FlagValue>,
    /// `None` for an assistant, which saves nothing.
    pub saved_as: Option<SavedName>,
    /// Its name in the statistics, such as "greedy host".
    pub title: &'static str,
    /// Its name on a share grid and as the value of a menu setting, such as "greedy".
    pub short_title: &'static str,
    pub menu_entry: MenuEntry,
    /// What the menu says of it. For Hangman this must not reveal that the host cheats, since a friend may be watching.
    pub description: &'static str,
}

/// What is played in a mode.
#[derive(Debug, PartialEq, Eq)]
pub enum ModeKind {
    Hangman(HangmanVariant),
    Wordle(WordleVariant),
    /// Help with a game that is played elsewhere.
    Assistant(GameKind),
}

/// Who holds the word in Hangman, and who sets the terms.
#[derive(Debug, PartialEq, Eq)]
pub enum HangmanVariant {
    /// The brief's game: the player chooses the length, and plays against this host.
    Classic(hangman::Host),
    /// The computer chooses the length and the number of misses, so that the game can be won.
    Level(hangman::Level),
    TwoPlayer,
}

/// Where Wordle's secret comes from, and the rules for a player who asks for no others.
#[derive(Debug, PartialEq, Eq)]
pub struct WordleVariant {
    pub secret_source: SecretSource,
    /// `None` is no limit.
    pub default_attempts: Option<usize>,
    pub default_scoring: Scoring,
}

/// Where Wordle's secret comes from. This also decides which word lists and lengths are on offer.
#[derive(Debug, PartialEq, Eq)]
pub enum SecretSource {
    Random,
    Daily,
    ChallengeCode,
    /// The first of two players types it.
    FirstPlayer,
    /// There is no fixed secret: this host keeps every word that still fits.
    CheatingHost(wordle::Host),
}

/// A flag and value that select a mode, such as `--cheat greedy`.
#[derive(Debug)]
pub struct FlagValue {
    pub flag: ModeFlag,
    pub value: &'static str,
    /// What `--help` says of the value.
    pub help: &'static str,
}

/// The flags whose values are modes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ModeFlag {
    Cheat,
    Level,
}

/// How a mode is named in saved games and in `stats --json`.
#[derive(Debug, Clone, Copy)]
pub struct SavedName {
    /// This is on users' disks, so it can never change.
    pub name: &'static str,
    /// The first saved format that has the name.
    pub since_format: u64,
}

/// A line of the full-screen menu. Modes with the same position share the line, and a setting chooses among them.
#[derive(Debug, Clone, Copy)]
pub struct MenuEntry {
    /// The menu is sorted by this.
    pub position: u8,
    pub label: &'static str,
}

/// A group of menu entries under one title.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuSection {
    Game(GameKind),
    Assistants,
}

impl GameKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Hangman => "Hangman",
            Self::Wordle => "Wordle",
        }
    }

    /// Its name in saved games, which can never change.
    pub fn saved_name(self) -> &'static str {
        match self {
            Self::Hangman => "hangman",
            Self::Wordle => "wordle",
        }
    }
}

impl MenuSection {
    pub fn title(self) -> &'static str {
        match self {
            Self::Game(game) => game.title(),
            Self::Assistants => "Assist",
        }
    }
}

/// Each mode is a `static`, so its address identifies it.
impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Mode {}

impl Mode {
    pub fn game(&self) -> GameKind {
        match self.kind {
            ModeKind::Hangman(_) => GameKind::Hangman,
            ModeKind::Wordle(_) => GameKind::Wordle,
            ModeKind::Assistant(game) => game,
        }
    }

    pub fn menu_section(&self) -> MenuSection {
        if self.is_assistant() { MenuSection::Assistants } else { MenuSection::Game(self.game()) }
    }

    pub fn shares_menu_entry_with(&self, other: &Self) -> bool {
        self.menu_entry.position == other.menu_entry.position
    }

    /// The title of its screens, such as "Wordle · Daily word".
    pub fn heading(&self) -> String {
        format!("{} · {}", self.menu_section().title(), self.menu_entry.label)
    }

    pub fn is_assistant(&self) -> bool {
        matches!(self.kind, ModeKind::Assistant(_))
    }

    /// Whether it is one of Hangman's levels, where the computer sets the length and the misses.
    pub fn is_level(&self) -> bool {
        matches!(self.kind, ModeKind::Hangman(HangmanVariant::Level(_)))
    }

    /// Whether it can be played on several boards.
    pub fn takes_boards(&self) -> bool {
        self.secret_source() == Some(&SecretSource::Random) || self.kind == ModeKind::Assistant(GameKind::Wordle)
    }

    pub fn is_daily(&self) -> bool {
        self.secret_source() == Some(&SecretSource::Daily)
    }

    pub fn is_two_player(&self) -> bool {
        self.kind == ModeKind::Hangman(HangmanVariant::TwoPlayer)
            || self.secret_source() == Some(&SecretSource::FirstPlayer)
    }

    /// `None` unless this is a game of Wordle.
    pub fn secret_source(&self) -> Option<&SecretSource> {
        match &self.kind {
            ModeKind::Wordle(variant) => Some(&variant.secret_source),
            ModeKind::Hangman(_) | ModeKind::Assistant(_) => None,
        }
    }
}
