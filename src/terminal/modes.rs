//! What each mode is called: in the menu, in the statistics, and in saved games.

use crate::request::game::{GameKind, Mode};
use crate::request::values::{HangmanCheat, LevelName, WordleCheat};

/// Every mode that keeps statistics, in their order.
pub const GAMES: [Mode; 13] = [
    Mode::ClassicHangman(HangmanCheat::Greedy),
    Mode::ClassicHangman(HangmanCheat::Perfect),
    Mode::ClassicHangman(HangmanCheat::Off),
    Mode::HangmanLevel(LevelName::Easy),
    Mode::HangmanLevel(LevelName::Normal),
    Mode::HangmanLevel(LevelName::Hard),
    Mode::HangmanForTwo,
    Mode::DailyWordle,
    Mode::RandomWordle,
    Mode::Challenge,
    Mode::WordleForTwo,
    Mode::DodgingHost(WordleCheat::Greedy),
    Mode::DodgingHost(WordleCheat::Perfect),
];

/// A line of the full-screen menu. Where it has several modes, a setting chooses among them.
pub struct MenuEntry {
    pub label: &'static str,
    pub modes: &'static [Mode],
}

pub static MENU: [MenuEntry; 10] = [
    MenuEntry { label: "Daily word", modes: &[Mode::DailyWordle] },
    MenuEntry { label: "Random word", modes: &[Mode::RandomWordle] },
    MenuEntry { label: "Two players", modes: &[Mode::WordleForTwo] },
    MenuEntry { label: "Friend's code", modes: &[Mode::Challenge] },
    MenuEntry {
        label: "Dodging host",
        modes: &[Mode::DodgingHost(WordleCheat::Greedy), Mode::DodgingHost(WordleCheat::Perfect)],
    },
    MenuEntry { label: "Plain game", modes: &[Mode::ClassicHangman(HangmanCheat::Off)] },
    MenuEntry {
        label: "Beat the weasel",
        // The levels come first, since they can always be won.
        modes: &[
            Mode::HangmanLevel(LevelName::Easy),
            Mode::HangmanLevel(LevelName::Normal),
            Mode::HangmanLevel(LevelName::Hard),
            Mode::ClassicHangman(HangmanCheat::Greedy),
            Mode::ClassicHangman(HangmanCheat::Perfect),
        ],
    },
    MenuEntry { label: "Two players", modes: &[Mode::HangmanForTwo] },
    MenuEntry { label: "Solve my Wordle", modes: &[Mode::WordleAssistant] },
    MenuEntry { label: "Guess my word", modes: &[Mode::HangmanAssistant] },
];

/// How a mode is named in saved games and in `stats --json`.
pub struct SavedName {
    /// This is on users' disks, so it can never change.
    pub name: String,
    /// The first saved format that has the name.
    pub since_format: u64,
}

impl GameKind {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Hangman => "Hangman",
            Self::Wordle => "Wordle",
        }
    }

    /// Its name in saved games, which can never change.
    pub(super) fn saved_name(self) -> &'static str {
        match self {
            Self::Hangman => "hangman",
            Self::Wordle => "wordle",
        }
    }
}

impl Mode {
    /// For a game on so many `boards`. `None` for an assistant, which saves nothing.
    pub(super) fn saved_name(self, boards: usize) -> Option<SavedName> {
        let (name, since_format) = match self {
            Self::HangmanAssistant | Self::WordleAssistant => return None,
            _ if boards > 1 => return Some(SavedName { name: format!("boards-{boards}"), since_format: 3 }),
            Self::ClassicHangman(HangmanCheat::Greedy) | Self::DodgingHost(WordleCheat::Greedy) => ("greedy", 1),
            Self::ClassicHangman(HangmanCheat::Perfect) | Self::DodgingHost(WordleCheat::Perfect) => ("perfect", 1),
            Self::ClassicHangman(HangmanCheat::Off) => ("off", 1),
            Self::HangmanLevel(LevelName::Easy) => ("easy", 2),
            Self::HangmanLevel(LevelName::Normal) => ("normal", 2),
            Self::HangmanLevel(LevelName::Hard) => ("hard", 2),
            Self::HangmanForTwo => ("two-player", 2),
            Self::DailyWordle => ("daily", 1),
            Self::RandomWordle => ("solo", 1),
            Self::Challenge => ("challenge", 1),
            Self::WordleForTwo => ("two-player", 1),
        };
        Some(SavedName { name: name.to_owned(), since_format })
    }

    /// Its name on a share grid and as the value of a menu setting, such as "greedy".
    pub(super) fn short_title(self) -> &'static str {
        match self {
            Self::ClassicHangman(HangmanCheat::Greedy) | Self::DodgingHost(WordleCheat::Greedy) => "greedy",
            Self::ClassicHangman(HangmanCheat::Perfect) | Self::DodgingHost(WordleCheat::Perfect) => "perfect",
            Self::ClassicHangman(HangmanCheat::Off) => "honest",
            Self::HangmanLevel(LevelName::Easy) => "easy",
            Self::HangmanLevel(LevelName::Normal) => "normal",
            Self::HangmanLevel(LevelName::Hard) => "hard",
            Self::HangmanForTwo | Self::WordleForTwo => "two players",
            Self::DailyWordle => "daily",
            Self::RandomWordle => "solo",
            Self::Challenge => "challenge",
            Self::HangmanAssistant | Self::WordleAssistant => "assistant",
        }
    }

    /// Its name in the statistics, such as "greedy host".
    pub(super) fn title(self, boards: usize) -> String {
        match self {
            _ if boards > 1 => format!("{boards} boards"),
            Self::ClassicHangman(_) | Self::DodgingHost(_) => format!("{} host", self.short_title()),
            Self::HangmanLevel(_) => format!("{} level", self.short_title()),
            _ => self.short_title().to_owned(),
        }
    }

    /// What the menu says of it. For Hangman this must not reveal that the host cheats, since a friend may be watching.
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::ClassicHangman(HangmanCheat::Greedy) => {
                "The classic: you set the letters and misses. Harder than it looks."
            }
            Self::ClassicHangman(HangmanCheat::Perfect) => "The hardest opponent there is. Allow yourself more misses.",
            Self::ClassicHangman(HangmanCheat::Off) => "Ordinary Hangman: one familiar word, drawn at random.",
            Self::HangmanLevel(LevelName::Easy) => "A gentle host, and two misses to spare. A good first game.",
            Self::HangmanLevel(LevelName::Normal) => {
                "A tougher host. You get enough misses to win: more for a short word."
            }
            Self::HangmanLevel(LevelName::Hard) => "The same misses as normal, but only best play is sure to win.",
            Self::HangmanForTwo => "One of you hides any word or phrase, as with pen and paper.",
            Self::HangmanAssistant => "Think of a word, and the computer plays Hangman against you.",
            Self::DailyWordle => "One word a day, the same for everyone. Saved as you go.",
            Self::RandomWordle => "The computer draws a familiar word. Play as often as you like.",
            Self::Challenge => "Play the word that a friend played, from the code they shared.",
            Self::WordleForTwo => "One of you hides a word, and the other guesses it.",
            Self::DodgingHost(WordleCheat::Greedy) => {
                "The host has no word, and dodges for as long as it can. Corner it."
            }
            Self::DodgingHost(WordleCheat::Perfect) => "The host looks ahead, to force the most guesses out of you.",
            Self::WordleAssistant => "Stuck on a puzzle elsewhere? Give its colours, and get a guess.",
        }
    }

    pub(super) fn menu_entry(self) -> &'static MenuEntry {
        MENU.iter().find(|entry| entry.modes.contains(&self)).expect("every mode is in the menu")
    }

    /// The title of its group of menu entries.
    pub(super) fn menu_section(self) -> &'static str {
        if self.is_assistant() { "Assist" } else { self.game().title() }
    }

    /// The title of its screens, such as "Wordle · Daily word".
    pub(super) fn heading(self) -> String {
        format!("{} · {}", self.menu_section(), self.menu_entry().label)
    }

    /// The mode that "play again" starts. A day and a code have only one word, so a random word follows them.
    pub(super) fn next(self) -> Self {
        if matches!(self, Self::DailyWordle | Self::Challenge) { Self::RandomWordle } else { self }
    }
}
