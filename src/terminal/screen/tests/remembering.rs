//! What the app remembers of the player: the settings, the daily games, and a game in progress.

use std::fs;
use std::path::PathBuf;

use jiff::civil::date;
use serde_json::{Value, json};

use super::*;
use crate::request::game::daily;

/// From the top of the menu, these turn hard mode on or off.
const TOGGLE_HARD_MODE: [Key; 4] = [Key::Tab, Key::Down, Key::Right, Key::Escape];

impl Player {
    fn store(&self) -> Store {
        Store::at(Some(self.home.path().to_owned()))
    }

    fn settings_file(&self) -> PathBuf {
        self.home.path().join("settings.json")
    }

    fn saved_settings(&self) -> Value {
        serde_json::from_slice(&fs::read(self.settings_file()).unwrap()).unwrap()
    }

    /// Starts `weasel` alone, with the same data folder.
    fn restarts(&mut self) -> &mut Self {
        self.app = App::new(Settings::saved_in(self.store()), None, THEME);
        self
    }

    /// Starts a game with `--full-screen`, and the same data folder.
    fn restarts_in(&mut self, mode: Mode, flags: impl FnOnce(&mut Setup)) -> &mut Self {
        let settings = settings_from_flags(mode, GameLists::built_in(Default::default()), self.store(), flags);
        self.app = App::new(settings, Some(mode), THEME);
        self
    }

    fn with_settings_file(contents: &str) -> Self {
        let mut player = Self::in_menu();
        fs::write(player.settings_file(), contents).unwrap();
        player.restarts();
        player
    }
}

#[test]
fn settings_and_the_level_last_from_one_run_to_the_next() {
    let mut player = Player::in_menu();
    player.restarts().presses(&TOGGLE_HARD_MODE).presses(&[Key::Down; 6]).presses(&[Key::Tab, Key::Right]);
    assert_eq!(
        player.saved_settings(),
        json!({"version": 1, "wordle": {"hard": true}, "hangman": {"opponent": "normal"}})
    );
    player.restarts().types("\n").shows("hard · guess 1 of 6");
    player.restarts().presses(&[Key::Down; 6]).types("\n").shows("normal · ");
}

/// The fixture was written for format 1, and is never edited.
#[test]
fn settings_of_format_1_are_read_whole() {
    let mut player = Player::with_settings_file(include_str!("../../../../tests/data/settings-format-1.json"));
    player.hides("warning").presses(&[Key::Down; 4]).shows("perfect").shows("all words");
    player.types("\n").shows("simple scoring · hard · guess 1 of 8").shows("6-letter");
    player
        .restarts()
        .presses(&[Key::Down; 6])
        .types("\n")
        .shows("7 letters")
        .shows("9 misses left")
        .shows("Enter word");
}

#[test]
fn saved_settings_never_reach_a_command_line_and_flags_are_never_saved() {
    let saved = json!({"version": 1, "wordle": {"hard": true, "limit": 9}, "hangman": {"limit": 7}});
    let mut player = Player::with_settings_file(&saved.to_string());
    player.restarts_in(Mode::RandomWordle, |setup| setup.terms.options.length = Some(7)).shows("── guess 1 of 6");
    player.presses(&[Key::Escape, Key::Tab, Key::Down, Key::Down, Key::Left]);
    assert_eq!(player.saved_settings()["wordle"], json!({"hard": true, "limit": 5}));

    let to_plain_hangman = [Key::Escape, Key::Down, Key::Down, Key::Down, Key::Down, Key::Enter];
    player.restarts_in(Mode::RandomWordle, |_| {}).presses(&to_plain_hangman).shows("7 misses left");
    player
        .restarts_in(Mode::RandomWordle, |setup| setup.terms.options.seed = Some(1))
        .presses(&to_plain_hangman)
        .shows("5 misses left");
}

#[test]
fn no_save_saves_no_setting() {
    let mut player = Player::in_menu();
    player
        .restarts_in(Mode::DailyWordle, |setup| setup.store = None)
        .presses(&[Key::Escape])
        .presses(&TOGGLE_HARD_MODE);
    player.types("\n").shows("hard · ");
    assert!(!player.settings_file().exists());
}

#[test]
fn unknown_keys_are_ignored_and_kept() {
    let mut saved = json!({"version": 1, "theme": [1], "wordle": {"sound": "off", "opponent": "psychic"}});
    let mut player = Player::with_settings_file(&saved.to_string());
    player.hides("warning").presses(&TOGGLE_HARD_MODE);
    saved["wordle"]["hard"] = true.into();
    assert_eq!(player.saved_settings(), saved);
}

#[test]
fn a_damaged_settings_file_costs_only_a_warning() {
    for contents in ["", "\0\u{1b}[2J", "[]", "{}", r#"{"version":1,"wor"#, r#"{"version":1,"wordle":{"limit":0}}"#] {
        let mut player = Player::with_settings_file(contents);
        player.shows("settings were not read").shows("damaged").presses(&TOGGLE_HARD_MODE).hides("warning");
        player.restarts().hides("warning").types("\n").shows("hard · guess 1 of 6");
    }
}

#[test]
fn one_bad_value_does_not_cost_the_other_settings() {
    let mut player = Player::with_settings_file(r#"{"version":1,"wordle":{"limit":0,"boards":3},"hangman":7}"#);
    player.presses(&TOGGLE_HARD_MODE);
    assert_eq!(player.saved_settings(), json!({"version": 1, "wordle": {"boards": 3, "hard": true}}));
    player.restarts().presses(&[Key::Down, Key::Enter]).shows("3 boards");
}

#[test]
fn the_settings_of_a_newer_version_are_left_as_they_are() {
    let newer = r#"{"version":2,"wordle":{"hard":"very"}}"#;
    let mut player = Player::with_settings_file(newer);
    player.shows("settings were not read").presses(&[Key::Tab, Key::Down, Key::Right]).shows("only until you quit");
    player.types("\n").shows("hard · ");
    assert_eq!(fs::read_to_string(player.settings_file()).unwrap(), newer);
}

#[test]
fn the_daily_word_takes_scoring_and_details_only_from_flags() {
    let mut player = Player::with_settings_file(r#"{"version":1,"wordle":{"scoring":"simple","details":"all-words"}}"#);
    player.hides("Scoring").hides("Details").types("\nfjord\n").hides("simple").hides("Possible words");
    let mut player = Player::in_menu();
    player
        .restarts_in(Mode::DailyWordle, |setup| setup.details = Details::AllWords)
        .types("fjord\n")
        .shows("Possible words");
}

#[test]
fn the_menu_follows_todays_word_and_the_streak() {
    let mut player = Player::in_menu();
    player.shows("today: to play · streak 0").types("\nxylyl\n").presses(&[Key::Escape]).shows("today: begun");
    // The daily game is saved, so leaving it asks nothing.
    player.presses(&[Key::Down]).shows("Today: 1 guess so far.").types("\n").shows("guess 2 of 6");
    player.types(&format!("{}\n", daily::word(daily::today()))).presses(&[Key::Escape]);
    player.shows("today: won · streak 1").restarts().shows("Today: won in 2 guesses.").shows("Streak: 1 day (best 1).");
}

#[test]
fn the_calendar_shows_past_days_and_plays_them() {
    let mut player = Player::in_menu();
    let first_day = [Key::Char('c'), Key::Home];
    player.presses(&first_day).presses(&[Key::Left, Key::PageUp]).shows("2026-01-01: not played yet");
    player.types("\nslimy\n").shows("You win in 1").presses(&[Key::Escape]);
    player.presses(&first_day).presses(&[Key::Right, Key::Enter, Key::GiveUp, Key::GiveUp, Key::Escape]);
    player.presses(&first_day).presses(&[Key::Down]).types("\nxylyl\n").shows("2026-01-08").presses(&[Key::Escape]);
    player.presses(&first_day).snapshot("calendar").fits_everywhere(&["▸1✓2✗", "8…", "31", "wonin1guess", "Escback"]);
    player.presses(&[Key::End, Key::Right, Key::Down, Key::PageDown]).shows("Today: not played yet");
}

#[test]
fn the_menus_daily_word_is_todays_even_after_another_date() {
    let mut player = Player::in_menu();
    player.restarts_in(Mode::DailyWordle, |setup| setup.terms.options.day = Some(date(2025, 1, 1))).shows("2025-01-01");
    player.presses(&[Key::Escape, Key::Enter]).shows(&daily::today().to_string());
}

#[test]
fn a_game_in_progress_is_dropped_only_on_a_yes() {
    let mut player = Player::in_mode(WORDS, HANGMAN_GREEDY, |_| {});
    let another_game = [Key::Escape, Key::Down, Key::Down, Key::Enter];
    player.types("z").presses(&another_game).snapshot("drop_prompt").types("\n").shows("Drop the game");
    player.types("n").presses(&[Key::Home, Key::Enter]).shows("Missed: Z");
    player.presses(&[Key::Escape]).types("c\n").shows("Drop the game").types("y").shows("guess 1 of 6");
    // Nothing has been played in this one.
    player.presses(&[Key::Escape, Key::Down, Key::Enter]).shows("Random word").hides("Drop the game");
}

#[test]
fn a_daily_game_that_is_not_being_saved_is_asked_about() {
    let mut player = Player::in_menu();
    player.restarts_in(Mode::DailyWordle, |setup| setup.store = None).types("xylyl\n");
    player.presses(&[Key::Escape, Key::Down, Key::Enter]).shows("Drop the game");
}

#[test]
fn the_statistics_open_on_the_mode_last_played() {
    let mut player = Player::in_menu();
    for (mode, title) in
        [(HANGMAN_HONEST, "honest host"), (Mode::RandomWordle, "solo"), (HANGMAN_HONEST, "honest host")]
    {
        player.restarts_in(mode, |_| {}).presses(&[Key::GiveUp, Key::GiveUp]);
        let screen = player.restarts().presses(&[Key::End, Key::Up, Key::Enter]).sees_at(40, 12);
        assert!(screen.lines().find(|line| line.contains(", ")).unwrap().contains(title), "{screen}");
    }
}

#[test]
fn a_resumed_daily_game_shows_its_clues_again() {
    let mut player = Player::in_menu();
    player.types("\n!").restarts().types("\n").shows("The word has the letter");
}
