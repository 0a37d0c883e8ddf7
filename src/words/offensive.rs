//! Slurs and obscenities. They are accepted and counted, but not named while another word fits.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{Familiarity, GameLists, WordList};

/// The file has words separated by spaces, and `#` comments.
pub(super) static OFFENSIVE_WORDS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let lines = include_str!("../../data/offensive.txt").lines();
    lines.filter(|line| !line.starts_with('#')).flat_map(str::split_ascii_whitespace).collect()
});

/// The rule for everything that is shown to people: whether `word` may be named where these are the `fitting` words.
pub(crate) fn may_name<W>(word: W, fitting: impl IntoIterator<Item = W>, is_offensive: impl Fn(W) -> bool) -> bool {
    !is_offensive(word) || fitting.into_iter().all(is_offensive)
}

impl WordList {
    /// Whether `word` is in this list, and is offensive there. In a list that is not English, it may be harmless.
    pub(crate) fn is_offensive(&self, word: &str) -> bool {
        if !OFFENSIVE_WORDS.contains(word) {
            return false;
        }
        let words = self.of_length(word.len());
        words.binary_search(&word).is_ok_and(|place| self.familiarities(&words)[place] == Familiarity::Offensive)
    }

    /// The word for a host that cheats to show at the end: the one that it `drew`, or else another that fits and may be named.
    pub(crate) fn word_to_show<'a>(&self, drew: &'a str, fitting: impl IntoIterator<Item = &'a str>) -> &'a str {
        [drew].into_iter().chain(fitting).find(|word| !self.is_offensive(word)).unwrap_or(drew)
    }
}

impl GameLists {
    /// The list of secrets decides for its own words.
    pub(crate) fn is_offensive(&self, word: &str) -> bool {
        if self.secrets().contains(word) { self.secrets() } else { self.accepted() }.is_offensive(word)
    }

    fn may_name<'a>(&self, word: &'a str, fitting: impl IntoIterator<Item = &'a str>) -> bool {
        may_name(word, fitting, |word| self.is_offensive(word))
    }

    /// The first `most` of `words` that may be named, as their lists spell them.
    pub(crate) fn sample(&self, words: &[&str], fitting: &[&str], most: usize) -> Vec<String> {
        self.spellings(words.iter().filter(|word| self.may_name(word, fitting.iter().copied())).take(most))
    }

    /// A `word` that cannot be left out, such as the only best guess. If it may not be named, only its first letter shows.
    pub(crate) fn masked<'a>(&self, word: &'a str, fitting: impl IntoIterator<Item = &'a str>) -> String {
        if self.may_name(word, fitting) {
            return word.to_owned();
        }
        word.chars().enumerate().map(|(place, letter)| if place == 0 { letter } else { '*' }).collect()
    }
}
