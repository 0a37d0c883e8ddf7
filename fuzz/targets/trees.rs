//! A strategy's text is accepted with sound figures, or refused with an error that names the line or the word.
#![no_main]

use std::sync::LazyLock;

use weasel_words::wordle::{Position, Rules, StrategyFault};
use weasel_words::words::WordList;

static POSITION: LazyLock<Position> = LazyLock::new(|| {
    let secrets = WordList::from_iter(["aa", "ab", "ba"]);
    let rules = Rules::default().with_length(2).with_hard_mode(true).with_attempts(Some(3));
    Position::new(&WordList::from_iter(["bb"]), &secrets, rules, &[]).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    match POSITION.check_strategy(text) {
        Ok(strategy) => assert!((5..=9).contains(&strategy.total()) && strategy.worst() <= 3),
        Err(error) => assert!(error.to_string().starts_with("line ") || error.fault() == StrategyFault::MissedSecret),
    }
});
