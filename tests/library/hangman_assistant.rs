//! The assistant that guesses a person's word.

use std::collections::BTreeSet;

use crate::common::seeded;
use proptest::prelude::*;
use weasel_words::Monitor;
use weasel_words::hangman::{Assistant, Position, ReplyError, Tip, mask_word, partition};
use weasel_words::words::WordList;

fn start(words: &[&str], board: &str, wrong: &str, misses: usize) -> Assistant {
    Assistant::new(&words.iter().collect(), board, wrong, misses).unwrap()
}

fn tip(assistant: &Assistant) -> Tip {
    assistant.advise(&Monitor::default()).unwrap()
}

fn finds(mut assistant: Assistant, word: &str) -> bool {
    while let Some(tip) = assistant.advise(&Monitor::default()) {
        let guessed = assistant.guessed().iter().copied().chain([tip.letter()]).collect();
        assistant.reply(tip.letter(), &mask_word(word, &guessed)).unwrap();
    }
    assistant.is_won()
}

/// The most words that any strategy wins, by trying every letter everywhere.
fn most_won(words: &[&str], misses_left: usize) -> usize {
    if misses_left == 0 || words.len() == 1 {
        return misses_left.min(1);
    }
    let after = |letter: char| {
        let groups = partition(words.iter().copied(), &BTreeSet::from([letter]));
        let won = groups.iter().map(|(hint, group)| most_won(group, misses_left - usize::from(!hint.contains(letter))));
        (groups.len() > 1).then(|| won.sum())
    };
    BTreeSet::from_iter(words.concat().chars()).into_iter().filter_map(after).max().unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_chance_is_the_best_possible_and_the_advice_achieves_it(
        words in prop::collection::vec("[a-fж]{3}", 1..30).prop_map(WordList::from_iter),
        misses in 1..4_usize,
    ) {
        let (assistant, all) = (Assistant::new(&words, "---", "", misses).unwrap(), words.of_length(3));
        let best = most_won(&all, misses);
        prop_assert!((tip(&assistant).chance().unwrap() * all.len() as f64 - best as f64).abs() < 1e-6);
        prop_assert_eq!(all.iter().filter(|word| finds(assistant.clone(), word)).count(), best);
    }

    #[test]
    fn a_refused_reply_changes_nothing(reply in "[-_. abcn\u{303}\x1b]{0,4}|(?s:.{0,70})") {
        let mut assistant = start(&["cab"], "-a-", "", 3);
        match assistant.reply('b', &reply) {
            Ok(_) => prop_assert_eq!(assistant.undo(), Some('b')),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
        prop_assert_eq!((assistant.hint(), assistant.guessed()), ("-a-".into(), &['a'][..]));
    }
}

#[test]
fn a_board_that_contradicts_the_last_is_refused_by_its_cause() {
    let mut assistant = start(&["cab", "cat"], "-a-", "e", 3);
    assert_eq!(assistant.reply('t', "-at-"), Err(ReplyError::WrongLength { entered: 4, needed: 3 }));
    assert_eq!(assistant.reply('t', "--t"), Err(ReplyError::Changed { place: 2, letter: 'a' }));
    assert_eq!(assistant.reply('t', "cat"), Err(ReplyError::OtherLetter { guess: 't', letter: 'c' }));
    assert!(matches!(assistant.reply('t', "-a?"), Err(ReplyError::Unreadable(_))));
    assert_eq!(assistant.reply('e', "no"), Err(ReplyError::NotNewLetter('e')));
    assert_eq!(assistant.reply('t', "_ A T"), Ok(true));
}

#[test]
fn no_is_not_mistaken_for_the_word_no() {
    let mut assistant = start(&["no", "nu"], "n-", "", 3);
    assert_eq!(assistant.reply('o', "no"), Err(ReplyError::Ambiguous));
    assert_eq!(assistant.clone().reply('o', "n-"), Ok(false));
    assert_eq!(assistant.clone().reply('u', "no"), Ok(false));
    assert_eq!((assistant.reply('o', "n o"), assistant.is_won()), (Ok(true), true));
}

#[test]
fn the_first_wrong_letters_count_and_cannot_be_undone() {
    let mut assistant = start(&["cab", "cat"], "-a-", "e,e", 2);
    assert_eq!((assistant.misses(), assistant.misses_left(), assistant.undo()), (1, 1, None));
    assert_eq!((assistant.reply('t', " No "), assistant.is_over()), (Ok(false), true));
    assert_eq!((assistant.advise(&Monitor::default()), assistant.reply('b', "-ab")), (None, Err(ReplyError::GameOver)));
    assert_eq!((assistant.undo(), assistant.candidates()), (Some('t'), vec!["cab", "cat"]));
    assert!(start(&["cab"], "---", "xyz", 2).is_over());
}

#[test]
fn spelling_habits_take_over_when_no_word_fits() {
    let words = WordList::familiar();
    for (board, letter) in [("zorbi-g", 'n'), ("q-ibbet", 'u'), ("blorpat-on", 'i')] {
        let tip = tip(&Assistant::new(&words, board, "", 6).unwrap());
        assert_eq!((tip.letter(), tip.chance(), tip.candidates()), (letter, None, 0));
    }
    assert!("aeint".contains(tip(&Assistant::new(&words, &"-".repeat(28), "", 6).unwrap()).letter()));
    assert!(Assistant::new(&words, &"-".repeat(65), "", 6).is_err());
}

#[test]
fn boards_take_combining_marks() {
    let words: WordList = ["हिन्दी", "किन्तु"].into_iter().collect();
    assert_eq!(Position::from_board(&words, "-\u{93f}-\u{94d}--", "\u{941}").unwrap().candidates().len(), 1);
    assert!(finds(Assistant::new(&words, "---\u{94d}--", "", 2).unwrap(), "हिन्दी"));
}

#[test]
fn a_stopped_assistant_still_gives_a_letter() {
    let monitor = Monitor::default();
    monitor.stop();
    let tip = Assistant::new(&WordList::familiar(), "----", "", 6).unwrap().advise(&monitor).unwrap();
    assert!(tip.candidates() == 1405 && tip.chance().is_some_and(|chance| chance > 0.5));
}

#[test]
fn likelier_words_count_for_more() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "word,count\nbat,10\ncat,70\nhat,20\n").unwrap();
    let assistant = Assistant::new(&WordList::read(&file).unwrap().0, "-at", "", 1).unwrap();
    assert_eq!((tip(&assistant).letter(), assistant.candidates()), ('c', vec!["cat", "hat", "bat"]));
    assert!((tip(&assistant).chance().unwrap() - 0.7).abs() < 1e-9);

    let built_in = Assistant::new(&WordList::accepted(), "-ould", "", 6).unwrap();
    assert_eq!(built_in.candidates()[..2], ["could", "would"]);
}

#[test]
fn a_reply_may_give_the_places_of_the_letter() {
    let assistant = start(&["banana"], "b-----", "", 3);
    let reply = |typed| {
        let mut assistant = assistant.clone();
        assistant.reply('n', typed).map(|_| assistant.hint())
    };
    for places in ["3 5", " 5,3 ", "3, 5"] {
        assert_eq!(reply(places).unwrap(), "b-n-n-");
    }
    for places in ["35", "0", "3 7", "99999999999999999999999"] {
        assert!(matches!(reply(places), Err(ReplyError::NoSuchPlace { length: 6, .. })), "{places}");
    }
    assert!(matches!(reply("3 1"), Err(ReplyError::PlaceTaken { place: 1, letter: 'b', .. })));
    assert!(matches!(reply("3 3"), Err(ReplyError::PlaceTaken { place: 3, letter: 'n', .. })));
    assert!(matches!(reply("3-5"), Err(ReplyError::Unreadable(_))));
}

#[test]
fn the_board_of_a_phrase_is_refused_and_never_joined_into_one_word() {
    let words: WordList = ["icecream"].into_iter().collect();
    for phrase in ["--e --e--", "- --e-e--", "_ _ e   _ _ e _ _"] {
        let errors = [
            Assistant::new(&words, phrase, "", 3).unwrap_err().to_string(),
            Position::from_board(&words, phrase, "").unwrap_err().to_string(),
            start(&["icecream"], "--------", "", 3).reply('e', phrase).unwrap_err().to_string(),
        ];
        assert!(errors.iter().all(|error| error.contains("phrase")), "{errors:?}");
    }
    for word in [" --e--e-- ", "_ _ e _ _ e _ _", "_  _  e  _  _  e  _  _"] {
        assert_eq!(start(&["icecream"], word, "", 3).candidates(), ["icecream"]);
    }
}
