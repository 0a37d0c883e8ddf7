//! In every language, a typed line is either the same command or a folded answer.
#![no_main]

#[expect(dead_code, reason = "only the parser is under test")]
#[path = "../../src/bin/weasel/play/command.rs"]
mod command;

use command::Command;
use weasel_words::words::{Language, read_line};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(line) = read_line(&mut { input }) else { return };
    for tag in ["", "de", "el", "es", "fa", "fr", "he", "ru", "tr"] {
        let language: Language = tag.parse().unwrap_or_default();
        match Command::parse(&line, language) {
            Command::Answer(answer) => assert_eq!(language.fold(&answer), answer, "{tag}"),
            Command::RankGuesses(ideas) => assert!(ideas.iter().all(|idea| language.fold(idea) == *idea), "{tag}"),
            command => assert_eq!(Command::parse(&line, Language::default()), command, "{tag}"),
        }
    }
});
