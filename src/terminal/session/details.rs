//! How much of the host's decisions a player sees.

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
    /// The most words to show for one group.
    pub fn words_shown(self) -> usize {
        if self == Self::AllWords { usize::MAX } else { WORDS_IN_A_SAMPLE }
    }

    /// Turns the details on, unless they already are.
    pub fn turn_on(&mut self) {
        *self = (*self).max(Self::FirstWords);
    }
}
