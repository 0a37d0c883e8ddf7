//! Hangman beyond the brief: levels, two players, whole words, nudges and giving up.

use std::collections::BTreeSet;

use crate::common::is_hit;
use crate::common::seeded;
use proptest::prelude::*;
use weasel_words::hangman::{Game, Host, Level, Opponent, Position, Refusal, SecretError, fair_lengths, mask_word};
use weasel_words::words::WordList;
use weasel_words::{Effort, Random};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];
const HOSTS: [Host; 3] = [Host::Greedy, Host::Perfect, Host::Honest];

fn lists() -> impl Strategy<Value = WordList> {
    prop::collection::vec("[a-hñ]{3}", 1..120).prop_map(WordList::from_iter)
}

fn game(words: &[&str], misses: usize, host: Host) -> Game {
    Game::new(&words.iter().collect(), words[0].len(), misses, host, Random::from_seed(0)).unwrap()
}

fn two_player(secret: &str) -> Game {
    Game::with_secret(secret, 6, &WordList::accepted()).unwrap()
}

fn advice(game: &Game) -> String {
    game.advise(&Effort::brief()).letter().unwrap().to_string()
}

fn follow_advice(game: &mut Game) {
    while !game.is_over() {
        game.play(&advice(game)).unwrap();
    }
}

fn value(words: &WordList, length: usize, against: Opponent) -> usize {
    Position::start(words, length).unwrap().solve(against, &Effort::exact()).misses()
}

/// Reads a nudge as a player would.
fn is_true_of(nudge: &str, word: &str) -> bool {
    let named = |text: &str| text.split([' ', ',', '.']).filter_map(|part| part.parse().ok()).collect::<Vec<char>>();
    let letters: Vec<char> = word.chars().filter(|symbol| symbol.is_alphabetic()).collect();
    let (subject, rest) = nudge.split_once(" is ").unwrap();
    assert!(named(rest).len() > 1, "{nudge} gives a letter away");
    match subject {
        "There" => !word.contains(&named(rest)[..]),
        "The first letter" => named(rest).contains(&letters[0]),
        "The last letter" => named(rest).contains(letters.last().unwrap()),
        _ => named(rest).contains(&letters[subject["Letter ".len()..].parse::<usize>().unwrap() - 1]),
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_level_allows_more_misses_than_the_whole_list_forces_and_advice_wins(words in lists(), seed: u64) {
        for level in LEVELS {
            let mut game = Game::deal(&words, level, None, Random::from_seed(seed)).unwrap();
            prop_assert!(game.misses_left() > value(&words, 3, Opponent::Perfect));
            follow_advice(&mut game);
            prop_assert!(game.is_won());
            prop_assert!(game.hindsight(&Effort::brief()).iter().all(|step| step.could_win == Some(true)));
        }
    }

    #[test]
    fn advice_at_a_level_sees_the_whole_list(words in lists(), seed: u64) {
        let mut game = Game::deal(&words, Level::Easy, Some(3), Random::from_seed(seed)).unwrap();
        let wrong = if game.play("a").unwrap().is_hit() { "" } else { "a" };
        let seen = Position::from_board(&words, game.hint(), wrong).unwrap();
        prop_assert_eq!(game.advise(&Effort::exact()).misses(), seen.solve(Opponent::Perfect, &Effort::exact()).misses());
        prop_assert!(seen.candidates().eq(&game.hindsight(&Effort::brief())[0].words_left));
    }

    #[test]
    fn no_host_lies_whatever_is_asked(
        words in lists(),
        moves in prop::collection::vec("[a-h]|[a-c]{3}|\\?", 1..14),
        host in 0..4_usize,
        seed: u64,
    ) {
        let mut game = match HOSTS.get(host) {
            Some(&host) => Game::new(&words, 3, 6, host, Random::from_seed(seed)),
            None => Game::deal(&words, Level::Hard, None, Random::from_seed(seed)),
        }.unwrap();
        let mut nudges = Vec::new();
        for entry in &moves {
            match entry.as_str() {
                "?" => nudges.extend(game.give_nudge().map(|nudge| nudge.to_string())),
                letter if letter.len() == 1 => drop(game.play(letter)),
                word => drop(game.play_word(word)),
            }
        }
        let promise = game.advise(&Effort::exact());
        let mut advised = game.clone();
        follow_advice(&mut advised);
        prop_assert!(game.is_over() || advised.misses() <= game.misses() + promise.misses());

        game.give_up();
        let word = game.word().unwrap();
        prop_assert!(game.is_won() || mask_word(word, &game.guessed().iter().copied().collect()) == game.hint());
        prop_assert!(game.wrong_words().all(|wrong| wrong != word));
        prop_assert!(nudges.iter().all(|nudge| is_true_of(nudge, word)), "{nudges:?} on {word}");
        let steps = game.hindsight(&Effort::brief());
        prop_assert!(steps.iter().all(|step| step.words_left.iter().any(|left| left == word)));
        prop_assert!(steps.last().is_none_or(|step| step.hint == game.hint()));
    }

    #[test]
    fn fair_lengths_are_those_that_best_play_wins(words in lists(), misses in 1..7_usize) {
        for (host, against) in HOSTS.into_iter().zip([Opponent::Greedy, Opponent::Perfect, Opponent::Perfect]) {
            prop_assert_eq!(fair_lengths(&words, host, misses) == [3], value(&words, 3, against) < misses);
        }
    }

    #[test]
    fn any_secret_is_refused_or_can_be_won(secret in "[a-cñΣςİß' \\-\u{303}\u{fe0f}é1]{0,9}|(?s:.{0,70})") {
        if let Ok(mut game) = Game::with_secret(&secret, 1, &WordList::from_iter(["word"])) {
            let secret = game.kept_secret().unwrap().to_owned();
            while let Some(nudge) = game.give_nudge() {
                prop_assert!(!nudge.to_string().contains(char::is_control));
            }
            for letter in secret.chars() {
                prop_assert_ne!(is_hit(game.play(&letter.to_string())), Ok(false));
            }
            prop_assert!(game.is_won(), "{secret:?} shows {:?}", game.hint());
        }
    }
}

#[test]
fn advice_wins_the_hardest_level_at_every_built_in_length() {
    let words = WordList::familiar();
    for length in words.lengths() {
        let mut game = Game::deal(&words, Level::Hard, Some(length), Random::from_seed(length as u64)).unwrap();
        assert!(game.misses_left() > value(&words, length, Opponent::Perfect));
        follow_advice(&mut game);
        assert!(game.is_won(), "length {length}");
    }
}

#[test]
fn a_level_is_safe_on_a_list_too_hard_to_solve_at_once() {
    let mut game = Game::deal(&WordList::accepted(), Level::Hard, Some(5), Random::from_seed(0)).unwrap();
    assert!(game.misses_left() < 24, "{} misses are no game", game.misses_left());
    follow_advice(&mut game);
    assert!(game.is_won());
}

#[test]
fn a_level_needs_words() {
    assert!(Game::deal(&WordList::familiar(), Level::Easy, Some(40), Random::from_seed(0)).is_err());
    assert!(Game::deal(&WordList::from_iter([""]), Level::Easy, None, Random::from_seed(0)).is_err());
}

#[test]
fn the_built_in_list_is_fair_from_seven_letters_up() {
    assert_eq!(fair_lengths(&WordList::familiar(), Host::Greedy, 5), Vec::from_iter(7..=18));
    assert_eq!(fair_lengths(&WordList::familiar(), Host::Perfect, 5), Vec::from_iter(9..=18));
}

#[test]
fn a_cheating_host_says_no_while_another_word_fits() {
    let mut game = game(&["bat", "cat", "hat"], 3, Host::Greedy);
    assert_eq!((is_hit(game.play_word("Cat")), is_hit(game.play_word("bat"))), (Ok(false), Ok(false)));
    assert_eq!(game.play_word("cat"), Err(Refusal::RepeatedWord("cat".into())));
    assert_eq!(game.play_word("hats"), Err(Refusal::WrongLength { entered: 4, needed: 3 }));
    assert_eq!(game.play_word("h4t"), Err(Refusal::NotInAlphabet('4')));
    assert_eq!((game.misses_left(), Vec::from_iter(game.wrong_words())), (1, vec!["cat", "bat"]));
    assert_eq!(game.advise(&Effort::brief()).misses(), 0);
    assert_eq!((is_hit(game.play_word("hat")), game.hint(), game.is_won()), (Ok(true), "hat", true));
    assert_eq!(game.play_word("hat"), Err(Refusal::GameOver));
}

#[test]
fn hindsight_finds_the_word_that_threw_the_game_away() {
    let mut game = game(&["bat", "cat"], 2, Host::Perfect);
    for word in ["dog", "cat"] {
        game.play_word(word).unwrap();
    }
    let steps = game.hindsight(&Effort::brief());
    assert_eq!((steps[0].word.as_deref(), steps[0].winning_letter), (Some("dog"), Some('b')));
    assert_eq!((steps[1].could_win, &steps[1].words_left[..]), (Some(false), &["bat".to_owned()][..]));
}

#[test]
fn only_an_honest_host_keeps_a_secret() {
    let mut honest = game(&["bat", "cat", "hat"], 3, Host::Honest);
    let secret = honest.kept_secret().unwrap().to_owned();
    assert_eq!((is_hit(honest.play_word(&secret)), honest.word()), (Ok(true), Some(&*secret)));
    assert_eq!(game(&["bat"], 3, Host::Greedy).kept_secret(), None);
}

#[test]
fn giving_up_loses_an_open_game_only() {
    let mut game = game(&["bat"], 3, Host::Greedy);
    let mut won = game.clone();
    game.give_up();
    assert_eq!((game.is_won(), game.word(), game.misses()), (false, Some("bat"), 0));
    assert_eq!((game.play("a"), game.give_nudge()), (Err(Refusal::GameOver), None));
    won.play_word("bat").unwrap();
    won.give_up();
    assert!(won.is_won());
}

#[test]
fn a_phrase_shows_all_but_its_letters() {
    let mut game = two_player("It's 5-a-side!");
    assert_eq!(game.hint(), "--'- 5 - ----!");
    assert_eq!((is_hit(game.play("s")), game.hint(), game.decision().is_none()), (Ok(true), "--'s 5 - s---!", true));
    assert_eq!(game.play("!"), Err(Refusal::NotInAlphabet('!')));
    assert_eq!(is_hit(game.play_word("its a tide")), Ok(false));
    assert_eq!(game.play_word("itsatide"), Err(Refusal::RepeatedWord("it's 5 a tide!".into())));
    assert_eq!((is_hit(game.play_word("its 5-a-side")), game.word()), (Ok(true), Some("it's 5-a-side!")));
}

#[test]
fn nothing_that_a_player_can_ask_depends_on_the_hidden_letters() {
    let [mut plain, mut foreign] = ["cat nap", "año шар"].map(two_player);
    assert!(plain.alphabet().eq(foreign.alphabet()));
    assert_eq!((is_hit(plain.play("ж")), is_hit(foreign.play("ж"))), (Ok(false), Ok(false)));
    assert_eq!(advice(&plain), advice(&foreign));
}

#[test]
fn advice_finds_a_phrase_and_a_word_that_is_in_no_list() {
    for secret in ["the early bird catches the worm", "unweaselling"] {
        let mut game = two_player(secret);
        follow_advice(&mut game);
        assert!(game.is_won(), "{:?}", game.guessed());
    }
}

#[test]
fn a_bad_secret_is_refused_by_its_cause() {
    let error = |secret: &str| Game::with_secret(secret, 6, &WordList::familiar()).unwrap_err();
    assert_eq!([error(""), error("4 - 2")], [SecretError::NoLetters; 2]);
    assert_eq!([error("a\x1b[2J"), error("a\u{202e}b")], [SecretError::ControlCharacter; 2]);
    assert_eq!(error(&"a".repeat(65)), SecretError::TooLong);
}

#[test]
fn nudges_are_new_and_true_until_they_run_out() {
    let dealt = Game::deal(&WordList::familiar(), Level::Hard, None, Random::from_seed(3)).unwrap();
    for mut game in [dealt, two_player("tea for two"), two_player("λόγος")] {
        let nudges: Vec<String> = std::iter::from_fn(|| game.give_nudge()).map(|nudge| nudge.to_string()).collect();
        game.give_up();
        assert!(nudges.len() > 5 && BTreeSet::from_iter(&nudges).len() == nudges.len(), "{nudges:?}");
        assert!(nudges.iter().all(|nudge| is_true_of(nudge, game.word().unwrap())), "{nudges:?}");
    }
}

#[test]
fn advice_follows_the_script_of_the_board() {
    let [mut russian, mut spanish] = ["кот", "año"].map(two_player);
    assert_eq!((is_hit(russian.play("о")), is_hit(spanish.play("ñ"))), (Ok(true), Ok(true)));
    assert!(advice(&russian).chars().all(|letter| ('а'..='я').contains(&letter) && letter != 'о'));
    assert!(advice(&spanish).is_ascii());
}

#[test]
fn no_ending_dominates_a_share() {
    let mut game = Game::deal(&WordList::familiar(), Level::Normal, Some(8), Random::from_seed(0)).unwrap();
    game.play("e").unwrap();
    let share: Vec<&str> = game.decision().unwrap().groups().iter().flat_map(|group| group.words()).collect();
    assert!(share.len() > 600 && share.iter().filter(|word| word.ends_with("ing")).count() < share.len() / 25);
}
