//! The Wordle solver against a search that prunes nothing, and `weasel solve wordle` as people run it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use weasel_words::wordle::{Clue, Mark, Position, PositionError, Rules, Scoring, Solution, SolveError, review};
use weasel_words::words::WordList;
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

/// Hard mode, straight from its definition.
fn obeys(next: &str, clue: &Clue, scoring: Scoring) -> bool {
    let revealed = |letter| clue.tiles().filter(|&(other, mark)| other == letter && mark != Mark::Absent).count();
    let needed = |letter| if scoring == Scoring::Simple { revealed(letter).min(1) } else { revealed(letter) };
    let keeps = |((letter, mark), played)| mark != Mark::Right || letter == played;
    clue.tiles().zip(next.chars()).all(keeps) && clue.guess().chars().all(|c| next.matches(c).count() >= needed(c))
}

/// A small game, some way in.
#[derive(Debug)]
struct Case {
    words: Vec<String>,
    secrets: Vec<String>,
    rules: Rules,
    clues: Vec<Clue>,
}

impl Case {
    /// The words are variations on each other, since unrelated ones are too easy to tell apart.
    fn new(seed: u64, most_secrets: usize, most_others: usize) -> Self {
        let mut dice = Dice::new(seed);
        let mut rules = Rules::default();
        rules.length = dice.pick(&[1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 10, 11, 20, 21, 64]);
        rules.scoring = dice.pick(&[Scoring::Simple, Scoring::Standard]);
        rules.hard = dice.pick(&[false, true]);
        rules.attempts = dice.pick(&[None, Some(2), Some(3), Some(4), Some(4), Some(5), Some(6)]);
        let (first, letters) = dice.pick(&[('a', 2), ('a', 3), ('a', 5), ('a', 8), ('α', 12), ('一', 400)]);
        let alphabet: Vec<char> = (first..).take(if rules.length == 1 { letters.min(8) } else { letters }).collect();
        let mut words: Vec<Vec<char>> = vec![(0..rules.length).map(|_| dice.pick(&alphabet)).collect()];
        let (secrets, spots) = (1 + dice.below(most_secrets), 1 + dice.below(rules.length.min(6)));
        for index in 1..secrets + dice.below(most_others) {
            let mut word = dice.pick(&words);
            for _ in 0..if index < secrets { 1 } else { 3 } {
                let at = dice.below(if index < secrets { spots } else { rules.length });
                word[at] = if dice.below(2) == 0 { dice.pick(&alphabet) } else { dice.pick(&words)[dice.below(spots)] };
            }
            words.push(word);
        }
        let spell = |words: &[Vec<char>]| Vec::from_iter(BTreeSet::from_iter(words.iter().map(String::from_iter)));
        let (secrets, words) = (spell(&words[..secrets]), spell(&words));
        let clue = Clue::new(&dice.pick(&words), &dice.pick(&secrets), rules.scoring);
        let clues = Vec::from_iter((dice.below(3) == 0 && !clue.is_win()).then_some(clue));
        Self { words, secrets, rules, clues }
    }

    fn position(&self) -> Position {
        let (accepted, secrets) = (self.words.iter().collect(), self.secrets.iter().collect());
        Position::new(&accepted, &secrets, self.rules, &self.clues).unwrap()
    }

    fn allows(&self, guess: &str, clues: &[Clue]) -> bool {
        !self.rules.hard || clues.iter().all(|clue| obeys(guess, clue, self.rules.scoring))
    }

    /// The least total of each legal next guess.
    fn totals(&self) -> BTreeMap<&str, Option<usize>> {
        let fits = |word: &&str| self.clues.iter().all(|clue| clue.fits(word, self.rules.scoring));
        let candidates: Vec<&str> = self.secrets.iter().map(String::as_str).filter(fits).collect();
        let legal: Vec<&str> =
            self.words.iter().map(String::as_str).filter(|word| self.allows(word, &self.clues)).collect();
        let attempts = self.rules.attempts.map_or(candidates.len() + 1, |attempts| attempts - self.clues.len());
        let mut unpruned = Unpruned { case: self, known: HashMap::new() };
        legal.iter().map(|&guess| (guess, unpruned.total_after(guess, &candidates, &legal, attempts))).collect()
    }

    /// Plays the tree against every candidate, by the game's own rules.
    fn replay(&self, solution: &Solution) {
        let mut moves = HashMap::new();
        for line in solution.tree() {
            let (secret, mut clues) = (line.last().unwrap(), self.clues.clone());
            for guess in line {
                assert!(self.words.binary_search(guess).is_ok() && self.allows(guess, &clues), "{line:?} in {self:?}");
                assert!(!clues.iter().any(Clue::is_win));
                let seen: Vec<String> = clues.iter().map(Clue::to_string).collect();
                assert_eq!(*moves.entry(seen).or_insert(guess), guess, "the tree peeks at the secret");
                clues.push(Clue::new(guess, secret, self.rules.scoring));
            }
            assert!(self.rules.attempts.is_none_or(|attempts| clues.len() <= attempts));
            assert_eq!(line[0], solution.guess());
        }
        if let Some(total) = solution.total() {
            assert!(solution.tree().map(|line| line.last().unwrap()).eq(self.position().candidates()));
            assert_eq!(solution.tree().map(<[_]>::len).sum::<usize>(), total);
        }
    }
}

/// Tries every legal guess in every position.
struct Unpruned<'a> {
    case: &'a Case,
    known: HashMap<State<'a>, Option<usize>>,
}

/// The candidates, the legal guesses and the attempts left.
type State<'a> = (Vec<&'a str>, Vec<&'a str>, usize);

impl<'a> Unpruned<'a> {
    fn total_after(
        &mut self,
        guess: &str,
        candidates: &[&'a str],
        legal: &[&'a str],
        attempts: usize,
    ) -> Option<usize> {
        let scoring = self.case.rules.scoring;
        let mut groups: BTreeMap<Vec<Mark>, Vec<&str>> = BTreeMap::new();
        for &secret in candidates.iter().filter(|&&secret| secret != guess) {
            groups.entry(scoring.marks(guess, secret)).or_default().push(secret);
        }
        let further = groups.into_values().map(|group| {
            let clue = [Clue::new(guess, group[0], scoring)];
            let legal = legal.iter().copied().filter(|word| self.case.allows(word, &clue)).collect();
            self.total(group, legal, attempts - 1)
        });
        further.sum::<Option<usize>>().map(|further| candidates.len() + further)
    }

    fn total(&mut self, candidates: Vec<&'a str>, legal: Vec<&'a str>, attempts: usize) -> Option<usize> {
        if attempts == 0 || candidates.len() == 1 {
            return (attempts > 0).then_some(1);
        }
        let key = (candidates, legal, attempts);
        if let Some(&total) = self.known.get(&key) {
            return total;
        }
        let total = key.1.iter().filter_map(|guess| self.total_after(guess, &key.0, &key.1, attempts)).min();
        self.known.insert(key, total);
        total
    }
}

fn agrees_with_unpruned_search(seed: u64, case: &Case) {
    let (position, totals) = (case.position(), case.totals());
    let effort = Effort::exact().threads(1 + seed as usize % 3);
    let solution = position.solve(&effort).unwrap();
    assert!(solution.is_proven());
    assert_eq!(solution.total(), totals.values().flatten().min().copied(), "seed {seed}: {case:?}");
    case.replay(&solution);
    for (guess, total) in solution.runners_up() {
        assert_eq!(Some(total), totals[guess], "seed {seed}, {guess}: {case:?}");
    }

    let first = Dice::new(seed).pick(&case.words);
    match position.solve_with_first(&first, &effort) {
        Ok(fixed) => {
            assert_eq!((fixed.total(), fixed.is_proven()), (totals[&*first], true), "seed {seed}, {first}: {case:?}");
            case.replay(&fixed);
        }
        Err(error) => assert!(matches!(error, SolveError::HardMode(_)) && !totals.contains_key(&*first)),
    }

    let advice = position.advise(&Effort::brief()).unwrap();
    assert_eq!(totals[advice.guess()], solution.total(), "seed {seed}: {case:?}");
    assert_eq!(advice.is_proven(), solution.total().is_some());
}

#[test]
fn few_secrets_agree_with_an_unpruned_search() {
    (0..600).for_each(|seed| agrees_with_unpruned_search(seed, &Case::new(seed, 16, 12)));
}

#[test]
fn several_blocks_of_guesses_agree_with_an_unpruned_search() {
    let cases = (1000..).map(|seed| (seed, Case::new(seed, 70, 120)));
    let can_finish = |case: &Case| case.rules.length <= 6 && case.rules.attempts.is_some_and(|attempts| attempts <= 4);
    let cases = cases.filter(|(_, case)| can_finish(case) && case.words.len() > 64);
    cases.take(12).for_each(|(seed, case)| agrees_with_unpruned_search(seed, &case));
}

fn built_in(rules: Rules, secrets: &WordList, clues: &[&str]) -> Case {
    let spell = |list: &WordList| list.of_length(rules.length).into_iter().map(String::from).collect();
    let clues = clues.iter().map(|clue| clue.parse().unwrap()).collect();
    Case { words: spell(&WordList::accepted().union(secrets)), secrets: spell(secrets), rules, clues }
}

#[test]
fn threads_prove_the_same_on_real_words() {
    for hard in [false, true] {
        let mut rules = Rules::default();
        rules.hard = hard;
        let case = built_in(rules, &WordList::familiar(), &["salet=---y-"]);
        let [alone, shared] = [1, 3].map(|threads| case.position().solve(&Effort::exact().threads(threads)).unwrap());
        assert!(alone.is_proven() && shared.is_proven() && alone.total().is_some());
        assert_eq!((alone.guess(), alone.total()), (shared.guess(), shared.total()));
        assert!(alone.runners_up().eq(shared.runners_up()));
        case.replay(&alone);
        case.replay(&shared);
    }
}

#[test]
fn a_budget_gives_a_real_strategy_and_claims_no_proof() {
    let case = built_in(Rules::default(), &WordList::familiar(), &[]);
    let solution = case.position().solve(&Effort::brief()).unwrap();
    assert!(solution.total().is_some() && !solution.is_proven());
    case.replay(&solution);
}

#[test]
fn a_stopped_search_still_names_a_guess() {
    let (case, monitor) = (built_in(Rules::default(), &WordList::familiar(), &[]), Monitor::default());
    monitor.stop();
    let solution = case.position().solve(&Effort::exact().monitor(&monitor)).unwrap();
    assert!(!solution.is_proven() && case.words.iter().any(|word| word == solution.guess()));
}

#[test]
fn every_accepted_word_may_be_the_secret() {
    for length in [5, 8, 12] {
        let mut rules = Rules::default();
        (rules.length, rules.scoring) = (length, Scoring::Simple);
        let case = built_in(rules, &WordList::accepted(), &[]);
        let advice = case.position().advise(&Effort::brief()).unwrap();
        assert!(case.words.iter().any(|word| word == advice.guess()));
    }
}

#[test]
fn thousands_of_letters_are_no_obstacle() {
    let mut dice = Dice::new(0);
    let alphabet: Vec<char> = ('一'..).take(9000).collect();
    let mut words: Vec<String> = (0..9000).map(|_| (0..3).map(|_| dice.pick(&alphabet)).collect()).collect();
    let secrets = ["aab", "aac", "aad", "aae", "abb", "abc", "bbc", "bcd", "cde"].map(String::from).to_vec();
    let mut rules = Rules::default();
    (rules.length, rules.hard) = (3, true);
    let small = Case { words: secrets.clone(), secrets: secrets.clone(), rules, clues: vec![] };
    words.extend(secrets.clone());
    words.sort();
    let large = Case { words, secrets, rules, clues: vec![] };
    let solution = large.position().solve(&Effort::exact()).unwrap();
    assert_eq!(solution.total(), small.totals().into_values().flatten().min());
    large.replay(&solution);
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
    let clues = ["might", "sight", "night"].map(|guess| Clue::new(guess, "night", rules.scoring));
    let reviews = review(&accepted, &secrets, rules, &clues, &Monitor::default()).unwrap();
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
