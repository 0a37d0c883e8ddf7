//! The table of modes. The flags, the menu, the saved games and the statistics all read it.

use weasel_words::wordle::Scoring;
use weasel_words::{hangman, wordle};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Game {
    Hangman,
    Wordle,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    /// What asks for it on the command line, with the flag's value if that names the mode; and its line of help.
    pub flag: (&'static str, &'static str),
    /// Its name in saved games and in `stats --json`, which can never change; and the first format that has it.
    pub saved: (&'static str, u64),
    /// Its name in the statistics and on a shared grid.
    pub title: &'static str,
    /// Its place in the menu, and its name there. Modes that share a line are told apart by a setting.
    pub menu: (u8, &'static str),
    /// Hangman's lines keep the host's secret, for the friend who is looking on.
    pub about: &'static str,
    pub plays: Plays,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Plays {
    Hangman(Keeper),
    /// The attempts and the scoring are those of a player who asks for no others.
    Wordle {
        secret: Secret,
        attempts: Option<usize>,
        scoring: Scoring,
    },
    /// Help with a game played elsewhere. Nothing is saved.
    Assistant(Game),
}

/// Who answers the guesses of a game of Hangman.
#[derive(Debug, PartialEq, Eq)]
pub enum Keeper {
    Host(hangman::Host),
    /// A host that also sets the length and the misses.
    Dealer(hangman::Level),
    Friend,
}

/// Where the word of a game of Wordle comes from. This also settles its lists and lengths.
#[derive(Debug, PartialEq, Eq)]
pub enum Secret {
    Drawn,
    OfTheDay,
    FromCode,
    Typed,
    /// The host holds none.
    Dodged(wordle::Host),
}

const fn against_the_computer(secret: Secret, attempts: Option<usize>) -> Plays {
    Plays::Wordle { secret, attempts, scoring: Scoring::Standard }
}

/// In the order of the statistics.
pub static MODES: &[Mode] = &[
    Mode {
        flag: ("--cheat greedy", "Keep as many words as possible"),
        saved: ("greedy", 1),
        title: "greedy host",
        menu: (9, "Classic"),
        about: "Find the word a letter at a time. It is harder than it looks.",
        plays: Plays::Hangman(Keeper::Host(hangman::Host::Greedy)),
    },
    Mode {
        flag: ("--cheat perfect", "Force as many misses as possible"),
        saved: ("perfect", 1),
        title: "perfect host",
        menu: (9, "Classic"),
        about: "The hardest opponent there is. Allow yourself more misses.",
        plays: Plays::Hangman(Keeper::Host(hangman::Host::Perfect)),
    },
    Mode {
        flag: ("--cheat off", "Pick one word at the start"),
        saved: ("off", 1),
        title: "honest host",
        menu: (9, "Classic"),
        about: "A familiar word, drawn at random. The gentlest game.",
        plays: Plays::Hangman(Keeper::Host(hangman::Host::Honest)),
    },
    Mode {
        flag: ("--level easy", "Misses to spare"),
        saved: ("easy", 2),
        title: "easy level",
        menu: (7, "Fair game"),
        about: "A new word each time, with misses to spare. A good first game.",
        plays: Plays::Hangman(Keeper::Dealer(hangman::Level::Easy)),
    },
    Mode {
        flag: ("--level normal", "Little room for error"),
        saved: ("normal", 2),
        title: "normal level",
        menu: (7, "Fair game"),
        about: "A new word each time, with little room for error.",
        plays: Plays::Hangman(Keeper::Dealer(hangman::Level::Normal)),
    },
    Mode {
        flag: ("--level hard", "Only best play is sure to win"),
        saved: ("hard", 2),
        title: "hard level",
        menu: (7, "Fair game"),
        about: "A new word each time. It can always be won, but only just.",
        plays: Plays::Hangman(Keeper::Dealer(hangman::Level::Hard)),
    },
    Mode {
        flag: ("--two-player", "One player hides a word or phrase, and the other guesses it"),
        saved: ("two-player", 2),
        title: "two players",
        menu: (8, "Two players"),
        about: "One of you hides any word or phrase, as with pen and paper.",
        plays: Plays::Hangman(Keeper::Friend),
    },
    Mode {
        flag: ("--daily", "Play the word of the day [default: today]"),
        saved: ("daily", 1),
        title: "daily",
        menu: (1, "Daily word"),
        about: "One word a day, the same for everyone. Saved as you go.",
        plays: against_the_computer(Secret::OfTheDay, Some(6)),
    },
    Mode {
        flag: ("--solo", "Play against the computer, which draws a secret"),
        saved: ("solo", 1),
        title: "solo",
        menu: (2, "Random word"),
        about: "The computer draws a familiar word. Play as often as you like.",
        plays: against_the_computer(Secret::Drawn, Some(6)),
    },
    Mode {
        flag: ("--challenge", "Play the word behind a friend's code"),
        saved: ("challenge", 1),
        title: "challenge",
        menu: (4, "Friend's code"),
        about: "Play the word that a friend played, from the code they shared.",
        plays: against_the_computer(Secret::FromCode, Some(6)),
    },
    Mode {
        flag: ("", ""),
        saved: ("two-player", 1),
        title: "two players",
        menu: (3, "Two players"),
        about: "One of you hides a word, and the other guesses it.",
        plays: Plays::Wordle { secret: Secret::Typed, attempts: Some(6), scoring: Scoring::Simple },
    },
    Mode {
        flag: ("--cheat greedy", "Keep as many secrets as possible"),
        saved: ("greedy", 1),
        title: "greedy host",
        menu: (5, "Greedy host"),
        about: "The host has no word, and dodges for as long as it can. Corner it.",
        plays: against_the_computer(Secret::Dodged(wordle::Host::Greedy), None),
    },
    Mode {
        flag: ("--cheat perfect", "Force as many guesses as possible"),
        saved: ("perfect", 1),
        title: "perfect host",
        menu: (6, "Perfect host"),
        about: "The host looks ahead, to force the most guesses out of you.",
        plays: against_the_computer(Secret::Dodged(wordle::Host::Perfect), None),
    },
    Mode {
        flag: ("assist", ""),
        saved: ("", 0),
        title: "assistant",
        menu: (10, "Solve my Wordle"),
        about: "Stuck on a puzzle elsewhere? Give its colours, and get a guess.",
        plays: Plays::Assistant(Game::Wordle),
    },
    Mode {
        flag: ("assist", ""),
        saved: ("", 0),
        title: "assistant",
        menu: (11, "Guess my word"),
        about: "Think of a word, and the computer plays Hangman against you.",
        plays: Plays::Assistant(Game::Hangman),
    },
];

impl Game {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hangman => "Hangman",
            Self::Wordle => "Wordle",
        }
    }

    /// Its name in saved games, which can never change.
    pub fn saved(self) -> &'static str {
        match self {
            Self::Hangman => "hangman",
            Self::Wordle => "wordle",
        }
    }

    pub fn modes(self) -> impl Iterator<Item = &'static Mode> {
        MODES.iter().filter(move |mode| mode.game() == self)
    }

    /// The mode that `flag` asks for.
    pub fn mode(self, flag: &str) -> &'static Mode {
        self.modes().find(|mode| mode.flag.0 == flag).expect("each flag that names a mode has a row")
    }
}

impl Mode {
    pub fn game(&self) -> Game {
        match self.plays {
            Plays::Hangman(_) => Game::Hangman,
            Plays::Wordle { .. } => Game::Wordle,
            Plays::Assistant(game) => game,
        }
    }

    /// Its part of the menu.
    pub fn section(&self) -> &'static str {
        if self.is_assistant() { "Assist" } else { self.game().name() }
    }

    pub fn heading(&self) -> String {
        format!("{} · {}", self.section(), self.menu.1)
    }

    /// What tells it from the others on its line of the menu, such as `easy`.
    pub fn variant(&self) -> &'static str {
        self.title.split(' ').next().unwrap_or_default()
    }

    pub fn is_assistant(&self) -> bool {
        matches!(self.plays, Plays::Assistant(_))
    }

    pub fn is_dealt(&self) -> bool {
        matches!(self.plays, Plays::Hangman(Keeper::Dealer(_)))
    }

    pub fn is_for_two(&self) -> bool {
        matches!(self.plays, Plays::Hangman(Keeper::Friend) | Plays::Wordle { secret: Secret::Typed, .. })
    }

    pub fn secret(&self) -> Option<&Secret> {
        if let Plays::Wordle { secret, .. } = &self.plays { Some(secret) } else { None }
    }

    /// What to play next: there is only one word a day, and one to a code.
    pub fn sequel(&'static self) -> &'static Self {
        match self.secret() {
            Some(Secret::OfTheDay | Secret::FromCode) => Game::Wordle.mode("--solo"),
            _ => self,
        }
    }
}
