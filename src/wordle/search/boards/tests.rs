//! The search against an unpruned one, which lists every choice of secrets and tries every guess on the plain rules.

use std::collections::BTreeMap;

use super::*;
use crate::search::UNLIMITED;
use crate::wordle::rules::group_by_marks;
use crate::wordle::{Mark, Scoring};
use crate::{Monitor, Random};

/// The secrets of the open boards, in order.
type Secrets<'a> = Vec<&'a str>;

struct Oracle<'a> {
    words: &'a [&'a str],
    weights: BTreeMap<&'a str, f64>,
    solved: BTreeMap<Vec<Secrets<'a>>, f64>,
}

impl<'a> Oracle<'a> {
    fn weight_of(&self, choices: &[Secrets]) -> f64 {
        choices.iter().map(|secrets| secrets.iter().map(|word| self.weights[word]).product::<f64>()).sum()
    }

    /// The least mean of further guesses, where any of `choices` may be the secrets.
    fn least_mean(&mut self, choices: &[Secrets<'a>]) -> f64 {
        if choices[0].is_empty() {
            return 0.0;
        }
        if let Some(&mean) = self.solved.get(choices) {
            return mean;
        }
        let least = self.words.iter().map(|guess| self.mean_after(guess, choices)).fold(f64::INFINITY, f64::min);
        self.solved.insert(choices.to_vec(), least);
        least
    }

    /// Infinite for a guess that changes nothing.
    fn mean_after(&mut self, guess: &str, choices: &[Secrets<'a>]) -> f64 {
        let mut by_replies: BTreeMap<Vec<Vec<Mark>>, Vec<Secrets>> = BTreeMap::new();
        for secrets in choices {
            let replies = secrets.iter().map(|secret| Scoring::Standard.marks(guess, secret)).collect();
            by_replies.entry(replies).or_default().push(secrets.clone());
        }
        let mut mean = 1.0;
        for group in by_replies.values() {
            let without_guess = |secrets: &Secrets<'a>| secrets.iter().copied().filter(|&word| word != guess).collect();
            let still_open: Vec<Secrets> = group.iter().map(without_guess).collect();
            if still_open == choices {
                return f64::INFINITY;
            }
            mean += self.weight_of(group) / self.weight_of(choices) * self.least_mean(&still_open);
        }
        mean
    }
}

/// Every way to give each board a different one of its candidates.
fn every_choice<'a>(boards: &[Vec<&'a str>]) -> Vec<Secrets<'a>> {
    let mut choices = vec![Vec::new()];
    for board in boards {
        let extend = |secrets: &Secrets<'a>| {
            let unused = board.iter().filter(|word| !secrets.contains(word));
            unused.map(|&word| [&secrets[..], &[word]].concat()).collect::<Vec<_>>()
        };
        choices = choices.iter().flat_map(extend).collect();
    }
    choices
}

struct Case {
    /// The candidates, and then the other guesses.
    words: Vec<String>,
    weights: Vec<f64>,
    boards: Vec<Vec<WordId>>,
}

/// Look-alike words, so that guesses are often wasted. Boards get the groups of one clue, and often the same one.
fn random_case(seed: u64) -> Case {
    let mut random = Random::from_seed(seed);
    let mut draw_words = |count, spots: [&str; 3]| {
        let mut word = || String::from_iter(spots.map(|letters| *random.choose(letters.as_bytes()).unwrap() as char));
        (0..count).map(|_| word()).collect::<Vec<_>>()
    };
    let mut secrets = draw_words(14, ["bcdfghk", "aae", "tts"]);
    secrets.sort();
    secrets.dedup();
    let mut probes = draw_words(4, ["bcdfghk", "bcdfghk", "bcdfghk"]);
    probes.sort();
    probes.dedup();

    let groups: Vec<Vec<&str>> =
        group_by_marks("zat", secrets.iter().map(String::as_str), Scoring::Standard).into_values().collect();
    let board_count = 1 + seed as usize % 4;
    let mut boards: Vec<&Vec<&str>> = Vec::new();
    while boards.len() < board_count {
        let group = random.choose(&groups).unwrap();
        if boards.iter().filter(|&&board| board == group).count() < group.len() {
            boards.push(group);
        }
    }

    let (mut words, others): (Vec<String>, Vec<String>) =
        secrets.iter().cloned().partition(|word| boards.iter().any(|board| board.contains(&word.as_str())));
    let number = |word: &&str| words.iter().position(|other| other == word).unwrap() as WordId;
    let boards = boards.iter().map(|board| board.iter().map(number).collect()).collect();
    let possible_weights: &[f64] = if seed.is_multiple_of(3) { &[1.0, 0.4, 0.05] } else { &[1.0] };
    let weights = words.iter().map(|_| *random.choose(possible_weights).unwrap()).collect();
    words.extend(others.into_iter().chain(probes));
    Case { words, weights, boards }
}

#[test]
fn the_search_agrees_with_an_unpruned_one() {
    let (mut cases_that_share, mut cases_with_a_probe, mut narrowed_cases) = (0, 0, 0);
    for seed in 0..120 {
        let case = random_case(seed);
        let words: Vec<&str> = case.words.iter().map(String::as_str).collect();
        let problem = BoardsProblem {
            words: &words,
            weights: &case.weights,
            boards: &case.boards,
            first_guess: FirstGuess::Any,
            rules: Rules::default().with_length(3),
        };
        let spelled = |board: &Vec<WordId>| board.iter().map(|&word| words[word as usize]).collect();
        let choices = every_choice(&case.boards.iter().map(spelled).collect::<Vec<_>>());
        let weights = words.iter().copied().zip(case.weights.iter().copied()).collect();
        let mut oracle = Oracle { words: &words, weights, solved: BTreeMap::new() };
        let least = oracle.least_mean(&choices);

        let meter = Meter::new(UNLIMITED, &Monitor::default());
        let exact = problem.solve(PASSES_TO_A_PROOF, &meter);
        assert!(exact.proven && (exact.expected.unwrap() - least).abs() < 1e-7, "seed {seed}: {exact:?} and {least}");
        assert!((oracle.mean_after(words[exact.guess as usize], &choices) - least).abs() < 1e-7, "seed {seed}");

        let first = seed as usize % words.len();
        let after_first = BoardsProblem { first_guess: FirstGuess::Only(first as WordId), ..problem };
        let found = after_first.solve(PASSES_TO_A_PROOF, &meter).expected.unwrap();
        assert!((oracle.mean_after(words[first], &choices).min(least + 1.0) - found).abs() < 1e-7, "seed {seed}");

        // A narrow search may miss the best strategy, but its guess must be able to keep what it promises.
        let narrow = problem.solve(&[Pass { first_guesses: 1, pool: 2, later_guesses: 1 }], &meter);
        let promised = narrow.expected.unwrap();
        assert!(oracle.mean_after(words[narrow.guess as usize], &choices) < promised + 1e-7, "seed {seed}");
        assert!(!narrow.proven || promised < least + 1e-7, "seed {seed}");

        let shares = |board: &Vec<WordId>| case.boards.iter().filter(|&other| other == board).count() > 1;
        cases_that_share += usize::from(case.boards.iter().any(shares));
        cases_with_a_probe += usize::from(exact.guess as usize >= case.weights.len());
        narrowed_cases += usize::from(promised > least + 1e-7);
    }
    assert!(cases_that_share > 20 && cases_with_a_probe > 5 && narrowed_cases > 0);
}

#[test]
fn a_stopped_search_still_names_a_guess_and_claims_nothing() {
    let case = random_case(3);
    let words: Vec<&str> = case.words.iter().map(String::as_str).collect();
    let rules = Rules::default().with_length(3);
    let problem = BoardsProblem {
        words: &words,
        weights: &case.weights,
        boards: &case.boards,
        first_guess: FirstGuess::Any,
        rules,
    };
    let meter = Meter::new(UNLIMITED, &Monitor::default());
    meter.monitor().stop();
    let findings = problem.solve(PASSES_TO_A_PROOF, &meter);
    assert_eq!((findings.expected, findings.proven), (None, false));
}
