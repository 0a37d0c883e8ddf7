//! A strategy's text gives lines of words, or an error that names the line.
#![no_main]

#[path = "../../src/bin/weasel/solve/wordle/tree_text.rs"]
mod tree_text;

use weasel_words::words::{Language, is_word};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let outcome = tree_text::read(text, Language::default(), |line| {
        assert!(!line.guesses.is_empty() && line.guesses.iter().all(|guess| is_word(guess)));
        assert!(line.replies.is_empty() || line.replies.iter().map(|reply| reply.guess()).eq(&line.guesses));
        Ok(())
    });
    assert!(outcome.err().is_none_or(|error| error.starts_with("line ")));
});
