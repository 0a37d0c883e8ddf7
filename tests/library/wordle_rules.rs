//! Wordle's rules and hosts, through the library.

use proptest::prelude::*;
use weasel_words::Effort;
use weasel_words::wordle::{
    Clue, Game, Host, Letters, Mark, Refusal, Rules, Scoring, WORD_LENGTH, compare_words, enter_and_check,
    read_dictionary,
};
use weasel_words::words::WordList;

const DICTIONARY: &str = "examples/project4_dictionary.txt";

fn rules(length: usize, scoring: Scoring, hard: bool) -> Rules {
    let mut rules = Rules::default();
    (rules.length, rules.scoring, rules.hard) = (length, scoring, hard);
    rules
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn the_briefs_dictionary_keeps_its_order_and_its_repeat() {
    let expected = "skill skull movie apple world audio their banana five word sock shoe table orange handle chalk quick \
        attempt three drink style drink sound round green chair quiet shine mirror place demon fire hydrant exact match \
        balloon bicycle cycle hello plant stamp crate nothing the end";
    assert_eq!(read_dictionary(DICTIONARY).unwrap().join(" "), expected);
}

#[test]
fn the_briefs_run_of_enter_and_check() {
    let words = read_dictionary(DICTIONARY).unwrap();
    let mut screen = Vec::new();
    let word =
        enter_and_check("secret", WORD_LENGTH, &words, &mut "mochi\nmama\nfire\n\nCycle\n".as_bytes(), &mut screen);
    assert_eq!(word.unwrap(), "cycle");
    let expected = "\
Enter the 5-letter secret word: You entered a 5-letter word that is not in the dictionary. Please try again!
Enter the 5-letter secret word: You entered a 4-letter word that is not in the dictionary. Please try again!
Enter the 5-letter secret word: You entered a 4-letter word that is in the dictionary. Please try again!
Enter the 5-letter secret word: You entered a 0-letter word that is not in the dictionary. Please try again!
Enter the 5-letter secret word: ";
    assert_eq!(String::from_utf8(screen).unwrap(), expected);
}

#[test]
fn the_two_scorings_differ_on_repeated_letters() {
    for (scoring, result, somewhere) in
        [(Scoring::Simple, "__(l)l(o)", &['l', 'o'][..]), (Scoring::Standard, "___l(o)", &['o'])]
    {
        let mut letters = Letters::default();
        assert_eq!(compare_words("hello", "world", scoring, &mut letters), (result.to_owned(), 1));
        assert_eq!(letters.in_secret_word_correct_spot, ['l']);
        assert_eq!(letters.in_secret_word_somewhere, somewhere);
        assert_eq!(letters.not_in_secret_word, ['h', 'e']);
        assert_eq!(letters.remaining_alphabet.len(), 22);
    }
}

#[test]
fn standard_scoring_passes_the_public_cases() {
    for row in rows(include_str!("../data/marks.tsv")) {
        assert_eq!(Clue::new(row[1], row[0], Scoring::Standard), format!("{}={}", row[1], row[2]).parse().unwrap());
    }
}

#[test]
fn hard_mode_passes_the_public_cases() {
    for row in rows(include_str!("../data/hard-mode.tsv")) {
        let clue: Clue = format!("{}={}", row[0], row[1]).parse().unwrap();
        let accepted = WordList::accepted().union(&[row[0], row[2]].into_iter().collect());
        let secret = accepted.of_length(5).into_iter().find(|word| clue.fits(word, Scoring::Standard)).unwrap();
        let mut game =
            Game::new(&accepted, &accepted, rules(5, Scoring::Standard, true), Host::Honest(secret.into())).unwrap();
        game.play(row[0]).unwrap();
        match game.play(row[2]) {
            Ok(_) => assert_eq!(row[3], "accept", "{row:?}"),
            Err(refusal) => assert!(row[3] == "reject" && refusal.to_string().starts_with("Hard mode: "), "{row:?}"),
        }
    }
}

#[test]
fn a_keys_colour_never_goes_down() {
    let mut letters = Letters::default();
    compare_words("panda", "apple", Scoring::Standard, &mut letters);
    assert_eq!(letters.best_mark('a'), Some(Mark::Misplaced));
    for guess in ["aroma", "panda"] {
        compare_words(guess, "apple", Scoring::Standard, &mut letters);
        assert_eq!(letters.best_mark('a'), Some(Mark::Right));
    }
}

#[test]
fn the_greedy_host_breaks_ties_in_the_stated_order() {
    let cases = [
        (&["abx", "aby", "xyz"][..], "ab_", "the largest group"),
        (&["axy", "bca"], "(a)(b)(c)", "a tie on size, so the fewest right spots"),
        (&["bax", "xya"], "(a)__", "a tie on size and right spots, so the fewest misplaced letters"),
        (&["xay", "cxy"], "__(c)", "a tie on all counts, so the lowest marks from the left"),
    ];
    for (secrets, result, rule) in cases {
        let (accepted, secrets) = (["abc"].into_iter().collect(), secrets.iter().collect());
        let mut game = Game::new(&accepted, &secrets, rules(3, Scoring::Standard, false), Host::Greedy).unwrap();
        assert_eq!(game.play("abc").unwrap().result(), result);
        assert_eq!(game.decision().unwrap().rule(), rule);
    }
}

#[test]
fn the_perfect_host_prefers_a_small_hard_group_to_a_large_easy_one() {
    let secrets: WordList = ["bat", "cat", "hat", "dog", "god", "odg", "ogd"].into_iter().collect();
    let accepted = ["xyt"].into_iter().collect();
    for (host, result) in [(Host::Greedy, "___"), (Host::Perfect, "__t")] {
        let mut game = Game::new(&accepted, &secrets, rules(3, Scoring::Standard, false), host).unwrap();
        assert_eq!(game.play("xyt").unwrap().result(), result);
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(256))]

    #[test]
    fn no_host_lies_and_a_refusal_changes_nothing(
        words in prop::collection::vec("[a-dñ]{3}", 1..40),
        entries in prop::collection::vec("[a-dñA]{2,4}", 0..30),
        (host, simple, hard) in (0..3usize, any::<bool>(), any::<bool>()),
    ) {
        let list: WordList = words.iter().collect();
        let host = [Host::Greedy, Host::Perfect, Host::Honest(words[0].clone())][host].clone();
        let scoring = if simple { Scoring::Simple } else { Scoring::Standard };
        let mut game = Game::new(&list, &list, rules(3, scoring, hard), host).unwrap();
        for entry in entries.iter().chain(words.iter().rev()) {
            let (before, old) = (format!("{game:?}"), game.letters().clone());
            if game.play(entry).is_err() {
                prop_assert_eq!(format!("{game:?}"), before);
            }
            let new = game.letters();
            prop_assert!(new.in_secret_word_correct_spot.starts_with(&old.in_secret_word_correct_spot));
            prop_assert!(new.in_secret_word_somewhere.starts_with(&old.in_secret_word_somewhere));
            prop_assert!(new.not_in_secret_word.starts_with(&old.not_in_secret_word));
        }
        // Advice is always legal, so following it ends the game.
        while let Some(advice) = game.position().unwrap().advise(&Effort::brief()) {
            prop_assert!(game.play(advice.guess()).is_ok());
        }
        let word = game.word().unwrap().to_owned();
        prop_assert!(words.contains(&word) && game.clues().iter().all(|clue| clue.fits(&word, scoring)));
        prop_assert!(game.letters().not_in_secret_word.iter().all(|&letter| !word.contains(letter)));
        prop_assert_eq!(game.play(&word), Err(Refusal::GameOver));
    }

    #[test]
    fn the_secret_is_always_legal_in_hard_mode(secret in "[abc]{4}", guess in "[abc]{4}", simple in any::<bool>()) {
        let list: WordList = [&secret, &guess].into_iter().collect();
        let scoring = if simple { Scoring::Simple } else { Scoring::Standard };
        let mut game = Game::new(&list, &list, rules(4, scoring, true), Host::Honest(secret.clone())).unwrap();
        game.play(&guess).unwrap();
        prop_assert!(game.is_won() || game.play(&secret).is_ok());
    }
}

#[test]
fn marks_may_be_letters_digits_or_pasted_squares() {
    let marks = [Mark::Absent, Mark::Misplaced, Mark::Absent, Mark::Misplaced, Mark::Right];
    let clue = Clue::with_marks("Place", &marks).unwrap();
    assert_eq!((clue.guess(), clue.marks_text().as_str()), ("place", "-y-yg"));
    for typed in ["bYxyG", "0 1 0 1 2", "⬛🟨⬛🟨🟩", "⬜\u{fe0f}🟦⬜\u{fe0f}🟦🟧 "] {
        assert_eq!(Clue::parse("place", typed).as_ref(), Ok(&clue), "{typed}");
    }
    assert!(Clue::parse("place", "01013").is_err() && Clue::with_marks("place", &marks[1..]).is_err());
}

/// Whether `word` agrees with the sentence of a nudge.
fn agrees(word: &str, nudge: &str) -> bool {
    match nudge.trim_end_matches('.').split(' ').collect::<Vec<_>>()[..] {
        ["The", "word", "has", "no", letter] => !word.contains(letter),
        ["The", "word", "has", "the", "letter", letter] => word.contains(letter),
        ["Letter", at, "is", letter] => word[at.parse::<usize>().unwrap() - 1..].starts_with(letter),
        _ => panic!("{nudge}"),
    }
}

#[test]
fn nudges_are_new_and_true_and_bind_the_host_and_the_advice() {
    let words = WordList::familiar();
    for host in [Host::Honest("cycle".to_owned()), Host::Honest("until".to_owned()), Host::Greedy] {
        let mut game = Game::new(&WordList::accepted(), &words, Rules::default(), host).unwrap();
        let mut told = vec![game.give_nudge().unwrap().to_string()];
        game.play("sport").unwrap();
        assert!(game.decision().unwrap().groups().iter().flat_map(|group| group.words()).all(|w| agrees(w, &told[0])));
        let mut replay = game.clone();
        while let Some(nudge) = game.give_nudge() {
            assert!(!told.contains(&nudge.to_string()) && replay.give_nudge() == Some(nudge), "{told:?} {nudge}");
            told.push(nudge.to_string());
        }
        assert!(told.len() > 2 && told.iter().filter(|nudge| nudge.starts_with("Letter")).count() <= 3, "{told:?}");
        let position = game.position().unwrap();
        game.give_up();
        assert!(game.is_over() && !game.is_won() && game.play("cycle") == Err(Refusal::GameOver));
        assert!(position.candidates().chain(game.word()).all(|word| told.iter().all(|nudge| agrees(word, nudge))));
    }
}

#[test]
fn a_nudge_never_gives_the_last_letter() {
    let words: WordList = ["fight", "light", "might", "night"].into_iter().collect();
    let mut game = Game::new(&words, &words, Rules::default(), Host::Honest("might".to_owned())).unwrap();
    game.play("night").unwrap();
    assert_eq!([game.give_nudge(), game.give_nudge()], [Some(weasel_words::wordle::Nudge::Lacks('f')), None]);
}

#[test]
fn replies_refusals_and_nudges_are_typed() {
    use weasel_words::wordle::{Breach, Nudge};

    let words: WordList = ["crane", "shout", "slate"].into_iter().collect();
    let rules = Rules::default().with_hard_mode(true).with_attempts(Some(3));
    let mut game = Game::new(&words, &words, rules, Host::Honest("slate".to_owned())).unwrap();
    assert_eq!(game.play(" Crane "), Ok("crane=--g-g".parse().unwrap()));
    assert_eq!(game.play("shout"), Err(Refusal::BreaksHardMode(Breach::Moved { letter: 'a', spot: 2 })));
    assert_eq!((game.give_nudge(), game.attempts_left()), (Some(Nudge::Has('l')), Some(2)));
    assert_eq!(game.advise(&Effort::brief()).unwrap().unwrap().guess(), "slate");
    game.give_up();
    assert!(game.advise(&Effort::brief()).unwrap().is_none());
}
