//! Guessing by spelling habits, for a word that is not in the list.
//!
//! The *context* of a spot is the spot with its three neighbours on either side. Every spot in a sample of the list
//! votes for its own letter to fill a blank, and its vote weighs more the better the two contexts match. For the
//! board `walki-g`, the `n` of `talking` gets a heavy vote, and the `t` of `otter` a light one.

use std::collections::BTreeMap;

use crate::hangman::rules::BLANK;
use crate::words::WordList;

/// About how many votes are counted for one board, over all its blanks.
const VOTES_PER_BOARD: usize = 1_200_000;
/// A board with fewer blanks than this gets no larger sample.
const MIN_BLANKS_SHARING_VOTES: usize = 3;
/// Stands for what lies beyond either end of a word.
const EDGE: char = ' ';

/// How many neighbours a context has on each side. It is also the index of the context's middle spot.
const REACH: usize = 3;
const CONTEXT_LENGTH: usize = 2 * REACH + 1;

/// For each spot of a context, what a vote is multiplied by if it has the same letter or edge there as the board.
const MATCH_FACTORS: [f64; CONTEXT_LENGTH] = [4.0, 12.0, 60.0, 1.0, 60.0, 12.0, 4.0];
/// The same where the board has a blank, if the voter has a letter there that the blank could hold.
const BLANK_FACTORS: [f64; CONTEXT_LENGTH] = [1.5, 2.5, 8.0, 1.0, 8.0, 2.5, 1.5];

/// For each letter of the alphabet, the chance that some blank of `board` holds it. It is zero if `settled`.
pub(super) fn hit_chances(words: &WordList, board: &[char], settled: &[char]) -> BTreeMap<char, f64> {
    let alphabet: Vec<char> = words.alphabet().collect();
    let blanks = board.iter().filter(|&&shown| shown == BLANK).count();
    let text = sample_text(words, board.len(), VOTES_PER_BOARD / blanks.max(MIN_BLANKS_SHARING_VOTES));
    let sample = SpellingSample::new(text, &alphabet, settled);

    // A letter misses only if every blank lacks it. The blanks are taken to be independent.
    let mut miss_chances = vec![1.0; alphabet.len()];
    let padded_board = [&[EDGE; REACH], board, &[EDGE; REACH]].concat();
    for context in padded_board.windows(CONTEXT_LENGTH).filter(|context| context[REACH] == BLANK) {
        let votes = sample.votes(context);
        // Every vote weighs at least 1, so the `max` matters only when nothing voted.
        let total_votes = votes.iter().sum::<f64>().max(1.0);
        for (miss_chance, letter_votes) in miss_chances.iter_mut().zip(votes) {
            *miss_chance *= 1.0 - letter_votes / total_votes;
        }
    }
    alphabet.into_iter().zip(miss_chances).map(|(letter, miss_chance)| (letter, 1.0 - miss_chance)).collect()
}

/// Words of the list, run together into one text with edges between them.
struct SpellingSample {
    text: Vec<char>,
    /// For each spot of the text, whether a blank could hold its letter. No blank holds an edge or a settled letter.
    could_fill_blank: Vec<bool>,
    /// For each spot of the text, the index of its letter in the alphabet. An edge never votes, so it has 0.
    letter_indexes: Vec<usize>,
    alphabet_size: usize,
}

impl SpellingSample {
    fn new(text: Vec<char>, alphabet: &[char], settled: &[char]) -> Self {
        debug_assert!(alphabet.is_sorted());
        Self {
            could_fill_blank: text.iter().map(|symbol| *symbol != EDGE && !settled.contains(symbol)).collect(),
            letter_indexes: text.iter().map(|symbol| alphabet.binary_search(symbol).unwrap_or(0)).collect(),
            alphabet_size: alphabet.len(),
            text,
        }
    }

    /// For each letter of the alphabet, the votes for it to fill the blank in the middle of `context`.
    fn votes(&self, context: &[char]) -> Vec<f64> {
        let mut votes = vec![0.0; self.alphabet_size];
        for voter in REACH..self.text.len() - REACH {
            if self.could_fill_blank[voter] {
                votes[self.letter_indexes[voter]] += self.similarity(context, voter - REACH);
            }
        }
        votes
    }

    /// How well a blank's `context` matches the context that begins at `start` in the text.
    fn similarity(&self, context: &[char], start: usize) -> f64 {
        let mut similarity = 1.0;
        for offset in 0..CONTEXT_LENGTH {
            if context[offset] == BLANK && self.could_fill_blank[start + offset] {
                similarity *= BLANK_FACTORS[offset];
            } else if context[offset] == self.text[start + offset] {
                similarity *= MATCH_FACTORS[offset];
            }
        }
        similarity
    }
}

/// Evenly spaced words of the lengths nearest to `length`, with edges around each. They have at most about
/// `max_letters` letters in all.
fn sample_text(words: &WordList, length: usize, max_letters: usize) -> Vec<char> {
    const LENGTHS_SAMPLED: usize = 4;
    let mut lengths = words.lengths();
    lengths.sort_by_key(|other| other.abs_diff(length));
    lengths.truncate(LENGTHS_SAMPLED);

    let mut text = vec![EDGE; 2 * REACH];
    for length in lengths {
        let words = words.of_length(length);
        let letters_available = words.len() * length;
        // Each length gets an equal part of the letters.
        let step = letters_available * LENGTHS_SAMPLED / max_letters + 1;
        for word in words.iter().step_by(step) {
            text.extend(word.chars());
            text.extend([EDGE; REACH]);
        }
    }
    text
}
