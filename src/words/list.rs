//! A set of words, kept by length.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::language::Language;
use super::shelf::{Entry, Facts, Shelf};
use super::text::{MAX_LENGTH, is_word};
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
    by_length: Arc<[Shelf]>,
    alphabet: BTreeSet<char>,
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
    pub(super) fn built_in(by_length: Vec<Shelf>, is_built_in_accepted: bool) -> Self {
        let (by_length, alphabet) = (by_length.into(), ('a'..='z').collect());
        Self { by_length, alphabet, language: Language::default(), is_built_in_accepted }
    }

    /// How many different words the list has, of all lengths.
    pub fn len(&self) -> usize {
        self.by_length.iter().map(Shelf::len).sum()
    }

    /// Whether the list has no word.
    pub fn is_empty(&self) -> bool {
        self.lengths().is_empty()
    }

    /// Whether the list has `word`, which is first folded in the list's language. The first call for a length sorts
    /// the words of that length, and later calls are a binary search.
    pub fn contains(&self, word: &str) -> bool {
        let word = self.language.fold(word);
        self.by_length.get(word.chars().count()).is_some_and(|shelf| shelf.contains(&word))
    }

    /// Whether this is [`WordList::accepted`] in any language, with nothing added.
    #[doc(hidden)]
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
        if self.language == Language::default() && self.alphabet.iter().all(char::is_ascii) {
            return Self { language, ..self };
        }
        let mut builder = Builder::new(language);
        for entry in self.by_length.iter().flat_map(Shelf::entries) {
            builder.add_text(entry.spelling, entry.weight);
        }
        builder.finish()
    }

    /// The language that the words are folded in. Fold what a player types with it too.
    pub fn language(&self) -> Language {
        self.language
    }

    /// For a list without a language: the one whose players would expect its letters to be folded, if any.
    pub fn suggested_language(&self) -> Option<Language> {
        const SAMPLE: usize = 2000;
        let is_worth_a_look = self.language == Language::default() && !self.alphabet.iter().all(char::is_ascii);
        let sample = self.by_length.iter().flat_map(|shelf| shelf.entries().take(SAMPLE)).map(|entry| entry.spelling);
        is_worth_a_look.then(|| Language::suggested_by(sample))?
    }

    /// How the list spells a folded word, in small letters. Any other text comes back as it is.
    pub fn spelling<'a>(&'a self, word: &'a str) -> &'a str {
        self.facts(word).map_or(word, |facts| &facts.spelling)
    }

    /// The number that the list gives beside a folded word. It is finite, and zero or more.
    pub fn weight(&self, word: &str) -> Option<f64> {
        self.facts(word)?.weight
    }

    fn facts(&self, word: &str) -> Option<&Facts> {
        self.by_length.get(word.chars().count())?.facts(word)
    }

    /// The words of `length` letters, sorted and without repeats.
    pub fn of_length(&self, length: usize) -> Vec<&str> {
        // With each word's first bytes beside it, sorting a long list seldom has to fetch the text.
        let prefix =
            |word: &str| word.bytes().chain([0; 8]).take(8).fold(0, |key: u64, byte| key << 8 | u64::from(byte));
        let mut words: Vec<(u64, &str)> = self.unsorted(length).map(|word| (prefix(word), word)).collect();
        words.sort_unstable();
        words.dedup();
        words.into_iter().map(|(_, word)| word).collect()
    }

    /// One word of `length` letters, each as likely as the next.
    ///
    /// # Errors
    /// When there is none.
    pub fn draw(&self, length: usize, random: &mut Random) -> Result<&str, NoWords> {
        random.choose(&self.of_length(length)).copied().ok_or_else(|| self.no_words(length))
    }

    /// Checks that a game can be played at `length`.
    ///
    /// # Errors
    /// When no word has that many letters.
    pub fn require(&self, length: usize) -> Result<(), NoWords> {
        self.unsorted(length).next().map(drop).ok_or_else(|| self.no_words(length))
    }

    /// A game's first candidates, of which there is at least one.
    pub(crate) fn playable(&self, length: usize) -> Result<Vec<String>, NoWords> {
        self.require(length)?;
        Ok(self.of_length(length).into_iter().map(str::to_owned).collect())
    }

    fn no_words(&self, length: usize) -> NoWords {
        NoWords { length, on_offer: self.lengths_on_offer() }
    }

    pub(crate) fn unsorted(&self, length: usize) -> impl Iterator<Item = &str> {
        let mut rest = self.by_length.get(length).map_or("", Shelf::lines);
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
    #[doc(hidden)]
    pub fn lengths_on_offer(&self) -> String {
        let show = |run: &[usize]| match run {
            [first, _, .., last] => format!("{first}-{last}"),
            _ => run.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
        };
        self.lengths().chunk_by(|a, b| a + 1 == *b).map(show).collect::<Vec<_>>().join(", ")
    }

    /// The letters that the words use, with all of a-z if they use any.
    pub fn alphabet(&self) -> impl Iterator<Item = char> + '_ {
        self.alphabet.iter().copied()
    }

    /// The words of both lists.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        if Arc::ptr_eq(&self.by_length, &other.by_length) {
            return self.clone();
        }
        Self {
            by_length: self.by_length.iter().zip(&*other.by_length).map(|(ours, theirs)| ours.joined(theirs)).collect(),
            alphabet: &self.alphabet | &other.alphabet,
            language: if self.language == Language::default() { other.language } else { self.language },
            is_built_in_accepted: false,
        }
    }
}

/// Collects words, normalising each and leaving out entries that are not words.
impl<S: AsRef<str>> FromIterator<S> for WordList {
    fn from_iter<I: IntoIterator<Item = S>>(entries: I) -> Self {
        let mut builder = Builder::new(Language::default());
        entries.into_iter().for_each(|entry| builder.add_text(entry.as_ref(), None));
        builder.finish()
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

/// Hands `text` to `found` as an entry, and returns whether it is a word at all.
pub(super) fn with_entry(language: Language, text: &str, weight: Option<f64>, found: impl FnOnce(Entry)) -> bool {
    // No spelling of a word is this long, so it is not worth folding.
    if text.len() > 64 * MAX_LENGTH {
        return false;
    }
    let spelling = language.spell(text);
    let word = language.fold_spelling(Cow::Borrowed(&spelling));
    is_word(&word).then(|| found(Entry { word: &word, spelling: &spelling, weight })).is_some()
}

pub(super) struct Builder {
    by_length: Vec<Shelf>,
    language: Language,
    uses_a_to_z: bool,
    other_letters: BTreeSet<char>,
}

impl Builder {
    pub fn new(language: Language) -> Self {
        let by_length = vec![Shelf::default(); MAX_LENGTH + 1];
        Self { by_length, language, uses_a_to_z: false, other_letters: BTreeSet::new() }
    }

    fn add_text(&mut self, text: &str, weight: Option<f64>) {
        with_entry(self.language, text, weight, |entry| self.add(entry));
    }

    pub fn add(&mut self, entry: Entry) {
        self.by_length[entry.word.chars().count()].add(entry);
        self.uses_a_to_z = self.uses_a_to_z || entry.word.bytes().any(|byte| byte.is_ascii());
        self.other_letters.extend(entry.word.chars().filter(|letter| !letter.is_ascii()));
    }

    pub fn finish(self) -> WordList {
        let alphabet = ('a'..='z').filter(|_| self.uses_a_to_z).chain(self.other_letters).collect();
        WordList { by_length: self.by_length.into(), alphabet, language: self.language, is_built_in_accepted: false }
    }
}
