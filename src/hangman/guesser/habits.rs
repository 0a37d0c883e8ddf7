//! Spelling habits: what a list's words have in spots that look like a blank's surroundings.

use std::collections::BTreeMap;

use crate::hangman::rules::BLANK;
use crate::words::WordList;

/// About how many letters of the list are read for each board, shared among its blanks.
const READING: usize = 1_200_000;
/// Stands for what lies beyond either end of a word.
const EDGE: char = ' ';

/// How far to either side a spot's surroundings reach.
const REACH: usize = 3;
/// How many times more a spot counts for matching a letter or an edge, by the distance from it.
const LIKENESS: [f64; 2 * REACH + 1] = [4.0, 12.0, 60.0, 1.0, 60.0, 12.0, 4.0];
/// The same for having, where the board has a blank, a letter that is still possible.
const BLANK_LIKENESS: [f64; 2 * REACH + 1] = [1.5, 2.5, 8.0, 1.0, 8.0, 2.5, 1.5];

/// The chance that each letter not yet `settled` is behind some blank of `board`.
pub(super) fn hit_chances(words: &WordList, board: &[char], settled: &[char]) -> BTreeMap<char, f64> {
    let blanks = board.iter().filter(|&&shown| shown == BLANK).count();
    let text = sample(words, board.len(), READING / blanks.max(REACH));
    let is_open: Vec<bool> = text.iter().map(|letter| *letter != EDGE && !settled.contains(letter)).collect();
    let letters: Vec<char> = words.alphabet().collect();
    debug_assert!(letters.is_sorted());
    let numbers: Vec<usize> = text.iter().map(|letter| letters.binary_search(letter).unwrap_or(0)).collect();

    let mut miss_chances = vec![1.0; letters.len()];
    let padded = [&[EDGE; REACH], board, &[EDGE; REACH]].concat();
    for around in padded.windows(2 * REACH + 1).filter(|around| around[REACH] == BLANK) {
        let mut votes = vec![0.0; letters.len()];
        for start in (0..text.len() - 2 * REACH).filter(|start| is_open[start + REACH]) {
            let likeness = |at: usize| match around[at] {
                BLANK if is_open[start + at] => BLANK_LIKENESS[at],
                shown if shown == text[start + at] => LIKENESS[at],
                _ => 1.0,
            };
            votes[numbers[start + REACH]] += (0..around.len()).map(likeness).product::<f64>();
        }
        let total = votes.iter().sum::<f64>().max(1.0);
        miss_chances.iter_mut().zip(votes).for_each(|(chance, votes)| *chance *= 1.0 - votes / total);
    }
    letters.into_iter().zip(miss_chances).map(|(letter, chance)| (letter, 1.0 - chance)).collect()
}

/// About `letters` letters of words near `length`, with edges around each word.
fn sample(words: &WordList, length: usize, letters: usize) -> Vec<char> {
    /// The words come from this many lengths.
    const LENGTHS: usize = 4;
    let mut lengths = words.lengths();
    lengths.sort_by_key(|other| other.abs_diff(length));
    let mut text = vec![EDGE; 2 * REACH];
    for &length in lengths.iter().take(LENGTHS) {
        let words = words.of_length(length);
        for word in words.iter().step_by(words.len() * length * LENGTHS / letters + 1) {
            text.extend(word.chars().chain([EDGE; REACH]));
        }
    }
    text
}
