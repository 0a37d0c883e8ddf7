//! Grouping secrets by their reply to a guess, and the greedy host's order of those groups.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Mark, Scoring};

/// The secrets that give each reply.
pub type Groups<'a> = BTreeMap<Vec<Mark>, Vec<&'a str>>;

pub fn group_by_marks<'a>(guess: &str, secrets: impl IntoIterator<Item = &'a str>, scoring: Scoring) -> Groups<'a> {
    let mut groups = Groups::new();
    for secret in secrets {
        groups.entry(scoring.marks(guess, secret)).or_default().push(secret);
    }
    groups
}

/// The greedy host keeps the group with the greatest rank. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct GreedyRank<'a> {
    pub size: usize,
    pub fewest_right: Reverse<usize>,
    pub fewest_misplaced: Reverse<usize>,
    lowest_marks: Reverse<&'a [Mark]>,
}

impl<'a> GreedyRank<'a> {
    pub fn new(marks: &'a [Mark], size: usize) -> Self {
        let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
        Self {
            size,
            fewest_right: Reverse(count(Mark::Right)),
            fewest_misplaced: Reverse(count(Mark::Misplaced)),
            lowest_marks: Reverse(marks),
        }
    }
}
