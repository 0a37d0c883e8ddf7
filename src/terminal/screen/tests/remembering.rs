//! What the app remembers of the player: the settings, and the daily games.

use std::fs;
use std::path::PathBuf;

use jiff::civil::date;
use serde_json::{Value, json};

use super::*;
use crate::request::game::daily;

impl Player {
    fn settings_file(&self) -> PathBuf {
        self.home.path().join("settings.json")
    }

    fn saved_settings(&self) -> Value {
        serde_json::from_slice(&fs::read(self.settings_file()).unwrap()).unwrap()
    }

    fn toggles_hard_mode(&mut self) -> &mut Self {
        self.selects(Mode::DailyWordle).presses(&[Key::Tab, Key::End, Key::Right, Key::Escape])
    }

    fn with_settings_file(contents: &str) -> Self {
        let mut player = Self::in_menu();
        fs::write(player.settings_file(), contents).unwrap();
        player.restarts();
        player
    }
}

#[test]
fn each_line_has_settings_of_its_own_which_last_from_one_run_to_the_next() {
    let mut player = Player::in_menu();
    player.restarts().presses(&[Key::Tab, Key::Right, Key::Escape]).toggles_hard_mode();
    player.selects(Mode::RandomWordle).presses(&[Key::Tab, Key::Right, Key::Down, Key::Down, Key::Left]);
    let expected = json!({
        "version": 2,
        "beat-the-weasel": {"opponent": "normal"},
        "daily-word": {"hard": true},
        "random-word": {"limit": 6, "boards": 2},
    });
    assert_eq!(player.saved_settings(), expected);
    player.restarts().opens(Mode::DailyWordle).shows("hard · guess 1 of 6").hides("boards");
    player.restarts().opens(Mode::WordleAssistant).hides("#2").hides("hard");
    player.restarts().types("\n").shows("normal · ");
}

/// The fixture was written for format 1, and is never edited.
#[test]
fn settings_of_format_1_are_read_whole_and_outlast_a_change() {
    let mut player = Player::with_settings_file(include_str!("../../../../tests/data/settings-format-1.json"));
    for _ in ["as format 1", "as format 2"] {
        player.restarts().hides("warning").selects(WORDLE_GREEDY).shows("perfect").shows("all words");
        player.types("\n").shows("simple scoring · hard · guess 1 of 8").shows("6-letter");
        player.restarts().types("\n").shows("7 letters").shows("9 misses left").shows("Enter word");
        player.restarts().toggles_hard_mode();
        assert_eq!(player.saved_settings()["version"], 2);
    }
}

/// The fixture was written for format 2, and is never edited.
#[test]
fn settings_of_format_2_are_read_whole() {
    let mut player = Player::with_settings_file(include_str!("../../../../tests/data/settings-format-2.json"));
    player.hides("warning").types("\n").shows("hard · 7 letters").shows("Enter word");
    player.restarts().opens(Mode::DailyWordle).shows("4 boards").shows("guess 1 of 10");
    player.restarts().opens(HANGMAN_HONEST).shows("3 letters").shows("~~~~~~~~").hides("┃");
}

#[test]
fn saved_settings_never_reach_a_command_line_and_flags_are_never_saved() {
    let saved = json!({"version": 2, "random-word": {"hard": true, "limit": 9}, "plain-hangman": {"limit": 7}});
    let mut player = Player::with_settings_file(&saved.to_string());
    player.restarts_in(Mode::RandomWordle, |setup| setup.terms.options.length = Some(7)).shows("── guess 1 of 6");
    player.presses(&[Key::Escape, Key::Tab, Key::Down, Key::Down, Key::Left]);
    assert_eq!(player.saved_settings()["random-word"], json!({"hard": true, "limit": 5}));

    for (seed, misses) in [(None, "7 misses left"), (Some(1), "5 misses left")] {
        player.restarts_in(Mode::RandomWordle, |setup| setup.terms.options.seed = seed);
        player.presses(&[Key::Escape]).opens(HANGMAN_HONEST).shows(misses);
    }
}

#[test]
fn no_save_saves_no_setting() {
    let mut player = Player::in_menu();
    player.restarts_in(Mode::DailyWordle, |setup| setup.store = None).presses(&[Key::Escape]).toggles_hard_mode();
    player.types("\n").shows("hard · ");
    assert!(!player.settings_file().exists());
}

#[test]
fn unknown_keys_are_ignored_and_kept() {
    let mut saved = json!({"version": 2, "theme": [1], "daily-word": {"sound": "off", "opponent": "psychic"}});
    let mut player = Player::with_settings_file(&saved.to_string());
    player.hides("warning").toggles_hard_mode();
    saved["daily-word"]["hard"] = true.into();
    assert_eq!(player.saved_settings(), saved);
}

#[test]
fn a_file_as_an_editor_leaves_it_loses_nothing() {
    let mut player =
        Player::with_settings_file("\u{feff}{\"version\": 2, // mine\r\n\"random-word\": {\"limit\": 9,},}");
    player.hides("warning").toggles_hard_mode();
    assert_eq!(
        player.saved_settings(),
        json!({"version": 2, "random-word": {"limit": 9}, "daily-word": {"hard": true}})
    );
}

#[test]
fn a_damaged_settings_file_gives_a_warning_and_is_set_aside() {
    for contents in ["", "\0\u{1b}[2J", "[]", "{}", r#"{"version":1,"wor"#] {
        let mut player = Player::with_settings_file(contents);
        player.shows("settings were not read").shows("damaged").toggles_hard_mode().hides("warning");
        player.restarts().hides("warning").opens(Mode::DailyWordle).shows("hard · guess 1 of 6");
        assert_eq!(fs::read_to_string(player.home.path().join("settings.damaged.json")).unwrap(), contents);
    }
}

#[test]
fn one_bad_value_does_not_cost_the_other_settings() {
    let mut player = Player::with_settings_file(r#"{"version":2,"random-word":{"limit":0,"boards":3},"daily-word":7}"#);
    player.shows("is damaged").opens(Mode::RandomWordle).shows("3 boards").presses(&[Key::Escape]).toggles_hard_mode();
    assert_eq!(
        player.saved_settings(),
        json!({"version": 2, "random-word": {"boards": 3}, "daily-word": {"hard": true}})
    );
}

#[test]
fn apps_that_save_at_once_lose_no_change() {
    let player = Player::in_menu();
    std::thread::scope(|scope| {
        for app in 0..4 {
            let store = player.store();
            // A test's lock gives up far sooner than a real one.
            scope.spawn(
                move || while store.update_settings(|file| drop(file.insert(app.to_string(), app.into()))).is_err() {},
            );
        }
    });
    assert_eq!(player.saved_settings(), json!({"version": 2, "0": 0, "1": 1, "2": 2, "3": 3}));
}

#[cfg(unix)]
#[test]
fn a_link_to_the_settings_stays_a_link() {
    let mut player = Player::in_menu();
    std::os::unix::fs::symlink("dotfiles/weasel.json", player.settings_file()).unwrap();
    player.restarts().toggles_hard_mode().selects(EASY).presses(&[Key::Tab, Key::Right]);
    assert!(player.settings_file().is_symlink() && player.saved_settings()["daily-word"]["hard"] == true);
}

#[test]
fn the_settings_of_a_newer_version_are_left_as_they_are() {
    let newer = r#"{"version":3,"daily-word":{"hard":"very"}}"#;
    let mut player = Player::with_settings_file(newer);
    player.shows("settings were not read").presses(&[Key::Tab, Key::Right]).shows("only until you quit");
    player.types("\n").shows("normal · ");
    assert_eq!(fs::read_to_string(player.settings_file()).unwrap(), newer);
}

#[test]
fn the_daily_word_takes_scoring_and_details_only_from_flags() {
    let mut player = Player::with_settings_file(r#"{"version":1,"wordle":{"scoring":"simple","details":"all-words"}}"#);
    player
        .selects(Mode::DailyWordle)
        .hides("Scoring")
        .hides("Details")
        .types("\nfjord\n")
        .hides("simple")
        .hides("Possible words");
    let mut player = Player::in_menu();
    player
        .restarts_in(Mode::DailyWordle, |setup| setup.details = Details::AllWords)
        .types("fjord\n")
        .shows("Possible words");
}

#[test]
fn the_menu_follows_todays_word_and_the_streak() {
    let mut player = Player::on_line(Mode::DailyWordle);
    player
        .shows("Daily word: to play · streak 0")
        .types("\nxylyl\n")
        .presses(&[Key::Escape])
        .selects(Mode::DailyWordle)
        .shows("word: begun");
    // The daily game is saved, so leaving it asks nothing.
    player.shows("Today: 1 guess so far.").types("\n").shows("guess 2 of 6");
    player.types(&format!("{}\n", daily::word(daily::today()))).presses(&[Key::Escape]);
    player
        .selects(Mode::DailyWordle)
        .shows("word: won · streak 1")
        .restarts()
        .selects(Mode::DailyWordle)
        .shows("Today: won in 2 guesses.")
        .shows("Streak: 1 day (best 1).");
}

#[test]
fn the_calendar_shows_past_days_and_plays_them() {
    let mut player = Player::on_line(Mode::DailyWordle);
    let first_day = [Key::Char('c'), Key::Home];
    player.presses(&first_day).presses(&[Key::Left, Key::PageUp]).shows("2026-01-01: not played yet");
    player.types("\nslimy\n").shows("You win in 1").presses(&[Key::Escape]);
    player.presses(&first_day).presses(&[Key::Right, Key::Enter, Key::GiveUp, Key::GiveUp, Key::Escape]);
    player.presses(&first_day).presses(&[Key::Down]).types("\nxylyl\n").shows("2026-01-08").presses(&[Key::Escape]);
    player.selects(Mode::DailyWordle).presses(&first_day).snapshot("calendar").fits_everywhere(&[
        "▸1✓2✗",
        "8…",
        "31",
        "wonin1guess",
        "Escback",
    ]);
    player.presses(&[Key::End, Key::Right, Key::Down, Key::PageDown]).shows("Today: not played yet");
}

#[test]
fn the_menus_daily_word_is_todays_even_after_another_date() {
    let mut player = Player::in_menu();
    player.restarts_in(Mode::DailyWordle, |setup| setup.terms.options.day = Some(date(2025, 1, 1))).shows("2025-01-01");
    player.presses(&[Key::Escape, Key::Enter]).shows(&daily::today().to_string());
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
fn each_daily_game_has_its_own_calendar_and_streak() {
    let mut player = Player::on_line(Mode::DailyHangman);
    player.types("c").shows("Hangman · Past days").presses(&[Key::Home, Key::Enter, Key::GiveUp, Key::GiveUp]);
    player
        .shows("Streak: 0 days")
        .shows("c copy")
        .presses(&[Key::Escape])
        .types("c")
        .presses(&[Key::Home])
        .shows(": lost");
    assert!(player.app.share_grid_lines()[0].starts_with("weasel daily hangman 2026-01-01 X/"));
    player.presses(&[Key::Escape]).selects(Mode::DailyWordle).presses(&[Key::Tab, Key::Right, Key::Escape]);
    player.types("c").shows("2 boards · Past days").presses(&[Key::Home]).shows("2026-01-01: not played yet");
}
