//! Traps: small sets of candidates that cannot be won in time. Constraint solvers call them nogoods.
//!
//! `bills`, `fills`, `hills`, `kills`, `mills`, `pills` and `wills` are a trap with two attempts left, unless one guess
//! tells them all apart. More candidates, or more hard-mode demands, never make a position easier. So any guess that
//! leaves a trap's words in one group, and reveals its demands, loses too. A guess leaves them in one group just when
//! it has none of the features that split them, so finding all such guesses takes one operation on bit sets for each
//! of those features.

use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, PoisonError, RwLock};

use crate::wordle::search::cost;
use crate::wordle::search::positions::{Feature, GuessSet, Node, ReplyCode, WordId};

/// Traps with more attempts than this are too rare to keep.
const MAX_ATTEMPTS: usize = 8;

/// So many traps are kept for each first word and number of attempts. A new one replaces the oldest.
const TRAPS_PER_WORD: usize = 128;

/// The traps of one number of attempts are all forgotten when they take this much, which only a long run reaches.
const MAX_BYTES: usize = 32 << 20;
/// A generous figure for all of a stored trap but its words.
const BYTES_PER_TRAP: usize = 400;

pub struct Trap {
    /// In ascending order.
    pub words: Vec<WordId>,
    /// What hard mode demanded in the position that was lost.
    demands: Vec<Feature>,
    /// The features that some of the words have, and some do not.
    splitting_features: Vec<Feature>,
}

impl Trap {
    /// `words` are the candidates that cause the loss of the position `lost`.
    pub fn new<R: ReplyCode>(lost: Node<R>, words: Vec<WordId>) -> Self {
        debug_assert!(!words.is_empty());
        let splitting_features = lost.context().lexicon.splitting_features(&words);
        Self { words, demands: lost.demands().collect(), splitting_features }
    }

    fn bytes(&self) -> usize {
        BYTES_PER_TRAP + self.words.capacity() * size_of::<WordId>()
    }
}

struct StoredTrap {
    /// Its second, middle and last words. Most positions lack one of them, and so need not follow the pointer to the rest.
    sample: [WordId; 3],
    trap: Arc<Trap>,
}

/// The traps of one number of attempts.
#[derive(Default)]
struct Traps {
    by_first_word: Vec<VecDeque<StoredTrap>>,
    /// Roughly what they take.
    bytes: usize,
}

/// The traps found so far, by their number of attempts. They hold only at the beam width at which they were found.
#[derive(Default)]
pub struct TrapTable([RwLock<Traps>; MAX_ATTEMPTS + 1]);

impl TrapTable {
    /// Notes that `trap` cannot be won in so many attempts.
    pub fn add(&self, attempts: u32, trap: Arc<Trap>) {
        let Some(lock) = self.0.get(attempts as usize) else { return };
        let Traps { by_first_word, bytes } = &mut *lock.write().unwrap_or_else(PoisonError::into_inner);
        if *bytes > MAX_BYTES {
            (*by_first_word, *bytes) = (Vec::new(), 0);
        }
        let first_word = trap.words[0] as usize;
        if by_first_word.len() <= first_word {
            by_first_word.resize_with(first_word + 1, VecDeque::new);
        }
        let traps = &mut by_first_word[first_word];
        if traps.len() == TRAPS_PER_WORD {
            *bytes -= traps.pop_front().map_or(0, |oldest| oldest.trap.bytes());
        }
        *bytes += trap.bytes();
        let last = trap.words.len() - 1;
        let sample = [last.min(1), last / 2, last].map(|place| trap.words[place]);
        traps.push_back(StoredTrap { sample, trap });
    }

    /// The known traps of so many attempts whose words are all candidates of `node`, smallest first.
    pub fn within<R: ReplyCode>(&self, node: Node<R>, attempts: u32) -> Vec<Arc<Trap>> {
        let Some(lock) = self.0.get(attempts as usize) else { return Vec::new() };
        let by_first_word = &lock.read().unwrap_or_else(PoisonError::into_inner).by_first_word;
        if by_first_word.is_empty() {
            return Vec::new();
        }
        let words = node.candidate_words();
        let mut word_bits = vec![0u64; node.context().lexicon.candidate_keys.len().div_ceil(64)];
        for &word in &words {
            word_bits[word as usize / 64] |= 1 << (word % 64);
        }
        let is_candidate = |&word: &WordId| word_bits[word as usize / 64] & (1 << (word % 64)) != 0;

        let mut found = Vec::new();
        let mut looked_at = 0;
        for traps in words.iter().filter_map(|&word| by_first_word.get(word as usize)) {
            looked_at += 1 + traps.len();
            for stored in traps {
                // Unlike `all`, a fold has no branch to mispredict.
                let may_be_within = stored.sample.iter().fold(true, |all, word| all & is_candidate(word));
                if may_be_within && stored.trap.words.iter().all(is_candidate) {
                    found.push(Arc::clone(&stored.trap));
                }
            }
        }
        node.context().meter.count(cost::LOOKING_AT_A_TRAP * looked_at);
        found.sort_by_key(|trap| trap.words.len() + trap.demands.len());
        found
    }

    /// The words of all the traps, in ascending order.
    pub fn words(&self) -> Vec<WordId> {
        let mut words = BTreeSet::new();
        for lock in &self.0 {
            let by_first_word = &lock.read().unwrap_or_else(PoisonError::into_inner).by_first_word;
            words.extend(by_first_word.iter().flatten().flat_map(|stored| &stored.trap.words));
        }
        words.into_iter().collect()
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

/// The legal guesses of a position that no trap has ruled out.
pub struct ViableGuesses<'a, R> {
    node: Node<'a, R>,
    pub guesses: GuessSet,
    /// The words of the traps that ruled out the other guesses. If every guess fails, these words alone explain the
    /// loss, and make a new trap with one more attempt.
    pub witnesses: Vec<WordId>,
}

impl<R: ReplyCode> ViableGuesses<'_, R> {
    /// Rules out the guesses that lead into `trap`, whose words are all candidates.
    pub fn rule_out_by(&mut self, trap: &Trap) {
        let subproblem = self.node.subproblem;
        let Some(index) = subproblem.feature_index() else { return };

        let mut new_demands = trap.demands.clone();
        new_demands.retain(|&feature| !self.node.has_tested(feature));
        let removal = index.remove_matching(&mut self.guesses, &new_demands, &trap.splitting_features);
        self.node.context().meter.count(cost::applying_a_trap(subproblem.blocks(), removal.features_read));
        if removal.has_removed_any {
            #[cfg(test)]
            cov_mark::hit!(a_trap_rules_out_a_guess);
            self.witnesses.extend(&trap.words);
        }
    }
}
