//! The work that the search does, pinned so that a mere rearrangement shows that it changed nothing.

use super::super::{Goal, Problem, QUICK, Thresholds};
use crate::Effort;
use crate::wordle::{Clue, Rules};
use crate::words::WordList;

/// The least total and the work of its proof, among the familiar words that fit `clue`.
fn proof(clue: &str, hard: bool) -> (usize, u64) {
    let (familiar, clue) = (WordList::familiar(), clue.parse::<Clue>().unwrap());
    let rules = Rules { hard, attempts: Some(5), ..Rules::default() };
    let (mut words, others): (Vec<&str>, Vec<&str>) =
        familiar.of_length(5).into_iter().partition(|word| clue.fits(word, rules.scoring));
    let candidates = words.len();
    words.extend(others.into_iter().filter(|word| !hard || clue.breach(word, rules.scoring).is_none()));
    let meter = Effort::quick().meter(QUICK);
    let goal = Goal::BEST;
    let outcome = Problem { words: &words, candidates, rules, weights: &[], threads: 1, thresholds: Thresholds::TUNED }
        .solve(goal, &meter);
    assert!(outcome.proven);
    (outcome.lines.iter().map(Vec::len).sum(), QUICK - meter.left())
}

#[test]
fn the_work_is_pinned() {
    let proofs = [("crane=-y--g", false), ("salet=-----", false), ("salet=---y-", true), ("audio=y----", false)];
    assert_eq!(
        proofs.map(|(clue, hard)| proof(clue, hard)),
        [(82, 889321), (481, 3356983), (354, 1003184), (1072, 30251151)]
    );
}
