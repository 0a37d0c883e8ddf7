//! The three functions of the Hangman brief.

use std::collections::{BTreeMap, BTreeSet};

use super::rules::{BLANK, GreedyRank};
use crate::Random;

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
