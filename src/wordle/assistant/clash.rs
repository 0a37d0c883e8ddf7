//! Saying why a clue cannot be right.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Entry;
use crate::wordle::{Clue, Mark, Scoring};
use crate::words::printable;

/// Among more clues than this, the fewest that clash are not sought.
const MOST_CLUES: usize = 12;

/// Why a clue was not taken. It names the fewest clues that clash, and a single mark that would mend them, if any.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", printable(.0))]
pub struct Clash(pub(super) String);

impl Clash {
    /// No secret fits all of `clues`, though one fits all but the last.
    pub(super) fn among(clues: &[Clue], secrets: &[&Entry], scoring: Scoring) -> Self {
        let clashing: Vec<String> = fewest(clues, secrets, scoring).iter().map(|clue| clue.to_string()).collect();
        let mut text = match &clashing[..] {
            [earlier @ .., last] if !earlier.is_empty() => format!("no word fits {} and {last}", earlier.join(", ")),
            _ => format!("no word fits {}", clashing.concat()),
        };
        if let Some(slip) = likeliest_slip(clues, secrets, scoring) {
            text += &format!("; {slip}");
        }
        Self(text)
    }
}

fn fewest<'a>(clues: &'a [Clue], secrets: &[&Entry], scoring: Scoring) -> Vec<&'a Clue> {
    if clues.len() > MOST_CLUES {
        return clues.iter().collect();
    }
    // Sets of clues are bits. A set clashes when it has, for every secret, a clue that rules it out.
    let ruled_out_by = |secret: &&Entry| {
        clues.iter().rev().fold(0u32, |set, clue| set << 1 | u32::from(!clue.fits(&secret.word, scoring)))
    };
    let reasons: BTreeSet<u32> = secrets.iter().map(ruled_out_by).collect();
    let clashing = (1..1u32 << clues.len()).filter(|set| reasons.iter().all(|reason| reason & set != 0));
    let set = clashing.min_by_key(|set| set.count_ones()).unwrap_or(u32::MAX);
    clues.iter().enumerate().filter(|(turn, _)| set >> turn & 1 == 1).map(|(_, clue)| clue).collect()
}

/// The change of one mark that lets in the likeliest words, as a question.
fn likeliest_slip(clues: &[Clue], secrets: &[&Entry], scoring: Scoring) -> Option<String> {
    let mut slips: BTreeMap<(usize, usize, Mark), (f64, &str)> = BTreeMap::new();
    for secret in secrets {
        let mut differences = clues.iter().enumerate().flat_map(|(turn, clue)| {
            let marks = scoring.marks(clue.guess(), &secret.word).into_iter().enumerate();
            marks.filter(|&(at, mark)| mark != clue.marks()[at]).map(move |(at, mark)| (turn, at, mark))
        });
        // Nobody mistakes a win for anything else.
        let was_guessed = clues.iter().any(|clue| clue.guess() == &*secret.word && !clue.is_win());
        if let (Some(slip), None, false) = (differences.next(), differences.next(), was_guessed) {
            slips.entry(slip).or_insert((0.0, &secret.word)).0 += secret.weight;
        }
    }
    let ((turn, at, mark), (_, secret)) = slips.into_iter().max_by(|a, b| a.1.0.total_cmp(&b.1.0))?;
    let mended = Clue::new(clues[turn].guess(), secret, scoring);
    let letter = mended.guess().chars().nth(at)?;
    let mark = match mark {
        Mark::Right => "in the right spot",
        Mark::Misplaced => "misplaced",
        Mark::Absent => "absent",
    };
    Some(format!("was it {mended}, with letter {} ({letter}) {mark}?", at + 1))
}
