//! Finding, for 512 subsets of one position at once, the most groups that any guess makes of each.
//!
//! A guess splits a subset into as many groups as the subset meets of the guess's groups of the whole position. So each
//! guess's groups are listed just once. Each candidate has a bit for each subset that holds it, and the OR of those
//! bits over a group shows which subsets meet that group. [Bit-sliced counters](super::bit_sliced) add up the ORs.
//!
//! A guess that wins a candidate saves one more guess than a singleton does, so a win counts as two groups. With that
//! rule, the one-ply bound of n equally likely candidates in k groups is always 3n - k.

use multiversion::multiversion;

use super::bit_sliced::{Counters, RANGE, SLOTS, SlotSet};
use crate::wordle::search::cost;
use crate::wordle::search::positions::{Feature, GuessIndex, Lexicon, Partition, ReplyCode, WordId};

/// Groups up to this size are read four at a time, which spares the processor guessing where each one ends.
const SMALL_GROUP: usize = 12;

/// A guess's largest groups come last. With this many to go, it pays to ask whether they could still matter.
const EARLY_EXIT_POINTS: [usize; 4] = [16, 8, 4, 2];

/// Four candidates, each as its index in the subproblem plus one. A zero is padding.
type Quad = [u16; 4];

/// The groups that some guesses make of a position, smallest first, laid out for [`SubsetCounter`] to read in order.
///
/// They are stored as runs of quads. A run holds either four small groups, one in each column, or one large group.
#[derive(Default)]
pub struct GroupLists {
    guesses: Vec<ListedGuess>,
    /// How many quads each run has.
    run_lengths: Vec<u16>,
    quads: Vec<Quad>,
}

struct ListedGuess {
    word: WordId,
    small_runs: u16,
    large_runs: u16,
    groups: u16,
}

impl GroupLists {
    /// The most candidates that the subproblem may have.
    pub const MAX_CANDIDATES: usize = u16::MAX as usize - 1;

    /// `won` is the guess's index in the subproblem, if it is a candidate of the position.
    pub fn add(&mut self, word: WordId, won: Option<GuessIndex>, partition: &Partition) {
        let mut groups: Vec<&[GuessIndex]> = partition.singletons().chunks(1).collect();
        if let Some(won) = &won {
            groups.extend([std::slice::from_ref(won); 2]);
        }
        groups.extend((0..partition.group_count()).rev().map(|group| partition.group(group)));

        // The last four always count as large, so that there is a chance to exit before them.
        let small_count =
            groups.partition_point(|group| group.len() <= SMALL_GROUP).min(groups.len().saturating_sub(4));
        let (small_groups, large_groups) = groups.split_at(small_count);
        for side_by_side in small_groups.rchunks(4).rev() {
            let longest = side_by_side[side_by_side.len() - 1].len();
            let run = self.add_run(longest);
            for (column, group) in side_by_side.iter().enumerate() {
                for (quad, &candidate) in run.iter_mut().zip(*group) {
                    quad[column] = candidate as u16 + 1;
                }
            }
        }
        for group in large_groups {
            let run = self.add_run(group.len().div_ceil(4));
            for (cell, &candidate) in run.as_flattened_mut().iter_mut().zip(*group) {
                *cell = candidate as u16 + 1;
            }
        }
        self.guesses.push(ListedGuess {
            word,
            small_runs: small_groups.len().div_ceil(4) as u16,
            large_runs: large_groups.len() as u16,
            groups: groups.len() as u16,
        });
    }

    /// Adds a run of padding, to be filled in.
    fn add_run(&mut self, length: usize) -> &mut [Quad] {
        let start = self.quads.len();
        self.run_lengths.push(length as u16);
        self.quads.resize(start + length, [0; 4]);
        &mut self.quads[start..]
    }

    pub fn shrink_to_fit(&mut self) {
        self.quads.shrink_to_fit();
    }

    /// The most groups that any of the guesses makes of the whole position.
    pub fn most_groups(&self) -> usize {
        self.guesses.iter().map(|guess| guess.groups.into()).max().unwrap_or(0)
    }
}

/// Up to [`SLOTS`] subsets of a position, and the most groups that a legal guess has made of each so far.
pub struct SubsetCounter {
    /// By slot.
    pub most_groups: Vec<usize>,
    /// For each number in a [`Quad`], the subsets that hold that candidate.
    subsets_by_candidate: Vec<SlotSet>,
    /// Each is minus the number of groups that would beat `most_groups`.
    groups_needed: Counters,
    /// For each feature, the subsets that demand it. Empty if none demands any.
    subsets_by_demand: Vec<SlotSet>,
    /// Each is minus the number of the subset's demands.
    demands_needed: Counters,
}

impl SubsetCounter {
    /// No guess may split a subset into more groups than this.
    pub const MAX_GROUPS: usize = RANGE - 1;

    /// `candidates` is the number that the subproblem has.
    pub fn new(candidates: usize) -> Self {
        Self {
            most_groups: Vec::new(),
            subsets_by_candidate: vec![SlotSet::NONE; candidates + 1],
            groups_needed: Counters::lowest(),
            subsets_by_demand: Vec::new(),
            demands_needed: Counters::lowest(),
        }
    }

    /// Adds a subset in the next free slot. Only guesses that have all its `demands` will count for it.
    pub fn add(&mut self, candidates: &[GuessIndex], demands: impl Iterator<Item = Feature>, feature_count: usize) {
        let slot = self.most_groups.len();
        debug_assert!(slot < SLOTS);
        for &candidate in candidates {
            self.subsets_by_candidate[candidate as usize + 1].set(slot, true);
        }
        let mut demand_count = 0;
        for feature in demands {
            self.subsets_by_demand.resize(feature_count, SlotSet::NONE);
            self.subsets_by_demand[feature as usize].set(slot, true);
            demand_count += 1;
        }
        self.demands_needed.set_to_minus(slot, demand_count);
        self.groups_needed.set_to_minus(slot, 1);
        self.most_groups.push(0);
    }

    /// Tries the guesses of `lists` on every subset, and returns what that counts against the budget.
    pub fn try_guesses<R: ReplyCode>(&mut self, lexicon: &Lexicon<R>, lists: &GroupLists) -> usize {
        try_guesses_vectorised(self, lexicon, lists)
    }

    #[inline(always)]
    pub fn try_guesses_portably<R: ReplyCode>(&mut self, lexicon: &Lexicon<R>, lists: &GroupLists) -> usize {
        let mut run_lengths = &lists.run_lengths[..];
        let mut quads = &lists.quads[..];
        let mut work = 0;
        for guess in &lists.guesses {
            let small_runs = take_first(&mut run_lengths, guess.small_runs.into());
            let large_runs = take_first(&mut run_lengths, guess.large_runs.into());
            let quad_count = small_runs.iter().chain(large_runs).map(|&length| usize::from(length)).sum();
            let own_quads = take_first(&mut quads, quad_count);
            let legal = self.subsets_allowing(lexicon.features(guess.word));
            if !legal.is_empty() {
                work += self.try_guess(legal, small_runs, large_runs, own_quads);
            }
        }
        work
    }

    /// Counts the groups that one guess makes of the subsets for which it is `legal`, and returns the work.
    #[inline(always)]
    fn try_guess(&mut self, legal: SlotSet, small_runs: &[u16], large_runs: &[u16], mut quads: &[Quad]) -> usize {
        let mut counters = self.groups_needed;
        let mut work = 0;
        for &length in small_runs {
            let run = take_first(&mut quads, length.into());
            counters.add_four(self.subsets_meeting(run));
            work += cost::reading_a_run(run.len());
        }
        for (done, &length) in large_runs.iter().enumerate() {
            let groups_to_go = large_runs.len() - done;
            let is_exit_point = EARLY_EXIT_POINTS.contains(&groups_to_go) || (done == 0 && groups_to_go < RANGE);
            if is_exit_point && (counters.reaching_zero(groups_to_go) & legal).is_empty() {
                return work;
            }
            let run = take_first(&mut quads, length.into());
            let [a, b, c, d] = self.subsets_meeting(run);
            counters.add((a | b) | (c | d));
            work += cost::reading_a_run(run.len());
        }
        let improved = counters.reaching_zero(0) & legal;
        if !improved.is_empty() {
            self.record_improvements(improved, counters);
        }
        work
    }

    /// Kept out of line, since after the first few guesses it is rare.
    #[inline(never)]
    fn record_improvements(&mut self, improved: SlotSet, counters: Counters) {
        for slot in improved.iter() {
            self.most_groups[slot] += counters.get(slot) + 1;
            self.groups_needed.set_to_minus(slot, self.most_groups[slot] + 1);
        }
    }

    /// For each column of a run, the subsets that hold any of its candidates.
    #[inline(always)]
    fn subsets_meeting(&self, run: &[Quad]) -> [SlotSet; 4] {
        let mut meeting = [SlotSet::NONE; 4];
        for quad in run {
            for column in 0..4 {
                meeting[column] = meeting[column] | self.subsets_by_candidate[usize::from(quad[column])];
            }
        }
        meeting
    }

    /// The subsets whose demands are all among a guess's `features`.
    #[inline(always)]
    fn subsets_allowing(&self, features: &[Feature]) -> SlotSet {
        if self.subsets_by_demand.is_empty() {
            return SlotSet::ALL;
        }
        let demanding = |feature: Feature| self.subsets_by_demand[feature as usize];
        let mut counters = self.demands_needed;
        let (fours, leftovers) = features.as_chunks::<4>();
        for &[a, b, c, d] in fours {
            counters.add_four([demanding(a), demanding(b), demanding(c), demanding(d)]);
        }
        for &feature in leftovers {
            counters.add(demanding(feature));
        }
        counters.reaching_zero(0)
    }
}

/// Takes `count` items off the front of a slice.
#[inline(always)]
fn take_first<'a, T>(items: &mut &'a [T], count: usize) -> &'a [T] {
    let (first, rest) = items.split_at(count);
    *items = rest;
    first
}

/// [`SubsetCounter::try_guesses_portably`], compiled for AVX2 where the processor has it.
#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
fn try_guesses_vectorised<R: ReplyCode>(
    counter: &mut SubsetCounter,
    lexicon: &Lexicon<R>,
    lists: &GroupLists,
) -> usize {
    counter.try_guesses_portably(lexicon, lists)
}
