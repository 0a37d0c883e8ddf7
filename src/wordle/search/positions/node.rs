//! One position in the search tree.

use super::{Context, Feature, GuessIndex, GuessSet, LANES, NO_FEATURE, ReplyCode, Subproblem, Total, WordId};
use crate::search::set_bits;
use crate::wordle::search::tables::ZobristKey;

/// Longer lines of play are given up, unproven, before they can exhaust the stack.
const MAX_DEPTH: u32 = 200;

/// In hard mode, a subproblem is slow to scan if it has at least this many blocks,
const MANY_BLOCKS: usize = 16;
/// and no more than one guess in this many is legal.
const GUESSES_PER_LEGAL_ONE: usize = 8;

/// The candidates that are left, what hard mode demands, and the attempts that remain.
#[derive(Clone, Copy)]
pub struct Node<'a, R> {
    pub subproblem: &'a Subproblem<'a, R>,
    /// In ascending order, which puts the heaviest first.
    pub candidates: &'a [GuessIndex],
    /// The sum of the candidates' weights.
    pub weight: Total,
    /// A bit for each feature that some guess on the way here had. Empty outside hard mode.
    pub tested_features: &'a [u64],
    /// The guesses that may still be made.
    pub attempts: u32,
    /// The guesses made since the start of the search.
    pub depth: u32,
}

impl<'a, R: ReplyCode> Node<'a, R> {
    #[inline]
    pub fn context(&self) -> &'a Context<'a, R> {
        self.subproblem.context
    }

    /// How many candidates there are.
    #[inline]
    pub fn size(&self) -> usize {
        self.candidates.len()
    }

    pub fn is_too_deep(&self) -> bool {
        self.depth > MAX_DEPTH
    }

    /// The same position with other candidates of its subproblem.
    #[inline]
    pub fn with_candidates(self, candidates: &'a [GuessIndex]) -> Self {
        debug_assert!(candidates.is_sorted());
        Self { candidates, weight: self.subproblem.weight_of_all(candidates), ..self }
    }

    pub fn candidate_words(&self) -> Vec<WordId> {
        self.subproblem.words(self.candidates)
    }

    /// The total if the next guess is the heaviest candidate, and the guess after that always wins. No strategy does
    /// better, so this is the cheapest lower bound. With one or two candidates it is exact.
    #[inline]
    pub fn ideal_total(&self) -> Total {
        2 * self.weight - self.subproblem.weight(self.candidates[0])
    }

    pub fn has_tested(&self, feature: Feature) -> bool {
        self.tested_features[feature as usize / 64] & (1 << (feature % 64)) != 0
    }

    /// The tested features once `guess` has been made too.
    pub fn tested_features_after(&self, guess: WordId) -> Vec<u64> {
        let mut tested = self.tested_features.to_vec();
        if self.context().hard {
            for &feature in self.context().lexicon.features(guess) {
                if feature != NO_FEATURE {
                    tested[feature as usize / 64] |= 1 << (feature % 64);
                }
            }
        }
        tested
    }

    /// The features that hard mode demands of the next guess: those that were tested, and that the secret has. All the
    /// candidates gave the same replies, so the first can speak for them.
    #[inline]
    pub fn demands(self) -> impl Iterator<Item = Feature> {
        let first_candidate = self.subproblem.word(self.candidates[0]);
        let features = if self.context().hard { self.context().lexicon.features(first_candidate) } else { &[] };
        features.iter().copied().filter(move |&feature| self.has_tested(feature))
    }

    pub fn legal_guesses(self) -> GuessSet {
        let demands: Vec<Feature> = self.demands().collect();
        let blocks = 0..self.subproblem.blocks();
        GuessSet { lanes: blocks.map(|block| self.subproblem.lanes_with(block, &demands)).collect() }
    }

    /// Names the position in the transposition table, whichever guesses led to it and whichever subproblem it is in.
    pub fn key(self) -> ZobristKey {
        let lexicon = &self.context().lexicon;
        let mut key = ZobristKey::default();
        for &candidate in self.candidates {
            key ^= lexicon.candidate_keys[self.subproblem.word(candidate) as usize];
        }
        for feature in self.demands() {
            key ^= lexicon.feature_keys[feature as usize];
        }
        // No sensible strategy makes more guesses than there are candidates, so further attempts change nothing.
        key.with_attempts(self.attempts.min(self.size() as u32))
    }

    /// Whether making a subproblem for this position is likely to pay, before anything is known of the work ahead.
    pub fn is_worth_a_subproblem(self) -> bool {
        let Context { hard, thresholds, .. } = *self.context();
        let would_shrink_much = self.size() * 2 <= self.subproblem.candidates;
        if !would_shrink_much {
            return false;
        }
        if self.subproblem.has_reply_table() {
            self.size() >= thresholds.min_size_for_subproblem || (hard && self.has_few_legal_guesses())
        } else {
            // Without a table every scan is slow, and in hard mode most of its guesses are illegal too.
            hard || self.size() >= thresholds.min_size_for_subproblem / 2
        }
    }

    fn has_few_legal_guesses(self) -> bool {
        self.subproblem.blocks() >= MANY_BLOCKS
            && self.legal_guesses().len() * GUESSES_PER_LEGAL_ONE <= self.subproblem.guesses.len()
    }

    /// Whether the subproblem has other candidates too, so that one made for this position would be smaller.
    pub fn can_narrow_subproblem(self) -> bool {
        self.size() < self.subproblem.candidates
    }

    /// Runs `task` on the same position, in a subproblem that has only its candidates and its legal guesses.
    pub fn in_own_subproblem<T>(self, task: impl FnOnce(Node<R>) -> T) -> T {
        let mut words = self.candidate_words();
        let mut candidate_lanes = CandidateLanes::new(self.candidates);
        for (block, legal_lanes) in self.legal_guesses().lanes.into_iter().enumerate() {
            let other_lanes = legal_lanes & !candidate_lanes.next_block(block);
            let guesses = self.subproblem.block(block);
            words.extend(set_bits(other_lanes).map(|lane| guesses[lane]));
        }
        let context = self.context();
        let subproblem = Subproblem::new(context, words, self.size(), context.thresholds.max_table_bytes);
        let candidates: Vec<GuessIndex> = (0..self.size() as GuessIndex).collect();
        task(Node { subproblem: &subproblem, candidates: &candidates, ..self })
    }
}

/// Tells, block by block, which guesses are among a node's candidates. Those are the guesses that may win at once.
pub struct CandidateLanes<'a> {
    remaining: &'a [GuessIndex],
}

impl<'a> CandidateLanes<'a> {
    pub fn new(candidates: &'a [GuessIndex]) -> Self {
        Self { remaining: candidates }
    }

    /// The heaviest candidate in the blocks that are still to come.
    pub fn heaviest_remaining(&self) -> Option<GuessIndex> {
        self.remaining.first().copied()
    }

    /// The lanes of `block` that hold candidates. Blocks must be taken in order, and none may be skipped.
    #[inline]
    pub fn next_block(&mut self, block: usize) -> u64 {
        let mut lanes = 0;
        while let [candidate, rest @ ..] = self.remaining
            && *candidate as usize / LANES == block
        {
            lanes |= 1 << (*candidate as usize % LANES);
            self.remaining = rest;
        }
        lanes
    }
}
