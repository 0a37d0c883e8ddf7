//! How a host picks its reply. It only ever picks one of the partitions, so it cannot lie.

use std::collections::BTreeMap;

use crate::hangman::brief::max_partition;
use crate::hangman::rules::GreedyRank;
use crate::hangman::search::{self, Opponent, Purpose, SearchRequest};
use crate::{Decision, Effort, Group, Random};

// The rules that can decide the answer to a letter and to a whole word alike.
const NO_CHOICE: &str = "the only partition";
const HOLDS_THE_SECRET: &str = "holds the word picked at the start";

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
    /// The opponent that a search must plan for.
    pub(super) fn opponent(self) -> Opponent {
        match self {
            Self::Greedy => Opponent::Greedy,
            // An honest host may happen to hold the worst word, which is as bad for the player as a perfect host.
            Self::Perfect | Self::Honest => Opponent::Perfect,
        }
    }

    /// Chooses among the `partitions` that a guessed letter makes of the candidates. `old_hint` and `misses_left` are
    /// from before the guess. If a `secret` is given, the host keeps to it.
    pub(super) fn answer_letter(
        self,
        partitions: BTreeMap<String, Vec<String>>,
        old_hint: &str,
        misses_left: usize,
        secret: Option<&String>,
        random: &mut Random,
    ) -> Decision {
        let mut groups: Vec<Group> = partitions.into_iter().map(|(hint, words)| Group::new(hint, words)).collect();

        // Step 1. Shortlist the groups that this kind of host would keep.
        if self == Self::Perfect {
            note_forced_misses(&mut groups, old_hint, misses_left);
        }
        let most_forced = groups.iter().filter_map(Group::forces).max();
        let is_shortlisted = |group: &Group| match self {
            Self::Greedy => true,
            Self::Perfect => group.forces == most_forced,
            Self::Honest => secret.is_none_or(|secret| group.words.contains(secret)),
        };
        let shortlist: BTreeMap<String, Vec<&str>> = groups
            .iter()
            .filter(|group| is_shortlisted(group))
            .map(|group| (group.reply.clone(), group.words().collect()))
            .collect();

        // Step 2. The brief's rule picks from the shortlist.
        let hint = max_partition(&shortlist, random).expect("a game always has a candidate").to_owned();

        // Step 3. Name the rule that decided.
        let rule = match self {
            _ if groups.len() == 1 => NO_CHOICE,
            Self::Honest => HOLDS_THE_SECRET,
            Self::Perfect if shortlist.len() == 1 => "forces the most misses",
            Self::Perfect | Self::Greedy => self.deciding_greedy_rule(&shortlist, &hint),
        };
        Decision::new(groups, &hint, rule)
    }

    /// Answers a `guess` at the whole word. The chosen reply is the guess itself for yes, and `old_hint` for no.
    pub(super) fn answer_word(
        self,
        guess: &str,
        candidates: Vec<String>,
        old_hint: &str,
        secret: Option<&String>,
    ) -> Decision {
        let (matching, others): (Vec<String>, Vec<String>) = candidates.into_iter().partition(|word| word == guess);
        let (is_right, rule) = if matching.is_empty() {
            (false, NO_CHOICE)
        } else if others.is_empty() {
            (true, NO_CHOICE)
        } else if self == Self::Honest {
            (secret.is_some_and(|secret| secret == guess), HOLDS_THE_SECRET)
        } else {
            (false, "another word still fits")
        };
        let mut groups = vec![Group::new(guess.to_owned(), matching), Group::new(old_hint.to_owned(), others)];
        groups.retain(|group| !group.words.is_empty());
        Decision::new(groups, if is_right { guess } else { old_hint }, rule)
    }

    /// Says which step of the brief's rule preferred the `chosen` hint to the rest of the `shortlist`.
    fn deciding_greedy_rule(self, shortlist: &BTreeMap<String, Vec<&str>>, chosen: &str) -> &'static str {
        let best = GreedyRank::of_hint(chosen, shortlist[chosen].len());
        let rivals: Vec<GreedyRank> = shortlist
            .iter()
            .filter(|(hint, _)| *hint != chosen)
            .map(|(hint, words)| GreedyRank::of_hint(hint, words.len()))
            .collect();
        if rivals.contains(&best) {
            "a full tie, so drawn at random"
        } else if rivals.iter().any(|rival| rival.words_kept == best.words_kept) {
            "a tie on size, so the fewest letters revealed"
        } else if self == Self::Perfect {
            "a tie on misses forced, so the largest partition"
        } else {
            "the largest partition"
        }
    }
}

/// Searches each group, and notes on it the misses that it forces, counting no further than `misses_left`.
fn note_forced_misses(groups: &mut [Group], old_hint: &str, misses_left: usize) {
    // The group that leaves the hint unchanged makes this guess a miss, on top of those that it forces later.
    let immediate_misses = |group: &Group| if group.reply == old_hint { 1 } else { 0 };
    let requests: Vec<SearchRequest> = groups
        .iter()
        .map(|group| SearchRequest {
            words: group.words().collect(),
            purpose: Purpose::ValueUpTo(misses_left - immediate_misses(group)),
        })
        .collect();
    let solutions = search::solve_all(&requests, Opponent::Perfect, &Effort::quick());
    for (group, solution) in groups.iter_mut().zip(solutions) {
        group.forces = Some(immediate_misses(group) + solution.misses());
        group.proven = solution.is_proven();
    }
}
