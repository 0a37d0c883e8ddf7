//! The lists that ship inside the program. `data/rebuild.sh` makes them.

use super::list::WordList;
use super::shelf::Shelf;
use super::text::MAX_LENGTH;

/// The copyright notices of the built-in lists. A program that ships the lists must show them.
pub const NOTICES: &str = concat!(
    "The built-in word lists are made from SCOWL and WordNet.\n\n== SCOWL ==\n\n",
    include_str!("../../data/NOTICE-SCOWL"),
    "\n== WordNet ==\n\n",
    include_str!("../../data/NOTICE-WORDNET"),
);

impl WordList {
    /// The broad built-in list: every English word that is accepted as a guess.
    pub fn accepted() -> Self {
        Self::embedded(include_str!("../../data/accepted.txt"), true)
    }

    /// The built-in list of familiar, inoffensive words, for the computer to choose from.
    pub fn familiar() -> Self {
        Self::embedded(include_str!("../../data/familiar.txt"), false)
    }

    /// `text` is a-z lines, shortest first, so each length is found without reading the others.
    fn embedded(mut text: &'static str, is_accepted: bool) -> Self {
        let mut by_length = Vec::new();
        for length in 0..=MAX_LENGTH {
            let (lines, longer) = text.split_at(end_of_length(text.as_bytes(), length));
            by_length.push(Shelf::embedded(lines, length));
            text = longer;
        }
        Self::built_in(by_length, is_accepted)
    }
}

/// Where the leading lines of `length` letters end.
fn end_of_length(text: &[u8], length: usize) -> usize {
    let stride = length + 1;
    let (mut low, mut high) = (0, text.len() / stride);
    while low < high {
        let middle = (low + high) / 2;
        let start = middle * stride;
        let whole_line = text[start + length] == b'\n' && (start == 0 || text[start - 1] == b'\n');
        (low, high) = if whole_line { (middle + 1, high) } else { (low, middle) };
    }
    low * stride
}
