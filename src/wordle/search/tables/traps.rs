//! Traps: small sets of candidates that cannot be won in time. Constraint solvers call them nogoods.
//!
//! `bills`, `fills`, `hills`, `kills`, `mills`, `pills` and `wills` are a trap with two attempts left, unless one guess
//! tells them all apart. More candidates, or more hard-mode demands, never make a position easier. So any guess that
//! leaves a trap's words in one group, and reveals its demands, loses too. Finding those guesses takes a few vector
//! comparisons for each block.

use std::collections::VecDeque;
use std::sync::{Arc, PoisonError, RwLock};

use multiversion::multiversion;

use crate::wordle::search::cost;
use crate::wordle::search::positions::{Feature, GuessIndex, GuessSet, LANES, Node, ReplyCode, ReplyRow, WordId};

/// Traps with more attempts than this are too rare to keep.
const MAX_ATTEMPTS: usize = 8;

/// So many traps are kept for each first word and number of attempts. A new one replaces the oldest.
const TRAPS_PER_WORD: usize = 128;

pub struct Trap {
    /// In ascending order.
    pub words: Vec<WordId>,
    /// What hard mode demanded in the position that was lost.
    pub demands: Vec<Feature>,
}

struct StoredTrap {
    signature: u64,
    trap: Arc<Trap>,
}

/// The traps of one number of attempts, listed under their first words.
type TrapsByFirstWord = Vec<VecDeque<StoredTrap>>;

/// The traps found so far, by their number of attempts. They hold only at the beam width at which they were found.
#[derive(Default)]
pub struct TrapTable([RwLock<TrapsByFirstWord>; MAX_ATTEMPTS + 1]);

impl TrapTable {
    /// Notes that `trap` cannot be won in so many attempts.
    pub fn add(&self, attempts: u32, trap: Arc<Trap>) {
        let Some(lock) = self.0.get(attempts as usize) else { return };
        let mut by_first_word = lock.write().unwrap_or_else(PoisonError::into_inner);
        let first_word = trap.words[0] as usize;
        if by_first_word.len() <= first_word {
            by_first_word.resize_with(first_word + 1, VecDeque::new);
        }
        let traps = &mut by_first_word[first_word];
        if traps.len() == TRAPS_PER_WORD {
            traps.pop_front();
        }
        traps.push_back(StoredTrap { signature: signature(&trap.words), trap });
    }

    /// The known traps of so many attempts whose words are all candidates of `node`, smallest first.
    pub fn within<R: ReplyCode>(&self, node: Node<R>, attempts: u32) -> Vec<Arc<Trap>> {
        let Some(lock) = self.0.get(attempts as usize) else { return Vec::new() };
        let by_first_word = lock.read().unwrap_or_else(PoisonError::into_inner);
        if by_first_word.is_empty() {
            return Vec::new();
        }
        let words = node.candidate_words();
        let mut word_bits = vec![0u64; node.context().lexicon.candidate_keys.len().div_ceil(64)];
        for &word in &words {
            word_bits[word as usize / 64] |= 1 << (word % 64);
        }
        let is_candidate = |&word: &WordId| word_bits[word as usize / 64] & (1 << (word % 64)) != 0;
        let node_signature = signature(&words);

        let mut found = Vec::new();
        let mut looked_at = 0;
        for traps in words.iter().filter_map(|&word| by_first_word.get(word as usize)) {
            looked_at += 1 + traps.len();
            for stored in traps {
                let may_be_within = stored.signature & !node_signature == 0;
                if may_be_within && stored.trap.words.iter().all(is_candidate) {
                    found.push(Arc::clone(&stored.trap));
                }
            }
        }
        node.context().meter.count(cost::LOOKING_AT_A_TRAP * looked_at);
        found.sort_by_key(|trap| trap.words.len() + trap.demands.len());
        found
    }

    /// The legal guesses of `node` that lead into no known trap.
    pub fn viable_guesses<'a, R: ReplyCode>(&self, node: Node<'a, R>) -> ViableGuesses<'a, R> {
        let mut viable = ViableGuesses { node, guesses: node.legal_guesses(), witnesses: Vec::new() };
        for trap in self.within(node, node.attempts - 1) {
            viable.rule_out_by(&trap);
            if viable.guesses.is_empty() {
                break;
            }
        }
        viable
    }
}

/// A Bloom filter of one integer. A set can be within another only if its signature is within the other's.
fn signature(words: &[WordId]) -> u64 {
    words.iter().fold(0, |bits, word| bits | (1 << (word % 64)))
}

/// The legal guesses of a position that no trap has ruled out.
pub struct ViableGuesses<'a, R> {
    node: Node<'a, R>,
    pub guesses: GuessSet,
    /// The words of the traps that ruled out the other guesses. If every guess fails, these words alone explain the
    /// loss, and make a new trap with one more attempt.
    pub witnesses: Vec<WordId>,
}

impl<R: ReplyCode> ViableGuesses<'_, R> {
    /// Rules out the guesses that lead into `trap`, whose words are all candidates. Without stored replies it does
    /// nothing.
    pub fn rule_out_by(&mut self, trap: &Trap) {
        let subproblem = self.node.subproblem;
        let trapped = subproblem.indexes_of(&trap.words);
        let mut new_demands = trap.demands.clone();
        new_demands.retain(|&feature| !self.node.has_tested(feature));

        let mut has_ruled_out = false;
        let mut rows_read = 0;
        for (block, lanes) in self.guesses.lanes.iter_mut().enumerate() {
            if *lanes == 0 {
                continue;
            }
            let revealing_the_demands = *lanes & subproblem.lanes_with(block, &new_demands);
            if revealing_the_demands != 0
                && let Some(rows) = subproblem.reply_rows(block)
            {
                let losing = revealing_the_demands & lanes_with_one_reply_vectorised(rows, &trapped);
                *lanes &= !losing;
                has_ruled_out |= losing != 0;
                rows_read += trapped.len();
            }
        }
        if has_ruled_out {
            #[cfg(test)]
            cov_mark::hit!(a_trap_rules_out_a_guess);
            self.witnesses.extend(&trap.words);
        }
        self.node.context().meter.count(cost::applying_a_trap::<R>(subproblem.blocks(), rows_read));
    }
}

/// [`lanes_with_one_reply`], compiled for AVX2 where the processor has it.
#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
pub fn lanes_with_one_reply_vectorised<R: ReplyCode>(rows: &[ReplyRow<R>], candidates: &[GuessIndex]) -> u64 {
    lanes_with_one_reply(rows, candidates)
}

/// The lanes whose guess gets the same reply from all of `candidates`.
#[inline(always)]
pub fn lanes_with_one_reply<R: ReplyCode>(rows: &[ReplyRow<R>], candidates: &[GuessIndex]) -> u64 {
    let first = &rows[candidates[0] as usize];
    let mut is_same = [true; LANES];
    for &candidate in &candidates[1..] {
        for (lane, is_same) in is_same.iter_mut().enumerate() {
            *is_same &= rows[candidate as usize].0[lane] == first.0[lane];
        }
    }
    let (eights, _) = is_same.as_chunks();
    eights.iter().rev().fold(0, |lanes, eight| (lanes << 8) | pack_into_bits(eight))
}

/// Sets bit i of the result if flag i is true.
#[inline(always)]
fn pack_into_bits(flags: &[bool; 8]) -> u64 {
    // Flag i is bit 8i of `bytes`, and the multiplication copies that bit to bit 56 + i.
    let bytes = u64::from_le_bytes(flags.map(u8::from));
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
