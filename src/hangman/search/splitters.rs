//! The letters worth guessing: those that tell words apart.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::solution::Opponent;

/// A letter that tells some words apart, and how many of the words have it.
#[derive(Clone, Copy)]
pub(super) struct Splitter {
    pub letter: char,
    pub words: usize,
}

/// A bit for each spot of `word` that holds `letter`.
pub(super) fn spots(word: &str, letter: char) -> u64 {
    word.chars().rev().fold(0, |spots, own| spots << 1 | u64::from(own == letter))
}

/// The letters that tell `words` apart, the most common first.
pub(super) fn splitters<'a>(words: impl ExactSizeIterator<Item = &'a str> + Clone) -> Vec<Splitter> {
    let mut counts = BTreeMap::new();
    let mut ascii_counts = [0; 128];
    for word in words.clone() {
        let mut ascii_seen = 0_u128;
        for (at, letter) in word.char_indices() {
            if letter.is_ascii() {
                ascii_counts[letter as usize] += usize::from(ascii_seen >> letter as u32 & 1 == 0);
                ascii_seen |= 1 << letter as u32;
            } else if !word[..at].contains(letter) {
                *counts.entry(letter).or_insert(0) += 1;
            }
        }
    }
    let first = words.clone().next().unwrap_or_default();
    let splits = |&Splitter { letter, words: count }: &Splitter| {
        count > 0 && (count < words.len() || words.clone().any(|word| spots(word, letter) != spots(first, letter)))
    };
    let counts = ('\0'..).zip(ascii_counts).chain(counts);
    let mut splitters: Vec<_> = counts.map(|(letter, words)| Splitter { letter, words }).filter(splits).collect();
    splitters.sort_by_key(|splitter| Reverse(splitter.words));
    splitters
}

/// The misses that the host forces by saying "no" for as long as the counts of the letters allow.
pub(super) fn counting_bound(splitters: &[Splitter], words: usize, against: Opponent) -> usize {
    // The perfect host can go on to its last word, and the greedy one does while no letter is in a majority.
    let kept = match against {
        Opponent::Perfect => 1,
        Opponent::Greedy => splitters.first().map_or(1, |commonest| commonest.words),
    };
    let mut touched = 0;
    let is_refused = |splitter: &&Splitter| {
        touched += splitter.words;
        touched + kept <= words
    };
    splitters.iter().take_while(is_refused).count()
}
