//! A position inside the search.

use super::Search;
use super::cell::{Cell, LANES};
use super::frame::Frame;
use super::key::Key;
use super::lexicon::{Feature, NO_FEATURE, Word};
use super::memo::Total;
use crate::search::set_bits;

/// Longer lines of play are given up, unproven, before they can exhaust the stack.
pub(super) const MAX_DEPTH: u32 = 200;

/// A frame of so many blocks is slow to scan where only one guess in so many is legal.
const MOSTLY_ILLEGAL: (usize, usize) = (16, 8);

#[derive(Clone, Copy)]
pub(super) struct Node<'a, C> {
    pub frame: &'a Frame<'a, C>,
    /// The candidates, as ascending indexes into the frame, which puts the heaviest first.
    pub members: &'a [u32],
    /// Their weights, summed.
    pub weight: Total,
    /// In hard mode, a bit for each feature of the guesses on the way here. Those that the candidates have are demanded.
    pub asked: &'a [u64],
    /// The guesses that may still be made.
    pub attempts: u32,
    /// The guesses made since the start of the search.
    pub depth: u32,
}

impl<'a, C: Cell> Node<'a, C> {
    pub fn size(&self) -> usize {
        self.members.len()
    }

    /// The same position with only some of the candidates.
    pub fn with(self, members: &'a [u32]) -> Self {
        debug_assert!(members.is_sorted());
        Self { members, weight: self.frame.weight_of_all(members), ..self }
    }

    pub fn has_asked(&self, feature: Feature) -> bool {
        self.asked[feature as usize / 64] >> (feature % 64) & 1 == 1
    }

    /// The total if the first guess is the heaviest candidate, and the second always wins.
    pub fn ideal(&self) -> Total {
        2 * self.weight - self.frame.weight(self.members[0])
    }
}

impl<C: Cell> Search<'_, C> {
    /// What hard mode demands of the next guess.
    pub(super) fn demands(&self, node: Node<C>) -> impl Iterator<Item = Feature> {
        let features = if self.hard { self.lexicon.features(node.frame.word(node.members[0])) } else { &[] };
        features.iter().copied().filter(move |&feature| node.has_asked(feature))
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

    /// Whether a frame of its own pays before anything is known of the work ahead.
    pub(super) fn is_worth_a_frame(&self, node: Node<C>) -> bool {
        let (frame, (blocks, share)) = (node.frame, MOSTLY_ILLEGAL);
        let is_mostly_illegal = || {
            let demands: Vec<Feature> = self.demands(node).collect();
            let legal = (0..frame.blocks()).map(|block| frame.legal(block, &demands).count_ones() as usize);
            frame.blocks() >= blocks && legal.sum::<usize>() * share <= frame.guesses.len()
        };
        let is_slow_to_scan = match (frame.is_stored(), self.hard) {
            (true, _) => node.size() >= self.thresholds.worth_a_frame,
            (false, false) => node.size() >= self.thresholds.worth_a_frame / 2,
            // Traps need stored replies.
            (false, true) => true,
        };
        node.size() * 2 <= frame.candidates && (is_slow_to_scan || self.hard && is_mostly_illegal())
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
        let frame = Frame::new(self.lexicon, words, node.size(), self.hard, self.thresholds.frame_bytes, self.meter);
        let members: Vec<u32> = (0..node.size() as u32).collect();
        task(Node { frame: &frame, members: &members, ..node })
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
