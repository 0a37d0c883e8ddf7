//! What each mode is called: in the menu, in the statistics, and in saved games.

use jiff::civil::Date;

use super::store::Slot;
use crate::request::game::{GameKind, Mode};
use crate::request::values::{HangmanCheat, LevelName, WordleCheat};

/// Every mode, in the order of the statistics.
pub const MODES: [Mode; 16] = [
    Mode::ClassicHangman(HangmanCheat::Greedy),
    Mode::ClassicHangman(HangmanCheat::Perfect),
    Mode::ClassicHangman(HangmanCheat::Off),
    Mode::HangmanLevel(LevelName::Easy),
    Mode::HangmanLevel(LevelName::Normal),
    Mode::HangmanLevel(LevelName::Hard),
    Mode::DailyHangman,
    Mode::HangmanForTwo,
    Mode::DailyWordle,
    Mode::RandomWordle,
    Mode::Challenge,
    Mode::WordleForTwo,
    Mode::DodgingHost(WordleCheat::Greedy),
    Mode::DodgingHost(WordleCheat::Perfect),
    Mode::HangmanAssistant,
    Mode::WordleAssistant,
];

/// A line of the full-screen menu. Where it has several modes, a setting chooses among them.
pub struct MenuEntry {
    pub label: &'static str,
    /// Its name in the saved settings, which can never change.
    pub key: &'static str,
    pub modes: &'static [Mode],
}

pub static MENU: [MenuEntry; 11] = [
    MenuEntry {
        label: "Beat the weasel",
        key: "beat-the-weasel",
        // The levels come first, since they can always be won.
        modes: &[
            Mode::HangmanLevel(LevelName::Easy),
            Mode::HangmanLevel(LevelName::Normal),
            Mode::HangmanLevel(LevelName::Hard),
            Mode::ClassicHangman(HangmanCheat::Greedy),
            Mode::ClassicHangman(HangmanCheat::Perfect),
        ],
    },
    MenuEntry { label: "Daily weasel", key: "daily-hangman", modes: &[Mode::DailyHangman] },
    MenuEntry { label: "Plain game", key: "plain-hangman", modes: &[Mode::ClassicHangman(HangmanCheat::Off)] },
    MenuEntry { label: "Two players", key: "two-player-hangman", modes: &[Mode::HangmanForTwo] },
    MenuEntry { label: "Daily word", key: "daily-word", modes: &[Mode::DailyWordle] },
    MenuEntry { label: "Random word", key: "random-word", modes: &[Mode::RandomWordle] },
    MenuEntry {
        label: "Dodging host",
        key: "dodging-host",
        modes: &[Mode::DodgingHost(WordleCheat::Greedy), Mode::DodgingHost(WordleCheat::Perfect)],
    },
    MenuEntry { label: "Two players", key: "two-player-wordle", modes: &[Mode::WordleForTwo] },
    MenuEntry { label: "Friend's code", key: "friends-code", modes: &[Mode::Challenge] },
    MenuEntry { label: "Solve my Wordle", key: "wordle-assistant", modes: &[Mode::WordleAssistant] },
    MenuEntry { label: "Guess my word", key: "hangman-assistant", modes: &[Mode::HangmanAssistant] },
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
    /// For a game on so many `boards`.
    pub(super) fn saved_name(self, boards: usize) -> SavedName {
        let (name, since_format) = match self {
            Self::HangmanAssistant | Self::WordleAssistant => ("assistant", 4),
            Self::DailyWordle if boards > 1 => {
                return SavedName { name: format!("daily-boards-{boards}"), since_format: 4 };
            }
            _ if boards > 1 => return SavedName { name: format!("boards-{boards}"), since_format: 3 },
            Self::DailyHangman => ("daily", 4),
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
        SavedName { name: name.to_owned(), since_format }
    }

    /// The mode that has these saved names on one board.
    pub(super) fn saved_as(game: &str, name: &str) -> Option<Self> {
        MODES.into_iter().find(|mode| mode.game().saved_name() == game && mode.saved_name(1).name == name)
    }

    /// Where the daily game of this mode is kept.
    pub(super) fn slot_of_day(self, day: Date, boards: usize) -> Slot {
        Slot::Daily(match self {
            Self::DailyHangman => format!("{day}-hangman"),
            _ if boards > 1 => format!("{day}-boards-{boards}"),
            _ => day.to_string(),
        })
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
            Self::DailyWordle | Self::DailyHangman => "daily",
            Self::RandomWordle => "solo",
            Self::Challenge => "challenge",
            Self::HangmanAssistant | Self::WordleAssistant => "assistant",
        }
    }

    /// Its name in the statistics, such as "greedy host".
    pub(super) fn title(self, boards: usize) -> String {
        match self {
            Self::DailyWordle if boards > 1 => format!("daily {boards} boards"),
            _ if boards > 1 => format!("{boards} boards"),
            Self::ClassicHangman(_) | Self::DodgingHost(_) => format!("{} host", self.short_title()),
            Self::HangmanLevel(_) => format!("{} level", self.short_title()),
            _ => self.short_title().to_owned(),
        }
    }

    /// What the menu says of it. For the brief's Hangman this must not reveal that the host cheats.
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::ClassicHangman(HangmanCheat::Greedy) => {
                "The classic: you set the letters and misses. Harder than it looks."
            }
            Self::ClassicHangman(HangmanCheat::Perfect) => "The hardest opponent there is. Allow yourself more misses.",
            Self::ClassicHangman(HangmanCheat::Off) => "Ordinary Hangman: one familiar word, drawn at random.",
            Self::HangmanLevel(LevelName::Easy) => {
                "It has no word, and dodges your guesses, but never lies. Corner it! Here you have two misses to spare."
            }
            Self::HangmanLevel(LevelName::Normal) => {
                "It has more words to dodge with. You get just enough misses to be sure of a win."
            }
            Self::HangmanLevel(LevelName::Hard) => {
                "It looks ahead. The same misses as normal, but only best play is sure to win."
            }
            Self::DailyHangman => "One weasel a day, at the normal level, the same for everyone.",
            Self::HangmanForTwo => "One of you hides any word or phrase, as with pen and paper.",
            Self::HangmanAssistant => "Think of a word, and the computer plays Hangman against you.",
            Self::DailyWordle => "One word a day, or several on their own boards. The same for everyone.",
            Self::RandomWordle => "The computer draws a familiar word. Play as often as you like.",
            Self::Challenge => "Play the word that a friend played, from the code they shared.",
            Self::WordleForTwo => "One of you hides a word, and the other guesses it.",
            Self::DodgingHost(WordleCheat::Greedy) => {
                "The weasel has no word, and dodges for as long as it can. Corner it."
            }
            Self::DodgingHost(WordleCheat::Perfect) => "The weasel looks ahead, to force the most guesses out of you.",
            Self::WordleAssistant => "Stuck on a puzzle elsewhere? Give its colours, and get a guess.",
        }
    }

    pub(super) fn place_in_menu(self) -> usize {
        MENU.iter().position(|entry| entry.modes.contains(&self)).expect("every mode is in the menu")
    }

    pub(super) fn menu_entry(self) -> &'static MenuEntry {
        &MENU[self.place_in_menu()]
    }

    /// The title of its group of menu entries.
    pub(super) fn menu_section(self) -> &'static str {
        if self.is_assistant() { "Assist" } else { self.game().title() }
    }

    /// The title of its screens, such as "Wordle · Daily word".
    pub(super) fn heading(self) -> String {
        format!("{} · {}", self.menu_section(), self.menu_entry().label)
    }

    /// The mode that "play again" starts. A day and a code have only one game, so a random one follows them.
    pub(super) fn next(self) -> Self {
        match self {
            Self::DailyWordle | Self::Challenge => Self::RandomWordle,
            Self::DailyHangman => Self::HangmanLevel(LevelName::Normal),
            _ => self,
        }
    }
}
