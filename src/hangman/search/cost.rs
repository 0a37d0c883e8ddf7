//! What each step of the search charges to its meter, in units of very roughly a nanosecond.
//!
//! Where a budget runs out can decide a perfect host's reply, so a change here can change a seeded game.

/// About how many units of work one thread does in a second.
pub(in crate::hangman) const WORK_PER_SECOND: u64 = 800_000_000;

/// The work of a step that goes over some items: a fixed part, and a part for each item.
#[derive(Clone, Copy)]
pub(super) struct StepCost {
    fixed: usize,
    per_item: usize,
}

impl StepCost {
    pub const fn of(self, items: usize) -> usize {
        self.fixed + self.per_item * items
    }
}

// An item is a byte of text.
pub(super) const SCAN_TEXT: StepCost = StepCost { fixed: 0, per_item: 12 };
pub(super) const PACK_TEXT: StepCost = StepCost { fixed: 2000, per_item: 8 };

// An item is a slot of the transposition table.
pub(super) const GROW_TABLE: StepCost = StepCost { fixed: 0, per_item: 40 };

// An item is a word.
pub(super) const FIND_FAMILIES: StepCost = StepCost { fixed: 100, per_item: 12 };
pub(super) const COUNT_SLICED: StepCost = StepCost { fixed: 150, per_item: 2 };
pub(super) const EXTEND_COVER: StepCost = StepCost { fixed: 40, per_item: 2 };
pub(super) const SELECT_HITS: StepCost = StepCost { fixed: 100, per_item: 1 };
pub(super) const GROUP_HITS: StepCost = StepCost { fixed: 0, per_item: 12 };
pub(super) const BUILD_COLUMNS: StepCost = StepCost { fixed: 400, per_item: 60 };

// An item is two words, since one costs less than a unit.
pub(super) const SELECT_MISSES: StepCost = StepCost { fixed: 0, per_item: 1 };

// An item is a block of 64 words.
pub(super) const COUNT_REVEAL: StepCost = StepCost { fixed: 10, per_item: 1 };

// An item is two such blocks.
pub(super) const RANK_LETTERS: StepCost = StepCost { fixed: 400, per_item: 1 };
pub(super) const COUNT_COLUMNS: StepCost = StepCost { fixed: 120, per_item: 1 };
