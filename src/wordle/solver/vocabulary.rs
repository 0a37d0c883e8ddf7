//! The accepted guesses of a game, numbered.

use super::PositionError;
use crate::words::{Familiarity, Language, WordList};

/// The most letters, over all words of the length in play, that the solver takes. This bounds its memory.
const MAX_LETTERS: usize = 4_000_000;

/// Every accepted guess of one length, sorted. All the positions of a game share one, and name words by their index.
#[derive(Debug, Clone)]
pub struct Vocabulary {
    words: Vec<Box<str>>,
    /// One for each word.
    familiarities: Vec<Familiarity>,
    accepted: WordList,
    secrets: WordList,
}

impl Vocabulary {
    /// The words of both lists that have `length` letters.
    pub fn new(accepted: &WordList, secrets: &WordList, length: usize) -> Result<Self, PositionError> {
        let mut words: Vec<&str> = accepted.unsorted(length).chain(secrets.unsorted(length)).collect();
        // The stable sort is quick on lists that are sorted already.
        words.sort();
        words.dedup();
        let limit = MAX_LETTERS / length;
        if words.len() > limit {
            return Err(PositionError::TooLarge { limit });
        }
        Ok(Self {
            familiarities: accepted.familiarities(&words),
            words: words.into_iter().map(Box::from).collect(),
            accepted: accepted.clone(),
            secrets: secrets.clone(),
        })
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn word(&self, index: usize) -> &str {
        &self.words[index]
    }

    pub fn familiarity(&self, index: usize) -> Familiarity {
        self.familiarities[index]
    }

    pub fn language(&self) -> Language {
        self.accepted.language()
    }

    /// A folded word as its list spells it.
    pub fn spelling<'a>(&'a self, word: &'a str) -> &'a str {
        self.secrets.spelling_or(&self.accepted, word)
    }

    pub fn index_of(&self, word: &str) -> Option<usize> {
        self.words.binary_search_by(|other| (**other).cmp(word)).ok()
    }

    /// The indexes of `sorted_words`, which must all be here. One pass is quicker than a search for each.
    pub fn indexes_of_sorted<'a>(&self, sorted_words: impl IntoIterator<Item = &'a str>) -> Vec<usize> {
        let mut wanted = sorted_words.into_iter().peekable();
        (0..self.len()).filter(|&index| wanted.next_if_eq(&self.word(index)).is_some()).collect()
    }

    /// Adds an obscure word that is not here yet, and returns its index. Later words move up by one.
    pub fn insert(&mut self, word: &str) -> usize {
        let index = self.words.partition_point(|other| **other < *word);
        self.words.insert(index, word.into());
        self.familiarities.insert(index, Familiarity::Obscure);
        index
    }
}
