//! A clue that is accepted, for one board or for several, reads the same when it is written out again.
#![no_main]

use weasel_words::wordle::{BoardsClue, Clue};
use weasel_words::words::printable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Clue>() {
        Ok(clue) => {
            assert_eq!(clue.guess().chars().count(), clue.marks().len());
            assert_eq!(Clue::parse(clue.guess(), &clue.marks_text()).ok(), Some(clue));
        }
        Err(error) => assert_eq!(printable(&error.to_string()), error.to_string()),
    }
    match text.parse::<BoardsClue>() {
        Ok(clue) => assert_eq!(BoardsClue::parse(clue.guess(), &clue.marks_text()).ok(), Some(clue)),
        Err(error) => assert_eq!(printable(&error.to_string()), error.to_string()),
    }
});
