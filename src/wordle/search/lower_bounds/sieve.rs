//! The sieve: refuting many guesses of one position together.
//!
//! A guess's lower bound rises when its groups are counted at their own one-ply bounds, and not at their ideal totals.
//! For most guesses that is enough to reach the cutoff. A [`SubsetCounter`] finds those bounds for 512 groups at once,
//! so the sieve keeps up to 512 guesses in flight. In each round it bounds the largest remaining group of each, and
//! replaces the guesses that it has finished with.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::bit_sliced::SLOTS;
use super::subset_counter::{GroupLists, SubsetCounter};
use crate::search::OutOfBudget;
use crate::wordle::search::cost;
use crate::wordle::search::positions::{GuessIndex, INFINITE, LANES, Node, Partition, ReplyCode, Total};
use crate::wordle::search::tables::{Bounds, FULL_WIDTH, TranspositionTable, ZobristKey};
use crate::wordle::search::thread_pool::ThreadPool;

/// Whether a sieve for so many guesses is possible, and likely to repay listing every guess's groups.
pub fn is_worthwhile<R: ReplyCode>(node: Node<R>, cutoff: Total, guess_count: usize) -> bool {
    let subproblem = node.subproblem;
    let thresholds = &node.context().thresholds;
    // The sieve counts groups and cannot weigh them. With two attempts, the scan has already decided everything.
    let is_possible = subproblem.has_reply_table() && subproblem.weights.is_empty() && node.attempts > 2;
    // The lists number the candidates in 16 bits. Their memory needs no limit beyond that of the reply table.
    let fits_in_lists = subproblem.candidates <= GroupLists::MAX_CANDIDATES;
    // Short of a loss, the groups' one-ply bounds count at most four guesses for a candidate, this guess included.
    let can_reach_cutoff = node.attempts == 3 || cutoff < 4 * node.weight;
    let listing_work = subproblem.undominated * cost::partitioning(node.size());
    let fits_in_budget = listing_work as u64 <= node.context().meter.share(2);
    let is_large_enough = node.size() >= thresholds.min_size_for_sieve
        && guess_count * node.size() >= thresholds.min_sieved_replies_per_guess * subproblem.undominated;
    is_possible && fits_in_lists && can_reach_cutoff && fits_in_budget && is_large_enough
}

/// A guess that the sieve could not refute. The most promising sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Survivor {
    pub lower_bound: Total,
    /// Its number among the guesses that were sieved.
    pub number: usize,
}

/// Sieves `guess_count` guesses, and returns those that may still cost less than `cutoff`, lowest bound first.
/// `partition_of` gives the partition of a guess by its number.
pub fn sieve<R: ReplyCode>(
    node: Node<R>,
    cutoff: Total,
    guess_count: usize,
    partition_of: impl Fn(usize) -> Partition + Sync,
    table: &TranspositionTable,
    threads: &ThreadPool,
) -> Result<Vec<Survivor>, OutOfBudget> {
    let group_lists = threads.map(node.subproblem.undominated.div_ceil(LANES), |block| list_groups(node, block))?;
    let most_groups = group_lists.iter().map(GroupLists::most_groups).max().unwrap_or(0);
    let sieve = Sieve { node, cutoff, table, group_lists, most_groups };

    // Each thread keeps its own guesses in flight, and draws new ones from a shared queue.
    let next_number = AtomicUsize::new(0);
    let next_guess = || {
        let number = next_number.fetch_add(1, Relaxed);
        (number < guess_count).then(|| sieve.admit(number, partition_of(number)))
    };
    let thread_count = threads.size().min(guess_count.div_ceil(SLOTS));
    let mut survivors = threads.map(thread_count, |_| sieve.run(std::iter::from_fn(&next_guess).fuse()))?.concat();
    survivors.sort_unstable();
    #[cfg(test)]
    if survivors.len() < guess_count {
        cov_mark::hit!(the_sieve_refutes_a_guess);
    }
    Ok(survivors)
}

/// The groups that the undominated guesses of one block make of the position.
fn list_groups<R: ReplyCode>(node: Node<R>, block: usize) -> Result<GroupLists, OutOfBudget> {
    let mut lists = GroupLists::default();
    for guess in (block * LANES..node.subproblem.undominated).take(LANES) {
        let guess = guess as GuessIndex;
        let won = node.candidates.binary_search(&guess).is_ok().then_some(guess);
        lists.add(node.subproblem.word(guess), won, &Partition::by_guess(node, guess));
    }
    lists.shrink_to_fit();
    node.context().meter.check()?;
    Ok(lists)
}

struct Sieve<'a, R> {
    node: Node<'a, R>,
    cutoff: Total,
    table: &'a TranspositionTable,
    group_lists: Vec<GroupLists>,
    /// The most groups that any guess makes of the whole position. None makes more of a subset.
    most_groups: usize,
}

/// A guess on its way through the sieve.
struct GuessInFlight {
    number: usize,
    partition: Partition,
    /// Counts each group at its one-ply bound once that is known, and until then at [`Sieve::bound_by_size`].
    lower_bound: Total,
    /// The largest group whose one-ply bound has not been asked for.
    next_group: usize,
}

/// A group whose one-ply bound is wanted.
struct BoundRequest {
    /// The place of its guess among those in flight.
    guess: usize,
    group: usize,
    key: ZobristKey,
}

impl<R: ReplyCode> Sieve<'_, R> {
    fn admit(&self, number: usize, partition: Partition) -> GuessInFlight {
        let mut lower_bound = partition.ideal_total(self.node);
        for group in 0..partition.group_count() {
            let child = partition.child(self.node, group);
            let excess = self.bound_by_size(child) - child.ideal_total();
            if excess == 0 {
                // The other groups are smaller still.
                break;
            }
            lower_bound += excess;
        }
        GuessInFlight { number, partition, lower_bound, next_group: 0 }
    }

    /// A lower bound that needs no look at the group: no guess makes more than `most_groups` of it. Here and below,
    /// a guess that wins counts as making one group more, so n words make up to n + 1.
    fn bound_by_size(&self, child: Node<R>) -> Total {
        child.ideal_total().max((3 * child.weight).saturating_sub(self.most_groups as Total))
    }

    /// Counts a group of `guess` at `group_bound`, where that is more than its size showed.
    fn raise_bound(&self, guess: &mut GuessInFlight, group: usize, group_bound: Total) {
        let counted = self.bound_by_size(guess.partition.child(self.node, group));
        guess.lower_bound = INFINITE.min(guess.lower_bound + group_bound.saturating_sub(counted));
    }

    fn is_refuted(&self, guess: &GuessInFlight) -> bool {
        guess.lower_bound >= self.cutoff
    }

    fn has_large_group_left(&self, guess: &GuessInFlight) -> bool {
        guess.next_group < guess.partition.group_count()
            && guess.partition.group(guess.next_group).len() >= self.node.context().thresholds.min_group_size_in_sieve
    }

    fn run(&self, mut waiting: impl Iterator<Item = GuessInFlight>) -> Result<Vec<Survivor>, OutOfBudget> {
        let mut in_flight = Vec::new();
        let mut survivors = Vec::new();
        loop {
            let free_slots = SLOTS - in_flight.len();
            in_flight.extend(waiting.by_ref().filter(|guess| !self.is_refuted(guess)).take(free_slots));
            if in_flight.is_empty() {
                return Ok(survivors);
            }
            let requests = self.gather_requests(&mut in_flight);
            self.answer_requests(&mut in_flight, requests)?;

            in_flight.retain(|guess| !self.is_refuted(guess));
            for finished in in_flight.extract_if(.., |guess| !self.has_large_group_left(guess)) {
                survivors.push(Survivor { lower_bound: finished.lower_bound, number: finished.number });
            }
        }
    }

    /// Asks for each guess's next group, and goes round again while there are free slots.
    fn gather_requests(&self, in_flight: &mut [GuessInFlight]) -> Vec<BoundRequest> {
        let mut requests = Vec::new();
        loop {
            let before = requests.len();
            let next_requests =
                in_flight.iter_mut().enumerate().filter_map(|(place, guess)| self.next_request(place, guess));
            requests.extend(next_requests.take(SLOTS - before));
            if requests.len() == before {
                return requests;
            }
        }
    }

    /// Counts in the groups that the transposition table knows, up to the first that it does not.
    fn next_request(&self, place: usize, guess: &mut GuessInFlight) -> Option<BoundRequest> {
        while !self.is_refuted(guess) && self.has_large_group_left(guess) {
            let group = guess.next_group;
            guess.next_group += 1;
            let child = guess.partition.child(self.node, group);
            let key = child.key();
            let fits_the_counters = self.most_groups.min(child.size() + 1) <= SubsetCounter::MAX_GROUPS;
            self.node.context().meter.count(cost::TABLE_LOOKUP);
            if let Some(known) = self.table.get(key, FULL_WIDTH) {
                self.raise_bound(guess, group, known.lower);
            } else if fits_the_counters {
                return Some(BoundRequest { guess: place, group, key });
            }
        }
        None
    }

    /// Finds the one-ply bounds of the requested groups, stores them, and raises their guesses' bounds.
    fn answer_requests(
        &self,
        in_flight: &mut [GuessInFlight],
        mut requests: Vec<BoundRequest>,
    ) -> Result<(), OutOfBudget> {
        if requests.is_empty() {
            return Ok(());
        }
        // Different guesses often leave the same group, which then needs only one slot.
        requests.sort_unstable_by_key(|request| request.key);
        let requests_by_slot = || requests.chunk_by(|a, b| a.key == b.key);

        let context = self.node.context();
        let mut counter = SubsetCounter::new(self.node.subproblem.candidates);
        for alike in requests_by_slot() {
            let child = in_flight[alike[0].guess].partition.child(self.node, alike[0].group);
            counter.add(child.candidates, child.demands(), context.lexicon.feature_count());
        }
        for lists in &self.group_lists {
            context.meter.charge(counter.try_guesses(&context.lexicon, lists))?;
        }

        for (alike, most_groups) in requests_by_slot().zip(counter.most_groups) {
            let size = in_flight[alike[0].guess].partition.group(alike[0].group).len();
            // A group with two attempts left is lost unless some guess tells all its candidates apart.
            let is_lost = self.node.attempts == 3 && most_groups < size;
            let group_bound = if is_lost { INFINITE } else { (3 * size - most_groups) as Total };
            context.meter.count(cost::TABLE_STORE);
            self.table.store(alike[0].key, size, FULL_WIDTH, Bounds::at_least(group_bound));
            for request in alike {
                self.raise_bound(&mut in_flight[request.guess], request.group, group_bound);
            }
        }
        Ok(())
    }
}
