//! Lists too large for the unpruned search.

use super::oracle::{Case, Dice};
use crate::wordle::{Outcome, Rules, Scoring};
use crate::words::WordList;
use crate::{Effort, Monitor};

fn built_in(rules: Rules, secrets: &WordList, clues: &[&str]) -> Case {
    let spell = |list: &WordList| list.of_length(rules.length).into_iter().map(String::from).collect();
    let clues = clues.iter().map(|clue| clue.parse().unwrap()).collect();
    Case {
        words: spell(&WordList::accepted().union(secrets)),
        secrets: spell(secrets),
        rules,
        clues,
        weights: Default::default(),
    }
}

#[test]
fn threads_prove_the_same_on_real_words() {
    for hard in [false, true] {
        let rules = Rules { hard, ..Rules::default() };
        let case = built_in(rules, &WordList::familiar(), &["salet=---y-"]);
        let [alone, shared] = [1, 3].map(|threads| case.position().solve(&Effort::exact().threads(threads)).unwrap());
        assert!(alone.is_proven() && shared.is_proven() && alone.total().is_some());
        assert_eq!((alone.guess(), alone.total()), (shared.guess(), shared.total()));
        assert_eq!(alone.next_best(), shared.next_best());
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
    assert!(solution.outcome() == Outcome::NotFound && case.words.iter().any(|word| word == solution.guess()));
}

#[test]
fn every_accepted_word_may_be_the_secret() {
    for length in [5, 8, 12] {
        let rules = Rules { length, scoring: Scoring::Simple, ..Rules::default() };
        let case = built_in(rules, &WordList::accepted(), &[]);
        let advice = case.position().advise(&Effort::brief()).unwrap();
        assert_ne!(advice.outcome(), Outcome::Impossible);
        // A good guess leaves fewer pairs of words together than nearly any that is picked blindly.
        let pairs = |guess: &str| {
            let mut replies: Vec<_> =
                case.secrets.iter().step_by(7).map(|word| rules.scoring.marks(guess, word)).collect();
            replies.sort_unstable();
            replies.chunk_by(Vec::eq).map(|group| group.len().pow(2)).sum::<usize>()
        };
        let (advised, sample) = (pairs(advice.guess()), case.words.iter().step_by(case.words.len() / 40));
        assert!(sample.filter(|word| pairs(word) < advised).count() <= 1, "{}", advice.guess());
    }
}

#[test]
fn thousands_of_letters_are_no_obstacle() {
    let mut dice = Dice::new(0);
    let alphabet: Vec<char> = ('一'..).take(9000).collect();
    let mut words: Vec<String> = (0..9000).map(|_| (0..3).map(|_| dice.pick(&alphabet)).collect()).collect();
    let secrets = ["aab", "aac", "aad", "aae", "abb", "abc", "bbc", "bcd", "cde"].map(String::from).to_vec();
    let rules = Rules { length: 3, hard: true, ..Rules::default() };
    let small =
        Case { words: secrets.clone(), secrets: secrets.clone(), rules, clues: vec![], weights: Default::default() };
    words.extend(secrets.clone());
    words.sort();
    let large = Case { words, secrets, rules, clues: vec![], weights: Default::default() };
    let solution = large.position().solve(&Effort::exact()).unwrap();
    assert_eq!(solution.total(), small.totals().into_values().flatten().min());
    large.replay(&solution);
}
