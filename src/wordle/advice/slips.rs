//! Finding the mark that a player most likely copied wrongly.

use std::collections::BTreeMap;
use std::fmt;

use crate::wordle::{Clue, Mark, Position, Scoring};
use crate::words::{Familiarity, WeightedWord};

/// More corrections than this are more trouble to read than the marks are to check.
pub const MAX_SLIPS: usize = 3;

/// One mark that may have been copied wrongly, and its correction. [`Assistant::fix`](super::Assistant::fix) takes it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slip {
    turn: usize,
    spot: usize,
    /// All the clues of the game, with the correction made.
    pub(super) clues: Vec<Clue>,
    likeliest_word: Option<String>,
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
        &self.clues[self.turn]
    }

    /// The likeliest secret after the correction, unless only offensive words would fit.
    pub fn likeliest_word(&self) -> Option<&str> {
        self.likeliest_word.as_deref()
    }
}

/// As in `crane=-y--g, with letter 2 (r) misplaced`.
impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, mark) = self.corrected().tiles().nth(self.spot).ok_or(fmt::Error)?;
        let mark = match mark {
            Mark::Right => "in the right spot",
            Mark::Misplaced => "misplaced",
            Mark::Absent => "absent",
        };
        write!(f, "{}, with letter {} ({letter}) {mark}", self.corrected(), self.spot + 1)
    }
}

/// A mark of one clue, changed to another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MarkChange {
    turn: usize,
    spot: usize,
    mark: Mark,
}

/// The secrets that would fit after one change.
#[derive(Default)]
struct SecretsLetIn<'a> {
    weight: f64,
    likeliest_inoffensive: Option<WeightedWord<'a>>,
}

/// The changes of one mark that let in the most weight of `start`'s secrets, and more than `weight_to_beat`.
///
/// Any slip is taken to be as likely as any other, so by Bayes' rule that weight is what makes one likelier.
pub fn likeliest_slips(start: &Position, clues: &[Clue], weight_to_beat: f64) -> Vec<Slip> {
    let mut let_in_by_change: BTreeMap<MarkChange, SecretsLetIn> = BTreeMap::new();
    let earlier_clues = &clues[..clues.len().saturating_sub(1)];
    for secret in start.likeliest_first() {
        // Had an earlier guess won, the game would not have gone on.
        if earlier_clues.iter().any(|clue| clue.guess() == secret.word) {
            continue;
        }
        let Some(change) = only_change_needed(secret.word, clues, start.rules().scoring) else { continue };
        let let_in = let_in_by_change.entry(change).or_default();
        let_in.weight += secret.weight;
        if start.familiarity(secret.word) != Familiarity::Offensive {
            let_in.likeliest_inoffensive.get_or_insert(secret);
        }
    }

    let mut changes: Vec<(MarkChange, SecretsLetIn)> = let_in_by_change.into_iter().collect();
    changes.retain(|(_, let_in)| let_in.weight > weight_to_beat);
    // Of two that are equally likely, the later mark comes first: the player has had less time to notice it.
    changes.reverse();
    changes.sort_by(|(_, one), (_, other)| other.weight.total_cmp(&one.weight));
    let as_slip = |(MarkChange { turn, spot, mark }, let_in): (MarkChange, SecretsLetIn)| {
        let mut clues = clues.to_vec();
        clues[turn] = clues[turn].with_mark(spot, mark);
        Slip { turn, spot, clues, likeliest_word: let_in.likeliest_inoffensive.map(|secret| secret.word.to_owned()) }
    };
    changes.into_iter().take(MAX_SLIPS).map(as_slip).collect()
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
