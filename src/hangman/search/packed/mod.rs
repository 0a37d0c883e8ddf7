//! The fast search, for words that fit in a machine integer each.
//!
//! This file sets a search up and runs its threads. The search itself is in [`perfect`] and [`greedy`], one for each
//! host. In all of them a `letter` is a number: its index in the search's alphabet, which has the commonest first.

mod columns;
mod cover;
mod families;
mod greedy;
mod letter_set;
mod list;
mod perfect;
mod sliced_counts;
mod table;
mod thread;
mod word;

use self::families::FamilyIndex;
use self::letter_set::MAX_LETTERS;
use self::list::PackedList;
use self::table::{HashedBoard, TranspositionTable};
use self::thread::{SearchThread, ThreadSignals, WinOrLoss};
use self::word::MAX_WORDS;
use super::letters::UsefulLetter;
use super::solution::Opponent;
use super::{WinSearch, cost};
use crate::search::{Meter, OutOfBudget};

/// A search stays on one thread until its table has this many slots. A smaller one is over before threads could start.
const MIN_SLOTS_FOR_THREADS: usize = 1 << 12;
/// Each thread keeps a few copies of the words. To limit memory, the threads times the words is at most this.
const MAX_WORDS_ON_ALL_THREADS: usize = 2 * MAX_WORDS;

pub(super) struct PackedSearch {
    /// The letter that each number stands for.
    alphabet: Vec<char>,
    list: PackedList,
    /// Empty against the greedy host, where families prove nothing.
    families: FamilyIndex,
    against: Opponent,
    max_threads: usize,
    table: TranspositionTable,
    /// About how many slots of the table are in use.
    slots_filled: usize,
}

/// What one thread has to show when it stops.
struct ThreadReport {
    /// `None` if it ran out of budget or of room in the table, or another thread stopped first.
    result: Option<WinOrLoss>,
    budget_left: u64,
    slots_filled: usize,
}

impl WinSearch for PackedSearch {
    fn winning_letter(&mut self, misses: usize, meter: &Meter) -> Result<Option<char>, OutOfBudget> {
        // The table cannot grow while threads use it, so they stop when it fills up, and start again on a larger one.
        // Little work is lost, since the table keeps what they proved.
        loop {
            match self.search_until_table_fills(misses, meter) {
                // Where the search had no need to choose a letter, any wins, so name the commonest.
                Some(WinOrLoss::Win { letter }) => return Ok(Some(self.alphabet[letter.unwrap_or(0)])),
                Some(WinOrLoss::Loss { .. }) => return Ok(None),
                None => {
                    // If the threads stopped for want of budget, this charge fails and ends the search.
                    let slots_to_move = if self.table.can_grow() { self.table.slots() } else { 0 };
                    meter.charge(cost::GROW_TABLE.of(slots_to_move))?;
                    self.table.grow();
                }
            }
        }
    }
}

impl PackedSearch {
    /// Whether a set with so many words, and these useful letters, can be packed.
    pub fn can_hold(word_count: usize, letters: &[UsefulLetter]) -> bool {
        word_count <= MAX_WORDS && letters.len() <= MAX_LETTERS
    }

    pub fn new(
        words: &[&str],
        letters: &[UsefulLetter],
        against: Opponent,
        max_threads: usize,
        meter: &Meter,
    ) -> Result<Self, OutOfBudget> {
        meter.charge(cost::PACK_TEXT.of(words.len() * words[0].len()))?;
        let alphabet: Vec<char> = letters.iter().map(|useful| useful.letter).collect();
        let list = PackedList::new(words, &alphabet);
        let families = match against {
            Opponent::Perfect => FamilyIndex::new(&list),
            Opponent::Greedy => FamilyIndex::default(),
        };
        Ok(Self { alphabet, list, families, against, max_threads, table: TranspositionTable::new(), slots_filled: 0 })
    }

    /// Searches on every thread. `None` if the budget or the room in the table ran out first.
    fn search_until_table_fills(&mut self, misses: usize, meter: &Meter) -> Option<WinOrLoss> {
        let threads = self.thread_count();
        let slots_per_thread = self.free_slots() / threads;
        let signals = if threads > 1 { Some(ThreadSignals::new()) } else { None };
        let reports = run_on_threads(threads, || self.search_once(misses, slots_per_thread, signals.as_ref(), meter));

        // The budget stands for time, and the threads ran side by side, so only the busiest one is charged.
        let mut least_budget_left = meter.left();
        for report in &reports {
            least_budget_left = least_budget_left.min(report.budget_left);
            self.slots_filled = self.slots_filled.saturating_add(report.slots_filled);
        }
        meter.count((meter.left() - least_budget_left) as usize);

        reports.iter().find_map(|report| report.result)
    }

    /// The work of one thread. It searches from the root on its own copy of the meter, and then stops the others.
    fn search_once(
        &self,
        misses: usize,
        free_slots: usize,
        signals: Option<&ThreadSignals>,
        meter: &Meter,
    ) -> ThreadReport {
        let mut thread = SearchThread {
            list: &self.list,
            families: self.families.finder(),
            table: &self.table,
            signals,
            meter: meter.clone(),
            free_slots,
        };
        let result = match self.against {
            Opponent::Perfect => thread.against_perfect(&self.list.words, HashedBoard::default(), misses),
            Opponent::Greedy => thread.against_greedy(&self.list.words, HashedBoard::default(), misses),
        };
        if let Some(signals) = signals {
            signals.stop_all();
        }
        ThreadReport {
            result: result.ok(),
            budget_left: thread.meter.left(),
            slots_filled: free_slots - thread.free_slots,
        }
    }

    fn thread_count(&self) -> usize {
        if self.table.slots() < MIN_SLOTS_FOR_THREADS {
            return 1;
        }
        self.max_threads.min(MAX_WORDS_ON_ALL_THREADS / self.list.words.len())
    }

    /// How many more positions may be stored before the table must grow, which it does when it is half full.
    fn free_slots(&self) -> usize {
        if self.table.can_grow() {
            (self.table.slots() / 2).saturating_sub(self.slots_filled)
        } else {
            // At its full size, the table makes room by forgetting positions.
            usize::MAX
        }
    }
}

/// Runs `work` on up to `threads` threads at once, and gives their results, starting with this thread's.
fn run_on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        // A thread that the system refuses to start leaves the work to the others.
        let spawned: Vec<_> =
            (1..threads).filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, &work).ok()).collect();
        let mut results = vec![work()];
        for handle in spawned {
            results.push(handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}
