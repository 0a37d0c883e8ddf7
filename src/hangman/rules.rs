//! The three functions of the Hangman brief, and what a hint shows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::Random;
use crate::words::is_letter;

/// What a hint shows in place of a letter that has not been guessed.
pub(super) const BLANK: char = '-';

/// Returns `word` with every letter that is not in `guessed` replaced by a hyphen.
///
/// ```
/// use weasel_words::hangman::mask_word;
///
/// assert_eq!(mask_word("zymurgy", &"rstne".chars().collect()), "----r--");
/// assert_eq!(mask_word("zymurgy", &"ym".chars().collect()), "-ym---y");
/// ```
pub fn mask_word(word: &str, guessed: &BTreeSet<char>) -> String {
    word.chars().map(|letter| if guessed.contains(&letter) { letter } else { BLANK }).collect()
}

/// Groups a set of `words` by the hint that each would show. Each group keeps the words' order.
///
/// ```
/// use weasel_words::hangman::partition;
///
/// let partitions = partition(["abcd", "abce", "abdg"], &"abc".chars().collect());
/// assert_eq!(partitions["abc-"], ["abcd", "abce"]);
/// assert_eq!(partitions["ab--"], ["abdg"]);
/// ```
pub fn partition<W: AsRef<str>>(
    words: impl IntoIterator<Item = W>,
    guessed: &BTreeSet<char>,
) -> BTreeMap<String, Vec<W>> {
    let mut partitions: BTreeMap<String, Vec<W>> = BTreeMap::new();
    for word in words {
        partitions.entry(mask_word(word.as_ref(), guessed)).or_default().push(word);
    }
    partitions
}

/// Returns the hint of the largest partition, or `None` if there are no partitions.
///
/// A tie goes to the hint that reveals the fewest positions, and after that to chance.
///
/// ```
/// use weasel_words::Random;
/// use weasel_words::hangman::{max_partition, partition};
///
/// let partitions = partition(["abcd", "abce", "abdg", "abdf"], &"abc".chars().collect());
/// assert_eq!(max_partition(&partitions, &mut Random::from_seed(1)), Some("ab--"));
/// ```
pub fn max_partition<'a, W>(partitions: &'a BTreeMap<String, Vec<W>>, random: &mut Random) -> Option<&'a str> {
    let best = partitions.iter().map(|(hint, words)| GreedyRank::of_hint(hint, words.len())).max()?;
    let tied: Vec<&str> = partitions
        .iter()
        .filter(|(hint, words)| GreedyRank::of_hint(hint, words.len()) == best)
        .map(|(hint, _)| hint.as_str())
        .collect();
    random.choose(&tied).copied()
}

/// How much the greedy host likes a reply. A greater rank keeps more words or, with as many, reveals fewer spots.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GreedyRank {
    pub words_kept: usize,
    spots_revealed: Reverse<usize>,
}

impl GreedyRank {
    pub fn new(words_kept: usize, spots_revealed: usize) -> Self {
        Self { words_kept, spots_revealed: Reverse(spots_revealed) }
    }

    /// The rank of the reply that shows `hint`.
    pub fn of_hint(hint: &str, words_kept: usize) -> Self {
        Self::new(words_kept, hint.chars().filter(|&shown| shown != BLANK).count())
    }
}

/// Whether `word` has `letter` in every spot where `board` shows it, and in no other.
pub(super) fn agrees_on_letter(word: &str, board: &[char], letter: char) -> bool {
    word.chars().zip(board).all(|(actual, &shown)| (actual == letter) == (shown == letter))
}

/// Whether a symbol of a hint stands for a letter, hidden or not. In a phrase, spaces and punctuation do not.
pub(super) fn is_letter_spot(shown: char) -> bool {
    shown == BLANK || is_letter(shown)
}
