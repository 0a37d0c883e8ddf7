//! Guessing a word that somebody honestly keeps. See `docs/hangman-play.md`.

mod habits;
mod lookahead;

use std::collections::BTreeMap;

use crate::Monitor;
use crate::words::WordList;

/// One word of a board that still has a blank.
pub(super) struct Part<'a> {
    pub board: &'a [char],
    /// The listed words that fit it, which may be none.
    pub fitting: Vec<&'a str>,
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
        let (letter, chance) =
            lookahead::best_letter(fitting, &chances(words, fitting), settled, misses_left, monitor)?;
        return Some((letter, Some(chance)));
    }
    // Otherwise take the letter that is least likely to miss in every part.
    let mut miss_chances: BTreeMap<char, f64> = words.alphabet().map(|letter| (letter, 1.0)).collect();
    for part in parts {
        let hit_chances = if part.fitting.is_empty() {
            habits::hit_chances(words, part.board, settled)
        } else {
            hit_chances(words, part)
        };
        for (letter, chance) in hit_chances {
            *miss_chances.entry(letter).or_insert(1.0) *= 1.0 - chance;
        }
    }
    let open = miss_chances.into_iter().filter(|(letter, _)| !parts.is_empty() && !settled.contains(letter));
    open.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(letter, _)| (letter, None))
}

/// How likely each of the `fitting` words is to be the one. They add up to 1.
pub(super) fn chances(words: &WordList, fitting: &[&str]) -> Vec<f64> {
    let weights: Vec<f64> = fitting.iter().map(|word| words.weight(word).unwrap_or(0.0)).collect();
    // A word without a number, or with zero, is as likely as the rarest that has one.
    let least = weights.iter().copied().filter(|&weight| weight > 0.0).reduce(f64::min).unwrap_or(1.0);
    let most = weights.iter().copied().fold(least, f64::max);
    let scaled = || weights.iter().map(|weight| weight.max(least) / most);
    let total: f64 = scaled().sum();
    scaled().map(|weight| weight / total).collect()
}

fn hit_chances(words: &WordList, part: &Part) -> BTreeMap<char, f64> {
    let mut hit_chances = BTreeMap::new();
    for (word, chance) in part.fitting.iter().zip(chances(words, &part.fitting)) {
        for (_, letter) in word.char_indices().filter(|&(at, letter)| !word[..at].contains(letter)) {
            *hit_chances.entry(letter).or_insert(0.0) += chance;
        }
    }
    hit_chances
}
