//! Saying why a clue cannot be right.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::wordle::{Clue, Mark, Position, PositionError, Scoring};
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

/// One mark that may have been copied wrongly, and its correction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slip {
    turn: usize,
    spot: usize,
    corrected: Clue,
}

impl Slip {
    /// Which clue has the mark, from 0.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Which letter of that clue has it, from 0.
    pub fn spot(&self) -> usize {
        self.spot
    }

    /// The clue with that mark corrected.
    pub fn corrected(&self) -> &Clue {
        &self.corrected
    }
}

/// As in `crane=-y--g, with letter 2 (r) misplaced`.
impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, mark) = self.corrected.tiles().nth(self.spot).ok_or(fmt::Error)?;
        let mark = match mark {
            Mark::Right => "in the right spot",
            Mark::Misplaced => "misplaced",
            Mark::Absent => "absent",
        };
        write!(f, "{}, with letter {} ({letter}) {mark}", self.corrected, self.spot + 1)
    }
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
        Self(ClashReason::NoWordFits { clues: fewest_that_clash(start, clues), slips: likeliest_slips(start, clues) })
    }

    /// The fewest clues that no word fits together. Empty if the clue was refused for another reason.
    pub fn clues(&self) -> &[Clue] {
        if let ClashReason::NoWordFits { clues, .. } = &self.0 { clues } else { &[] }
    }

    /// The corrections of one mark that would let some word fit, likeliest first.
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
        let mut names: Vec<String> = clues.iter().map(Clue::to_string).collect();
        let last = names.pop().unwrap_or_default();
        let mut text = if names.is_empty() {
            format!("no word fits {last}")
        } else {
            format!("no word fits {} and {last}", names.join(", "))
        };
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

/// A mark of one clue, changed to another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MarkChange {
    turn: usize,
    spot: usize,
    mark: Mark,
}

/// The changes of one mark that let some secret fit, ordered by the weight of the secrets that they let in.
fn likeliest_slips(start: &Position, clues: &[Clue]) -> Vec<Slip> {
    let mut weight_let_in: BTreeMap<MarkChange, f64> = BTreeMap::new();
    for secret in start.weighted_candidates() {
        // Nobody mistakes a win for anything else.
        let was_guessed = clues.iter().any(|clue| clue.guess() == secret.word && !clue.is_win());
        if !was_guessed && let Some(change) = only_change_needed(secret.word, clues, start.rules().scoring) {
            *weight_let_in.entry(change).or_default() += secret.weight;
        }
    }
    let mut changes: Vec<(MarkChange, f64)> = weight_let_in.into_iter().collect();
    changes.sort_by(|(_, weight), (_, other_weight)| weight.total_cmp(other_weight));
    let as_slip = |MarkChange { turn, spot, mark }| Slip { turn, spot, corrected: clues[turn].with_mark(spot, mark) };
    changes.into_iter().rev().map(|(change, _)| as_slip(change)).collect()
}

/// The one mark that has to change for `secret` to fit all the clues. `None` if none has to, or several.
fn only_change_needed(secret: &str, clues: &[Clue], scoring: Scoring) -> Option<MarkChange> {
    let mut needed = None;
    for (turn, clue) in clues.iter().enumerate() {
        for (spot, mark) in scoring.marks(clue.guess(), secret).into_iter().enumerate() {
            if mark != clue.marks()[spot] {
                if needed.is_some() {
                    return None;
                }
                needed = Some(MarkChange { turn, spot, mark });
            }
        }
    }
    needed
}
