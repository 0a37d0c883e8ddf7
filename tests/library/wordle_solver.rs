//! The Wordle solver as a library user meets it. Its own tests compare it with a search that prunes nothing.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use weasel_words::wordle::{Assistant, Clue, Outcome, Position, PositionError, Query, Rules};
use weasel_words::{Effort, Monitor};

struct Dice(ChaCha8Rng);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

const FAMILY: [&str; 6] = ["fight", "light", "might", "night", "sight", "tight"];

fn family(attempts: usize, clues: &[&str]) -> Result<Position, PositionError> {
    let mut rules = Rules::default();
    rules.attempts = Some(attempts);
    let clues: Vec<Clue> = clues.iter().map(|clue| clue.parse().unwrap()).collect();
    Position::new(&["flown"].into_iter().collect(), &FAMILY.into_iter().collect(), rules, &clues)
}

#[test]
fn advice_goes_on_when_no_win_is_sure() {
    let advise = |attempts, clues| family(attempts, clues).unwrap().advise(&Effort::brief());
    assert!(FAMILY.contains(&advise(1, &[]).unwrap().guess()));
    assert_eq!(advise(2, &[]).unwrap().guess(), "flown");
    assert!(advise(1, &["fight=-gggg"]).is_none());
    assert!(advise(6, &["fight=ggggg"]).is_none());
}

#[test]
fn advice_tells_impossible_from_not_found() {
    let outcome = |attempts, effort| family(attempts, &[]).unwrap().advise(&effort).unwrap().outcome();
    let stopped = Monitor::default();
    stopped.stop();
    assert_eq!(outcome(4, Effort::brief()), Outcome::Found);
    assert_eq!(outcome(2, Effort::brief()), Outcome::Impossible);
    assert_eq!(outcome(4, Effort::brief().monitor(&stopped)), Outcome::NotFound);
}

#[test]
fn an_analyst_gets_a_ranking_a_distribution_and_the_leader() {
    let (position, monitor) = (family(6, &[]).unwrap(), Monitor::default());
    let solution =
        position.answer(&Query::default().top(7).minimise_worst(), &Effort::exact().monitor(&monitor)).unwrap();
    assert_eq!((solution.guess(), solution.next_best().len()), ("flown", 3));
    assert_eq!(Vec::from_iter(solution.distribution()), [(2, 4), (3, 1), (4, 1)]);
    assert_eq!(monitor.best_so_far().map(|leader| (leader.guess, leader.expected)), Some(("flown".to_owned(), 2.5)));
}

#[test]
fn an_opening_must_be_legal_after_every_reply() {
    let mut rules = Rules::default();
    rules.hard = true;
    let position = Position::new(&["flown"].into_iter().collect(), &FAMILY.into_iter().collect(), rules, &[]).unwrap();
    let total = |words| position.answer(&Query::default().first(words), &Effort::exact()).map(|found| found.total());
    assert_eq!(total(["fight", "light"]), Ok(Some(21)));
    let refusal = "hard mode: flown cannot follow fight=-gggg, since letter 2 must be i";
    assert_eq!(total(["fight", "flown"]).unwrap_err().to_string(), refusal);
}

#[test]
fn any_numbers_serve_as_weights() {
    let scales = [(1.0, 0.0), (1e-320, -1.0), (f64::INFINITY, 1e200), (0.5, f64::NAN)];
    for (heavy, light) in scales {
        let position = family(6, &[]).unwrap().weighted(|word| if word == "sight" { heavy } else { light });
        let solution = position.solve(&Effort::exact()).unwrap();
        assert_eq!((solution.guess(), solution.tree().len()), ("sight", 6), "{heavy} and {light}");
        assert!((1.0..1.001).contains(&solution.expected().unwrap()));
    }
}

#[test]
fn errors_name_the_clue() {
    let error = |clues| family(6, clues).unwrap_err().to_string();
    assert_eq!(error(&["fight=-gggg", "flown=g----", "light=ggggg"]), "no word fits the clue flown=g----");
    assert_eq!(error(&["fig=-gg"]), "the clue fig=-gg is not 5 letters long");
}

#[test]
fn a_review_prices_each_guess() {
    let mut rules = Rules::default();
    rules.attempts = Some(3);
    let (accepted, secrets) = (["flown"].into_iter().collect(), FAMILY[..5].iter().collect());
    let mut assistant = Assistant::new(&accepted, Some(&secrets), rules).unwrap();
    for guess in ["might", "sight", "night"] {
        assistant.add(Clue::new(guess, "night", rules.scoring)).unwrap();
    }
    let review = assistant.review_game(None, &Monitor::default());
    let reviews = review.guesses();
    let counts: Vec<_> = reviews.iter().map(|review| (review.words_before(), review.words_after())).collect();
    assert_eq!(counts, [(5, 4), (4, 3), (3, 1)]);
    assert!(reviews.iter().all(|review| review.is_proven() && review.cost().unwrap() >= 0.0));
    assert_eq!((reviews[0].gave_up_sure_win(), reviews[0].luck()), (false, 0.4));
    assert_eq!((reviews[1].best_guess(), reviews[1].gave_up_sure_win()), ("flown", true));
    assert_eq!((reviews[2].best_guess(), reviews[2].cost(), reviews[2].luck()), ("night", Some(0.0), 5.0 / 6.0));
}

#[test]
fn any_text_is_a_clue_or_a_printable_refusal() {
    let letters: Vec<char> = "fightlmnFİñ\u{303}字= \u{1b}\u{202e}\n4".chars().collect();
    let marks: Vec<char> = "gy-gy-bx._G=q\0".chars().collect();
    let mut dice = Dice::new(0);
    for _ in 0..5000 {
        let (length, sample) = (dice.pick(&[0, 1, 5, 5, 5, 64, 65]), dice.pick(&[8, letters.len()]));
        let guess: String = (0..length).map(|_| dice.pick(&letters[..sample])).collect();
        let reply: String = (0..length + dice.below(9) / 8).map(|_| dice.pick(&marks)).collect();
        match format!("{guess}={reply}").parse::<Clue>() {
            Ok(clue) => {
                assert_eq!(clue.to_string().parse(), Ok(clue.clone()));
                if let Ok(position) = family(6, &[&clue.to_string()]) {
                    assert_eq!(position.advise(&Effort::brief()).is_none(), clue.is_win());
                }
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
