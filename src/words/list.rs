//! A set of words, kept by length.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::{MAX_LENGTH, ReadError, Skipped, is_word, normalize, read_words};
use crate::Random;

/// A set of words. Order and repeats never matter, and clones share their text.
///
/// ```
/// use weasel_words::words::WordList;
///
/// let list: WordList = ["Monk", "east", "x-ray", "east", "año"].into_iter().collect();
/// assert_eq!(list.of_length(4), ["east", "monk"]);
/// assert_eq!(list.lengths(), [3, 4]);
/// ```
#[derive(Clone)]
pub struct WordList {
    /// The words of each length, one a line. A game plays one length, so sorting waits until then.
    by_length: Arc<[Cow<'static, str>]>,
    alphabet: BTreeSet<char>,
}

/// A list has no word of the length asked for. It displays with the lengths on offer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("no word has {length} letter{}; the lengths on offer are {on_offer}", if *length == 1 { "" } else { "s" })]
pub struct NoWords {
    length: usize,
    on_offer: String,
}

impl WordList {
    /// Reads a list in any usual text form, and says what it had to skip.
    ///
    /// # Errors
    /// When the file is unreadable, binary, over 128 MiB, or holds no word.
    pub fn read(path: impl AsRef<Path>) -> Result<(Self, Option<Skipped>), ReadError> {
        let mut builder = Builder::new();
        let skipped = read_words(path.as_ref(), |word| builder.add(word))?;
        Ok((builder.finish(), skipped))
    }

    pub(super) fn from_lines(by_length: Vec<Cow<'static, str>>, alphabet: BTreeSet<char>) -> Self {
        Self { by_length: by_length.into(), alphabet }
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
        let mut rest = self.by_length.get(length).map_or("", |lines| lines);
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
        (0..self.by_length.len()).filter(|&length| !self.by_length[length].is_empty()).collect()
    }

    /// The same lengths in words meant for people, such as `2-4, 7`.
    pub fn lengths_on_offer(&self) -> String {
        let show = |run: &[usize]| match run {
            [first, _, .., last] => format!("{first}-{last}"),
            _ => run.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
        };
        self.lengths().chunk_by(|a, b| a + 1 == *b).map(show).collect::<Vec<_>>().join(", ")
    }

    /// The letters a-z, and any others that the words use.
    pub fn alphabet(&self) -> impl Iterator<Item = char> + '_ {
        self.alphabet.iter().copied()
    }

    /// The words of both lists.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        if Arc::ptr_eq(&self.by_length, &other.by_length) {
            return self.clone();
        }
        let joined = |(ours, theirs): (&Cow<'static, str>, &Cow<'static, str>)| {
            if theirs.is_empty() { ours.clone() } else { Cow::Owned([&**ours, theirs].concat()) }
        };
        let by_length = self.by_length.iter().zip(other.by_length.iter()).map(joined).collect();
        Self::from_lines(by_length, &self.alphabet | &other.alphabet)
    }
}

/// Collects words, normalising each and leaving out entries that are not words.
impl<S: AsRef<str>> FromIterator<S> for WordList {
    fn from_iter<I: IntoIterator<Item = S>>(entries: I) -> Self {
        let mut builder = Builder::new();
        for entry in entries {
            let word = normalize(entry.as_ref());
            if is_word(&word) {
                builder.add(&word);
            }
        }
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

struct Builder {
    by_length: Vec<String>,
    alphabet: BTreeSet<char>,
}

impl Builder {
    fn new() -> Self {
        Self { by_length: vec![String::new(); MAX_LENGTH + 1], alphabet: ('a'..='z').collect() }
    }

    fn add(&mut self, word: &str) {
        let lines = &mut self.by_length[word.chars().count()];
        lines.push_str(word);
        lines.push('\n');
        self.alphabet.extend(word.chars().filter(|letter| !letter.is_ascii()));
    }

    fn finish(self) -> WordList {
        WordList::from_lines(self.by_length.into_iter().map(Cow::Owned).collect(), self.alphabet)
    }
}
