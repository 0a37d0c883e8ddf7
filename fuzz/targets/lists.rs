//! Any bytes give folded words, or a refusal, and every message is safe to print.
#![no_main]

use weasel_words::words::{Reader, is_word, printable};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&options, bytes)) = input.split_last() else { return };
    // Two bits of the last byte choose each option. An empty name does not parse, and so leaves its option out.
    let pick = |names: [&'static str; 4], shift: u8| names[usize::from(options >> shift & 3)];
    let mut reader = Reader::new().language(pick(["", "fa", "tr", "uk"], 0).parse().unwrap_or_default());
    if let Ok(column) = pick(["", "2", "word", "all"], 2).parse() {
        reader = reader.column(column);
    }
    if let Ok(encoding) = pick(["", "", "utf-16", "shift_jis"], 4).parse() {
        reader = reader.encoding(encoding);
    }
    let messages = match reader.read(bytes) {
        Ok((list, remarks)) => {
            assert!(!list.lengths().is_empty());
            for word in &list {
                assert!(is_word(word) && list.language().fold(list.spelling(word)) == word, "{word:?}");
                assert!(list.weight(word).is_none_or(|weight| weight.is_finite() && weight >= 0.0));
            }
            remarks.iter().map(ToString::to_string).collect()
        }
        Err(error) => error.to_string(),
    };
    assert_eq!(printable(&messages), messages);
});
