//! The slow search that takes any list. It works on the text of the words, and hands each subset that is small enough
//! to the [packed search](super::packed).
//!
//! A `set` is a list of indexes into the search's words.

use std::collections::HashMap;

use super::hash::hash_of_set;
use super::letters::{counting_bound, spots_of, useful_letters};
use super::packed::PackedSearch;
use super::solution::Opponent;
use super::{WinSearch, cost};
use crate::hangman::rules::GreedyRank;
use crate::search::{Meter, OutOfBudget};

/// The search gives up at this depth, before the stack overflows. Only an alphabet of thousands goes so deep.
const MAX_DEPTH: usize = 1000;
/// The transposition table is cleared when it holds this many sets.
const MAX_TABLE_SIZE: usize = 3 << 20;

pub(super) struct UnpackedSearch<'a> {
    words: &'a [&'a str],
    against: Opponent,
    /// The transposition table, by the hash of a set.
    table: HashMap<u64, ValueBounds>,
    /// How many guesses lead to the set being searched.
    depth: usize,
    /// How many threads the packed search may use. This one runs on a single thread.
    threads: usize,
}

/// What is known about the value of one set.
#[derive(Clone, Copy)]
struct ValueBounds {
    lower: usize,
    upper: usize,
}

impl ValueBounds {
    const UNKNOWN: Self = Self { lower: 0, upper: usize::MAX };
}

/// The words of a set that all get the same reply to a guess.
struct ReplyGroup<'a> {
    /// A bit for each spot that the reply reveals.
    spots: u64,
    set: &'a mut [usize],
}

impl ReplyGroup<'_> {
    fn is_miss(&self) -> bool {
        self.spots == 0
    }

    fn greedy_rank(&self) -> GreedyRank {
        GreedyRank::new(self.set.len(), self.spots.count_ones() as usize)
    }
}

/// What searching one guess showed.
enum GuessResult {
    /// It wins against every reply.
    Wins,
    /// Some reply refutes it, but another letter may win.
    Loses,
    /// Some reply is so hard that no other letter can win either.
    EveryGuessLoses,
}

impl WinSearch for UnpackedSearch<'_> {
    fn winning_letter(&mut self, misses: usize, meter: &Meter) -> Result<Option<char>, OutOfBudget> {
        let mut all: Vec<usize> = (0..self.words.len()).collect();
        self.try_letters(&mut all, misses, meter)
    }
}

impl<'a> UnpackedSearch<'a> {
    pub fn new(words: &'a [&'a str], against: Opponent, threads: usize) -> Self {
        Self { words, against, table: HashMap::new(), depth: 0, threads }
    }

    /// Whether the player can finish `set` with at most `misses`.
    fn can_win(&mut self, set: &mut [usize], misses: usize, meter: &Meter) -> Result<bool, OutOfBudget> {
        // Each miss can rule out a word, and the last word costs nothing.
        if set.len() <= misses + 1 {
            return Ok(true);
        }
        let key = hash_of_set(set);
        let known = self.table.get(&key).copied().unwrap_or(ValueBounds::UNKNOWN);
        if misses >= known.upper {
            return Ok(true);
        }
        if misses < known.lower {
            return Ok(false);
        }
        if self.depth == MAX_DEPTH {
            return Err(OutOfBudget);
        }

        self.depth += 1;
        let result = self.try_letters(set, misses, meter);
        self.depth -= 1;
        let can_win = result?.is_some();

        if self.table.len() == MAX_TABLE_SIZE {
            self.table.clear();
        }
        let bounds =
            if can_win { ValueBounds { upper: misses, ..known } } else { ValueBounds { lower: misses + 1, ..known } };
        self.table.insert(key, bounds);
        Ok(can_win)
    }

    /// A letter that finishes `set` with at most `misses`, if there is one.
    fn try_letters(&mut self, set: &mut [usize], misses: usize, meter: &Meter) -> Result<Option<char>, OutOfBudget> {
        let work_per_scan = cost::SCAN_TEXT.of(set.len() * self.words[set[0]].len());
        meter.charge(work_per_scan)?;
        let words: Vec<&str> = set.iter().map(|&word| self.words[word]).collect();
        let letters = useful_letters(&words);
        if counting_bound(&letters, set.len(), self.against) > misses {
            return Ok(None);
        }
        if PackedSearch::can_hold(set.len(), &letters) {
            let mut packed = PackedSearch::new(&words, &letters, self.against, self.threads, meter)?;
            return packed.winning_letter(misses, meter);
        }
        // A deep line of a huge list would otherwise hold a copy of the words at every level.
        drop(words);

        for useful in letters {
            meter.charge(work_per_scan)?;
            match self.try_guess(set, useful.letter, misses, meter)? {
                GuessResult::Wins => return Ok(Some(useful.letter)),
                GuessResult::Loses => {}
                GuessResult::EveryGuessLoses => break,
            }
        }
        Ok(None)
    }

    /// Searches each reply that the host may give to `letter`.
    fn try_guess(
        &mut self,
        set: &mut [usize],
        letter: char,
        misses: usize,
        meter: &Meter,
    ) -> Result<GuessResult, OutOfBudget> {
        for reply in self.replies(set, letter) {
            if reply.is_miss() {
                if misses == 0 || !self.can_win(reply.set, misses - 1, meter)? {
                    return Ok(GuessResult::Loses);
                }
            } else if !self.can_win(reply.set, misses, meter)? {
                return Ok(match self.against {
                    // This group is lost with all the misses, and the perfect host can keep to it whatever the guess.
                    Opponent::Perfect => GuessResult::EveryGuessLoses,
                    Opponent::Greedy => GuessResult::Loses,
                });
            }
        }
        Ok(GuessResult::Wins)
    }

    /// The replies that the host may give to `letter`, in the order to search them. It sorts `set` into their groups.
    fn replies<'s>(&self, set: &'s mut [usize], letter: char) -> Vec<ReplyGroup<'s>> {
        let spots_in = |word: usize| spots_of(self.words[word], letter);
        // A miss reveals no spots, so it sorts first.
        set.sort_by_cached_key(|&word| spots_in(word));
        let groups = set.chunk_by_mut(|&one, &other| spots_in(one) == spots_in(other));
        let mut replies: Vec<ReplyGroup> = groups.map(|set| ReplyGroup { spots: spots_in(set[0]), set }).collect();
        match self.against {
            Opponent::Greedy => {
                let best = replies.iter().map(ReplyGroup::greedy_rank).max();
                replies.retain(|reply| Some(reply.greedy_rank()) == best);
            }
            // At the root the hits go first. Their groups tend to pack, and one that is lost ends the search.
            Opponent::Perfect if self.depth == 0 => replies.reverse(),
            Opponent::Perfect => {}
        }
        replies
    }
}
