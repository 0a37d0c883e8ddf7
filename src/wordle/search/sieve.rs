//! Refuting many guesses of one position together, by one look at their largest groups.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Search;
use super::cell::{Cell, LANES};
use super::census::{Census, Partitions};
use super::cost;
use super::counters::SLOTS;
use super::key::Key;
use super::memo::{Bounds, FULL, NEVER, Total};
use super::node::Node;
use super::split::Split;
use crate::search::Spent;

/// The most replies that are listed by group, at about two bytes each.
const MAX_REPLIES: usize = 80_000_000;

/// A guess on its way through the sieve.
struct Suspect {
    index: usize,
    split: Split,
    /// Counts the groups before `next` at what a look gave them, and the others at what their size allows.
    floor: Total,
    next: usize,
}

/// A group of a suspect that waits for a census.
struct Look {
    place: usize,
    group: usize,
    size: usize,
    key: Key,
}

struct Sieve<'a, C> {
    search: &'a Search<'a, C>,
    node: Node<'a, C>,
    ceiling: Total,
    partitions: Vec<Partitions>,
    /// No guess makes more groups of a subset than the best makes of the whole.
    most_groups: usize,
}

impl<C: Cell> Search<'_, C> {
    /// Whether a sieve for so many guesses is possible, and likely to repay listing every guess's groups.
    pub(super) fn is_worth_a_sieve(&self, node: Node<C>, guesses: usize) -> bool {
        let (frame, (size, share)) = (node.frame, self.thresholds.worth_a_sieve);
        let fits = frame.candidates <= Partitions::MAX_CANDIDATES && node.size() * frame.undominated <= MAX_REPLIES;
        let is_affordable = (frame.undominated * cost::split(node.size())) as u64 <= self.meter.share(2);
        let pays = node.size() >= size && guesses * node.size() >= share * frame.undominated && self.width == FULL;
        pays && fits && is_affordable && frame.is_stored() && frame.weights.is_empty() && node.attempts > 2
    }

    /// Of `count` guesses, those that may still cost less than `ceiling`: each one's floor and index, lowest first.
    pub(super) fn sieve(
        &self,
        node: Node<C>,
        ceiling: Total,
        count: usize,
        split: impl Fn(usize) -> Split + Sync,
    ) -> Result<Vec<(Total, usize)>, Spent> {
        let partitions = self.crew.map(node.frame.undominated.div_ceil(LANES), |block| self.partitions(node, block))?;
        let most_groups = partitions.iter().map(Partitions::most_groups).max().unwrap_or(0);
        let sieve = Sieve { search: self, node, ceiling, partitions, most_groups };
        let next = AtomicUsize::new(0);
        let suspects = || {
            let indexes = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < count);
            indexes.map(|index| sieve.suspect(index, split(index))).fuse()
        };
        let threads = self.crew.size().min(count.div_ceil(SLOTS));
        let mut survivors = self.crew.map(threads, |_| sieve.run(suspects()))?.concat();
        survivors.sort_unstable();
        Ok(survivors)
    }

    fn partitions(&self, node: Node<C>, block: usize) -> Result<Partitions, Spent> {
        let mut partitions = Partitions::default();
        for guess in (block * LANES..node.frame.undominated).take(LANES).map(|guess| guess as u32) {
            let winner = node.members.binary_search(&guess).is_ok().then_some(guess);
            partitions.add(node.frame.word(guess), winner, &self.split(node, guess));
        }
        partitions.shrink();
        self.meter.charge(0).map(|()| partitions)
    }
}

impl<C: Cell> Sieve<'_, C> {
    fn suspect(&self, index: usize, split: Split) -> Suspect {
        let excess = (0..split.len()).map(|group| split.group(group).len().saturating_sub(self.most_groups - 1));
        Suspect {
            index,
            floor: split.ideal(self.node) + excess.take_while(|&excess| excess > 0).sum::<usize>() as Total,
            split,
            next: 0,
        }
    }

    /// What `floor` adds to what [`suspect`](Self::suspect) assumed of a group.
    fn rise(&self, child: Node<C>, floor: Total) -> Total {
        floor.saturating_sub(child.ideal().max((3 * child.weight).saturating_sub(self.most_groups as Total)))
    }

    fn run(&self, mut arrivals: impl Iterator<Item = Suspect>) -> Result<Vec<(Total, usize)>, Spent> {
        let (mut suspects, mut survivors) = (Vec::new(), Vec::new());
        loop {
            let before = suspects.len();
            suspects.extend(arrivals.by_ref().filter(|suspect| suspect.floor < self.ceiling).take(SLOTS - before));
            if suspects.is_empty() {
                return Ok(survivors);
            }
            self.round(&mut suspects)?;
            suspects.retain(|suspect| {
                let is_done = !self.has_large_group(suspect);
                survivors.extend((is_done && suspect.floor < self.ceiling).then_some((suspect.floor, suspect.index)));
                !is_done && suspect.floor < self.ceiling
            });
        }
    }

    fn has_large_group(&self, Suspect { split, next, .. }: &Suspect) -> bool {
        *next < split.len() && split.group(*next).len() >= self.search.thresholds.worth_a_slot
    }

    /// Looks at each suspect's next unknown group, and at more of them where that fills up a census.
    fn round(&self, suspects: &mut [Suspect]) -> Result<(), Spent> {
        let mut looks = Vec::new();
        loop {
            let before = looks.len();
            let next = suspects.iter_mut().enumerate().filter_map(|(place, suspect)| self.next_look(place, suspect));
            looks.extend(next.take(SLOTS - before));
            if looks.len() == before {
                break;
            }
        }
        looks.sort_unstable_by_key(|look| look.key);
        let alike: Vec<&[Look]> = looks.chunk_by(|a, b| a.key == b.key).collect();
        if alike.is_empty() { Ok(()) } else { self.look(suspects, &alike) }
    }

    /// Counts in the groups that the memo knows, up to one that it does not.
    fn next_look(&self, place: usize, suspect: &mut Suspect) -> Option<Look> {
        while suspect.floor < self.ceiling && self.has_large_group(suspect) {
            let (group, child) = (suspect.next, suspect.split.child(self.node, suspect.next));
            let key = self.search.key(child);
            suspect.next += 1;
            self.search.meter.count(cost::RECALL);
            if let Some(known) = self.search.memo.get(key, FULL) {
                suspect.floor += self.rise(child, known.floor);
            } else if self.most_groups.min(child.size() + 1) <= Census::MAX_GROUPS {
                return Some(Look { place, group, size: child.size(), key });
            }
        }
        None
    }

    /// Takes one census, with a slot for each run of looks at the same position.
    fn look(&self, suspects: &mut [Suspect], batch: &[&[Look]]) -> Result<(), Spent> {
        let Search { lexicon, memo, meter, .. } = self.search;
        let mut census = Census::new(self.node.frame.candidates);
        for looks in batch {
            let child = suspects[looks[0].place].split.child(self.node, looks[0].group);
            census.add(child.members, self.search.demands(child), lexicon.feature_count());
        }
        for partitions in &self.partitions {
            meter.charge(cost::census(census.take(lexicon, partitions)))?;
        }
        for (looks, groups) in batch.iter().zip(census.most_groups) {
            let (size, is_last_but_one) = (looks[0].size, self.node.attempts == 3);
            let floor = if is_last_but_one && groups < size { NEVER } else { (3 * size - groups) as Total };
            meter.count(cost::RECORD);
            memo.record(looks[0].key, size, FULL, Bounds::at_least(floor));
            for look in *looks {
                let suspect = &mut suspects[look.place];
                suspect.floor = NEVER.min(suspect.floor + self.rise(suspect.split.child(self.node, look.group), floor));
            }
        }
        Ok(())
    }
}
