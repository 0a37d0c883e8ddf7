//! Small sets of candidates that cannot be won in time, and the guesses that they rule out.
//!
//! More candidates and more demands never make a position easier. So a guess that leaves a trap's words together, and
//! reveals its demands, loses too. Finding that out takes a few vector comparisons for 64 guesses.

use std::sync::{Arc, PoisonError, RwLock};

use multiversion::multiversion;

use super::Search;
use super::cell::{Cell, LANES, Row};
use super::cost;
use super::lexicon::{Feature, Word};
use super::node::Node;

/// Traps with more attempts than this are too rare to keep.
const MOST_ATTEMPTS: usize = 8;

/// So many traps are kept for each first word and number of attempts.
const TRAPS_A_WORD: usize = 128;

pub(super) struct Trap {
    /// Ascending.
    pub words: Vec<Word>,
    pub demands: Vec<Feature>,
}

/// For each candidate, the latest traps that start with it, and their signatures.
type Shelf = Vec<Vec<(u64, Arc<Trap>)>>;

/// The traps for each number of attempts. They hold only at the width at which they were found.
#[derive(Default)]
pub(super) struct Traps([RwLock<Shelf>; MOST_ATTEMPTS + 1]);

impl Traps {
    pub fn add(&self, attempts: u32, trap: Arc<Trap>) {
        let Some(shelf) = self.0.get(attempts as usize) else { return };
        let (mut shelf, first) = (shelf.write().unwrap_or_else(PoisonError::into_inner), trap.words[0] as usize);
        if shelf.len() <= first {
            shelf.resize_with(first + 1, Vec::new);
        }
        if shelf[first].len() == TRAPS_A_WORD {
            shelf[first].remove(0);
        }
        shelf[first].push((signature(&trap.words), trap));
    }
}

/// A set is within another only if its signature is.
fn signature(words: &[Word]) -> u64 {
    words.iter().fold(0, |bits, word| bits | 1 << (word % 64))
}

/// The legal guesses of a position that no trap has ruled out.
pub(super) struct Hopefuls<'a, C> {
    node: Node<'a, C>,
    /// For each block, its lanes.
    pub lanes: Vec<u64>,
    /// The words of the traps that ruled out the others.
    pub culprits: Vec<Word>,
}

impl<C: Cell> Hopefuls<'_, C> {
    pub fn has(&self, guess: u32) -> bool {
        self.lanes[guess as usize / LANES] >> (guess as usize % LANES) & 1 == 1
    }

    pub fn count(&self) -> usize {
        self.lanes.iter().map(|lanes| lanes.count_ones() as usize).sum()
    }

    /// Rules out the guesses that lead into a trap among the candidates, and returns the work that it took.
    pub fn avoid(&mut self, trap: &Trap) -> usize {
        let frame = self.node.frame;
        let members: Vec<u32> = frame.places(&trap.words).collect();
        let unasked: Vec<Feature> =
            trap.demands.iter().copied().filter(|&feature| !self.node.has_asked(feature)).collect();
        let (mut is_used, mut rows_read) = (false, 0);
        for (block, lanes) in self.lanes.iter_mut().enumerate().filter(|(_, lanes)| **lanes != 0) {
            let revealing = *lanes & frame.legal(block, &unasked);
            if let Some(rows) = frame.rows(block).filter(|_| revealing != 0) {
                let lost = revealing & alike_vectorised(rows, &members);
                (*lanes, is_used, rows_read) = (*lanes & !lost, is_used || lost != 0, rows_read + members.len());
            }
        }
        if is_used {
            self.culprits.extend(&trap.words);
        }
        cost::trap::<C>(self.lanes.len(), rows_read)
    }
}

/// The lanes in which all the members' rows are equal.
#[inline(always)]
pub(super) fn alike<C: Cell>(rows: &[Row<C>], members: &[u32]) -> u64 {
    let (first, mut is_alike) = (&rows[members[0] as usize], [true; LANES]);
    for &member in &members[1..] {
        for (lane, is_alike) in is_alike.iter_mut().enumerate() {
            *is_alike &= rows[member as usize].0[lane] == first.0[lane];
        }
    }
    // The multiplication gathers the low bits of eight bytes into the top one.
    let bits = |bytes: &[bool; 8]| u64::from_le_bytes(bytes.map(u8::from)).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    is_alike.as_chunks().0.iter().rev().fold(0, |lanes, bytes| lanes << 8 | bits(bytes))
}

#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
pub(super) fn alike_vectorised<C: Cell>(rows: &[Row<C>], members: &[u32]) -> u64 {
    alike(rows, members)
}

impl<C: Cell> Search<'_, C> {
    /// The known traps of so many attempts whose words are all candidates, smallest first.
    pub(super) fn traps_within(&self, node: Node<C>, attempts: u32) -> Vec<Arc<Trap>> {
        let Some(shelf) = self.traps.0.get(attempts as usize) else { return Vec::new() };
        let shelf = shelf.read().unwrap_or_else(PoisonError::into_inner);
        if shelf.is_empty() {
            return Vec::new();
        }
        let words = node.frame.words(node.members);
        let mut bits = vec![0u64; self.lexicon.candidate_keys.len().div_ceil(64)];
        words.iter().for_each(|&word| bits[word as usize / 64] |= 1 << (word % 64));
        let is_within =
            |trap: &&Arc<Trap>| trap.words.iter().all(|&word| bits[word as usize / 64] >> (word % 64) & 1 == 1);
        let absent = !signature(&words);
        let starting = words.iter().filter_map(|&word| shelf.get(word as usize));
        self.meter.count(cost::TRAP_LOOK * starting.clone().map(|traps| 1 + traps.len()).sum::<usize>());
        let mut traps: Vec<_> = starting
            .flatten()
            .filter(|(own, _)| own & absent == 0)
            .map(|(_, trap)| trap)
            .filter(is_within)
            .cloned()
            .collect();
        traps.sort_by_key(|trap| trap.words.len() + trap.demands.len());
        traps
    }

    pub(super) fn hopefuls<'a>(&self, node: Node<'a, C>) -> Hopefuls<'a, C> {
        let demands: Vec<Feature> = self.demands(node).collect();
        let lanes = (0..node.frame.blocks()).map(|block| node.frame.legal(block, &demands)).collect();
        let mut hopefuls = Hopefuls { node, lanes, culprits: Vec::new() };
        for trap in self.traps_within(node, node.attempts - 1) {
            self.meter.count(hopefuls.avoid(&trap));
            if hopefuls.lanes.iter().all(|&lanes| lanes == 0) {
                break;
            }
        }
        hopefuls
    }
}
