//! The ways to play.

use crate::request::values::{HangmanCheat, LevelName, WordleCheat};

/// Which of the two games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    Hangman,
    Wordle,
}

/// One way to play. It decides who holds the word, and the defaults of the options.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The brief's game: the player chooses the length, and plays against this host.
    ClassicHangman(HangmanCheat),
    /// The computer chooses the length and the number of misses, so that the game can be won.
    HangmanLevel(LevelName),
    /// A game at the normal level, which the date deals.
    DailyHangman,
    HangmanForTwo,
    /// The computer guesses the user's word.
    HangmanAssistant,
    RandomWordle,
    DailyWordle,
    /// The secret comes with the request, as it does in a friend's code.
    Challenge,
    WordleForTwo,
    /// There is no fixed secret: this host keeps every word that still fits.
    DodgingHost(WordleCheat),
    /// Help with a game that is played elsewhere.
    WordleAssistant,
}

impl Mode {
    pub fn game(self) -> GameKind {
        match self {
            Self::ClassicHangman(_)
            | Self::HangmanLevel(_)
            | Self::DailyHangman
            | Self::HangmanForTwo
            | Self::HangmanAssistant => GameKind::Hangman,
            Self::RandomWordle
            | Self::DailyWordle
            | Self::Challenge
            | Self::WordleForTwo
            | Self::DodgingHost(_)
            | Self::WordleAssistant => GameKind::Wordle,
        }
    }

    pub fn is_assistant(self) -> bool {
        matches!(self, Self::HangmanAssistant | Self::WordleAssistant)
    }

    /// Whether the computer sets Hangman's length and misses.
    pub fn is_level(self) -> bool {
        matches!(self, Self::HangmanLevel(_) | Self::DailyHangman)
    }

    /// Whether the host shows that it cheats. In the brief's game it keeps a straight face.
    pub fn cheats_in_the_open(self) -> bool {
        self.is_level() || matches!(self, Self::DodgingHost(_))
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::DailyWordle | Self::DailyHangman)
    }

    pub fn is_two_player(self) -> bool {
        matches!(self, Self::HangmanForTwo | Self::WordleForTwo)
    }

    /// Whether it can be played on several boards.
    pub fn takes_boards(self) -> bool {
        matches!(self, Self::RandomWordle | Self::DailyWordle | Self::WordleAssistant)
    }

    /// Whether the host may search before it replies, which can take a second.
    pub fn host_searches(self) -> bool {
        matches!(
            self,
            Self::HangmanLevel(LevelName::Hard)
                | Self::ClassicHangman(HangmanCheat::Perfect)
                | Self::DodgingHost(WordleCheat::Perfect)
        )
    }
}
