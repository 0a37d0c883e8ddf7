//! A set of words, kept by length.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::builder::{ListBuilder, ListContents};
use super::language::Language;
use super::length_group::LengthGroup;
use super::text::MAX_LENGTH;
use crate::Random;

/// A set of words. Order and repeats never matter, and clones share their text.
///
/// ```
/// use weasel_words::words::WordList;
///
/// let list: WordList = ["Monk", "east", "x-ray", "east", "año"].into_iter().collect();
/// assert_eq!(list.of_length(4), ["east", "monk"]);
/// assert_eq!(list.lengths(), [3, 4]);
/// assert_eq!(list.len(), 3);
/// assert!(list.contains("MONK") && !list.contains("ano"));
/// ```
#[derive(Clone)]
pub struct WordList {
    by_length: Arc<[LengthGroup]>,
    alphabet: Arc<BTreeSet<char>>,
    language: Language,
    is_built_in_accepted: bool,
}

/// A list has no word of the length asked for. It displays with the lengths on offer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("no word has {length} letter{}; the lengths on offer are {on_offer}", if *length == 1 { "" } else { "s" })]
pub struct NoWords {
    length: usize,
    on_offer: String,
}

impl WordList {
    pub(super) fn new(contents: ListContents) -> Self {
        let ListContents { by_length, alphabet, language } = contents;
        Self { by_length: by_length.into(), alphabet: alphabet.into(), language, is_built_in_accepted: false }
            .with_language(language)
    }

    /// Collects words in a language, each with its number if it has one. An entry that is no word is left out, and so
    /// is a number that is negative or not finite.
    ///
    /// ```
    /// use weasel_words::words::WordList;
    ///
    /// let list = WordList::from_entries([("Été", Some(12.5)), ("x-ray", None)], "fr".parse()?);
    /// assert_eq!((list.len(), list.weight("ete")), (1, Some(12.5)));
    /// # Ok::<(), weasel_words::words::UnknownLanguage>(())
    /// ```
    pub fn from_entries(entries: impl IntoIterator<Item = (impl AsRef<str>, Option<f64>)>, language: Language) -> Self {
        let mut builder = ListBuilder::new(language);
        for (text, weight) in entries {
            builder.add_text(text.as_ref(), weight.filter(|weight| weight.is_finite() && *weight >= 0.0));
        }
        Self::new(builder.finish())
    }

    pub(super) fn marked_as_built_in_accepted(self) -> Self {
        Self { is_built_in_accepted: true, ..self }
    }

    /// Sets the language of a list whose words need no more folding. The letters of a-z that the language lacks leave
    /// the alphabet, unless a word has them.
    fn with_language(mut self, language: Language) -> Self {
        for letter in language.lacking_letters() {
            if !self.by_length.iter().any(|group| group.lines().contains(letter)) {
                Arc::make_mut(&mut self.alphabet).remove(&letter);
            }
        }
        Self { language, ..self }
    }

    fn has_only_a_to_z(&self) -> bool {
        self.alphabet.iter().all(char::is_ascii)
    }

    fn group_of(&self, word: &str) -> Option<&LengthGroup> {
        self.by_length.get(word.chars().count())
    }

    /// How many different words the list has, of all lengths.
    pub fn len(&self) -> usize {
        self.by_length.iter().map(LengthGroup::len).sum()
    }

    /// Whether the list has no word.
    pub fn is_empty(&self) -> bool {
        self.lengths().is_empty()
    }

    /// Whether the list has `word`, which is first folded in the list's language. The first call for a length sorts
    /// the words of that length, and later calls are a binary search.
    pub fn contains(&self, word: &str) -> bool {
        self.contains_folded(&self.language.fold(word))
    }

    /// As [`contains`](Self::contains), for a word that is folded already.
    pub(crate) fn contains_folded(&self, word: &str) -> bool {
        self.group_of(word).is_some_and(|group| group.contains(word))
    }

    /// Whether this is [`WordList::accepted`] in any language, with nothing added.
    pub fn is_built_in_accepted(&self) -> bool {
        self.is_built_in_accepted
    }

    /// The same list, with its words folded as `language` does. Words that become equal are one word.
    ///
    /// ```
    /// use weasel_words::words::WordList;
    ///
    /// let list = WordList::from_iter(["Élève", "cœur"]).in_language("fr".parse()?);
    /// assert_eq!(list.of_length(5), ["coeur", "eleve"]);
    /// assert_eq!(list.spelling("eleve"), "élève");
    /// # Ok::<(), weasel_words::words::UnknownLanguage>(())
    /// ```
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        if self.language == Language::default() && self.has_only_a_to_z() {
            return self.with_language(language);
        }
        let mut builder = ListBuilder::new(language);
        for entry in self.by_length.iter().flat_map(LengthGroup::entries) {
            builder.add_text(entry.spelling(), entry.weight);
        }
        Self::new(builder.finish())
    }

    /// The language that the words are folded in. Fold what a player types with it too.
    pub fn language(&self) -> Language {
        self.language
    }

    /// For a list without a language: the one whose players would expect its letters to be folded, if any.
    pub fn suggested_language(&self) -> Option<Language> {
        const SAMPLE_PER_LENGTH: usize = 2000;
        if self.language != Language::default() || self.has_only_a_to_z() {
            return None;
        }
        let sample: Vec<_> = self.by_length.iter().flat_map(|group| group.entries().take(SAMPLE_PER_LENGTH)).collect();
        Language::suggested_by(sample.iter().map(|entry| entry.spelling()))
    }

    /// How the list spells a folded word, in small letters. Any other text comes back as it is.
    pub fn spelling<'a>(&'a self, word: &'a str) -> &'a str {
        self.group_of(word).and_then(|group| group.own_spelling(word)).unwrap_or(word)
    }

    /// As [`spelling`](Self::spelling), but asks `other` if this list has no spelling of its own. A game asks its secrets
    /// first, and then its accepted words.
    pub fn spelling_or<'a>(&'a self, other: &'a Self, word: &'a str) -> &'a str {
        let ours = self.spelling(word);
        if ours == word { other.spelling(word) } else { ours }
    }

    /// The number that the list gives beside a folded word. It is finite, and zero or more.
    pub fn weight(&self, word: &str) -> Option<f64> {
        self.group_of(word)?.weight(word)
    }

    /// The words of `length` letters, sorted and without repeats.
    pub fn of_length(&self, length: usize) -> Vec<&str> {
        self.by_length.get(length).map_or_else(Vec::new, |group| group.sorted_words().collect())
    }

    /// One word of `length` letters, each as likely as the next.
    ///
    /// # Errors
    /// When there is none.
    pub fn draw(&self, length: usize, random: &mut Random) -> Result<&str, NoWords> {
        self.by_length.get(length).and_then(|group| group.draw(random)).ok_or_else(|| self.no_words(length))
    }

    /// Checks that a game can be played at `length`.
    ///
    /// # Errors
    /// When no word has that many letters.
    pub fn require(&self, length: usize) -> Result<(), NoWords> {
        match self.unsorted(length).next() {
            Some(_) => Ok(()),
            None => Err(self.no_words(length)),
        }
    }

    /// A game's first candidates, of which there is at least one.
    pub(crate) fn playable(&self, length: usize) -> Result<Vec<String>, NoWords> {
        self.require(length)?;
        Ok(self.by_length[length].sorted_words().map(str::to_owned).collect())
    }

    fn no_words(&self, length: usize) -> NoWords {
        NoWords { length, on_offer: self.lengths_on_offer() }
    }

    /// The words of `length` letters in the order given, repeats and all.
    pub(crate) fn unsorted(&self, length: usize) -> impl Iterator<Item = &str> {
        let mut rest = self.by_length.get(length).map_or("", LengthGroup::lines);
        std::iter::from_fn(move || {
            // A letter is at least one byte, so the line cannot end sooner.
            let end = length + rest.as_bytes().get(length..)?.iter().position(|&byte| byte == b'\n')?;
            let word = &rest[..end];
            rest = &rest[end + 1..];
            Some(word)
        })
    }

    /// The lengths that have a word, shortest first.
    pub fn lengths(&self) -> Vec<usize> {
        (0..self.by_length.len()).filter(|&length| !self.by_length[length].lines().is_empty()).collect()
    }

    /// The same lengths in words meant for people, such as `2-4, 7`.
    pub fn lengths_on_offer(&self) -> String {
        let show = |run: &[usize]| match run {
            [first, _, .., last] => format!("{first}-{last}"),
            _ => run.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
        };
        self.lengths().chunk_by(|a, b| a + 1 == *b).map(show).collect::<Vec<_>>().join(", ")
    }

    /// The letters that the words use, with all of a-z if they use any. In Turkish, `q`, `w` and `x` count only if
    /// a word has them.
    pub fn alphabet(&self) -> impl Iterator<Item = char> + '_ {
        self.alphabet.iter().copied()
    }

    /// The same list and alphabet, without these folded `words`.
    pub(crate) fn without(&self, words: &[String]) -> Self {
        let mut builder = ListBuilder::new(self.language);
        let entries = self.by_length.iter().flat_map(LengthGroup::entries);
        entries.filter(|entry| !words.iter().any(|word| *word == entry.word)).for_each(|entry| builder.add(&entry));
        Self { alphabet: self.alphabet.clone(), ..Self::new(builder.finish()) }
    }

    /// The words of both lists.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        if Arc::ptr_eq(&self.by_length, &other.by_length) {
            return self.clone();
        }
        Self {
            by_length: self.by_length.iter().zip(&*other.by_length).map(|(ours, theirs)| ours.joined(theirs)).collect(),
            alphabet: Arc::new(&*self.alphabet | &other.alphabet),
            language: if self.language == Language::default() { other.language } else { self.language },
            is_built_in_accepted: false,
        }
    }
}

/// Collects words, normalising each and leaving out entries that are not words.
impl<S: AsRef<str>> FromIterator<S> for WordList {
    fn from_iter<I: IntoIterator<Item = S>>(entries: I) -> Self {
        Self::from_entries(entries.into_iter().map(|text| (text, None)), Language::default())
    }
}

/// Every word, in no promised order. A word that was given twice may come twice.
impl<'a> IntoIterator for &'a WordList {
    type Item = &'a str;
    type IntoIter = Box<dyn Iterator<Item = &'a str> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new((0..=MAX_LENGTH).flat_map(|length| self.unsorted(length)))
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordList").field("lengths", &self.lengths()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_are_found() {
        let list = WordList::from_iter(["cat", "año", "dog", "cats"]);
        for word in ["cat", "año", "dog", "cats"] {
            assert!(list.contains_folded(word));
        }
        for text in ["", "ca", "ño", "ats", "t\na", "at\n", "ano"] {
            assert!(!list.contains_folded(text), "{text:?}");
        }
    }
}
