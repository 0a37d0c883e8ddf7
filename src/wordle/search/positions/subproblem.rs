//! A set of candidates, the guesses that matter for it, and the table of replies between them.

use std::sync::OnceLock;

use super::dominance::{self, MAX_FEATURE_TABLE_BITS};
use super::{Feature, FeatureIndex, GuessIndex, LANES, Lexicon, ReplyCode, ReplyRow, Total, Weight, WordId};
use crate::search::Meter;
use crate::wordle::search::{Thresholds, cost};

/// What stays the same throughout one search.
pub struct Context<'a, R> {
    pub lexicon: Lexicon<R>,
    /// Whether hard mode is on.
    pub hard: bool,
    pub thresholds: Thresholds,
    pub meter: &'a Meter,
}

/// The data that is needed to search any position whose candidates are among the subproblem's own.
///
/// A search starts with one subproblem for all its candidates. Further down it makes smaller ones, since fewer
/// candidates leave fewer guesses that matter, and a smaller table is quicker to scan.
pub struct Subproblem<'a, R> {
    pub context: &'a Context<'a, R>,
    /// The candidates, heaviest first; then the undominated guesses; then, in hard mode, the dominated ones.
    pub guesses: Vec<WordId>,
    /// How many of the guesses are candidates.
    pub candidates: usize,
    /// How many of the guesses are candidates or undominated.
    pub undominated: usize,
    /// One for each candidate. Empty if they all weigh one.
    pub weights: Vec<Weight>,
    /// For each block of guesses, a row for each candidate. Empty if too large: replies are then computed as needed.
    reply_table: Vec<ReplyRow<R>>,
    /// Hard mode needs it for its demands, and makes it at once. Otherwise it waits for the first trap.
    feature_index: OnceLock<Option<FeatureIndex>>,
}

impl<'a, R: ReplyCode> Subproblem<'a, R> {
    /// The first `candidates` of `words` are the candidates. The replies are stored if they fit in `max_bytes`.
    pub fn new(context: &'a Context<'a, R>, words: Vec<WordId>, candidates: usize, max_bytes: usize) -> Self {
        let Context { lexicon, meter, .. } = context;
        let kept = dominance::sort_out(lexicon, &words, candidates, context.hard);
        meter.count(kept.work);

        let mut guesses = words;
        guesses.truncate(candidates);
        let weights = guesses.iter().filter_map(|&word| lexicon.weights.get(word as usize).copied()).collect();
        guesses.extend(kept.undominated);
        let undominated = guesses.len();
        guesses.extend(kept.dominated);

        let mut subproblem = Self {
            context,
            guesses,
            candidates,
            undominated,
            weights,
            reply_table: Vec::new(),
            feature_index: OnceLock::new(),
        };
        let table_rows = subproblem.blocks().saturating_mul(candidates);
        if table_rows <= max_bytes / size_of::<ReplyRow<R>>() {
            subproblem.store_replies();
        }
        if context.hard {
            subproblem.feature_index();
        }
        subproblem
    }

    fn store_replies(&mut self) {
        let Context { lexicon, meter, .. } = self.context;
        self.reply_table.reserve_exact(self.blocks() * self.candidates);
        let mut working_space = Vec::new();
        for block in self.guesses.chunks(LANES) {
            let secrets = &self.guesses[..self.candidates];
            lexicon.append_reply_rows(block, secrets, &mut working_space, &mut self.reply_table);
        }
        meter.count(self.blocks() * cost::block_of_replies::<R>(self.candidates, lexicon.word_length()));
    }

    /// Which guesses have which features. `None` if that would take too much memory.
    pub fn feature_index(&self) -> Option<&FeatureIndex> {
        let Context { lexicon, meter, .. } = self.context;
        let build = || {
            let fits = lexicon.feature_count() <= MAX_FEATURE_TABLE_BITS / self.guesses.len();
            fits.then(|| {
                meter.count(cost::indexing_features(self.guesses.len(), lexicon.word_length()));
                FeatureIndex::new(lexicon, &self.guesses)
            })
        };
        self.feature_index.get_or_init(build).as_ref()
    }

    /// How many blocks the guesses fill.
    pub fn blocks(&self) -> usize {
        self.guesses.len().div_ceil(LANES)
    }

    /// The guesses of a block, by lane.
    #[inline]
    pub fn block(&self, block: usize) -> &[WordId] {
        let end = self.guesses.len().min((block + 1) * LANES);
        &self.guesses[block * LANES..end]
    }

    #[inline]
    pub fn word(&self, index: GuessIndex) -> WordId {
        self.guesses[index as usize]
    }

    pub fn words(&self, indexes: &[GuessIndex]) -> Vec<WordId> {
        indexes.iter().map(|&index| self.word(index)).collect()
    }

    /// The indexes of `words`, which must all be candidates here.
    pub fn indexes_of(&self, words: &[WordId]) -> Vec<GuessIndex> {
        let candidates = &self.guesses[..self.candidates];
        words.iter().map(|word| candidates.partition_point(|other| other < word) as GuessIndex).collect()
    }

    #[inline]
    pub fn weight(&self, candidate: GuessIndex) -> Total {
        self.weights.get(candidate as usize).map_or(1, |&weight| weight.into())
    }

    #[inline]
    pub fn weight_of_all(&self, candidates: &[GuessIndex]) -> Total {
        if self.weights.is_empty() {
            candidates.len() as Total
        } else {
            candidates.iter().map(|&candidate| self.weight(candidate)).sum()
        }
    }

    pub fn has_reply_table(&self) -> bool {
        !self.reply_table.is_empty()
    }

    /// The replies to a block's guesses, in a row for each candidate. `None` if the replies are not stored.
    #[inline]
    pub fn reply_rows(&self, block: usize) -> Option<&[ReplyRow<R>]> {
        self.reply_table.get(block * self.candidates..(block + 1) * self.candidates)
    }

    /// A function from a candidate to the reply that it gives to `guess`.
    #[inline]
    pub fn replies_to(&self, guess: GuessIndex) -> impl Fn(GuessIndex) -> R {
        let stored_rows = self.reply_rows(guess as usize / LANES);
        move |candidate| match stored_rows {
            Some(rows) => rows[candidate as usize].0[guess as usize % LANES],
            None => self.context.lexicon.reply(self.word(guess), self.word(candidate)),
        }
    }

    /// The lanes of a block whose guesses have all of `features`.
    #[inline]
    pub fn lanes_with(&self, block: usize, features: &[Feature]) -> u64 {
        let guesses = self.block(block);
        let mut lanes = u64::MAX >> (LANES - guesses.len());
        if features.is_empty() {
            return lanes;
        }
        if let Some(index) = self.feature_index() {
            for &feature in features {
                lanes &= index.lanes_with(block, feature);
            }
        } else {
            for (lane, &guess) in guesses.iter().enumerate() {
                let own_features = self.context.lexicon.features(guess);
                if !features.iter().all(|feature| own_features.contains(feature)) {
                    lanes &= !(1 << lane);
                }
            }
        }
        lanes
    }
}
