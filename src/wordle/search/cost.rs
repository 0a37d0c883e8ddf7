//! What each step counts against a budget. The figures are fitted to profiles, at about two processor cycles a unit.

use super::cell::LANES;

/// About a second of work.
pub(in crate::wordle) const QUICK: u64 = 1_100_000_000;
/// Little enough work to go unnoticed between two turns of a game.
pub(in crate::wordle) const BRIEF: u64 = 160_000_000;

/// Asking the memo about a position.
pub(super) const RECALL: usize = 100;
/// Telling the memo about a position.
pub(super) const RECORD: usize = 300;
/// Setting up a scan.
pub(super) const SCAN: usize = 500;
/// Listing a guess as worth trying.
pub(super) const CONTENDER: usize = 30;
/// Reading one stored reply and comparing it.
pub(super) const STORED_REPLY: usize = 8;
/// Testing a guess against a chunk of others for dominance, and each of its features in that test.
pub(super) const COVER: (usize, usize) = (10, 2);
/// Reading out the measures of a block.
pub(super) const READ_OUT: usize = 60;

/// Describing words by their features.
pub(super) fn lexicon(words: usize, length: usize) -> usize {
    60 * words * length
}

/// Sorting features into classes, and listing each word's.
pub(super) fn profiles(words: usize, length: usize, features: usize) -> usize {
    words * (8 * length + 40) + 20 * features
}

/// Noting which guesses have which features.
pub(super) fn holders(words: usize, length: usize) -> usize {
    6 * words * length
}

/// Scoring guesses by their features alone.
pub(super) fn shortlist(words: usize, length: usize) -> usize {
    10 * words * length
}

/// Computing one reply by itself.
pub(super) fn reply(length: usize) -> usize {
    length * (length + 8)
}

/// Computing the replies of some candidates to a block of guesses.
pub(super) fn block_of_replies<C>(candidates: usize, length: usize) -> usize {
    5 * length * (LANES + candidates * size_of::<C>())
}

/// Grouping candidates by their replies.
pub(super) fn split(candidates: usize) -> usize {
    500 + 20 * candidates
}

/// Comparing every two of so many rows.
pub(super) fn comparing<C>(rows: usize) -> usize {
    (rows * (rows + 24) / 2 + 40) * size_of::<C>()
}

/// Adding the weights of so many rows to the measures.
pub(super) fn weighing(rows: usize) -> usize {
    24 * rows
}

/// Counting the replies in so many rows of bytes.
pub(super) fn counting_bytes(rows: usize) -> usize {
    LANES * (2 * rows + 100)
}

/// Counting the replies in so many rows, one guess at a time.
pub(super) fn counting_columns<C>(rows: usize) -> usize {
    LANES * rows * if size_of::<C>() <= 2 { 7 } else { 50 }
}

/// Reading so many rows and runs of partitions for a census.
pub(super) fn census((rows, runs): (usize, usize)) -> usize {
    3 * rows + 15 * runs
}

/// Checking whether a trap is among the candidates.
pub(super) const TRAP_LOOK: usize = 8;
/// Checking whether a listed guess is still worth trying.
pub(super) const WEEDING: usize = 4;

/// Finding the guesses that lead into a trap.
pub(super) fn trap<C>(blocks: usize, rows: usize) -> usize {
    100 + 5 * blocks + 5 * rows * size_of::<C>()
}
