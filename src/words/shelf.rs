//! A list's words of one length, with their own spellings and their numbers.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::OnceLock;

/// Entries in the order given, repeats and all. A game plays one length, so sorting and indexing wait until then.
#[derive(Clone, Default)]
pub(super) struct Shelf {
    /// The folded words, one a line.
    lines: Cow<'static, str>,
    /// A line for each word, empty if folding left it alone. It ends after the last word that has one.
    spellings: String,
    /// A number for each word, or NaN. It ends after the last word that has one.
    weights: Vec<f64>,
    /// The entries added, and those of them that `spellings` covers.
    added: usize,
    spelled: usize,
    facts: OnceLock<HashMap<Box<str>, Facts>>,
    /// Where each different word starts in `lines`, in the words' order.
    sorted_starts: OnceLock<Vec<usize>>,
}

/// One word as a list gave it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Entry<'a> {
    pub word: &'a str,
    pub spelling: &'a str,
    pub weight: Option<f64>,
}

/// What all the entries of one word come to.
#[derive(Clone)]
pub(super) struct Facts {
    pub spelling: Box<str>,
    pub weight: Option<f64>,
}

impl Shelf {
    pub fn embedded(lines: &'static str, length: usize) -> Self {
        Self { lines: lines.into(), added: lines.len() / (length + 1), ..Self::default() }
    }

    pub fn add(&mut self, Entry { word, spelling, weight }: Entry) {
        let lines = self.lines.to_mut();
        lines.push_str(word);
        lines.push('\n');
        if !std::ptr::eq(spelling, word) && spelling != word {
            self.spellings.extend(std::iter::repeat_n("\n", self.added - self.spelled).chain([spelling, "\n"]));
            self.spelled = self.added + 1;
        }
        if let Some(weight) = weight {
            self.weights.resize(self.added, f64::NAN);
            self.weights.push(weight);
        }
        self.added += 1;
    }

    pub fn joined(&self, other: &Self) -> Self {
        let mut both = Self { facts: OnceLock::new(), sorted_starts: OnceLock::new(), ..self.clone() };
        other.entries().for_each(|entry| both.add(entry));
        both
    }

    pub fn lines(&self) -> &str {
        &self.lines
    }

    /// How many different words there are.
    pub fn len(&self) -> usize {
        self.sorted_starts().len()
    }

    pub fn contains(&self, word: &str) -> bool {
        self.sorted_starts().binary_search_by_key(&word, |&start| self.word_at(start)).is_ok()
    }

    fn sorted_starts(&self) -> &[usize] {
        self.sorted_starts.get_or_init(|| {
            let mut words = Vec::with_capacity(self.added);
            let mut start = 0;
            for word in self.lines.lines() {
                words.push((word, start));
                start += word.len() + 1;
            }
            words.sort_unstable();
            words.dedup_by_key(|(word, _)| *word);
            words.iter().map(|&(_, start)| start).collect()
        })
    }

    fn word_at(&self, start: usize) -> &str {
        self.lines[start..].lines().next().unwrap_or_default()
    }

    fn has_weights(&self) -> bool {
        !self.weights.is_empty()
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let (mut spellings, mut weights) = (self.spellings.lines(), self.weights.iter().copied());
        self.lines.lines().map(move |word| Entry {
            word,
            spelling: spellings.next().filter(|spelling| !spelling.is_empty()).unwrap_or(word),
            weight: weights.next().filter(|weight| !weight.is_nan()),
        })
    }

    /// `None` if `word` is not here, or if the shelf has nothing but plain words.
    pub fn facts(&self, word: &str) -> Option<&Facts> {
        if self.spelled == 0 && !self.has_weights() {
            return None;
        }
        self.facts.get_or_init(|| self.merge_entries()).get(word)
    }

    /// The numbers of a word add up, but an entry that is repeated exactly counts once.
    /// Its spelling is the one with the largest number, then the plain one, then the first in order.
    fn merge_entries(&self) -> HashMap<Box<str>, Facts> {
        let mut entries: Vec<Entry> = self.entries().collect();
        entries.sort_unstable_by(|a, b| {
            let heavier = || b.weight.unwrap_or(-1.0).total_cmp(&a.weight.unwrap_or(-1.0));
            let plainer = || (a.spelling != a.word, a.spelling).cmp(&(b.spelling != b.word, b.spelling));
            a.word.cmp(b.word).then_with(heavier).then_with(plainer)
        });
        entries.dedup();
        let merge = |same: &[Entry]| {
            let weight = same.iter().filter_map(|entry| entry.weight).reduce(|a, b| (a + b).min(f64::MAX));
            (same[0].word.into(), Facts { spelling: same[0].spelling.into(), weight })
        };
        entries.chunk_by(|a, b| a.word == b.word).map(merge).collect()
    }
}
