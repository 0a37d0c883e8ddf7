//! Hangman's typed replies, nudges and positions, as a front end uses them.

use crate::common::seeded;
use proptest::prelude::*;
use weasel_words::hangman::{Game, Host, Level, Nudge, Opponent, Position, Refusal};
use weasel_words::words::WordList;
use weasel_words::{Effort, Random};

fn game(words: &[&str], host: Host) -> Game {
    Game::new(&words.iter().collect(), words[0].len(), 5, host, Random::from_seed(0)).unwrap()
}

fn candidates(position: &Position) -> Vec<&str> {
    position.candidates().collect()
}

#[test]
fn a_reply_says_whether_the_letter_hit_and_gives_the_hint() {
    let mut game = game(&["east", "eats", "monk"], Host::Greedy);
    let hit = game.play(" E ").unwrap();
    assert!(hit.is_hit());
    assert_eq!(hit.hint(), "e---");

    let miss = game.play("z").unwrap();
    assert!(!miss.is_hit());
    assert_eq!(miss.hint(), "e---");

    assert_eq!(game.play("e"), Err(Refusal::Repeated('e')));
    assert_eq!(game.play("east"), Err(Refusal::NotOneLetter));
    assert_eq!(game.misses(), 1);
}

#[test]
fn a_reply_to_a_whole_word_shows_it_only_if_it_is_right() {
    let mut game = game(&["bat", "cat"], Host::Greedy);
    let wrong = game.play_word("cat").unwrap();
    assert!(!wrong.is_hit());
    assert_eq!(wrong.hint(), "---");
    assert_eq!(game.play_word("cat"), Err(Refusal::RepeatedWord("cat".into())));

    let right = game.play_word("bat").unwrap();
    assert!(right.is_hit());
    assert_eq!(right.hint(), "bat");
}

#[test]
fn a_nudge_names_its_spot_and_letters_and_reads_as_a_sentence() {
    let secret = "'tis a cat";
    let mut game = Game::with_secret(secret, 6, &WordList::accepted()).unwrap();
    let mut narrowed = Vec::new();
    let mut ruled_out = 0;
    while let Some(nudge) = game.give_nudge() {
        let sentence = nudge.to_string();
        let (subject, named) = sentence.split_once(" is ").unwrap();
        match nudge {
            Nudge::OneOf { spot, letters, .. } => {
                assert_eq!(named, format!("{}, {} or {}.", letters[0], letters[1], letters[2]));
                assert!(letters.contains(&secret.chars().nth(spot).unwrap()), "{sentence}");
                narrowed.push(format!("{spot}: {subject}"));
            }
            Nudge::NoneOf { letters, .. } => {
                assert_eq!(sentence, format!("There is no {}, {} or {}.", letters[0], letters[1], letters[2]));
                assert!(!secret.contains(letters.as_slice()), "{sentence}");
                ruled_out += letters.len();
            }
            other => panic!("an unknown kind of nudge: {other:?}"),
        }
    }
    let expected = [
        "1: The first letter",
        "2: Letter 2",
        "3: Letter 3",
        "5: Letter 4",
        "7: Letter 5",
        "8: Letter 6",
        "9: The last letter",
    ];
    assert_eq!(narrowed, expected);
    assert!(ruled_out > 0);
}

#[test]
fn a_games_position_holds_what_the_player_can_see_and_not_the_hosts_words() {
    let words = WordList::familiar();
    let dealt = Game::deal(&words, Level::Easy, Some(6), Random::from_seed(0)).unwrap();
    assert_eq!(candidates(&dealt.position().unwrap()), words.of_length(6));

    let honest = game(&["bat", "cat", "hat"], Host::Honest);
    assert_eq!(candidates(&honest.position().unwrap()), ["bat", "cat", "hat"]);

    assert!(Game::with_secret("cat", 6, &words).unwrap().position().is_none());
}

#[test]
fn a_games_position_takes_in_nudges() {
    let words = WordList::familiar();
    let mut game = Game::new(&words, 6, 5, Host::Greedy, Random::from_seed(0)).unwrap();
    let Some(Nudge::OneOf { spot: 0, letters: first_letters, .. }) = game.give_nudge() else { panic!("{game:?}") };
    let Some(Nudge::NoneOf { letters: absent, .. }) = game.give_nudge() else { panic!("{game:?}") };

    let mut expected = words.of_length(6);
    expected.retain(|word| word.starts_with(first_letters.as_slice()) && !word.contains(absent.as_slice()));
    assert_eq!(candidates(&game.position().unwrap()), expected);
}

#[test]
fn a_games_position_takes_in_whole_words() {
    let mut game = game(&["bat", "cat"], Host::Greedy);
    let best_letter = |game: &Game| game.position().unwrap().solve(Opponent::Perfect, &Effort::exact()).letter();
    game.play_word("cat").unwrap();
    assert_eq!(candidates(&game.position().unwrap()), ["bat"]);
    assert_eq!(best_letter(&game), Some('b'));

    game.play_word("bat").unwrap();
    assert_eq!(best_letter(&game), None);
}

#[test]
fn a_position_advances_by_a_clue_as_people_type_it() {
    let words: WordList = ["año", "ano", "amo", "oso"].into_iter().collect();
    let start = Position::start(&words, 3).unwrap();
    let after_hit = start.after('O', "_ _ O").unwrap();
    assert_eq!(candidates(&after_hit), ["amo", "ano", "año"]);
    assert_eq!(candidates(&after_hit.after('Ñ', "..o").unwrap()), ["amo", "ano"]);
    assert_eq!(start.candidates().len(), 4);
}

#[test]
fn a_clue_that_cannot_follow_a_position_is_refused_by_its_cause() {
    let words: WordList = ["east", "eats", "monk"].into_iter().collect();
    let position = Position::from_board(&words, "e---", "z").unwrap();
    let malformed = [
        ('-', "e---", "the guess '-' is not a letter"),
        ('\x1b', "e---", r"the guess '\u{1b}' is not a letter"),
        ('e', "e---", "'e' was already guessed"),
        ('Z', "e---", "'z' was already guessed"),
        ('a', "", "the board is empty"),
        ('a', "ea-", "the board has length 3, and the word has length 4"),
        ('a', "-a--", "place 1 of the board showed 'e' before"),
        ('a', "eas-", "the guess was 'a', but the board has a new 's'"),
    ];
    for (letter, board, message) in malformed {
        let error = position.after(letter, board).unwrap_err();
        assert_eq!(error.to_string(), message);
        assert!(error.is_malformed(), "{error}");
    }
    // Where the clue is sound and only the list is at fault, the error is that of the same board given all at once.
    for (board, wrong) in [("e--a", "z"), ("e---", "za")] {
        let error = position.after('a', board).unwrap_err();
        assert_eq!(error, Position::from_board(&words, board, wrong).unwrap_err());
        assert!(!error.is_malformed(), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_way_to_a_position_gives_the_same_one(
        words in prop::collection::vec("[a-gñ]{4}", 1..60).prop_map(WordList::from_iter),
        guesses in "[a-g]{1,8}",
        host in prop::sample::select(vec![Host::Greedy, Host::Perfect, Host::Honest]),
        seed: u64,
    ) {
        let mut game = Game::new(&words, 4, 5, host, Random::from_seed(seed)).unwrap();
        let mut advanced = Position::start(&words, 4).unwrap();
        let mut wrong = String::new();
        for letter in guesses.chars() {
            let Ok(reply) = game.play(&letter.to_string()) else { continue };
            if !reply.is_hit() {
                wrong.push(letter);
            }
            advanced = advanced.after(letter, reply.hint()).unwrap();

            let solve = |position: &Position| position.solve(Opponent::Perfect, &Effort::exact());
            let from_board = Position::from_board(&words, reply.hint(), &wrong).unwrap();
            for position in [&advanced, &game.position().unwrap()] {
                prop_assert_eq!(candidates(position), candidates(&from_board));
                prop_assert_eq!(solve(position), solve(&from_board));
            }
        }
    }
}
