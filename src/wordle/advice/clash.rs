//! Saying why a clue cannot be right.

use std::collections::BTreeSet;
use std::fmt;

use super::slips::{Slip, likeliest_slips};
use crate::prose::listed;
use crate::wordle::{Clue, Position, PositionError};
use crate::words::printable;

/// Finding the fewest clues that clash tries every subset of them, so it is done only up to this many.
const MAX_CLUES_TO_NARROW: usize = 12;

/// Why a clue was not taken. It displays with the fewest clues that clash, and the likeliest slip if there is one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clash(ClashReason);

#[derive(Debug, Clone, PartialEq, Eq)]
enum ClashReason {
    WrongLength(PositionError),
    AlreadyWon,
    NoWordFits { clues: Vec<Clue>, slips: Vec<Slip> },
}

impl Clash {
    pub(super) fn wrong_length(clue: Clue, length: usize) -> Self {
        Self(ClashReason::WrongLength(PositionError::WrongLength { clue, length }))
    }

    pub(super) fn already_won() -> Self {
        Self(ClashReason::AlreadyWon)
    }

    /// No candidate of `start` fits all of `clues`, though some fit all but the last.
    pub(super) fn no_word_fits(start: &Position, clues: &[Clue]) -> Self {
        Self(ClashReason::NoWordFits {
            clues: fewest_that_clash(start, clues),
            slips: likeliest_slips(start, clues, 0.0),
        })
    }

    /// The fewest clues that no word fits together. Empty if the clue was refused for another reason.
    pub fn clues(&self) -> &[Clue] {
        if let ClashReason::NoWordFits { clues, .. } = &self.0 { clues } else { &[] }
    }

    /// Up to three corrections of one mark that would let some word fit, likeliest first.
    pub fn slips(&self) -> &[Slip] {
        if let ClashReason::NoWordFits { slips, .. } = &self.0 { slips } else { &[] }
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (clues, slips) = match &self.0 {
            ClashReason::WrongLength(error) => return error.fmt(f),
            ClashReason::AlreadyWon => return f.write_str("the game is already won"),
            ClashReason::NoWordFits { clues, slips } => (clues, slips),
        };
        let mut text = format!("no word fits {}", listed(clues, "and"));
        if let Some(slip) = slips.first() {
            text += &format!("; was it {slip}?");
        }
        f.write_str(&printable(&text))
    }
}

impl std::error::Error for Clash {}

/// A set of clues, with a bit for each turn.
type ClueSet = u32;

fn fewest_that_clash(start: &Position, clues: &[Clue]) -> Vec<Clue> {
    if clues.len() > MAX_CLUES_TO_NARROW {
        return clues.to_vec();
    }
    let scoring = start.rules().scoring;
    let clues_ruling_out = |secret: &str| -> ClueSet {
        (0..clues.len()).filter(|&turn| !clues[turn].fits(secret, scoring)).map(|turn| 1 << turn).sum()
    };
    let ruling_out_each_secret: BTreeSet<ClueSet> = start.candidates().map(clues_ruling_out).collect();
    let rules_out_every_secret = |set: &ClueSet| ruling_out_each_secret.iter().all(|ruling_out| ruling_out & set != 0);

    let every_clue: ClueSet = (1 << clues.len()) - 1;
    let smallest = (1..=every_clue).filter(rules_out_every_secret).min_by_key(|set| set.count_ones());
    let smallest = smallest.unwrap_or(every_clue);
    (0..clues.len()).filter(|turn| smallest & (1 << turn) != 0).map(|turn| clues[turn].clone()).collect()
}
