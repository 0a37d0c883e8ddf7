//! How much of the host's decisions a player sees.

use crate::words::GameLists;
use crate::{Decision, Group};

/// How many words of each group the details show, unless all are asked for.
pub const WORDS_IN_A_SAMPLE: usize = 5;

/// From least to most. The saved settings use these names.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Details {
    #[default]
    Off,
    /// Each group that the host could have kept, with its first few words.
    FirstWords,
    AllWords,
}

impl Details {
    /// Each group of a `decision`, with the words to show for it.
    pub fn groups_shown<'a>(self, decision: &'a Decision, lists: &GameLists) -> Vec<(&'a Group, Vec<String>)> {
        let fitting: Vec<&str> = decision.groups().iter().flat_map(Group::words).collect();
        let words_shown = |group: &Group| match self {
            Self::AllWords => lists.spellings(group.words()),
            _ => lists.sample(&Vec::from_iter(group.words()), &fitting, WORDS_IN_A_SAMPLE),
        };
        decision.groups().iter().map(|group| (group, words_shown(group))).collect()
    }

    /// Turns the details on, unless they already are.
    pub fn turn_on(&mut self) {
        *self = (*self).max(Self::FirstWords);
    }
}
