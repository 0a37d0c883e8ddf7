//! Guessing a word that somebody honestly keeps. See `docs/hangman-play.md`.

mod habits;
mod lookahead;

use std::collections::BTreeMap;

use crate::Monitor;
use crate::words::WordList;

/// One word of a board that still has a blank.
pub(super) struct Part<'a> {
    pub board: &'a [char],
    /// The listed words that fit it, which may be none, each with its weight.
    pub fitting: Vec<(&'a str, f64)>,
}

/// The best letter that is not `settled`. For one word that the list may hold, it comes with the chance of a win.
pub(super) fn best_letter(
    words: &WordList,
    parts: &[Part],
    settled: &[char],
    misses_left: usize,
    monitor: &Monitor,
) -> Option<(char, Option<f64>)> {
    if let [Part { fitting, .. }] = parts
        && !fitting.is_empty()
    {
        let (letter, chance) = lookahead::best_letter(fitting, settled, misses_left, monitor)?;
        return Some((letter, Some(chance)));
    }
    // Otherwise take the letter that is least likely to miss in every part.
    let mut miss_chances: BTreeMap<char, f64> = words.alphabet().map(|letter| (letter, 1.0)).collect();
    for part in parts {
        let hit_chances = if part.fitting.is_empty() {
            habits::hit_chances(words, part.board, settled)
        } else {
            hit_chances(&part.fitting)
        };
        for (letter, chance) in hit_chances {
            *miss_chances.entry(letter).or_insert(1.0) *= 1.0 - chance;
        }
    }
    let open = miss_chances.into_iter().filter(|(letter, _)| !parts.is_empty() && !settled.contains(letter));
    open.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(letter, _)| (letter, None))
}

/// The chance that the word has each letter.
fn hit_chances(fitting: &[(&str, f64)]) -> BTreeMap<char, f64> {
    let total: f64 = fitting.iter().map(|(_, weight)| weight).sum();
    let mut hit_chances = BTreeMap::new();
    for (word, weight) in fitting {
        for (_, letter) in word.char_indices().filter(|&(at, letter)| !word[..at].contains(letter)) {
            *hit_chances.entry(letter).or_insert(0.0) += weight / total;
        }
    }
    hit_chances
}
