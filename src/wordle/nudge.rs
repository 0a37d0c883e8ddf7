//! Clues that stop short of the answer.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;

use super::{Clue, Mark};

/// A fact about the secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Nudge {
    Has(char),
    At(usize, char),
    Lacks(char),
}

impl Nudge {
    pub fn fits(self, word: &str) -> bool {
        match self {
            Self::Has(letter) => word.contains(letter),
            Self::At(at, letter) => word.chars().nth(at) == Some(letter),
            Self::Lacks(letter) => !word.contains(letter),
        }
    }

    /// The next thing to tell: a new letter, else the spot of a known one, else a letter that is not there.
    ///
    /// It is true of as many of the `host`'s words as can be, and then of as many as can be of those that are
    /// `fitting` for the player, which makes it the gentlest.
    pub fn next(clues: &[Clue], told: &[Self], host: &[String], fitting: &[&str]) -> Option<Self> {
        let known = Known::new(host.first()?.chars().count(), clues, told);
        let letters: BTreeSet<char> = fitting.iter().flat_map(|word| word.chars()).collect();
        let new = || letters.iter().copied().filter(|letter| !known.letters.contains(letter));
        let true_of = |nudge: Self| fitting.iter().filter(|word| nudge.fits(word)).count();

        // Two letters always stay untold, or two spots, so that the player has something left to find.
        let has = new().filter(|_| known.open_spots().count() >= known.unplaced().count() + 2).map(Self::Has);
        let at = known.unplaced().filter(|_| known.open_spots().count() > 2).flat_map(|letter| {
            let is_tried = |at| clues.iter().any(|clue| clue.guess().chars().nth(at) == Some(letter));
            let spots: Vec<usize> = known.open_spots().filter(|&at| !is_tried(at)).collect();
            let is_news = spots.len() > 1;
            spots.into_iter().filter(move |_| is_news).map(move |at| Self::At(at, letter))
        });
        let lacks = new().map(Self::Lacks).filter(|&nudge| true_of(nudge) > 1);

        let gentlest = |nudges: Vec<Self>| {
            let kept = nudges.into_iter().map(|nudge| (host.iter().filter(|word| nudge.fits(word)).count(), nudge));
            kept.filter(|&(kept, _)| kept > 0).max_by_key(|&(kept, nudge)| (kept, true_of(nudge), Reverse(nudge)))
        };
        [has.collect(), at.collect(), lacks.collect()].into_iter().find_map(gentlest).map(|(_, nudge)| nudge)
    }
}

impl fmt::Display for Nudge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Has(letter) => write!(f, "The word has the letter {letter}."),
            Self::At(at, letter) => write!(f, "Letter {} is {letter}.", at + 1),
            Self::Lacks(letter) => write!(f, "The word has no {letter}."),
        }
    }
}

/// What the player has been shown to be in the word.
struct Known {
    spots: Vec<Option<char>>,
    letters: BTreeSet<char>,
}

impl Known {
    fn new(length: usize, clues: &[Clue], told: &[Nudge]) -> Self {
        let marked = clues.iter().flat_map(|clue| clue.tiles().enumerate()).map(|(at, (letter, mark))| match mark {
            Mark::Right => Nudge::At(at, letter),
            Mark::Misplaced => Nudge::Has(letter),
            Mark::Absent => Nudge::Lacks(letter),
        });
        let mut known = Self { spots: vec![None; length], letters: BTreeSet::new() };
        for fact in marked.chain(told.iter().copied()) {
            if let Nudge::At(at, letter) = fact {
                known.spots[at] = Some(letter);
            }
            if let Nudge::At(_, letter) | Nudge::Has(letter) = fact {
                known.letters.insert(letter);
            }
        }
        known
    }

    fn open_spots(&self) -> impl Iterator<Item = usize> {
        (0..self.spots.len()).filter(|&at| self.spots[at].is_none())
    }

    fn unplaced(&self) -> impl Iterator<Item = char> {
        self.letters.iter().copied().filter(|&letter| !self.spots.contains(&Some(letter)))
    }
}
