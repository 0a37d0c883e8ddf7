//! A set of a subproblem's guesses, as bits.

use super::{GuessIndex, LANES};
use crate::search::set_bits;

/// Some of the guesses of a subproblem.
pub struct GuessSet {
    /// For each block, a bit for each lane that is in the set.
    pub lanes: Vec<u64>,
}

impl GuessSet {
    pub fn contains(&self, guess: GuessIndex) -> bool {
        self.lanes[guess as usize / LANES] & (1 << (guess as usize % LANES)) != 0
    }

    pub fn len(&self) -> usize {
        self.lanes.iter().map(|lanes| lanes.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        // Unlike `all`, a fold has no early exit, so it becomes vector instructions.
        self.lanes.iter().fold(0, |any, lanes| any | lanes) == 0
    }

    /// The guesses, in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = GuessIndex> {
        let blocks = self.lanes.iter().enumerate();
        blocks.flat_map(|(block, &lanes)| set_bits(lanes).map(move |lane| (block * LANES + lane) as GuessIndex))
    }
}
