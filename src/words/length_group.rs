//! A list's words of one length, with their own spellings and their numbers.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::OnceLock;

use super::entry::Entry;
use crate::Random;

/// The entries of one length in the order given, repeats and all. A game plays one length, so the indexes are built
/// only when they are first needed.
#[derive(Clone, Default)]
pub(super) struct LengthGroup {
    /// The folded words, one a line.
    lines: Cow<'static, str>,
    entry_count: usize,
    /// A line for each entry, empty if folding left the word alone. It ends after the last entry that has a spelling.
    spellings: String,
    spelling_count: usize,
    /// A number for each entry, or NaN. It ends after the last entry that has a number.
    weights: Vec<f64>,
    merged_by_word: OnceLock<HashMap<Box<str>, MergedEntry>>,
    /// Where each different word starts in `lines`, in the words' order.
    sorted_starts: OnceLock<Box<[usize]>>,
}

/// The one spelling and the one weight that all the entries of a word come to.
#[derive(Clone)]
struct MergedEntry {
    own_spelling: Option<Box<str>>,
    weight: Option<f64>,
}

impl LengthGroup {
    /// A group of built-in words. Each of the `lines` has `length` letters from a-z.
    pub fn embedded(lines: &'static str, length: usize) -> Self {
        Self { lines: lines.into(), entry_count: lines.len() / (length + 1), ..Self::default() }
    }

    #[inline]
    pub fn add(&mut self, entry: &Entry) {
        let lines = self.lines.to_mut();
        lines.push_str(&entry.word);
        lines.push('\n');
        if let Some(spelling) = &entry.own_spelling {
            let entries_without_spelling = self.entry_count - self.spelling_count;
            self.spellings.extend(std::iter::repeat_n('\n', entries_without_spelling));
            self.spellings.push_str(spelling);
            self.spellings.push('\n');
            self.spelling_count = self.entry_count + 1;
        }
        if let Some(weight) = entry.weight {
            self.weights.resize(self.entry_count, f64::NAN);
            self.weights.push(weight);
        }
        self.entry_count += 1;
    }

    /// The entries of both groups.
    pub fn joined(&self, other: &Self) -> Self {
        let mut both = Self { merged_by_word: OnceLock::new(), sorted_starts: OnceLock::new(), ..self.clone() };
        for entry in other.entries() {
            both.add(&entry);
        }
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

    pub fn sorted_words(&self) -> impl Iterator<Item = &str> {
        self.sorted_starts().iter().map(|&start| self.word_at(start))
    }

    /// Draws as from [`Self::sorted_words`], without fetching the others.
    pub fn draw(&self, random: &mut Random) -> Option<&str> {
        random.choose(self.sorted_starts()).map(|&start| self.word_at(start))
    }

    fn sorted_starts(&self) -> &[usize] {
        self.sorted_starts.get_or_init(|| {
            // With each word's first bytes beside it, sorting a long list seldom has to fetch the text.
            let mut words = Vec::with_capacity(self.entry_count);
            let mut start = 0;
            while start < self.lines.len() {
                let word = self.word_at(start);
                words.push((sort_prefix(word), start));
                start += word.len() + 1;
            }
            let in_order = |&(prefix, start): &(u64, usize), &(other_prefix, other_start): &(u64, usize)| {
                prefix.cmp(&other_prefix).then_with(|| self.word_at(start).cmp(self.word_at(other_start)))
            };
            words.sort_unstable_by(in_order);
            words.dedup_by(|a, b| in_order(a, b).is_eq());
            words.into_iter().map(|(_, start)| start).collect()
        })
    }

    fn word_at(&self, start: usize) -> &str {
        let length = self.lines.as_bytes()[start..].iter().position(|&byte| byte == b'\n');
        &self.lines[start..start + length.unwrap_or_default()]
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let mut spellings = self.spellings.lines();
        let mut weights = self.weights.iter().copied();
        self.lines.lines().map(move |word| Entry {
            word: word.into(),
            own_spelling: spellings.next().filter(|spelling| !spelling.is_empty()).map(Cow::Borrowed),
            weight: weights.next().filter(|weight| !weight.is_nan()),
        })
    }

    /// How the list spells `word`, if it has the word and spells it otherwise.
    pub fn own_spelling(&self, word: &str) -> Option<&str> {
        if self.spellings.is_empty() {
            return None;
        }
        self.merged(word)?.own_spelling.as_deref()
    }

    /// The sum of the numbers that the list gives `word`, if it gives any.
    pub fn weight(&self, word: &str) -> Option<f64> {
        if self.weights.is_empty() {
            return None;
        }
        self.merged(word)?.weight
    }

    fn merged(&self, word: &str) -> Option<&MergedEntry> {
        self.merged_by_word.get_or_init(|| self.merge_entries()).get(word)
    }

    fn merge_entries(&self) -> HashMap<Box<str>, MergedEntry> {
        let mut entries: Vec<Entry> = self.entries().collect();
        entries.sort_unstable_by(|a, b| a.word.cmp(&b.word).then_with(|| by_claim_to_spelling(a, b)));
        // An entry that is repeated exactly counts once.
        entries.dedup();
        let mut merged_by_word = HashMap::with_capacity(entries.len());
        for same_word in entries.chunk_by(|a, b| a.word == b.word) {
            let first = &same_word[0];
            let weight = same_word.iter().filter_map(|entry| entry.weight).reduce(|a, b| (a + b).min(f64::MAX));
            let own_spelling = first.own_spelling.as_deref().map(Box::from);
            merged_by_word.insert(Box::from(&*first.word), MergedEntry { own_spelling, weight });
        }
        merged_by_word
    }
}

/// Puts first the entry whose spelling is shown: the one with the largest number, then the plain one, then the first
/// in Unicode order.
fn by_claim_to_spelling(a: &Entry, b: &Entry) -> Ordering {
    let weight_of = |entry: &Entry| entry.weight.unwrap_or(f64::NEG_INFINITY);
    let heaviest_first = weight_of(b).total_cmp(&weight_of(a));
    // The plain spelling is `None`, which sorts first.
    heaviest_first.then_with(|| a.own_spelling.cmp(&b.own_spelling))
}

/// The first eight bytes of `word`, as a number that sorts as they do.
fn sort_prefix(word: &str) -> u64 {
    let mut bytes = [0; 8];
    for (slot, byte) in bytes.iter_mut().zip(word.bytes()) {
        *slot = byte;
    }
    u64::from_be_bytes(bytes)
}
