//! How a host picks its reply. It only ever picks one group of its candidates, so it cannot lie.

use std::collections::BTreeMap;

use super::Game;
use crate::wordle::rules::{GreedyRank, Groups, group_by_marks};
use crate::wordle::search::ForcedGuesses;
use crate::wordle::{Clue, Mark, Scoring};
use crate::{Decision, Effort, Group};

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

/// The reply that a host picked, and why.
#[derive(Debug, Clone)]
pub struct HostChoice {
    pub marks: Vec<Mark>,
    rule: &'static str,
    /// What each reply would force. Empty unless the host looked ahead.
    forced: BTreeMap<Vec<Mark>, ForcedGuesses>,
}

/// A host gives the reply with the greatest rank. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ReplyRank<'a> {
    /// `None` unless the host looked ahead.
    guesses_forced: Option<usize>,
    greedy: GreedyRank<'a>,
    marks: &'a [Mark],
}

impl ReplyRank<'_> {
    /// Why this reply was preferred to the next best.
    fn rule_that_beats(&self, next_best: &Self) -> &'static str {
        if self.guesses_forced != next_best.guesses_forced {
            "forces the most guesses"
        } else if self.greedy.size != next_best.greedy.size {
            match self.guesses_forced {
                Some(_) => "a tie on guesses forced, so the largest group",
                None => "the largest group",
            }
        } else if self.greedy.fewest_right != next_best.greedy.fewest_right {
            "a tie on size, so the fewest right spots"
        } else if self.greedy.fewest_misplaced != next_best.greedy.fewest_misplaced {
            "a tie on size and right spots, so the fewest misplaced letters"
        } else {
            "a tie on all counts, so the lowest marks from the left"
        }
    }
}

impl Game {
    /// `groups` are the host's candidates, by their reply to `guess`.
    pub(super) fn choose_reply(&self, guess: &str, groups: &Groups) -> HostChoice {
        let forced = if self.host == Host::Perfect { self.look_ahead(guess, groups) } else { BTreeMap::new() };
        let mut ranks = Vec::new();
        for (marks, words) in groups {
            let guesses_forced = forced.get(marks).map(|forced| forced.guesses);
            ranks.push(ReplyRank { guesses_forced, greedy: GreedyRank::new(marks, words.len()), marks });
        }
        ranks.sort_unstable();
        let best = ranks.pop().expect("a game always has a candidate");
        let rule = match (&self.host, ranks.last()) {
            (Host::Honest(_), _) => "holds the secret",
            (_, None) => "the only group",
            (_, Some(next_best)) => best.rule_that_beats(next_best),
        };
        HostChoice { marks: best.marks.to_vec(), rule, forced }
    }

    fn look_ahead(&self, guess: &str, groups: &Groups) -> BTreeMap<Vec<Mark>, ForcedGuesses> {
        let words: Vec<&[&str]> = groups.values().map(Vec::as_slice).collect();
        let forced = match self.position() {
            Ok(position) => position.forced_guesses(guess, &words, &Effort::quick()),
            // There are too many words to search, so every group ties and the greedy rule decides.
            Err(_) => vec![ForcedGuesses { guesses: 0, proven: false }; words.len()],
        };
        groups.keys().cloned().zip(forced).collect()
    }
}

impl HostChoice {
    /// The choice as the player may see it. `fitting` are the words that fitted before `clue`, and one fits it too.
    pub fn explain(&self, clue: &Clue, fitting: Vec<&str>, scoring: Scoring) -> Decision {
        let mut groups = Vec::new();
        for (marks, words) in group_by_marks(clue.guess(), fitting, scoring) {
            let reply = Clue::new(clue.guess(), words[0], scoring).result();
            let mut group = Group::new(reply, words.into_iter().map(str::to_owned).collect());
            if let Some(forced) = self.forced.get(&marks) {
                group.forces = Some(forced.guesses);
                group.proven = forced.proven;
            }
            groups.push(group);
        }
        Decision::new(groups, &clue.result(), self.rule)
    }
}
