//! A word as one machine integer.

use super::letter_set::{LetterSet, MAX_LETTERS};

/// How many bits of a [`PackedWord`] hold its index.
pub(super) const INDEX_BITS: usize = 64 - MAX_LETTERS;
pub(super) const MAX_WORDS: usize = 1 << INDEX_BITS;

/// Which letters a word has, and its index in the [`PackedList`](super::list::PackedList), which knows their spots.
///
/// ```text
///  63            44 43                           0
/// +----------------+------------------------------+
/// |     index      |     a bit for each letter    |
/// +----------------+------------------------------+
/// ```
#[derive(Clone, Copy, Default)]
pub(super) struct PackedWord(u64);

impl PackedWord {
    pub fn new(index: usize, letters: LetterSet) -> Self {
        debug_assert!(index < MAX_WORDS && letters.is_subset(LetterSet::ALL));
        Self(((index as u64) << MAX_LETTERS) | letters.bits())
    }

    pub fn letters(self) -> LetterSet {
        LetterSet::from_low_bits(self.0)
    }

    pub fn has(self, letter: usize) -> bool {
        (self.0 >> letter) & 1 == 1
    }

    pub fn index(self) -> usize {
        (self.0 >> MAX_LETTERS) as usize
    }
}

/// The letters that some word of `set` has.
pub(super) fn letters_in(set: &[PackedWord]) -> LetterSet {
    set.iter().fold(LetterSet::EMPTY, |letters, word| letters | word.letters())
}

/// The words of `set` that are `wanted`, of which there must be no more than `max_count`.
///
/// This is `filter` with no branch to mispredict. Every word is written to the next free place, but that place moves
/// on only past a wanted word, so an unwanted one is overwritten by whatever follows it.
pub(super) fn select(set: &[PackedWord], max_count: usize, wanted: impl Fn(PackedWord) -> bool) -> Vec<PackedWord> {
    // The extra place takes the unwanted words that come after the last wanted one.
    let mut kept = vec![PackedWord::default(); max_count + 1];
    let mut next_free = 0;
    for &word in set {
        kept[next_free] = word;
        next_free += usize::from(wanted(word));
    }
    kept.truncate(next_free);
    kept
}
