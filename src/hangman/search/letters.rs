//! The letters that are worth guessing, and the lower bound that their counts give.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::solution::Opponent;

/// A letter that tells some words of a set apart. A letter that all the words have in the same spots does not.
#[derive(Clone, Copy)]
pub(super) struct UsefulLetter {
    pub letter: char,
    /// How many words of the set have it.
    pub count: usize,
}

/// A bit for each spot of `word` that holds `letter`, with the first spot in the lowest bit.
pub(super) fn spots_of(word: &str, letter: char) -> u64 {
    word.chars().rev().fold(0, |spots, actual| (spots << 1) | u64::from(actual == letter))
}

/// The letters that tell `words` apart, commonest first, and then in alphabetical order.
pub(super) fn useful_letters(words: &[&str]) -> Vec<UsefulLetter> {
    let mut useful = Vec::new();
    for (letter, count) in count_words_by_letter(words) {
        if count < words.len() || varies_in_spots(words, letter) {
            useful.push(UsefulLetter { letter, count });
        }
    }
    useful.sort_by_key(|useful| Reverse(useful.count));
    useful
}

/// Each letter that occurs, in alphabetical order, with the number of `words` that have it.
fn count_words_by_letter(words: &[&str]) -> impl Iterator<Item = (char, usize)> {
    // ASCII letters are counted in an array, which is far quicker than the map.
    let mut ascii_counts = [0; 128];
    let mut other_counts = BTreeMap::new();
    for word in words {
        let mut ascii_seen = 0_u128;
        for (offset, letter) in word.char_indices() {
            if letter.is_ascii() {
                let bit = 1 << u32::from(letter);
                let is_first_copy = ascii_seen & bit == 0;
                ascii_counts[letter as usize] += usize::from(is_first_copy);
                ascii_seen |= bit;
            } else if !word[..offset].contains(letter) {
                *other_counts.entry(letter).or_insert(0) += 1;
            }
        }
    }
    let ascii_counts = ('\0'..).zip(ascii_counts).filter(|&(_, count)| count > 0);
    ascii_counts.chain(other_counts)
}

/// Whether some two `words` have `letter` in different spots.
fn varies_in_spots(words: &[&str], letter: char) -> bool {
    let first_spots = spots_of(words[0], letter);
    words.iter().any(|word| spots_of(word, letter) != first_spots)
}

/// A lower bound on the value of a set of `word_count` words, from the counts of its useful `letters` alone.
///
/// A miss removes only the words that have its letter, so no run of misses removes more than the commonest letters'
/// counts add up to. With 10 words and counts of 4, 3, 2 and 2, three misses leave at least one word, so the perfect
/// host can force three.
pub(super) fn counting_bound(letters: &[UsefulLetter], word_count: usize, against: Opponent) -> usize {
    let words_needed_to_say_no = match against {
        Opponent::Perfect => 1,
        // The greedy host is sure to say no only if that keeps as many words as any hit could.
        Opponent::Greedy => letters.first().map_or(1, |commonest| commonest.count),
    };
    let mut most_removed = 0;
    let mut misses = 0;
    for letter in letters {
        most_removed += letter.count;
        if most_removed + words_needed_to_say_no > word_count {
            break;
        }
        misses += 1;
    }
    misses
}
