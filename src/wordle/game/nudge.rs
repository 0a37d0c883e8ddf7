//! Clues that stop short of the answer.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::wordle::{Clue, Mark};

/// A fact about the secret, from [`Game::give_nudge`](super::Game::give_nudge). It displays as a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Nudge {
    /// The word has this letter somewhere.
    Has(char),
    /// The word has a letter in a certain spot.
    At {
        /// The spot, from 0.
        spot: usize,
        /// The letter.
        letter: char,
    },
    /// The word does not have this letter.
    Lacks(char),
}

impl Nudge {
    pub(super) fn fits(self, word: &str) -> bool {
        match self {
            Self::Has(letter) => word.contains(letter),
            Self::At { spot, letter } => word.chars().nth(spot) == Some(letter),
            Self::Lacks(letter) => !word.contains(letter),
        }
    }
}

impl fmt::Display for Nudge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Has(letter) => write!(f, "The word has the letter {letter}."),
            Self::At { spot, letter } => write!(f, "Letter {} is {letter}.", spot + 1),
            Self::Lacks(letter) => write!(f, "The word has no {letter}."),
        }
    }
}

/// The next thing to tell: a new letter; failing that, the spot of a known one; failing that, a letter that is absent.
///
/// Among nudges of one kind it picks the one that is true of the most of `host_words`, so that a cheating host gives up
/// little. Ties go to the one that is true of the most of `player_words`, which is the gentlest.
pub fn next_nudge(clues: &[Clue], given: &[Nudge], host_words: &[&str], player_words: &[&str]) -> Option<Nudge> {
    let known = KnownLetters::new(host_words.first()?.chars().count(), clues, given);
    let host_counts = LetterCounts::new(host_words);
    let player_counts = LetterCounts::new(player_words);
    let new_letters = || player_counts.words_having.keys().copied().filter(|letter| !known.letters.contains(letter));
    let gentlest = |nudges: &mut dyn Iterator<Item = Nudge>| {
        let possible = nudges.filter(|&nudge| host_counts.true_of(nudge) > 0);
        possible.max_by_key(|&nudge| (host_counts.true_of(nudge), player_counts.true_of(nudge), Reverse(nudge)))
    };

    // The player must have something left to find: at least one more letter, or two more spots.
    let open_spots = known.open_spots().count();
    let untold_letters = open_spots.saturating_sub(known.unplaced_letters().count());
    if untold_letters >= 2
        && let Some(nudge) = gentlest(&mut new_letters().map(Nudge::Has))
    {
        return Some(nudge);
    }
    if open_spots > 2
        && let Some(nudge) = gentlest(&mut known.placements_worth_telling(clues).into_iter())
    {
        return Some(nudge);
    }
    gentlest(&mut new_letters().map(Nudge::Lacks).filter(|&nudge| player_counts.true_of(nudge) > 1))
}

/// Counts the words that a nudge is true of. An alphabet may have thousands of letters, so they are counted in one pass.
struct LetterCounts<'a> {
    words: &'a [&'a str],
    words_having: BTreeMap<char, usize>,
}

impl<'a> LetterCounts<'a> {
    fn new(words: &'a [&'a str]) -> Self {
        let mut words_having = BTreeMap::new();
        for word in words {
            for (offset, letter) in word.char_indices() {
                if !word[..offset].contains(letter) {
                    *words_having.entry(letter).or_default() += 1;
                }
            }
        }
        Self { words, words_having }
    }

    fn true_of(&self, nudge: Nudge) -> usize {
        let having = |letter| self.words_having.get(&letter).copied().unwrap_or(0);
        match nudge {
            Nudge::Has(letter) => having(letter),
            Nudge::Lacks(letter) => self.words.len() - having(letter),
            Nudge::At { .. } => self.words.iter().filter(|word| nudge.fits(word)).count(),
        }
    }
}

/// What the player has been shown to be in the word.
struct KnownLetters {
    by_spot: Vec<Option<char>>,
    letters: BTreeSet<char>,
}

impl KnownLetters {
    fn new(length: usize, clues: &[Clue], given: &[Nudge]) -> Self {
        let mut known = Self { by_spot: vec![None; length], letters: BTreeSet::new() };
        for (spot, (letter, mark)) in clues.iter().flat_map(|clue| clue.tiles().enumerate()) {
            match mark {
                Mark::Right => known.learn(Nudge::At { spot, letter }),
                Mark::Misplaced => known.learn(Nudge::Has(letter)),
                Mark::Absent => {}
            }
        }
        given.iter().for_each(|&nudge| known.learn(nudge));
        known
    }

    fn learn(&mut self, fact: Nudge) {
        if let Nudge::At { spot, letter } = fact {
            self.by_spot[spot] = Some(letter);
        }
        if let Nudge::At { letter, .. } | Nudge::Has(letter) = fact {
            self.letters.insert(letter);
        }
    }

    fn open_spots(&self) -> impl Iterator<Item = usize> {
        (0..self.by_spot.len()).filter(|&spot| self.by_spot[spot].is_none())
    }

    fn unplaced_letters(&self) -> impl Iterator<Item = char> {
        self.letters.iter().copied().filter(|&letter| !self.by_spot.contains(&Some(letter)))
    }

    /// Each spot where an unplaced letter may be, unless the player can already tell that it has only one.
    fn placements_worth_telling(&self, clues: &[Clue]) -> Vec<Nudge> {
        let mut placements = Vec::new();
        for letter in self.unplaced_letters() {
            let was_tried_at = |spot| clues.iter().any(|clue| clue.guess().chars().nth(spot) == Some(letter));
            let spots: Vec<usize> = self.open_spots().filter(|&spot| !was_tried_at(spot)).collect();
            if spots.len() > 1 {
                placements.extend(spots.into_iter().map(|spot| Nudge::At { spot, letter }));
            }
        }
        placements
    }
}
