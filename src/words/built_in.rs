//! The lists that ship inside the program. `data/rebuild.sh` makes them.

use std::sync::LazyLock;

use super::builder::ListContents;
use super::language::Language;
use super::length_group::LengthGroup;
use super::list::WordList;
use super::text::MAX_LENGTH;

/// The copyright notices of the built-in lists. A program that ships the lists must show them.
pub const NOTICES: &str = concat!(
    "The built-in word lists are modified extracts of SCOWL and WordNet.\n\n== SCOWL ==\n\n",
    include_str!("../../data/NOTICE-SCOWL"),
    "\n== WordNet ==\n\n",
    include_str!("../../data/NOTICE-WORDNET"),
);

static ACCEPTED: LazyLock<WordList> =
    LazyLock::new(|| WordList::embedded(include_str!("../../data/accepted.txt")).marked_as_built_in_accepted());
static FAMILIAR: LazyLock<WordList> = LazyLock::new(|| WordList::embedded(include_str!("../../data/familiar.txt")));

impl WordList {
    /// The broad built-in list: every English word that is accepted as a guess.
    pub fn accepted() -> Self {
        ACCEPTED.clone()
    }

    /// The built-in list of familiar, inoffensive words, for the computer to choose from.
    pub fn familiar() -> Self {
        FAMILIAR.clone()
    }

    /// `text` is a-z lines, shortest first, so each length is found without reading the others.
    fn embedded(mut text: &'static str) -> Self {
        let mut by_length = Vec::new();
        for length in 0..=MAX_LENGTH {
            let (lines, longer) = text.split_at(end_of_length(text.as_bytes(), length));
            by_length.push(LengthGroup::embedded(lines, length));
            text = longer;
        }
        Self::new(ListContents { by_length, alphabet: ('a'..='z').collect(), language: Language::default() })
    }
}

/// Where the leading lines of `length` letters end. They are all equally long, so a binary search finds the first
/// place where such a line should be and is not.
fn end_of_length(text: &[u8], length: usize) -> usize {
    let line_bytes = length + 1;
    let mut low = 0;
    let mut high = text.len() / line_bytes;
    while low < high {
        let middle = (low + high) / 2;
        let start = middle * line_bytes;
        let starts_a_line = start == 0 || text[start - 1] == b'\n';
        if starts_a_line && text[start + length] == b'\n' {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low * line_bytes
}
