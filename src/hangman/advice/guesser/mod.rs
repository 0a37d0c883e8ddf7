//! Guessing a word that somebody honestly keeps. See `docs/hangman-play.md`.

mod habits;
mod lookahead;

use std::collections::BTreeMap;

use crate::Monitor;
use crate::words::{WeightedWord, WordList};

/// One word of a board that still has a blank. A phrase can have several.
pub struct UnsolvedWord<'a> {
    /// Its part of the board.
    pub board: &'a [char],
    /// The listed words that fit it, which may be none.
    pub fitting: Vec<WeightedWord<'a>>,
}

/// The letter to guess next.
pub struct LetterChoice {
    pub letter: char,
    /// The chance of going on to win. It is known only for a single word that some listed word fits.
    pub win_chance: Option<f64>,
}

/// The best letter that is not `settled`, which means already guessed or ruled out. There must be an `unsolved` word.
pub fn best_letter(
    words: &WordList,
    unsolved: &[UnsolvedWord],
    settled: &[char],
    misses_left: usize,
    monitor: &Monitor,
) -> Option<LetterChoice> {
    if let [only] = unsolved
        && !only.fitting.is_empty()
    {
        return lookahead::best_letter(&only.fitting, settled, misses_left, monitor);
    }
    let letter = safest_letter(words, unsolved, settled)?;
    Some(LetterChoice { letter, win_chance: None })
}

/// The letter that is least likely to be missing from all the `unsolved` words, taking them to be independent.
fn safest_letter(words: &WordList, unsolved: &[UnsolvedWord], settled: &[char]) -> Option<char> {
    let mut miss_chances: BTreeMap<char, f64> = words.alphabet().map(|letter| (letter, 1.0)).collect();
    for word in unsolved {
        let hit_chances = if word.fitting.is_empty() {
            habits::hit_chances(words, word.board, settled)
        } else {
            hit_chances(&word.fitting)
        };
        for (letter, hit_chance) in hit_chances {
            *miss_chances.entry(letter).or_insert(1.0) *= 1.0 - hit_chance;
        }
    }
    miss_chances.retain(|letter, _| !settled.contains(letter));
    let (safest, _) = miss_chances.into_iter().min_by(|(_, one), (_, other)| one.total_cmp(other))?;
    Some(safest)
}

/// For each letter, the chance that the secret has it, if the secret is one of the `fitting` words.
fn hit_chances(fitting: &[WeightedWord]) -> BTreeMap<char, f64> {
    let total_weight: f64 = fitting.iter().map(|word| word.weight).sum();
    let mut hit_chances = BTreeMap::new();
    for &WeightedWord { word, weight } in fitting {
        for (offset, letter) in word.char_indices() {
            let is_first_copy = !word[..offset].contains(letter);
            if is_first_copy {
                *hit_chances.entry(letter).or_insert(0.0) += weight / total_weight;
            }
        }
    }
    hit_chances
}
