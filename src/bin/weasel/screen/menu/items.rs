//! What the menu offers.

use weasel_words::hangman::Host;

use crate::screen::settings::Choice::{self, Hangman, Wordle};
use crate::screen::settings::WordleChoice::{Challenge, Daily, Greedy, Perfect, Solo, TwoPlayer};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Resume,
    Game(Choice),
    Statistics,
    Help,
}

pub const ITEMS: [Item; 12] = [
    Item::Resume,
    Item::Game(Wordle(Daily)),
    Item::Game(Wordle(Solo)),
    Item::Game(Wordle(TwoPlayer)),
    Item::Game(Wordle(Challenge)),
    Item::Game(Wordle(Greedy)),
    Item::Game(Wordle(Perfect)),
    Item::Game(Hangman(Host::Greedy)),
    Item::Game(Hangman(Host::Honest)),
    Item::Game(Hangman(Host::Perfect)),
    Item::Statistics,
    Item::Help,
];

impl Item {
    pub fn section(self) -> &'static str {
        match self {
            Self::Game(Wordle(_)) => "Wordle",
            Self::Game(Hangman(_)) => "Hangman",
            Self::Resume | Self::Statistics | Self::Help => "",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Resume => "Back to the game",
            Self::Game(Wordle(mode)) => mode.name(),
            Self::Game(Hangman(Host::Honest)) => "Honest host",
            Self::Game(Hangman(Host::Perfect)) => "Perfect host",
            Self::Game(Hangman(_)) => "Classic",
            Self::Statistics => "Statistics",
            Self::Help => "How to play",
        }
    }

    /// Hangman's lines keep the host's secret, for the friend who is looking on.
    pub fn about(self) -> &'static str {
        match self {
            Self::Resume => "Your game is waiting as you left it.",
            Self::Game(Wordle(Daily)) => "One word a day, the same for everyone. Saved as you go.",
            Self::Game(Wordle(Solo)) => "The computer draws a familiar word. Play as often as you like.",
            Self::Game(Wordle(TwoPlayer)) => "One of you hides a word, and the other guesses it.",
            Self::Game(Wordle(Challenge)) => "Play the word that a friend played, from the code they shared.",
            Self::Game(Wordle(Greedy)) => "The host has no word, and dodges for as long as it can. Corner it.",
            Self::Game(Wordle(Perfect)) => "The host looks ahead, to force the most guesses out of you.",
            Self::Game(Hangman(Host::Honest)) => "A familiar word, drawn at random. The gentlest game.",
            Self::Game(Hangman(Host::Perfect)) => "The hardest opponent there is. Allow yourself more misses.",
            Self::Game(Hangman(_)) => "Find the word a letter at a time. It is harder than it looks.",
            Self::Statistics => "Your wins, streaks and charts, for each game and mode.",
            Self::Help => "The rules, what the tiles mean, and all the keys.",
        }
    }
}
