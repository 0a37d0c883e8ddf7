//! How a host picks its reply. It only ever picks one of the partitions, so it cannot lie.

use std::collections::BTreeMap;

use super::rules::{greedy_rank, max_partition};
use super::search::{Aim, Opponent, Question, answer_all};
use crate::{Decision, Effort, Group, Random};

/// Who answers the guesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Host {
    /// The brief's rule: keeps the largest partition.
    Greedy,
    /// Keeps the partition that forces the most misses on a perfect player.
    Perfect,
    /// Picks one word at the start.
    Honest,
}

impl Host {
    /// An honest host may hold the worst word, which is as bad as a perfect host.
    pub(super) fn opponent(self) -> Opponent {
        if self == Self::Greedy { Opponent::Greedy } else { Opponent::Perfect }
    }

    pub(super) fn choose(
        self,
        partitions: BTreeMap<String, Vec<String>>,
        old_hint: &str,
        misses_left: usize,
        secret: Option<&String>,
        random: &mut Random,
    ) -> Decision {
        let mut groups: Vec<Group> = partitions.into_iter().map(|(hint, words)| Group::new(hint, words)).collect();
        if self == Self::Perfect {
            look_ahead(&mut groups, old_hint, misses_left);
        }
        let most_forced = groups.iter().map(Group::forces).max().flatten();
        let finalists: BTreeMap<String, Vec<&str>> = groups
            .iter()
            .filter(|group| group.forces == most_forced && secret.is_none_or(|secret| group.words.contains(secret)))
            .map(|group| (group.reply.clone(), group.words().collect()))
            .collect();
        let hint = max_partition(&finalists, random).expect("a game always has a candidate").to_owned();
        let rule = match (self, groups.len(), finalists.len()) {
            (_, 1, _) => "the only partition",
            (Self::Honest, ..) => "holds the word picked at the start",
            (Self::Perfect, _, 1) => "forces the most misses",
            _ => greedy_rule(&finalists, &hint, self == Self::Perfect),
        };
        Decision::new(groups, &hint, rule)
    }
}

/// Notes on each group the misses that it forces, counting no further than `misses_left`.
fn look_ahead(groups: &mut [Group], old_hint: &str, misses_left: usize) {
    let miss = |group: &Group| usize::from(group.reply == old_hint);
    let words: Vec<Vec<&str>> = groups.iter().map(|group| group.words().collect()).collect();
    let questions: Vec<_> = groups
        .iter()
        .zip(&words)
        .map(|(group, words)| Question { words, aim: Aim::CountTo(misses_left - miss(group)) })
        .collect();
    let answers = answer_all(&questions, Opponent::Perfect, &Effort::quick());
    for (group, forced) in groups.iter_mut().zip(answers) {
        group.forces = Some(miss(group) + forced.misses());
        group.proven = forced.is_proven();
    }
}

/// Which step of the brief's rule settled on `chosen`.
fn greedy_rule(partitions: &BTreeMap<String, Vec<&str>>, chosen: &str, looked_ahead: bool) -> &'static str {
    let best = greedy_rank(chosen, partitions[chosen].len());
    let rivals =
        || partitions.iter().filter(|(hint, _)| *hint != chosen).map(|(hint, words)| greedy_rank(hint, words.len()));
    if rivals().any(|rival| rival == best) {
        "a full tie, so drawn at random"
    } else if rivals().any(|(size, _)| size == best.0) {
        "a tie on size, so the fewest letters revealed"
    } else if looked_ahead {
        "a tie on misses forced, so the largest partition"
    } else {
        "the largest partition"
    }
}
