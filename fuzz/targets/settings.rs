//! Whatever the settings file holds, a changed setting is saved and read back, or the file is left as it was.
#![no_main]

// The included module finds the library under `crate`.
use weasel_words::words;

#[path = "../../src/terminal/store/ordinary_file.rs"]
mod ordinary_file;
#[path = "../../src/terminal/store/replacement.rs"]
mod replacement;
#[path = "../../src/terminal/store/settings_file.rs"]
mod settings_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    std::fs::write(&path, bytes).unwrap();

    match settings_file::update(&path, |settings| drop(settings.insert("new".to_owned(), 7.into()))) {
        Ok(()) => assert_eq!(settings_file::read(&path).unwrap()["new"], 7),
        Err(_) => assert_eq!(std::fs::read(&path).unwrap(), bytes),
    }
});
