//! A position inside the search, and the groups into which a guess splits it.

use std::cmp::Reverse;

use super::Search;
use super::cell::{Cell, LANES};
use super::frame::{FRAME_BYTES, Frame};
use super::lexicon::{Feature, NO_FEATURE, Word};
use super::memo::{Key, Total};
use crate::search::set_bits;

#[derive(Clone, Copy)]
pub(super) struct Node<'a, C> {
    pub frame: &'a Frame<'a, C>,
    /// The candidates, as ascending indexes into the frame.
    pub members: &'a [u32],
    /// In hard mode, a bit for each feature of the guesses on the way here. Those that the candidates have are demanded.
    pub asked: &'a [u64],
    /// The guesses that may still be made.
    pub attempts: u32,
    /// The guesses made since the start of the search.
    pub depth: u32,
}

impl<C> Node<'_, C> {
    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn has(&self, index: u32) -> bool {
        self.members.binary_search(&index).is_ok()
    }

    /// The total if the first guess may win, and the second always does.
    pub fn ideal(&self) -> Total {
        2 * self.size() as Total - 1
    }
}

/// The groups that a guess leaves unsolved, largest first.
pub(super) struct Split {
    members: Vec<u32>,
    /// The size and start of each group of two or more.
    groups: Vec<(u32, u32)>,
    /// Where the candidates that are alone in their group start.
    singles: usize,
    asked: Vec<u64>,
}

impl Split {
    /// How many groups have two or more candidates.
    pub fn len(&self) -> usize {
        self.groups.len()
    }

    pub fn singles(&self) -> &[u32] {
        &self.members[self.singles..]
    }

    /// The position that one group of two or more leads to.
    pub fn child<'a, C: Cell>(&'a self, parent: Node<'a, C>, group: usize) -> Node<'a, C> {
        let (size, start) = self.groups[group];
        let members = &self.members[start as usize..][..size as usize];
        Node { members, asked: &self.asked, attempts: parent.attempts - 1, depth: parent.depth + 1, ..parent }
    }

    /// The least total that the sizes of the groups allow, the guess itself included.
    pub fn ideal<C>(&self, parent: &Node<C>) -> Total {
        (parent.size() + 2 * self.members.len() - self.groups.len() - self.singles().len()) as Total
    }
}

impl<'s, C: Cell> Search<'s, C> {
    /// What hard mode demands of the next guess.
    pub(super) fn demands(&self, node: Node<C>) -> impl Iterator<Item = Feature> {
        let features = if self.hard { self.lexicon.features(node.frame.word(node.members[0])) } else { &[] };
        features.iter().copied().filter(move |&feature| node.asked[feature as usize / 64] >> (feature % 64) & 1 == 1)
    }

    pub(super) fn key(&self, node: Node<C>) -> Key {
        let candidates =
            node.members.iter().map(|&member| self.lexicon.candidate_keys[node.frame.word(member) as usize]);
        let demands = self.demands(node).map(|feature| self.lexicon.feature_keys[feature as usize]);
        // No sensible strategy makes more guesses than there are candidates.
        let attempts = node.attempts.min(node.size() as u32);
        candidates.chain(demands).fold(Key::default(), |key, part| key ^ part).with_attempts(attempts)
    }

    /// The features asked about once `guess` has been made too.
    pub(super) fn asking(&self, asked: &[u64], guess: Word) -> Vec<u64> {
        let mut asked = asked.to_vec();
        if self.hard {
            for &feature in self.lexicon.features(guess).iter().filter(|&&feature| feature != NO_FEATURE) {
                asked[feature as usize / 64] |= 1 << (feature % 64);
            }
        }
        asked
    }

    /// Splits by a guess of the node's frame.
    pub(super) fn split(&self, node: Node<C>, guess: u32) -> Split {
        if !node.frame.is_stored() {
            return self.split_by_word(node, node.frame.word(guess));
        }
        self.split_by(node, node.frame.word(guess), node.frame.column(guess))
    }

    /// Splits by any word.
    pub(super) fn split_by_word(&self, node: Node<C>, guess: Word) -> Split {
        self.meter.count(node.size() * self.lexicon.length() * (self.lexicon.length() + 8));
        self.split_by(node, guess, |member| self.lexicon.reply(guess, node.frame.word(member)))
    }

    #[inline]
    fn split_by(&self, node: Node<C>, guess: Word, reply: impl Fn(u32) -> C) -> Split {
        self.meter.count(500 + 20 * node.size());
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
        Split { members, groups, singles, asked: self.asking(node.asked, guess) }
    }

    /// Runs `task` on the same position, in a frame made for it.
    pub(super) fn narrowed<T>(&self, node: Node<C>, task: impl FnOnce(Node<C>) -> T) -> T {
        let demands: Vec<Feature> = self.demands(node).collect();
        let mut words = node.frame.words(node.members);
        let mut members = Members(node.members);
        for block in 0..node.frame.blocks() {
            let others = node.frame.legal(block, &demands) & !members.take_block(block);
            words.extend(set_bits(others).map(|lane| node.frame.guesses[block * LANES + lane]));
        }
        let frame = Frame::new(self.lexicon, words, node.size(), self.hard, FRAME_BYTES, self.meter);
        let members: Vec<u32> = (0..node.size() as u32).collect();
        task(Node { frame: &frame, members: &members, ..node })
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

/// Walks a node's members in step with the blocks of its frame.
pub(super) struct Members<'a>(pub &'a [u32]);

impl Members<'_> {
    /// The lanes of `block` that hold members. Blocks must be taken in order, and none skipped.
    #[inline]
    pub fn take_block(&mut self, block: usize) -> u64 {
        let mut mask = 0;
        while let Some((&member, rest)) = self.0.split_first().filter(|&(&member, _)| member as usize / LANES == block)
        {
            mask |= 1 << (member as usize % LANES);
            self.0 = rest;
        }
        mask
    }
}
