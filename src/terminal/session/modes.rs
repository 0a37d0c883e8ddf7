//! Every mode. The flags, the menu, the saved games and the statistics all read this list.

use super::mode::{
    FlagValue, GameKind, HangmanVariant, MenuEntry, Mode, ModeFlag, ModeKind, SavedName, SecretSource, WordleVariant,
};
use crate::hangman;
use crate::wordle::{self, BOARD_COUNTS, Scoring};

/// The statistics, and the values of a flag in `--help`, come in this order.
pub static ALL: &[&Mode] = &[
    &HANGMAN_GREEDY,
    &HANGMAN_PERFECT,
    &HANGMAN_HONEST,
    &HANGMAN_EASY,
    &HANGMAN_NORMAL,
    &HANGMAN_HARD,
    &HANGMAN_TWO_PLAYER,
    &WORDLE_DAILY,
    &WORDLE_SOLO,
    &WORDLE_CHALLENGE,
    &WORDLE_TWO_PLAYER,
    &WORDLE_GREEDY,
    &WORDLE_PERFECT,
    &WORDLE_ASSISTANT,
    &HANGMAN_ASSISTANT,
];

const CHEATING_WORDLE_ENTRY: MenuEntry = MenuEntry { position: 5, label: "Dodging host" };
const CHEATING_HANGMAN_ENTRY: MenuEntry = MenuEntry { position: 7, label: "Beat the weasel" };

pub static HANGMAN_GREEDY: Mode = Mode {
    kind: ModeKind::Hangman(HangmanVariant::Classic(hangman::Host::Greedy)),
    flag_value: Some(FlagValue { flag: ModeFlag::Cheat, value: "greedy", help: "Keep as many words as possible" }),
    saved_as: Some(SavedName { name: "greedy", since_format: 1 }),
    title: "greedy host",
    short_title: "greedy",
    menu_entry: CHEATING_HANGMAN_ENTRY,
    description: "The classic: you set the letters and misses. Harder than it looks.",
};

pub static HANGMAN_PERFECT: Mode = Mode {
    kind: ModeKind::Hangman(HangmanVariant::Classic(hangman::Host::Perfect)),
    flag_value: Some(FlagValue { flag: ModeFlag::Cheat, value: "perfect", help: "Force as many misses as possible" }),
    saved_as: Some(SavedName { name: "perfect", since_format: 1 }),
    title: "perfect host",
    short_title: "perfect",
    menu_entry: CHEATING_HANGMAN_ENTRY,
    description: "The hardest opponent there is. Allow yourself more misses.",
};

pub static HANGMAN_HONEST: Mode = Mode {
    kind: ModeKind::Hangman(HangmanVariant::Classic(hangman::Host::Honest)),
    flag_value: Some(FlagValue { flag: ModeFlag::Cheat, value: "off", help: "Pick one word at the start" }),
    saved_as: Some(SavedName { name: "off", since_format: 1 }),
    title: "honest host",
    short_title: "honest",
    menu_entry: MenuEntry { position: 6, label: "Plain game" },
    description: "Ordinary Hangman: one familiar word, drawn at random.",
};

pub static HANGMAN_EASY: Mode = Mode {
    kind: ModeKind::Hangman(HangmanVariant::Level(hangman::Level::Easy)),
    flag_value: Some(FlagValue {
        flag: ModeFlag::Level,
        value: "easy",
        help: "A gentle host, and two more misses than normal",
    }),
    saved_as: Some(SavedName { name: "easy", since_format: 2 }),
    title: "easy level",
    short_title: "easy",
    menu_entry: CHEATING_HANGMAN_ENTRY,
    description: "A gentle host, and two misses to spare. A good first game.",
};

pub static HANGMAN_NORMAL: Mode = Mode {
    kind: ModeKind::Hangman(HangmanVariant::Level(hangman::Level::Normal)),
    flag_value: Some(FlagValue {
        flag: ModeFlag::Level,
        value: "normal",
        help: "A tougher host, and enough misses for best play to win",
    }),
    saved_as: Some(SavedName { name: "normal", since_format: 2 }),
    title: "normal level",
    short_title: "normal",
    menu_entry: CHEATING_HANGMAN_ENTRY,
    description: "A tougher host. You get enough misses to win: more for a short word.",
};

pub static HANGMAN_HARD: Mode = Mode {
    kind: ModeKind::Hangman(HangmanVariant::Level(hangman::Level::Hard)),
    flag_value: Some(FlagValue {
        flag: ModeFlag::Level,
        value: "hard",
        help: "The toughest host, with the same misses as normal",
    }),
    saved_as: Some(SavedName { name: "hard", since_format: 2 }),
    title: "hard level",
    short_title: "hard",
    menu_entry: CHEATING_HANGMAN_ENTRY,
    description: "The same misses as normal, but only best play is sure to win.",
};

pub static HANGMAN_TWO_PLAYER: Mode = Mode {
    kind: ModeKind::Hangman(HangmanVariant::TwoPlayer),
    flag_value: None,
    saved_as: Some(SavedName { name: "two-player", since_format: 2 }),
    title: "two players",
    short_title: "two players",
    menu_entry: MenuEntry { position: 8, label: "Two players" },
    description: "One of you hides any word or phrase, as with pen and paper.",
};

pub static WORDLE_DAILY: Mode = Mode {
    kind: wordle_against_the_computer(SecretSource::Daily, Some(6)),
    flag_value: None,
    saved_as: Some(SavedName { name: "daily", since_format: 1 }),
    title: "daily",
    short_title: "daily",
    menu_entry: MenuEntry { position: 1, label: "Daily word" },
    description: "One word a day, the same for everyone. Saved as you go.",
};

pub static WORDLE_SOLO: Mode = Mode {
    kind: wordle_against_the_computer(SecretSource::Random, Some(6)),
    flag_value: None,
    saved_as: Some(SavedName { name: "solo", since_format: 1 }),
    title: "solo",
    short_title: "solo",
    menu_entry: MenuEntry { position: 2, label: "Random word" },
    description: "The computer draws a familiar word. Play as often as you like.",
};

/// The random word on two boards, on three, and so on. These are only for saved games and the statistics: everywhere
/// else the number of boards is an option of [`WORDLE_SOLO`].
static SEVERAL_BOARDS: [Mode; 7] = [
    several_boards("boards-2", "2 boards"),
    several_boards("boards-3", "3 boards"),
    several_boards("boards-4", "4 boards"),
    several_boards("boards-5", "5 boards"),
    several_boards("boards-6", "6 boards"),
    several_boards("boards-7", "7 boards"),
    several_boards("boards-8", "8 boards"),
];

const fn several_boards(saved_name: &'static str, title: &'static str) -> Mode {
    Mode {
        kind: wordle_against_the_computer(SecretSource::Random, None),
        flag_value: None,
        saved_as: Some(SavedName { name: saved_name, since_format: 3 }),
        title,
        short_title: title,
        menu_entry: WORDLE_SOLO.menu_entry,
        description: WORDLE_SOLO.description,
    }
}

/// The mode under which a game of `mode` on so many boards is saved.
pub fn saved_under(mode: &'static Mode, boards: usize) -> &'static Mode {
    if boards > 1 && !mode.is_assistant() { &SEVERAL_BOARDS[boards - BOARD_COUNTS.start()] } else { mode }
}

/// Every mode that a saved game can have, and the assistants, in the order of the statistics.
pub fn with_statistics() -> impl Iterator<Item = &'static Mode> {
    ALL.iter().copied().chain(&SEVERAL_BOARDS)
}

pub static WORDLE_CHALLENGE: Mode = Mode {
    kind: wordle_against_the_computer(SecretSource::ChallengeCode, Some(6)),
    flag_value: None,
    saved_as: Some(SavedName { name: "challenge", since_format: 1 }),
    title: "challenge",
    short_title: "challenge",
    menu_entry: MenuEntry { position: 4, label: "Friend's code" },
    description: "Play the word that a friend played, from the code they shared.",
};

pub static WORDLE_TWO_PLAYER: Mode = Mode {
    kind: ModeKind::Wordle(WordleVariant {
        secret_source: SecretSource::FirstPlayer,
        default_attempts: Some(6),
        default_scoring: Scoring::Simple,
    }),
    flag_value: None,
    saved_as: Some(SavedName { name: "two-player", since_format: 1 }),
    title: "two players",
    short_title: "two players",
    menu_entry: MenuEntry { position: 3, label: "Two players" },
    description: "One of you hides a word, and the other guesses it.",
};

pub static WORDLE_GREEDY: Mode = Mode {
    kind: wordle_against_the_computer(SecretSource::CheatingHost(wordle::Host::Greedy), None),
    flag_value: Some(FlagValue { flag: ModeFlag::Cheat, value: "greedy", help: "Keep as many secrets as possible" }),
    saved_as: Some(SavedName { name: "greedy", since_format: 1 }),
    title: "greedy host",
    short_title: "greedy",
    menu_entry: CHEATING_WORDLE_ENTRY,
    description: "The host has no word, and dodges for as long as it can. Corner it.",
};

pub static WORDLE_PERFECT: Mode = Mode {
    kind: wordle_against_the_computer(SecretSource::CheatingHost(wordle::Host::Perfect), None),
    flag_value: Some(FlagValue { flag: ModeFlag::Cheat, value: "perfect", help: "Force as many guesses as possible" }),
    saved_as: Some(SavedName { name: "perfect", since_format: 1 }),
    title: "perfect host",
    short_title: "perfect",
    menu_entry: CHEATING_WORDLE_ENTRY,
    description: "The host looks ahead, to force the most guesses out of you.",
};

pub static WORDLE_ASSISTANT: Mode = Mode {
    kind: ModeKind::Assistant(GameKind::Wordle),
    flag_value: None,
    saved_as: None,
    title: "assistant",
    short_title: "assistant",
    menu_entry: MenuEntry { position: 9, label: "Solve my Wordle" },
    description: "Stuck on a puzzle elsewhere? Give its colours, and get a guess.",
};

pub static HANGMAN_ASSISTANT: Mode = Mode {
    kind: ModeKind::Assistant(GameKind::Hangman),
    flag_value: None,
    saved_as: None,
    title: "assistant",
    short_title: "assistant",
    menu_entry: MenuEntry { position: 10, label: "Guess my word" },
    description: "Think of a word, and the computer plays Hangman against you.",
};

const fn wordle_against_the_computer(secret_source: SecretSource, default_attempts: Option<usize>) -> ModeKind {
    ModeKind::Wordle(WordleVariant { secret_source, default_attempts, default_scoring: Scoring::Standard })
}

/// The mode that "play again" starts after `mode`. A day and a code have only one word, so a random word follows them.
pub fn next_after(mode: &'static Mode) -> &'static Mode {
    match mode.secret_source() {
        Some(SecretSource::Daily | SecretSource::ChallengeCode) => &WORDLE_SOLO,
        _ => mode,
    }
}
