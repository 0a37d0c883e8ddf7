//! A code gives a word or nothing, and every word comes back from its code.
#![no_main]

#[path = "../../src/bin/weasel/play/challenge.rs"]
mod challenge;

use weasel_words::words::{is_word, normalize};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(challenge::decode(text).ok().is_none_or(|word| is_word(&word)));
    // Encoding any text gets past the checksum, which chance never would.
    let word = normalize(text);
    assert_eq!(challenge::decode(&challenge::encode(&word)).ok(), is_word(&word).then(|| word.into_owned()));
});
