//! Hangman's rules and hosts, through the library.

use std::collections::{BTreeMap, BTreeSet};

use crate::common::is_hit;
use proptest::prelude::*;
use weasel_words::hangman::{Game, Host, Refusal, mask_word, max_partition, partition};
use weasel_words::words::WordList;
use weasel_words::{Effort, Random};

fn letters(text: &str) -> BTreeSet<char> {
    text.chars().collect()
}

fn game(words: &[&str], misses: usize, host: Host, seed: u64) -> Game {
    Game::new(&words.iter().collect(), words[0].chars().count(), misses, host, Random::from_seed(seed)).unwrap()
}

#[test]
fn the_briefs_masks() {
    assert_eq!(mask_word("zymurgy", &letters("rstne")), "----r--");
    assert_eq!(mask_word("zymurgy", &letters("ym")), "-ym---y");
    assert_eq!(mask_word("año", &letters("no")), "--o");
}

#[test]
fn the_briefs_partitions() {
    let random = &mut Random::from_seed(0);
    let partitions = partition(["abcd", "abce", "abdg"], &letters("abc"));
    assert_eq!(partitions, BTreeMap::from([("abc-".into(), vec!["abcd", "abce"]), ("ab--".into(), vec!["abdg"])]));
    assert_eq!(max_partition(&partitions, random), Some("abc-"));
    assert_eq!(max_partition(&partition(["abcd", "abce", "abdg", "abdf"], &letters("abc")), random), Some("ab--"));
    assert_eq!(max_partition(&partition([""; 0], &letters("a")), random), None);
}

#[test]
fn fewest_revealed_counts_positions_and_not_distinct_letters() {
    let partitions = partition(["eel", "ate"], &letters("e"));
    assert!((0..20).all(|seed| max_partition(&partitions, &mut Random::from_seed(seed)) == Some("--e")));
}

#[test]
fn ties_are_drawn_evenly() {
    let partitions = partition(["abb", "bab", "bba", "aab"], &letters("a"));
    let mut draws = BTreeMap::new();
    for seed in 0..3000 {
        *draws.entry(max_partition(&partitions, &mut Random::from_seed(seed)).unwrap()).or_insert(0) += 1;
    }
    assert_eq!(draws.keys().copied().collect::<Vec<_>>(), ["--a", "-a-", "a--"]);
    assert!(draws.values().all(|count| (900..1100).contains(count)), "{draws:?}");
}

#[test]
fn the_perfect_host_wins_where_the_greedy_one_is_beaten() {
    let words = ["east", "eats", "monk"];
    let mut greedy = game(&words, 1, Host::Greedy, 0);
    assert_eq!(is_hit(greedy.play("e")), Ok(true));
    while !greedy.is_over() {
        greedy.play(&greedy.advise(&Effort::exact()).letter().unwrap().to_string()).unwrap();
    }
    assert!(greedy.is_won());

    let mut perfect = game(&words, 1, Host::Perfect, 0);
    assert_eq!(is_hit(perfect.play("e")), Ok(false));
    assert_eq!(perfect.word(), Some("monk"));
    let forces: Vec<_> =
        perfect.decision().unwrap().groups().iter().map(|group| (group.reply(), group.forces())).collect();
    assert_eq!(forces, [("e---", Some(0)), ("----", Some(1))]);
}

#[test]
fn hindsight_finds_the_last_forced_win() {
    let mut game = game(&["bat", "cat", "hat"], 3, Host::Perfect, 0);
    for letter in ["a", "z", "b", "c"] {
        game.play(letter).unwrap();
    }
    let steps = game.hindsight(&Effort::exact());
    assert_eq!(steps.iter().map(|step| step.words_left.len()).collect::<Vec<_>>(), [3, 3, 2, 1]);
    assert_eq!(steps.iter().map(|step| step.could_win.unwrap()).collect::<Vec<_>>(), [true, true, false, false]);
    assert!("bcht".contains(steps[1].winning_letter.unwrap()));
}

fn any_host() -> impl Strategy<Value = Host> {
    prop::sample::select(vec![Host::Greedy, Host::Perfect, Host::Honest])
}

proptest! {
    #![proptest_config(crate::common::seeded(256))]

    #[test]
    fn partitions_cover_the_words_exactly_once(words in prop::collection::btree_set("[a-eñ]{3}", 0..40), guessed in "[a-eñ]{0,4}") {
        let partitions = partition(&words, &letters(&guessed));
        let mut covered: Vec<&String> = partitions.values().flatten().copied().collect();
        covered.sort();
        prop_assert!(covered.into_iter().eq(&words));
        for (hint, group) in &partitions {
            prop_assert!(!group.is_empty() && group.iter().all(|word| mask_word(word, &letters(&guessed)) == *hint));
        }
    }

    #[test]
    fn no_host_lies_and_a_refusal_changes_nothing(
        words in prop::collection::btree_set("[a-gñ]{4}", 1..40),
        entries in prop::collection::vec("[a-iA-Cñé4 -]{0,2}", 0..30),
        (host, misses, seed) in (any_host(), 1..7usize, any::<u64>()),
    ) {
        let list: WordList = words.iter().collect();
        let mut game = Game::new(&list, 4, misses, host, Random::from_seed(seed)).unwrap();
        let mut told = Vec::new();
        for entry in entries.into_iter().chain(list.alphabet().map(String::from)) {
            let (before, old_hint, was_over) = (format!("{game:?}"), game.hint().to_owned(), game.is_over());
            match game.play(&entry) {
                Ok(reply) => {
                    prop_assert_eq!(reply.is_hit(), game.hint() != old_hint);
                    told.push((game.guessed().iter().copied().collect(), game.hint().to_owned()));
                }
                Err(refusal) => {
                    prop_assert_eq!(refusal == Refusal::GameOver, was_over);
                    prop_assert_eq!(format!("{game:?}"), before);
                }
            }
        }
        let word = game.word().unwrap();
        prop_assert!(words.contains(word));
        prop_assert!(told.iter().all(|(guessed, hint)| mask_word(word, guessed) == *hint));
        prop_assert_eq!(game.is_won(), game.misses() < misses);
    }

    #[test]
    fn a_win_that_advice_promises_is_won(
        words in prop::collection::btree_set("[a-h]{3}", 1..30),
        (host, seed) in (any_host(), any::<u64>()),
    ) {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let promised = game(&words, 26, host, seed).advise(&Effort::exact()).misses();
        let mut game = game(&words, promised + 1, host, seed);
        while !game.is_over() {
            game.play(&game.advise(&Effort::exact()).letter().unwrap().to_string()).unwrap();
        }
        prop_assert!(game.is_won());
    }
}
