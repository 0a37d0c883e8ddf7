//! Hangman boards, wrong letters and replies, one a line. What is refused changes nothing.
#![no_main]

use std::sync::LazyLock;

use weasel_words::hangman::{Assistant, Position};
use weasel_words::words::{WordList, normalize, printable};

static WORDS: LazyLock<WordList> = LazyLock::new(|| ["no", "on", "año", "otter", "heron", "ёж"].into_iter().collect());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.split('\n');
    let (board, wrong) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    match Position::from_board(&WORDS, board, wrong) {
        Ok(position) => {
            assert!(position.candidates().all(|word| !normalize(wrong).contains(|letter| word.contains(letter))))
        }
        Err(error) => assert_eq!(printable(&error.to_string()), error.to_string()),
    }
    let Ok(mut assistant) = Assistant::new(&WORDS, board, wrong, 6) else { return };
    for (letter, reply) in "oenñ".chars().zip(lines) {
        let before = (assistant.hint(), assistant.misses());
        if let Err(error) = assistant.reply(letter, reply) {
            assert_eq!(printable(&error.to_string()), error.to_string());
            assert_eq!((assistant.hint(), assistant.misses()), before);
        }
    }
});
