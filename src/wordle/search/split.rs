//! The groups into which guesses split a position.

use std::cmp::Reverse;

use super::Search;
use super::cell::Cell;
use super::cost;
use super::lexicon::Word;
use super::memo::Total;
use super::node::Node;

/// The groups that one guess, or a fixed run of them, leaves unsolved.
pub(super) struct Split {
    members: Vec<u32>,
    /// The size and start of each group of two or more, largest first.
    groups: Vec<(u32, u32)>,
    /// Where the candidates that are alone in their group start.
    singles: usize,
    asked: Vec<u64>,
    /// How many guesses were made, and what they add to the total.
    pub guesses: u32,
    spent: Total,
}

impl Split {
    /// How many groups have two or more candidates.
    pub fn len(&self) -> usize {
        self.groups.len()
    }

    pub fn leaves_nothing(&self) -> bool {
        self.members.is_empty()
    }

    pub fn singles(&self) -> &[u32] {
        &self.members[self.singles..]
    }

    fn group(&self, group: usize) -> &[u32] {
        let (size, start) = self.groups[group];
        &self.members[start as usize..][..size as usize]
    }

    /// The position that one group of two or more leads to.
    pub fn child<'a, C: Cell>(&'a self, parent: Node<'a, C>, group: usize) -> Node<'a, C> {
        let (attempts, depth) = (parent.attempts - self.guesses, parent.depth + self.guesses);
        Node { asked: &self.asked, attempts, depth, ..parent }.with(self.group(group))
    }

    /// The total if every group takes its [ideal](Node::ideal), the guesses made included.
    pub fn ideal<C: Cell>(&self, parent: Node<C>) -> Total {
        let frame = parent.frame;
        let heaviest: Total = self.groups.iter().map(|&(_, start)| frame.weight(self.members[start as usize])).sum();
        self.spent + 2 * frame.weight_of_all(&self.members) - heaviest - frame.weight_of_all(self.singles())
    }
}

impl<C: Cell> Search<'_, C> {
    /// Splits by a guess of the node's frame.
    pub(super) fn split(&self, node: Node<C>, guess: u32) -> Split {
        if !node.frame.is_stored() {
            return self.split_by_word(node, node.frame.word(guess));
        }
        self.split_by(node, node.frame.word(guess), node.frame.column(guess))
    }

    /// Splits by words that are played in turn, whatever the replies. There is at least one.
    pub(super) fn split_by_words(&self, node: Node<C>, words: &[Word]) -> Split {
        words[1..].iter().fold(self.split_by_word(node, words[0]), |before, &word| {
            let (mut groups, mut singles) = (Vec::new(), before.singles().to_vec());
            singles.retain(|&single| node.frame.word(single) != word);
            for group in 0..before.len() {
                let split = self.split_by_word(before.child(node, group), word);
                groups.extend((0..split.len()).map(|group| split.group(group).to_vec()));
                singles.extend(split.singles());
            }
            groups.sort_by_key(|group| Reverse(group.len()));
            let mut members = Vec::new();
            let place = |group: Vec<u32>| {
                members.extend(&group);
                (group.len() as u32, (members.len() - group.len()) as u32)
            };
            Split {
                groups: groups.into_iter().map(place).collect(),
                singles: members.len(),
                members: [members, singles].concat(),
                asked: self.asking(&before.asked, word),
                guesses: before.guesses + 1,
                spent: before.spent + node.frame.weight_of_all(&before.members),
            }
        })
    }

    fn split_by_word(&self, node: Node<C>, guess: Word) -> Split {
        self.meter.count(node.size() * cost::reply(self.lexicon.length()));
        self.split_by(node, guess, |member| self.lexicon.reply(guess, node.frame.word(member)))
    }

    #[inline]
    fn split_by(&self, node: Node<C>, guess: Word, reply: impl Fn(u32) -> C) -> Split {
        self.meter.count(cost::split(node.size()));
        let mut replies = Replies::new(node.size());
        let unsolved = node.members.iter().filter(|&&member| node.frame.word(member) != guess);
        let mut slotted = Vec::with_capacity(node.size());
        slotted.extend(unsolved.map(|&member| (replies.count(reply(member)), member)));

        // Lays the groups out largest first, and turns each one's count into its next free place.
        let mut groups = std::mem::take(&mut replies.shared);
        groups.iter_mut().for_each(|(size, slot)| *size = replies.slots[*slot as usize].1);
        groups.sort_unstable_by_key(|&(size, slot)| (Reverse(size), slot));
        let mut end = 0;
        for (size, slot) in &mut groups {
            replies.slots[*slot as usize].1 = end + PLACED;
            *slot = end;
            end += *size;
        }
        let singles = end as usize;
        let mut members = vec![0; slotted.len()];
        for (slot, member) in slotted {
            let next = &mut replies.slots[slot].1;
            let is_single = *next < PLACED;
            members[if is_single { end } else { *next - PLACED } as usize] = member;
            end += u32::from(is_single);
            *next += 1;
        }
        Split { members, groups, singles, asked: self.asking(node.asked, guess), guesses: 1, spent: node.weight }
    }
}

/// Added to a place, to tell it from the count of a group of one.
const PLACED: u32 = 2;

/// A hash table that counts replies.
struct Replies<C> {
    slots: Vec<(C, u32)>,
    /// The slots counted at least twice, each after a space for its final count.
    shared: Vec<(u32, u32)>,
}

impl<C: Cell> Replies<C> {
    fn new(most: usize) -> Self {
        let slots = if size_of::<C>() == 1 { 256 } else { (4 * most).next_power_of_two() };
        Self { slots: vec![(C::default(), 0); slots], shared: Vec::with_capacity(most / 2) }
    }

    /// Returns the reply's slot. A byte is its own slot.
    #[inline]
    fn count(&mut self, reply: C) -> usize {
        let mut slot = reply.fold() as usize;
        if size_of::<C>() > 1 {
            let mask = self.slots.len() - 1;
            slot = (u64::from(reply.fold()).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & mask;
            while self.slots[slot].1 > 0 && self.slots[slot].0 != reply {
                slot = (slot + 1) & mask;
            }
        }
        self.slots[slot] = (reply, self.slots[slot].1 + 1);
        if self.slots[slot].1 == 2 {
            self.shared.push((0, slot as u32));
        }
        slot
    }
}
