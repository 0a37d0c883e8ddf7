//! One look ahead for hundreds of subsets of a position at once.
//!
//! Each guess's groups of the whole position are listed once. A subset has as many groups as it meets of those. So
//! with a bit for each subset beside each candidate, one OR a candidate counts a guess's groups in all the subsets.

use multiversion::multiversion;

use super::cell::Cell;
use super::counters::{Counters, RANGE, SLOTS, Slots};
use super::lexicon::{Feature, Lexicon, Word};
use super::split::Split;

/// Groups up to this size are read four abreast, which spares the processor guessing where each one ends.
const SMALL_GROUP: usize = 12;

/// With this many groups to go, the largest, it pays to ask whether they could still matter.
const LAST_GROUPS: [usize; 4] = [16, 8, 4, 2];

/// The groups that some guesses make of a position, smallest first.
#[derive(Default)]
pub(super) struct Partitions {
    guesses: Vec<Partition>,
    /// The rows of each run: four small groups abreast, or one large group.
    runs: Vec<u16>,
    /// Candidates by their place in the frame plus one, and zero to fill up.
    rows: Vec<[u16; 4]>,
}

struct Partition {
    guess: Word,
    small_runs: u16,
    large_runs: u16,
    /// A win counts as two groups, since it saves one more guess.
    groups: u16,
}

impl Partitions {
    /// The most candidates that the frame may have.
    pub const MAX_CANDIDATES: usize = u16::MAX as usize - 1;

    /// `winner` is the guess's place in the frame, if it is a candidate.
    pub fn add(&mut self, guess: Word, winner: Option<u32>, split: &Split) {
        let entry = |member: u32| member as u16 + 1;
        let alone = split.singles().iter().chain(&winner).chain(&winner).map(std::slice::from_ref);
        let groups: Vec<&[u32]> = alone.chain((0..split.len()).rev().map(|group| split.group(group))).collect();
        let small = groups.partition_point(|group| group.len() <= SMALL_GROUP).min(groups.len().saturating_sub(4));
        let (small, large) = groups.split_at(small);
        for abreast in small.rchunks(4).rev() {
            let (start, rows) = (self.rows.len(), abreast[abreast.len() - 1].len());
            self.rows.resize(start + rows, [0; 4]);
            for (column, group) in abreast.iter().enumerate() {
                self.rows[start..].iter_mut().zip(*group).for_each(|(row, &member)| row[column] = entry(member));
            }
            self.runs.push(rows as u16);
        }
        for group in large {
            let (start, rows) = (self.rows.len(), group.len().div_ceil(4));
            self.rows.resize(start + rows, [0; 4]);
            self.rows[start..]
                .as_flattened_mut()
                .iter_mut()
                .zip(*group)
                .for_each(|(cell, &member)| *cell = entry(member));
            self.runs.push(rows as u16);
        }
        let [small_runs, large_runs, groups] =
            [small.len().div_ceil(4), large.len(), groups.len()].map(|count| count as u16);
        self.guesses.push(Partition { guess, small_runs, large_runs, groups });
    }

    pub fn shrink(&mut self) {
        self.rows.shrink_to_fit();
    }

    /// The most groups that any of the guesses makes, a win counting twice.
    pub fn most_groups(&self) -> usize {
        self.guesses.iter().map(|guess| guess.groups.into()).max().unwrap_or(0)
    }
}

/// Subsets of a position, and the most groups that a legal guess has made of each, a win counting twice.
pub(super) struct Census {
    pub most_groups: Vec<usize>,
    /// For each entry of a row, the subsets that have that candidate.
    holders: Vec<Slots>,
    /// Counts down the groups that would beat `most_groups`.
    to_beat: Counters,
    /// For each feature, the subsets that demand it. Empty if none demands any.
    demanders: Vec<Slots>,
    /// Counts down the demands.
    to_obey: Counters,
}

impl Census {
    /// No subset may be split into more groups than this.
    pub const MAX_GROUPS: usize = RANGE - 1;

    pub fn new(candidates: usize) -> Self {
        let (to_beat, to_obey) = (Counters::lowest(), Counters::lowest());
        Self {
            most_groups: Vec::new(),
            holders: vec![Slots::NONE; candidates + 1],
            to_beat,
            demanders: Vec::new(),
            to_obey,
        }
    }

    pub fn len(&self) -> usize {
        self.most_groups.len()
    }

    /// Adds a subset, and returns its slot.
    pub fn add(&mut self, members: &[u32], demands: impl Iterator<Item = Feature>, features: usize) -> usize {
        let slot = self.len();
        debug_assert!(slot < SLOTS);
        members.iter().for_each(|&member| self.holders[member as usize + 1].set(slot, true));
        let demands = demands.map(|feature| {
            self.demanders.resize(features, Slots::NONE);
            self.demanders[feature as usize].set(slot, true);
        });
        self.to_obey.count_down(slot, demands.count());
        self.to_beat.count_down(slot, 1);
        self.most_groups.push(0);
        slot
    }

    /// Tries more guesses on every subset, and returns how many rows and runs that read.
    pub fn take<C: Cell>(&mut self, lexicon: &Lexicon<C>, partitions: &Partitions) -> (usize, usize) {
        take_vectorised(self, lexicon, partitions)
    }

    #[inline(always)]
    pub(super) fn take_portably<C: Cell>(&mut self, lexicon: &Lexicon<C>, partitions: &Partitions) -> (usize, usize) {
        let (mut runs, mut rows, mut read) = (&partitions.runs[..], &partitions.rows[..], (0, 0));
        'guesses: for partition in &partitions.guesses {
            let (small, large, mut own_rows);
            (small, runs) = runs.split_at(partition.small_runs.into());
            (large, runs) = runs.split_at(partition.large_runs.into());
            (own_rows, rows) = rows.split_at(small.iter().chain(large).map(|&rows| usize::from(rows)).sum());
            let legal = self.legal(lexicon.features(partition.guess));
            if legal.is_empty() {
                continue;
            }
            let mut counters = self.to_beat;
            for &length in small {
                let run;
                (run, own_rows) = own_rows.split_at(length.into());
                counters.add_four(self.meeting(run));
                read = (read.0 + run.len(), read.1 + 1);
            }
            for (done, &length) in large.iter().enumerate() {
                let to_go = large.len() - done;
                let is_time = LAST_GROUPS.contains(&to_go) || done == 0 && to_go < RANGE;
                if is_time && counters.reaching_zero(to_go).zip(legal, |a, b| a & b).is_empty() {
                    continue 'guesses;
                }
                let run;
                (run, own_rows) = own_rows.split_at(length.into());
                let [a, b, c, d] = self.meeting(run);
                counters.add(a.zip(b, |a, b| a | b).zip(c.zip(d, |a, b| a | b), |a, b| a | b));
                read = (read.0 + run.len(), read.1 + 1);
            }
            let beaten = counters.reaching_zero(0).zip(legal, |a, b| a & b);
            if !beaten.is_empty() {
                self.raise(beaten, counters);
            }
        }
        read
    }

    #[inline(never)]
    fn raise(&mut self, beaten: Slots, counters: Counters) {
        for slot in beaten.iter() {
            self.most_groups[slot] += counters.get(slot) + 1;
            self.to_beat.count_down(slot, self.most_groups[slot] + 1);
        }
    }

    /// For each column of `rows`, the subsets that have any of its candidates.
    #[inline(always)]
    fn meeting(&self, rows: &[[u16; 4]]) -> [Slots; 4] {
        let mut meeting = [Slots::NONE; 4];
        for row in rows {
            for column in 0..4 {
                meeting[column] = meeting[column].zip(self.holders[usize::from(row[column])], |a, b| a | b);
            }
        }
        meeting
    }

    /// The subsets whose demands are all among `features`.
    #[inline(always)]
    fn legal(&self, features: &[Feature]) -> Slots {
        if self.demanders.is_empty() {
            return Slots::ALL;
        }
        let (mut counters, (fours, rest)) = (self.to_obey, features.as_chunks::<4>());
        let demanders = |feature: Feature| self.demanders[feature as usize];
        for &[a, b, c, d] in fours {
            counters.add_four([demanders(a), demanders(b), demanders(c), demanders(d)]);
        }
        for &feature in rest {
            counters.add(demanders(feature));
        }
        counters.reaching_zero(0)
    }
}

#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
fn take_vectorised<C: Cell>(census: &mut Census, lexicon: &Lexicon<C>, partitions: &Partitions) -> (usize, usize) {
    census.take_portably(lexicon, partitions)
}
