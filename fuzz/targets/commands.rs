//! In every language, a typed line is either the same command or a folded answer.
#![no_main]

#[expect(dead_code, reason = "only the parser is under test")]
#[path = "../../src/terminal/session/command.rs"]
mod command;

use command::Command;
// The included module finds the library under `crate`.
use weasel_words::words::{self, Language};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let line = String::from_utf8_lossy(input);
    for tag in ["", "de", "el", "es", "fa", "fr", "he", "ru", "tr"] {
        let language: Language = tag.parse().unwrap_or_default();
        match Command::parse(&line, language) {
            Command::Answer(answer) => assert_eq!(language.fold(&answer), answer, "{tag}"),
            Command::RankGuesses(ideas) => assert!(ideas.iter().all(|idea| language.fold(idea) == *idea), "{tag}"),
            command => assert_eq!(Command::parse(&line, Language::default()), command, "{tag}"),
        }
    }
});
