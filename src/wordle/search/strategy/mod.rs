//! The recursive search for a strategy.
//!
//! [`Search`] answers two questions about a position, and each has its file:
//!
//! - [`least_total`]: what is its least total? This is branch and bound. [`groups`] has the half of it that adds up the
//!   groups of one guess.
//! - [`feasibility`]: can it be won in time at all? This is far cheaper, and every loss that it finds leaves a trap.
//!
//! [`root`] asks them to find the best first guess, and [`each_opener`] to settle every one. [`worst_case`] asks the
//! second for the perfect host.
//!
//! ```text
//! root::solve                              passes over the first guesses, ever wider
//! └─ try_guesses ◄─────────────────────┐   best first; between batches, traps and the sieve drop the rest
//!    ├─ sieve                          │   raises many guesses' lower bounds at once
//!    └─ total_after                    │   one guess: the sum over its groups
//!       ├─ known_bounds                │   trivial positions, and the transposition table
//!       ├─ look_one_ply_ahead          │   scans every guess of a group, 64 at a time
//!       ├─ feasibility ◄────────────┐  │   can this group be won in time at all?
//!       │  └─ find_winning_guess    │  │   tries guesses until one wins
//!       │     └─ feasibility_after ─┘  │   one guess: each of its groups; a loss leaves a trap
//!       └─ solve_position              │   one group: first its share of the slack, then its least total
//!          └─ best_guess ──────────────┘
//! ```

pub mod each_opener;
mod feasibility;
mod groups;
mod guess_loop;
mod leaderboard;
mod least_total;
mod openers;
mod rescue;
pub mod root;
mod tree;
pub mod worst_case;

use super::cost;
use super::lower_bounds::scan;
use super::positions::{INFINITE, Node, ReplyCode};
use super::tables::{BeamWidth, Bounds, FULL_WIDTH, TranspositionTable, TrapTable};
use super::thread_pool::ThreadPool;
use super::thresholds::Thresholds;
use crate::search::OutOfBudget;

/// What a search has learnt so far, and the threads that it runs on.
pub struct Search {
    /// How many guesses the present pass tries in each position.
    beam_width: BeamWidth,
    /// Whether the present pass is the proof of the only first guess. Progress is then measured in its groups.
    proves_one_opener: bool,
    table: TranspositionTable,
    traps: TrapTable,
    threads: ThreadPool,
}

impl Search {
    pub fn new(threads: usize, thresholds: &Thresholds) -> Self {
        Self {
            beam_width: FULL_WIDTH,
            proves_one_opener: false,
            table: TranspositionTable::new(thresholds.transposition_capacity),
            traps: TrapTable::default(),
            threads: ThreadPool::new(threads),
        }
    }

    /// Changes the beam width. The transposition table knows which width its bounds hold for, but the traps do not.
    fn start_pass(&mut self, beam_width: BeamWidth) {
        self.beam_width = beam_width;
        self.traps = TrapTable::default();
    }

    /// The bounds of a position that is trivial or already known. The lower one is never below its ideal total.
    #[inline]
    fn known_bounds<R: ReplyCode>(&self, node: Node<R>) -> Option<Bounds> {
        if node.attempts == 0 || (node.attempts == 1 && node.size() > 1) {
            return Some(Bounds::at_least(INFINITE));
        }
        if node.size() <= 2 {
            return Some(Bounds::exactly(node.ideal_total(), node.subproblem.word(node.candidates[0])));
        }
        if node.size() == 3 && node.attempts >= 3 {
            // This is quicker than a look in the table.
            return scan::solve_by_guessing_a_candidate(node);
        }
        let stored = self.table.get(node.key(), self.beam_width)?;
        // A position that was evicted may have come back with only an upper bound.
        Some(Bounds { lower: stored.lower.max(node.ideal_total()), ..stored })
    }

    /// Finds a position's one-ply bounds, and stores them.
    fn look_one_ply_ahead<R: ReplyCode>(&self, node: Node<R>) -> Result<Bounds, OutOfBudget> {
        let bounds = scan::one_ply_bounds(node)?;
        self.remember_scan(node, bounds);
        Ok(bounds)
    }

    /// Stores the bounds that a scan found. They hold at any beam width.
    fn remember_scan<R: ReplyCode>(&self, node: Node<R>, bounds: Bounds) {
        debug_assert!(node.ideal_total() <= bounds.lower && bounds.lower <= bounds.upper);
        node.context().meter.count(cost::TABLE_STORE);
        self.table.store(node.key(), node.size(), FULL_WIDTH, bounds);
    }

    /// The known bounds of a position, or else its one-ply bounds.
    fn bounds<R: ReplyCode>(&self, node: Node<R>) -> Result<Bounds, OutOfBudget> {
        match self.known_bounds(node) {
            Some(bounds) => Ok(bounds),
            None => self.look_one_ply_ahead(node),
        }
    }

    /// Stores what the present pass has found out about a position.
    fn remember<R: ReplyCode>(&self, node: Node<R>, found: Bounds) {
        self.table.store(node.key(), node.size(), self.beam_width, found);
    }
}
