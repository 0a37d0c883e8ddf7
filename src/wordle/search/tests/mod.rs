//! The search against one that prunes nothing, with its thresholds as tuned and shrunk.

mod large;
mod oracle;
mod vectors;
mod work;

use oracle::{Case, Dice};

use super::Thresholds;
use crate::Effort;
use crate::wordle::{Outcome, Position, Query, Rules, Solution, SolveError};

/// For most seeds, thresholds so low that a few words pass them.
fn position(seed: u64, case: &Case) -> Position {
    let (mut position, mut dice) = (case.position(), Dice::new(!seed));
    if !seed.is_multiple_of(5) {
        position.thresholds = Thresholds {
            max_rows_to_compare: dice.pick(&[2, 5, 250]),
            max_size_to_scan: dice.pick(&[3, 6, 80]),
            min_size_for_subproblem: dice.pick(&[4, 32]),
            min_size_for_sieve: 4,
            min_sieved_replies_per_guess: dice.pick(&[0, 0, 1000]),
            first_batch: dice.pick(&[1, 2]),
            min_group_size_in_sieve: dice.pick(&[4, 6]),
            max_size_to_prove_runners_up: dice.pick(&[4, 500]),
            min_size_to_halve: dice.pick(&[4, 8]),
            max_size_without_shortlist: dice.pick(&[3, 500]),
            min_size_for_threads: 4,
            failures_before_subproblem: dice.pick(&[3, 32]),
            min_share_of_slack: 1,
            min_size_to_spread_slack: dice.pick(&[4, 4, 500]),
            max_table_bytes: dice.pick(&[0, 1 << 20]),
            max_first_table_bytes: dice.pick(&[0, 1 << 20, 1 << 20]),
            ..Thresholds::TUNED
        };
    }
    position
}

fn effort(seed: u64) -> Effort {
    Effort::exact().threads(1 + seed as usize % 3)
}

/// The weighted total of a solution, once it has been replayed and says that it is proven.
fn proven_total(case: &Case, solution: &Solution) -> Option<usize> {
    assert!(solution.is_proven(), "{case:?}");
    assert_eq!(solution.outcome(), solution.total().map_or(Outcome::Impossible, |_| Outcome::Found));
    case.replay(solution);
    solution.expected().map(|mean| case.total(mean))
}

fn agrees_with_unpruned_search(seed: u64, case: &Case, position: &Position) {
    let totals = case.totals();
    let effort = effort(seed);
    let mut ranking: Vec<usize> = totals.values().flatten().copied().collect();
    ranking.sort_unstable();
    let least = ranking.first().copied();
    assert_eq!(proven_total(case, &position.solve(&effort).unwrap()), least, "seed {seed}: {case:?}");

    let places = Dice::new(seed).pick(&[2, 5, 30, usize::MAX]);
    let top = position.answer(&Query::default().top(places), &effort).unwrap();
    let mut ranked = Vec::from_iter(proven_total(case, &top));
    for runner_up in top.next_best() {
        let total = case.total(runner_up.expected());
        assert_eq!(Some(total), totals[runner_up.guess()], "seed {seed}, {runner_up:?}: {case:?}");
        ranked.push(total);
    }
    assert_eq!(ranked, ranking[..places.min(ranking.len())], "seed {seed}: {case:?}");

    let first = Dice::new(seed).pick(&case.words);
    match position.answer(&Query::default().first([&first]), &effort) {
        Ok(fixed) => assert_eq!(proven_total(case, &fixed), totals[&*first], "seed {seed}, {first}: {case:?}"),
        Err(error) => assert!(matches!(error, SolveError::HardMode(_)) && !totals.contains_key(&*first)),
    }
}

/// Every other case is weighted.
fn cases(seeds: std::ops::Range<u64>, secrets: usize, others: usize) -> impl Iterator<Item = (u64, Case)> {
    let cases = seeds.map(move |seed| (seed, Case::new(seed, secrets, others)));
    cases.map(|(seed, case)| (seed, if seed % 2 == 0 { case } else { case.weighted(seed) }))
}

#[test]
fn few_secrets_agree_with_an_unpruned_search() {
    // These fail the test unless some case really gets that far.
    cov_mark::check!(the_sieve_refutes_a_guess);
    cov_mark::check!(a_trap_rules_out_a_guess);
    cov_mark::check!(spread_slack_refutes_a_guess);
    for (seed, case) in cases(0..800, 16, 12) {
        agrees_with_unpruned_search(seed, &case, &position(seed, &case));
    }
}

#[test]
fn the_ranking_of_second_words_agrees_with_solving_each_pair() {
    let mut rankings = 0;
    for (seed, case) in cases(7000..7200, 16, 12) {
        let position = position(seed, &case);
        let first = Dice::new(seed).pick(&case.words);
        let total_of_pair = |second: &String| {
            let solution = position.answer(&Query::default().first([&first, second]), &Effort::exact()).ok()?;
            proven_total(&case, &solution)
        };
        let seconds: std::collections::BTreeSet<&String> = case.words.iter().filter(|&word| *word != first).collect();
        let mut totals: Vec<usize> = seconds.into_iter().filter_map(total_of_pair).collect();
        totals.sort_unstable();
        totals.truncate(3);

        let top = match position.answer(&Query::default().first([&first]).top_after_first(3), &effort(seed)) {
            Ok(top) => top,
            Err(error) => {
                assert!(totals.is_empty() || error == SolveError::NoAttempts, "seed {seed}, {error}: {case:?}");
                continue;
            }
        };
        let means = top.expected().into_iter().chain(top.next_best().iter().map(|other| other.expected()));
        assert_eq!(Vec::from_iter(means.map(|mean| case.total(mean))), totals, "seed {seed}: {case:?}");
        assert!(top.is_proven() && total_of_pair(&top.guess().to_owned()) == totals.first().copied(), "seed {seed}");
        rankings += usize::from(totals.len() == 3);
    }
    assert!(rankings > 30);
}

#[test]
fn a_table_that_keeps_evicting_agrees_with_an_unpruned_search() {
    cov_mark::check!(a_position_is_evicted);
    for (seed, case) in cases(5000..5400, 20, 12) {
        let mut position = position(seed, &case);
        // An exact search takes a few times as many.
        position.thresholds.transposition_capacity = Dice::new(seed).pick(&[1, 1, 3]);
        agrees_with_unpruned_search(seed, &case, &position);
    }
}

#[test]
fn several_blocks_of_guesses_agree_with_an_unpruned_search() {
    let can_finish = |case: &Case| case.rules.length <= 6 && case.rules.attempts.is_some_and(|attempts| attempts <= 4);
    let cases = cases(1000..u64::MAX, 70, 120).filter(|(_, case)| can_finish(case) && case.words.len() > 64);
    for (seed, case) in cases.take(16) {
        agrees_with_unpruned_search(seed, &case, &position(seed, &case));
    }
}

#[test]
fn openings_agree_with_an_unpruned_search() {
    let mut played = 0;
    for (seed, case) in cases(2000..2400, 20, 12) {
        let (mut dice, legal) = (Dice::new(seed), case.legal());
        let opening: Vec<&str> = (0..2 + dice.below(2)).map(|_| dice.pick(&legal)).collect();
        match position(seed, &case).answer(&Query::default().first(&opening), &effort(seed)) {
            Ok(solution) => {
                assert_eq!(proven_total(&case, &solution), case.total_after(&opening), "seed {seed}: {case:?}");
                assert!(solution.tree().all(|line| line.iter().zip(&opening).all(|(played, word)| played == word)));
                played += usize::from(solution.outcome() == Outcome::Found);
            }
            Err(error) => assert!(case.rules.hard && matches!(error, SolveError::HardMode(_))),
        }
    }
    assert!(played > 100);
}

#[test]
fn the_least_worst_case_agrees_with_an_unpruned_search() {
    for (seed, mut case) in cases(3000..3200, 20, 12) {
        let solution = position(seed, &case).answer(&Query::default().minimise_worst(), &effort(seed)).unwrap();
        let found = solution.worst().zip(proven_total(&case, &solution));
        let least = (1..=case.rules.attempts.unwrap_or(usize::MAX) - case.clues.len()).find_map(|worst| {
            case.rules = Rules { attempts: Some(worst + case.clues.len()), ..case.rules };
            Some((worst, case.totals().into_values().flatten().min()?))
        });
        assert_eq!(found, least, "seed {seed}: {case:?}");
    }
}

#[test]
fn allowed_guesses_agree_with_an_unpruned_search() {
    for (seed, mut case) in cases(4000..4300, 16, 20) {
        let allowed: Vec<String> = case.words.iter().step_by(2).cloned().collect();
        let position = position(seed, &case).guessing(|word| allowed.iter().any(|allowed| allowed == word));
        let solution = position.solve(&effort(seed)).unwrap();
        let candidates: Vec<String> = position.candidates().map(String::from).collect();
        case.words.retain(|word| allowed.contains(word) || candidates.contains(word));
        let (totals, total) = (case.totals(), proven_total(&case, &solution));
        assert_eq!(total, totals[solution.guess()], "seed {seed}: {case:?}");
        let marks = |guess: &str, secret: &str| case.rules.scoring.marks(guess, secret);
        let helps =
            |guess: &&String| candidates.iter().any(|secret| marks(guess, secret) != marks(guess, &candidates[0]));
        let helpful: Vec<_> = allowed.iter().filter(helps).filter_map(|guess| totals.get(&**guess)).collect();
        let best =
            if helpful.is_empty() { totals.values().flatten().min() } else { helpful.into_iter().flatten().min() };
        assert_eq!(total.as_ref(), best, "seed {seed}: {case:?}");
    }
}
