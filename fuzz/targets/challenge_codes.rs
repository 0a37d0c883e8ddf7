//! Any text decodes to a word or is refused, and every word comes back from its own code.
#![no_main]

#[path = "../../src/request/game/challenge.rs"]
mod challenge;

// The included module finds the library under `crate`.
use weasel_words::words::{self, is_word, normalize};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(word) = challenge::decode(text) {
        assert!(is_word(&word));
    }

    // Random text almost never has a valid checksum, so the rest of the decoder is reached by encoding the text.
    let text = normalize(text);
    let decoded = challenge::decode(&challenge::encode(&text));
    if is_word(&text) {
        assert_eq!(decoded.as_deref(), Ok(&*text));
    } else {
        assert!(decoded.is_err());
    }
});
