//! A word as one machine integer, and sets of letters.

/// A bit for each letter.
pub(super) type Letters = u64;

/// Enough for the alphabets of Europe, and leaves a [`Word`] room to number a million words.
pub(super) const MAX_LETTERS: usize = 44;

/// The bits of a [`Word`] that its letters leave free number this many words.
pub(super) const MAX_WORDS: usize = 1 << (64 - MAX_LETTERS);

/// ```text
///  63            44 43                           0
/// +----------------+------------------------------+
/// |     index      |     a bit for each letter    |
/// +----------------+------------------------------+
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word(u64);

impl Word {
    pub fn new(index: usize, letters: Letters) -> Self {
        debug_assert!(index < MAX_WORDS && letters >> MAX_LETTERS == 0);
        Self((index as u64) << MAX_LETTERS | letters)
    }

    pub fn letters(self) -> Letters {
        self.0 & ((1 << MAX_LETTERS) - 1)
    }

    pub fn has(self, letter: usize) -> bool {
        self.0 >> letter & 1 == 1
    }

    pub fn index(self) -> usize {
        (self.0 >> MAX_LETTERS) as usize
    }
}

pub(super) fn size(letters: Letters) -> usize {
    letters.count_ones() as usize
}

/// The letters that some word of `set` has.
pub(super) fn union(set: &[Word]) -> Letters {
    set.iter().fold(0, |letters, word| letters | word.letters())
}

/// The `count` words of `set` that are `wanted`. It has no branch to mispredict, unlike `filter`.
pub(super) fn select(set: &[Word], count: usize, wanted: impl Fn(Word) -> bool) -> Vec<Word> {
    let mut kept = vec![Word::default(); count + 1];
    let mut next = 0;
    for &word in set {
        kept[next] = word;
        next += usize::from(wanted(word));
    }
    kept.truncate(next);
    kept
}
