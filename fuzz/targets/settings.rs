//! Whatever the settings file holds, a changed setting is saved and read back, or the file is left as it was.
#![no_main]

use serde::{Deserialize, Serialize};

#[path = "../../src/terminal/store/ordinary_file.rs"]
mod ordinary_file;
#[path = "../../src/terminal/store/settings_file.rs"]
mod settings_file;

/// The shape of the menu's settings, whose own type needs most of the program.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    hangman: GameSettings,
    wordle: GameSettings,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct GameSettings {
    opponent: Option<String>,
    length: Option<usize>,
    hard: bool,
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    std::fs::write(&path, bytes).unwrap();

    let before: Settings = settings_file::read(&path).unwrap_or_default();
    let mut after: Settings = settings_file::read(&path).unwrap_or_default();
    after.wordle.hard = !before.wordle.hard;
    match settings_file::update(&path, &before, &after) {
        Ok(()) => assert_eq!(settings_file::read::<Settings>(&path).unwrap().wordle.hard, after.wordle.hard),
        Err(_) => assert_eq!(std::fs::read(&path).unwrap(), bytes),
    }
});
