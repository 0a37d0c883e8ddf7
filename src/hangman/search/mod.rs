//! The exact search: how many misses a host can force on a perfect player. See `docs/hangman-search.md`.
//!
//! That number is the minimax *value* of a set of words. [`bracket`] finds it by asking a [`WinSearch`] yes-or-no
//! questions. [`packed`] is the fast one, and [`unpacked`] takes the lists that are too large for it.
//!
//! Throughout the search, `misses` is how many misses the player can afford and still win. That is one fewer than
//! a game's "misses left", whose last miss loses.

mod bracket;
mod cost;
mod hash;
mod letters;
mod packed;
mod solution;
mod unpacked;

pub(super) use bracket::{Purpose, SearchRequest, proves_win, solve_all, upper_bound};
pub(super) use cost::WORK_PER_SECOND;
pub(super) use hash::{hash_of_set, scramble};
pub use solution::{Opponent, Solution};

use crate::search::{Meter, OutOfBudget};

/// A search of one set of words against one host. It remembers what it proves from one call to the next.
trait WinSearch {
    /// A letter with which the player is sure to finish with at most `misses`, or `None` if there is no such letter.
    fn winning_letter(&mut self, misses: usize, meter: &Meter) -> Result<Option<char>, OutOfBudget>;
}
