//! The library's main calls, used as an outside crate would use them, with the types written out.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Debug;

use crate::common::is_hit;
use weasel_words::words::{self, NoWords, ReadError, Skipped, WordList};
use weasel_words::{Decision, Effort, Group, Monitor, Random, hangman, wordle};

type Outcome = Result<(), Box<dyn Error>>;

fn list(text: &str) -> WordList {
    text.split(' ').collect()
}

#[test]
fn values_and_errors_can_cross_threads() {
    fn value<T: Clone + Debug + Send + Sync + 'static>() {}
    fn error<T: Error + Send + Sync + 'static>() {}
    fn comparable<T: Clone + Debug + Eq + Send + Sync>() {}
    fn small<T: Copy + Debug + Eq>() {}

    value::<(WordList, Skipped, Random, Effort, Monitor, Decision, Group)>();
    value::<(hangman::Game, hangman::Position, hangman::Solution)>();
    value::<(wordle::Game, wordle::Position, wordle::Solution, wordle::Advice, wordle::Review)>();
    comparable::<(NoWords, hangman::Refusal, hangman::Step, hangman::PositionError)>();
    comparable::<(
        wordle::Clue,
        wordle::Host,
        wordle::Letters,
        wordle::Refusal,
        wordle::PositionError,
        wordle::SolveError,
    )>();
    small::<(hangman::Host, hangman::Opponent, wordle::Mark, wordle::Scoring, wordle::Rules)>();
    error::<ReadError>();
    error::<NoWords>();
    error::<hangman::Refusal>();
    error::<hangman::PositionError>();
    error::<wordle::Refusal>();
    error::<wordle::SetupError>();
    error::<wordle::ClueError>();
    error::<wordle::PositionError>();
    error::<wordle::SolveError>();

    let monitor = Monitor::default();
    let watcher = monitor.clone();
    assert!(std::thread::spawn(move || watcher.stop()).join().is_ok() && monitor.is_stopped());
}

#[test]
fn word_lists() -> Outcome {
    let (read, skipped): (WordList, Option<Skipped>) = WordList::read("examples/project4_dictionary.txt")?;
    assert_eq!((read.lengths(), skipped.map(|skipped| skipped.to_string())), (vec![3, 4, 5, 6, 7], None));
    assert!(read.lengths_on_offer().contains('7') && read.require(3).is_ok());

    let both: WordList = list("año").union(&list("bed"));
    assert_eq!(both.of_length(3), vec!["año", "bed"]);
    assert_eq!((both.alphabet().last(), both.into_iter().count()), (Some('ñ'), 2));
    let drawn: Result<&str, NoWords> = both.draw(4, &mut Random::from_entropy());
    assert!(drawn.is_err() && WordList::accepted().of_length(5).len() > WordList::familiar().of_length(5).len());

    assert_eq!(words::ask("? ", &mut &b" Yes\n"[..], &mut Vec::new())?, "yes");
    assert_eq!((&*words::normalize("A"), words::printable("a"), words::MAX_LENGTH), ("a", "a".to_owned(), 64));
    assert!(words::NOTICES.contains("SCOWL"));
    Ok(())
}

#[test]
fn hosting_hangman() -> Outcome {
    use hangman::{Game, Host, Refusal, Step, mask_word, max_partition, partition};

    let guessed: BTreeSet<char> = BTreeSet::from(['e']);
    let partitions: BTreeMap<String, Vec<&str>> = partition(["east", "eats", "monk"], &guessed);
    assert_eq!(max_partition(&partitions, &mut Random::from_seed(1)), Some(mask_word("east", &guessed).as_str()));

    for host in [Host::Greedy, Host::Perfect, Host::Honest] {
        let mut game: Game = Game::new(&list("bee"), 3, 2, host, Random::from_seed(1))?;
        assert_eq!([is_hit(game.play("e")), is_hit(game.play("z"))], [Ok(true), Ok(false)]);
        let refusals = [Refusal::NotOneLetter, Refusal::NotInAlphabet('4'), Refusal::Repeated('e')];
        assert_eq!(["", "4", "e"].map(|entry| game.play(entry)), refusals.map(Err));
        assert_eq!((game.hint(), game.guessed(), game.misses(), game.misses_left()), ("-ee", &['e', 'z'][..], 1, 1));
        assert_eq!((game.advise(&Effort::brief()).letter(), game.alphabet().count()), (Some('b'), 26));

        let decision: &Decision = game.decision().ok_or("no decision")?;
        let group: &Group = decision.chosen();
        assert!(decision.groups().len() == 1 && decision.rule() == "the only partition" && group.is_proven());
        assert_eq!(
            (group.reply(), group.words().len(), group.forces()),
            ("-ee", 1, (host == Host::Perfect).then_some(1))
        );

        game.play("b")?;
        assert_eq!((game.is_won(), game.is_over(), game.word()), (true, true, Some("bee")));
        assert_eq!(game.play("a"), Err(Refusal::GameOver));
        let Step { letter, hint, words_left, could_win, winning_letter, .. } =
            game.hindsight(&Effort::quick()).remove(2);
        assert_eq!((letter, hint, words_left), ('b', "bee".to_owned(), vec!["bee".to_owned()]));
        assert_eq!((could_win, winning_letter), (Some(true), Some('b')));
    }
    Ok(())
}

#[test]
fn solving_hangman() -> Outcome {
    use hangman::{Opponent, Position, Solution};

    let words = list("bat cat hat");
    let start: Position = Position::start(&words, 3)?;
    let solution: Solution = start.solve(Opponent::Perfect, &Effort::exact().threads(2).monitor(&Monitor::default()));
    assert_eq!((solution.misses(), solution.is_proven()), (2, true));
    assert!(matches!(solution.letter(), Some('b' | 'c' | 'h')));
    let later = Position::from_board(&words, "-at", "b")?;
    assert!(later.candidates().eq(["cat", "hat"]));
    assert_eq!(Position::solve_all(&[start, later], Opponent::Greedy, &Effort::quick())[1].misses(), 1);
    assert!(Position::from_board(&words, "4", "").is_err_and(|error| error.is_malformed()));
    Ok(())
}

#[test]
fn the_wordle_brief() -> Outcome {
    use wordle::{Letters, Mark, Scoring, WORD_LENGTH};

    let words: Vec<String> = wordle::read_dictionary("examples/project4_dictionary.txt")?;
    let (mut input, mut output) = (&b"THE\nfire\ncycle\n"[..], Vec::new());
    assert_eq!(wordle::enter_a_word("any", 3, &mut input, &mut output)?, "the");
    assert_eq!(wordle::enter_and_check("secret", WORD_LENGTH, &words, &mut input, &mut output)?, "cycle");
    assert!(wordle::is_it_a_word("fire", &words) && wordle::is_it_a_word("a", &list("a")));

    let mut letters = Letters::new('a'..='e');
    assert_eq!(wordle::compare_words("abcd", "axde", Scoring::Simple, &mut letters), ("a__(d)".to_owned(), 1));
    assert_eq!((letters.best_mark('d'), Letters::default().best_mark('d')), (Some(Mark::Misplaced), None));
    assert_eq!((letters.remaining_alphabet, letters.in_secret_word_correct_spot), (vec!['e'], vec!['a']));
    assert_eq!((letters.in_secret_word_somewhere, letters.not_in_secret_word), (vec!['d'], vec!['b', 'c']));
    Ok(())
}

#[test]
fn hosting_wordle() -> Outcome {
    use wordle::{Breach, Clue, Game, Host, Mark, Refusal, Rules, Scoring, SetupError};

    let mut rules = Rules::default();
    (rules.length, rules.scoring, rules.hard, rules.attempts) = (3, Scoring::Standard, true, None);
    let (accepted, secrets) = (list("tab dog"), list("cat"));
    assert!(matches!(Game::new(&accepted, &secrets, rules, Host::Honest("".into())), Err(SetupError::BadSecret)));
    assert!(matches!(Game::new(&accepted, &list("word"), rules, Host::Greedy), Err(SetupError::NoWords(_))));

    for host in [Host::Honest("cat".to_owned()), Host::Greedy, Host::Perfect] {
        let mut game: Game = Game::new(&accepted, &secrets, rules, host)?;
        assert_eq!(game.play("tab")?.result(), "(t)a_");
        assert!(matches!(game.play("dog"), Err(Refusal::BreaksHardMode(Breach::Moved { letter: 'a', spot: 1, .. }))));
        assert_eq!((game.rules(), &game.letters().not_in_secret_word), (rules, &vec!['b']));
        assert_eq!(game.decision().ok_or("no decision")?.chosen().reply(), "(t)a_");
        assert!(game.position()?.candidates().eq(["cat"]));

        let clue: &Clue = &game.clues()[0];
        assert_eq!((clue, clue.to_string()), (&Clue::new("tab", "cat", rules.scoring), "tab=yg-".to_owned()));
        assert_eq!(
            (clue.guess(), clue.result(), clue.marks()),
            ("tab", "(t)a_".into(), &*rules.scoring.marks("tab", "cat"))
        );
        assert!(clue.tiles().eq([('t', Mark::Misplaced), ('a', Mark::Right), ('b', Mark::Absent)]));
        assert!(clue.fits("cat", Scoring::Simple) && !clue.is_win() && Mark::Absent < Mark::Right);

        game.play("cat")?;
        assert_eq!((game.is_won(), game.is_over(), game.word()), (true, true, Some("cat")));
        assert_eq!(
            (game.play("cat"), game.review_game(&Monitor::default())?.guesses().len()),
            (Err(Refusal::GameOver), 2)
        );
    }
    Ok(())
}

#[test]
fn solving_wordle() -> Outcome {
    use wordle::{Advice, Assistant, Clue, Position, PositionError, Query, Review, Rules, Solution, SolveError};

    let (accepted, secrets) = (list("films"), list("fight light might night sight"));
    let (rules, effort) = (Rules::default(), Effort::exact());
    let position = |clues: &[Clue]| Position::new(&accepted, &secrets, rules, clues);
    let solution: Solution = position(&[])?.solve(&effort)?;
    assert_eq!(
        (solution.guess(), solution.total(), solution.worst(), solution.is_proven()),
        ("films", Some(10), Some(2), true)
    );
    assert!(solution.next_best().iter().map(|other| other.total()).eq([13, 13, 13]));
    assert!(solution.tree().len() == 5 && solution.tree().all(|line: &[String]| line[0] == "films"));
    let advice: Advice = position(&[])?.advise(&effort).ok_or("no advice")?;
    assert_eq!((advice.guess(), advice.expected_guesses(), advice.is_proven()), ("films", Some(2.0), true));

    let refusal = position(&[])?.answer(&Query::default().first(["zzzzz"]), &effort).unwrap_err();
    assert!(matches!(refusal, SolveError::NotAccepted(word) if word == "zzzzz"));
    let refusal = position(&["fight=ggggg".parse()?])?.solve(&effort).unwrap_err();
    assert_eq!(refusal, SolveError::Won);
    let (short, wrong): (Clue, Clue) = ("a=g".parse()?, "fight=-----".parse()?);
    assert_eq!(
        position(std::slice::from_ref(&short)).unwrap_err(),
        PositionError::WrongLength { clue: short, length: 5 }
    );
    let refusal = position(std::slice::from_ref(&wrong)).unwrap_err();
    assert_eq!(refusal, PositionError::NoWordFits(wrong));

    let mut assistant = Assistant::new(&accepted, Some(&secrets), rules)?;
    assistant.add("films=gg---".parse()?)?;
    let review: Review = assistant.review_game(None, &Monitor::default()).guesses()[0].clone();
    assert_eq!((review.words_before(), review.words_after(), review.best_guess()), (5, 1, "films"));
    assert_eq!(
        (review.cost(), review.luck(), review.gave_up_sure_win(), review.is_proven()),
        (Some(0.0), 0.5, false, true)
    );
    Ok(())
}
