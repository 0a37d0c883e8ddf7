//! Collecting entries into a word list.

use std::collections::BTreeSet;

use super::entry::Entry;
use super::language::Language;
use super::length_group::LengthGroup;
use super::text::MAX_LENGTH;

/// What a word list is made of.
pub(super) struct ListContents {
    /// A group for each length from 0 to [`MAX_LENGTH`].
    pub by_length: Vec<LengthGroup>,
    pub alphabet: BTreeSet<char>,
    /// The language in which the words are folded.
    pub language: Language,
}

/// A word list in the making.
#[derive(Clone)]
pub(super) struct ListBuilder {
    by_length: Vec<LengthGroup>,
    language: Language,
    uses_a_to_z: bool,
    /// The letters in use beyond a-z.
    other_letters: BTreeSet<char>,
}

impl ListBuilder {
    pub fn new(language: Language) -> Self {
        let by_length = vec![LengthGroup::default(); MAX_LENGTH + 1];
        Self { by_length, language, uses_a_to_z: false, other_letters: BTreeSet::new() }
    }

    /// Adds `text` if it is a word.
    pub fn add_text(&mut self, text: &str, weight: Option<f64>) {
        if let Some(entry) = Entry::new(text, weight, self.language) {
            self.add(&entry);
        }
    }

    #[inline]
    pub fn add(&mut self, entry: &Entry) {
        if entry.word.is_ascii() {
            self.uses_a_to_z = true;
            self.by_length[entry.word.len()].add(entry);
            return;
        }
        let mut length = 0;
        for letter in entry.word.chars() {
            length += 1;
            if letter.is_ascii() {
                self.uses_a_to_z = true;
            } else {
                self.other_letters.insert(letter);
            }
        }
        self.by_length[length].add(entry);
    }

    pub fn finish(self) -> ListContents {
        let mut alphabet = self.other_letters;
        if self.uses_a_to_z {
            alphabet.extend('a'..='z');
        }
        ListContents { by_length: self.by_length, alphabet, language: self.language }
    }
}
