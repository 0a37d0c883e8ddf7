//! How a guess splits the words that are left.

use std::cmp::Reverse;

use crate::wordle::Position;
use crate::wordle::rules::group_by_marks;

/// The groups that one guess makes. The words of a group all give the same reply, so many small groups are good.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Split {
    groups: usize,
    likely_group_sizes: Vec<usize>,
}

impl Split {
    /// `likely` is `position` with only its likely words.
    pub(super) fn new(guess: &str, position: &Position, likely: &Position) -> Self {
        let groups_of = |position| group_by_marks(guess, Position::candidates(position), likely.rules().scoring);
        let mut likely_group_sizes: Vec<usize> = groups_of(likely).values().map(Vec::len).collect();
        likely_group_sizes.sort_unstable_by_key(|&size| Reverse(size));
        Self { groups: groups_of(position).len(), likely_group_sizes }
    }

    /// How many different replies the guess could get, over all the words that fit.
    pub fn groups(&self) -> usize {
        self.groups
    }

    /// How many [likely](crate::wordle::Candidate::is_likely) words each group has, largest first. Groups that have
    /// none are left out.
    pub fn likely_group_sizes(&self) -> &[usize] {
        &self.likely_group_sizes
    }
}
