//! The Hangman solver, against a minimax that prunes nothing and runs on the brief's own rules.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use crate::common::seeded;
use proptest::prelude::*;
use weasel_words::hangman::{Game, Host, Opponent, Position, mask_word, partition};
use weasel_words::words::WordList;
use weasel_words::{Effort, Monitor, Random};

const OPPONENTS: [Opponent; 2] = [Opponent::Perfect, Opponent::Greedy];

struct Minimax {
    against: Opponent,
    values: HashMap<Vec<String>, usize>,
}

impl Minimax {
    fn value(&mut self, words: &[String]) -> usize {
        if let Some(&value) = self.values.get(words) {
            return value;
        }
        let letters: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
        let value = letters.into_iter().filter_map(|letter| self.after(words, letter)).min().unwrap_or(0);
        self.values.insert(words.to_vec(), value);
        value
    }

    /// `None` for a letter that tells no words apart.
    fn after(&mut self, words: &[String], letter: char) -> Option<usize> {
        let groups = partition(words.iter().cloned(), &BTreeSet::from([letter]));
        if groups.len() == 1 {
            return None;
        }
        let is_greedy = self.against == Opponent::Greedy;
        let rank = |(hint, group): (&String, &Vec<String>)| (group.len(), Reverse(hint.matches(letter).count()));
        let best = groups.iter().map(rank).max();
        let replies = groups.iter().filter(|&reply| !is_greedy || Some(rank(reply)) == best);
        replies.map(|(hint, group)| usize::from(!hint.contains(letter)) + self.value(group)).max()
    }
}

fn check(position: &Position, effort: &Effort) {
    let words: Vec<String> = position.candidates().map(String::from).collect();
    for against in OPPONENTS {
        let mut minimax = Minimax { against, values: HashMap::new() };
        let solution = position.solve(against, effort);
        assert!(solution.is_proven());
        assert_eq!(solution.misses(), minimax.value(&words), "{against:?} on {words:?}");
        if words.len() > 1 {
            let achieved = minimax.after(&words, solution.letter().unwrap());
            assert_eq!(achieved, Some(solution.misses()), "{solution:?} against {against:?} on {words:?}");
        }
    }
}

fn start(words: &[String]) -> Position {
    Position::start(&words.iter().collect(), words[0].chars().count()).unwrap()
}

fn lists(letters: &'static str, lengths: std::ops::Range<usize>, most: usize) -> impl Strategy<Value = Vec<String>> {
    lengths.prop_flat_map(move |length| {
        prop::collection::vec(prop::string::string_regex(&format!("{letters}{{{length}}}")).unwrap(), 1..most)
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn dense_lists_match_the_minimax(words in lists("[a-h]", 1..5, 60)) {
        check(&start(&words), &Effort::exact());
    }

    #[test]
    fn lists_like_a_language_match_the_minimax(words in lists("([aé]|[b-dñ-ö]|a)", 3..6, 40)) {
        check(&start(&words), &Effort::brief());
    }

    #[test]
    fn words_of_up_to_64_letters_match_the_minimax(
        words in lists("[a-f]", 3..4, 25),
        stem in "[aez]{5,61}",
        cut in 0..5_usize,
    ) {
        let spread = |word: &String| [&stem[..cut], &word[..1], &stem[cut..], &word[1..]].concat();
        check(&start(&words.iter().map(spread).collect::<Vec<_>>()), &Effort::exact());
    }

    #[test]
    fn alphabets_over_64_letters_match_the_minimax(words in lists("([a-c]|[一-俿]|[一-俿])", 16..20, 8)) {
        check(&start(&words), &Effort::exact());
    }

    #[test]
    fn the_perfect_host_values_each_reply_up_to_the_misses_left(words in lists("[a-h]", 2..5, 60), misses in 1..6_usize) {
        let length = words[0].len();
        let mut game = Game::new(&words.iter().collect(), length, misses, Host::Perfect, Random::from_seed(0)).unwrap();
        game.play("a").unwrap();
        let mut minimax = Minimax { against: Opponent::Perfect, values: HashMap::new() };
        for group in game.decision().unwrap().groups() {
            let value = minimax.value(&group.words().map(String::from).collect::<Vec<_>>());
            let forced = usize::from(!group.reply().contains('a')) + value;
            prop_assert_eq!((group.forces(), group.is_proven()), (Some(forced.min(misses)), true));
        }
    }

    #[test]
    fn a_board_keeps_the_words_that_would_show_it(words in lists("[a-gß]", 2..5, 60), guesses in "[a-gß]{0,4}") {
        let guessed: BTreeSet<char> = guesses.chars().collect();
        let board = mask_word(&words[0], &guessed);
        let wrong: String = guesses.chars().filter(|&letter| !words[0].contains(letter)).collect();
        let position = Position::from_board(&words.iter().collect(), &board, &wrong).unwrap();
        let fitting: BTreeSet<&str> =
            words.iter().filter(|word| mask_word(word, &guessed) == board).map(String::as_str).collect();
        prop_assert!(position.candidates().eq(fitting));
        check(&position, &Effort::exact());
        let letter = position.solve(Opponent::Perfect, &Effort::exact()).letter();
        prop_assert_eq!(letter.is_some(), board.contains('-'));
        prop_assert!(letter.is_none_or(|letter| !guessed.contains(&letter)));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_board_gives_a_position_or_a_printable_error(
        board in "[-_. abAñ\u{303}\x1b\u{202e}]{0,4}|(?s:.{0,70})",
        wrong in "[a-c, İ\n]{0,3}|(?s:.{0,5})",
    ) {
        let words: WordList = ["a", "ab", "ba", "año", "abc", "abba"].into_iter().collect();
        match Position::from_board(&words, &board, &wrong) {
            Ok(position) => check(&position, &Effort::brief()),
            Err(error) => prop_assert!(!error.to_string().contains(|c: char| c.is_control() || c == '\u{202e}'), "{error:?}"),
        }
    }
}

#[test]
fn real_words_match_the_minimax() {
    let words = WordList::familiar();
    for (board, wrong) in [("-a-", "bcdfgh"), ("-i-e", "abcdfg"), ("--a-e", "bcdfgho"), ("----ing", "abcdeo")] {
        check(&Position::from_board(&words, board, wrong).unwrap(), &Effort::exact());
    }
}

/// Sets this large are counted in several blocks, and repacked as they thin out.
#[test]
fn hundreds_of_words_match_the_minimax() {
    let accepted = WordList::accepted();
    for (length, letters) in [(3, "aeiobdmnpst"), (4, "aeilnrst"), (5, "aeodlpst"), (7, "aeilnrst")] {
        let words = accepted.of_length(length).into_iter().filter(|word| word.chars().all(|own| letters.contains(own)));
        let position = Position::start(&words.collect(), length).unwrap();
        assert!(position.candidates().len() > 200);
        check(&position, &Effort::exact().threads(2));
    }
}

#[test]
fn threads_change_neither_the_value_nor_the_letter() {
    let words = WordList::familiar();
    for (against, length) in [(Opponent::Perfect, 6), (Opponent::Perfect, 7), (Opponent::Greedy, 7)] {
        let position = Position::start(&words, length).unwrap();
        let alone = position.solve(against, &Effort::exact());
        for threads in [2, 5] {
            assert_eq!(position.solve(against, &Effort::exact().threads(threads)), alone);
        }
    }
}

#[test]
fn a_spent_budget_gives_a_letter_and_the_same_bound_every_time() {
    let position = Position::start(&WordList::accepted(), 4).unwrap();
    let solution = position.solve(Opponent::Greedy, &Effort::brief());
    assert!(!solution.is_proven() && solution.letter().is_some() && solution.misses() > 0);
    assert_eq!(position.solve(Opponent::Greedy, &Effort::brief()), solution);
}

#[test]
fn a_stopped_search_gives_a_letter_and_a_true_bound() {
    let position = Position::start(&WordList::familiar(), 7).unwrap();
    let monitor = Monitor::default();
    monitor.stop();
    for against in OPPONENTS {
        let solution = position.solve(against, &Effort::exact().threads(2).monitor(&monitor));
        assert!(!solution.is_proven() && solution.letter().is_some());
        assert!(solution.misses() <= position.solve(against, &Effort::exact()).misses());
    }
}

#[test]
fn an_alphabet_of_thousands_is_solved_or_given_up_cleanly() {
    let letters = || ('一'..).take(5000);
    let singles = start(&letters().map(String::from).collect::<Vec<_>>());
    let solution = singles.solve(Opponent::Perfect, &Effort::brief());
    assert_eq!((solution.misses(), solution.is_proven()), (4999, true));

    let pairs = letters().zip(letters().skip(1)).map(|pair| String::from_iter([pair.0, pair.1]));
    let chain = start(&pairs.collect::<Vec<_>>());
    for against in OPPONENTS {
        assert!(chain.solve(against, &Effort::brief()).letter().is_some());
    }
}

#[test]
fn an_error_names_the_clue_that_emptied_the_position() {
    let words: WordList = ["east", "eats", "monk"].into_iter().collect();
    let error = |board, wrong| Position::from_board(&words, board, wrong).unwrap_err().to_string();
    assert!(error("-----", "").contains("length 5"));
    assert!(error("e--k", "").contains("'k'"));
    assert!(error("----", "zae,o").contains("wrong guess 'o'"));
    assert!(error("e---", "E").contains("both"));
    assert!(Position::start(&words, usize::MAX).is_err());
}
