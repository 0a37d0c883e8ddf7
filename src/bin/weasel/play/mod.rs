//! What both front ends need around a game: its settings, saving it, and putting it into words.

pub mod challenge;
pub mod daily;
pub mod gallows;
pub mod hangman;
pub mod report;
pub mod share;
pub mod wordle;

use weasel_words::Random;

use crate::store::Store;

/// The settings that both games have.
#[derive(Clone)]
pub struct Shared {
    pub details: Details,
    pub seed: Option<u64>,
    /// `None` with `--no-save`.
    pub store: Option<Store>,
}

/// How much of the host's decisions to show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Details {
    Off,
    FirstWords,
    AllWords,
}

impl Shared {
    fn random(&self) -> Random {
        self.seed.map_or_else(Random::from_entropy, Random::from_seed)
    }

    /// Why saving failed, the first time that it does.
    pub fn take_warning(&self) -> Option<String> {
        self.store.as_ref()?.take_warning()
    }
}
