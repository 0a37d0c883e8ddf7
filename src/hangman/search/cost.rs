//! What each step of the search charges to its meter, in units of very roughly a nanosecond.
//!
//! Where a budget runs out can decide a perfect host's reply, so a change here can change a seeded game.

/// The units that stand for a second.
pub(in crate::hangman) const SECOND: u64 = 800_000_000;

/// The cost of a step that goes over some items.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    fixed: usize,
    per_item: usize,
}

impl Cost {
    pub const fn of(self, items: usize) -> usize {
        self.fixed + self.per_item * items
    }
}

// By the byte of text.
pub(super) const SCAN_TEXT: Cost = Cost { fixed: 0, per_item: 12 };
pub(super) const PACK_TEXT: Cost = Cost { fixed: 2000, per_item: 8 };

// By the entry of the table.
pub(super) const GROW_TABLE: Cost = Cost { fixed: 0, per_item: 40 };

// By the word.
pub(super) const FIND_FAMILIES: Cost = Cost { fixed: 100, per_item: 12 };
pub(super) const TAKE_CENSUS: Cost = Cost { fixed: 150, per_item: 2 };
pub(super) const EXTEND_COVER: Cost = Cost { fixed: 40, per_item: 2 };
pub(super) const SELECT_HITS: Cost = Cost { fixed: 100, per_item: 1 };
pub(super) const GROUP_HITS: Cost = Cost { fixed: 0, per_item: 12 };
pub(super) const BUILD_COLUMNS: Cost = Cost { fixed: 400, per_item: 60 };

// By the pair of words.
pub(super) const SELECT_MISSES: Cost = Cost { fixed: 0, per_item: 1 };

// By the block of 64 words.
pub(super) const OVERLAP_REVEAL: Cost = Cost { fixed: 10, per_item: 1 };

// By the pair of blocks.
pub(super) const RANK_LETTERS: Cost = Cost { fixed: 400, per_item: 1 };
pub(super) const COUNT_LETTERS: Cost = Cost { fixed: 120, per_item: 1 };
