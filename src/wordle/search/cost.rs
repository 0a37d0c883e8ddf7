//! What each step counts against a budget. The figures are fitted to profiles, at about two processor cycles a unit.
//!
//! A budget decides where an unproven search stops, so a change here can change a perfect host's unproven reply.

use super::positions::LANES;

/// About a second of work.
pub const QUICK: u64 = 1_100_000_000;
/// Little enough work to go unnoticed between two turns of a game.
pub const BRIEF: u64 = 160_000_000;

/// Asking the transposition table about a position.
pub const TABLE_LOOKUP: usize = 100;
/// Telling the transposition table about a position.
pub const TABLE_STORE: usize = 300;
pub const STARTING_A_SCAN: usize = 500;
/// Listing a guess as worth trying.
pub const LISTING_A_GUESS: usize = 30;
/// Checking whether a listed guess is still worth trying.
pub const RECHECKING_A_GUESS: usize = 4;
/// Reading one stored reply and comparing it.
pub const READING_A_REPLY: usize = 8;
/// Copying out the duplicates and pairs of a block.
pub const COPYING_SUMS: usize = 60;
/// Checking whether a trap is among the candidates.
pub const LOOKING_AT_A_TRAP: usize = 8;

pub fn building_the_lexicon(words: usize, length: usize) -> usize {
    60 * words * length
}

/// Sorting features into classes, and listing each word's classes.
pub fn classifying(words: usize, length: usize, features: usize) -> usize {
    words * (8 * length + 40) + 20 * features
}

/// Testing a guess with so many classes against one chunk of possible dominators.
pub fn testing_dominance(classes: usize) -> usize {
    10 + 2 * classes
}

/// Noting which guesses have which features.
pub fn indexing_features(words: usize, length: usize) -> usize {
    6 * words * length
}

/// Scoring guesses by their features alone.
pub fn shortlisting(words: usize, length: usize) -> usize {
    10 * words * length
}

pub fn computing_a_reply(length: usize) -> usize {
    length * (length + 8)
}

/// Computing the replies of some candidates to a block of guesses.
pub fn block_of_replies<R>(candidates: usize, length: usize) -> usize {
    5 * length * (LANES + candidates * size_of::<R>())
}

/// Grouping candidates by their replies.
pub fn partitioning(candidates: usize) -> usize {
    500 + 20 * candidates
}

/// Comparing every two of so many rows.
pub fn comparing_rows<R>(rows: usize) -> usize {
    (rows * (rows + 24) / 2 + 40) * size_of::<R>()
}

/// Adding the weights of so many rows to one running sum.
pub fn weighing_rows(rows: usize) -> usize {
    24 * rows
}

/// Making a histogram for each lane of so many rows of bytes.
pub fn byte_histograms(rows: usize) -> usize {
    LANES * (2 * rows + 100)
}

/// Counting the replies in so many rows, one lane at a time. Wide codes have to be sorted.
pub fn counting_lane_by_lane<R>(rows: usize) -> usize {
    LANES * rows * if size_of::<R>() <= 2 { 7 } else { 50 }
}

/// Reading a run of so many quads in the sieve.
#[inline(always)]
pub fn reading_a_run(quads: usize) -> usize {
    3 * quads + 15
}

/// Finding the guesses that lead into a trap.
pub fn applying_a_trap(blocks: usize, features_read: usize) -> usize {
    50 + blocks + 2 * features_read
}
