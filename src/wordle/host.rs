//! How a host picks its reply. It only ever picks one group of its candidates, so it cannot lie.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::search::Forced;
use super::{Clue, Game, Mark, Scoring};
use crate::{Decision, Group};

/// Who answers the guesses.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Host {
    /// Keeps this secret.
    Honest(String),
    /// Absurdle's rule: keeps the largest group of secrets.
    Greedy,
    /// Keeps the group that forces the most guesses, as far as about a second of search can prove.
    Perfect,
}

pub(super) type Groups<'a> = BTreeMap<Vec<Mark>, Vec<&'a str>>;

pub(super) fn group_by_marks<'a>(
    guess: &str,
    words: impl IntoIterator<Item = &'a str>,
    scoring: Scoring,
) -> Groups<'a> {
    let mut groups = Groups::new();
    for word in words {
        groups.entry(scoring.marks(guess, word)).or_default().push(word);
    }
    groups
}

/// The greedy host keeps the group that ranks highest.
pub(super) fn greedy_rank(marks: &[Mark], size: usize) -> (usize, Reverse<usize>, Reverse<usize>, Reverse<&[Mark]>) {
    let fewest = |wanted| Reverse(marks.iter().filter(|&&mark| mark == wanted).count());
    (size, fewest(Mark::Right), fewest(Mark::Misplaced), Reverse(marks))
}

/// The reply that a host picked, and why.
#[derive(Debug, Clone)]
pub(super) struct Pick {
    pub(super) marks: Vec<Mark>,
    rule: &'static str,
    forced: BTreeMap<Vec<Mark>, Forced>,
}

impl Game {
    pub(super) fn choose(&self, guess: &str, groups: &Groups) -> Pick {
        let forced = if self.host == Host::Perfect { self.look_ahead(guess, groups) } else { BTreeMap::new() };
        let mut ranked: Vec<_> = groups
            .iter()
            .map(|(marks, words)| {
                let (size, right, misplaced, marks) = greedy_rank(marks, words.len());
                (forced.get(marks.0).map(|forced| forced.guesses), size, right, misplaced, marks)
            })
            .collect();
        ranked.sort_unstable();
        let best = ranked.pop().expect("a game always has a candidate");
        let rule = match ranked.last() {
            _ if matches!(self.host, Host::Honest(_)) => "holds the secret",
            None => "the only group",
            Some(next) if next.0 < best.0 => "forces the most guesses",
            Some(next) if next.1 < best.1 && best.0.is_some() => "a tie on guesses forced, so the largest group",
            Some(next) if next.1 < best.1 => "the largest group",
            Some(next) if next.2 < best.2 => "a tie on size, so the fewest right spots",
            Some(next) if next.3 < best.3 => "a tie on size and right spots, so the fewest misplaced letters",
            Some(_) => "a tie on all counts, so the lowest marks from the left",
        };
        Pick { marks: best.4.0.to_vec(), rule, forced }
    }
}

impl Pick {
    /// `fitting` must hold a word that fits `clue`.
    pub(super) fn explain(&self, clue: &Clue, fitting: Vec<&str>, scoring: Scoring) -> Decision {
        let describe = |(marks, words): (Vec<Mark>, Vec<&str>)| {
            let reply = Clue::new(clue.guess(), words[0], scoring).result();
            let group = Group::new(reply, words.into_iter().map(str::to_owned).collect());
            match self.forced.get(&marks) {
                Some(forced) => Group { forces: Some(forced.guesses), proven: forced.proven, ..group },
                None => group,
            }
        };
        let groups = group_by_marks(clue.guess(), fitting, scoring).into_iter().map(describe).collect();
        Decision::new(groups, &clue.result(), self.rule)
    }
}
