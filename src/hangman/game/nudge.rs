//! Nudges: clues that stop short of the answer.

use std::fmt;

use crate::prose::listed;

/// A clue that stops short of the answer, from [`Game::give_nudge`](super::Game::give_nudge). It displays as a sentence for the player.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Nudge {
    /// A blank holds one of a few letters, as in "Letter 2 is a, e or o."
    #[non_exhaustive]
    OneOf {
        /// The index of the blank among the characters of the hint, from 0.
        spot: usize,
        /// The letters that it may hold, sorted. There are two or three.
        letters: Vec<char>,
        /// Which letter of the secret it is, from 1. The spaces and punctuation of a phrase are not counted.
        letter_number: usize,
        /// Whether the blank is the last character of the hint.
        ends_hint: bool,
    },
    /// The word has none of a few letters, as in "There is no n, s or t."
    #[non_exhaustive]
    NoneOf {
        /// The letters that are ruled out, sorted.
        letters: Vec<char>,
    },
}

impl Nudge {
    /// Whether the nudge leaves `word` possible, as the word of a board that begins at spot `start`.
    pub(super) fn allows(&self, word: &str, start: usize) -> bool {
        match self {
            Self::OneOf { spot, letters, .. } => {
                let letter_there = spot.checked_sub(start).and_then(|index| word.chars().nth(index));
                // If the word has no letter there, the nudge is about another word of the phrase.
                letter_there.is_none_or(|letter| letters.contains(&letter))
            }
            Self::NoneOf { letters } => !word.contains(letters.as_slice()),
        }
    }

    pub(super) fn narrows(&self, blank: usize) -> bool {
        matches!(self, Self::OneOf { spot, .. } if *spot == blank)
    }

    pub(super) fn offers(&self, letter: char) -> bool {
        matches!(self, Self::OneOf { letters, .. } if letters.contains(&letter))
    }
}

impl fmt::Display for Nudge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::OneOf { letters, .. } | Self::NoneOf { letters }) = self;
        let letters = listed(letters.iter(), "or");
        match self {
            Self::OneOf { letter_number: 1, .. } => write!(f, "The first letter is {letters}."),
            Self::OneOf { ends_hint: true, .. } => write!(f, "The last letter is {letters}."),
            Self::OneOf { letter_number, .. } => write!(f, "Letter {letter_number} is {letters}."),
            Self::NoneOf { .. } => write!(f, "There is no {letters}."),
        }
    }
}
