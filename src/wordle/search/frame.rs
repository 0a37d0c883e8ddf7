//! A set of candidates, the guesses that matter for it, and the replies between them.

use super::cell::{Cell, LANES, Row};
use super::cost;
use super::lexicon::{Feature, Lexicon, Weight, Word};
use super::pool::{MAX_FEATURE_BITS, Pool};
use crate::search::Meter;

/// Serves every position whose candidates are among its own. Within a frame, words go by their index in `guesses`.
pub(super) struct Frame<'a, C> {
    lexicon: &'a Lexicon<C>,
    /// The candidates, then the undominated guesses, then the rest.
    pub guesses: Vec<Word>,
    pub candidates: usize,
    /// For each candidate, heaviest first. Empty if they all weigh one.
    pub weights: Vec<Weight>,
    /// Where the undominated guesses end.
    pub undominated: usize,
    /// For each block of guesses, a row for each candidate. Empty if too large: rows are then computed as needed.
    table: Vec<Row<C>>,
    /// In hard mode, for each feature and block, the guesses that have it. Empty if too large.
    holders: Vec<u64>,
}

impl<'a, C: Cell> Frame<'a, C> {
    /// `words` starts with `candidates` candidates. The replies are stored if they fit in `max_bytes`.
    pub fn new(
        lexicon: &'a Lexicon<C>,
        mut words: Vec<Word>,
        candidates: usize,
        hard: bool,
        max_bytes: usize,
        meter: &Meter,
    ) -> Self {
        let pool = Pool::new(lexicon, &words, candidates, hard);
        meter.count(pool.units);
        words.truncate(candidates);
        let weights = words.iter().filter_map(|&word| lexicon.weights.get(word as usize).copied()).collect();
        words.extend(pool.undominated);
        let undominated = words.len();
        words.extend(pool.dominated);
        let mut frame =
            Self { lexicon, guesses: words, candidates, weights, undominated, table: vec![], holders: vec![] };
        if frame.blocks().saturating_mul(candidates) <= max_bytes / size_of::<Row<C>>() {
            frame.store_replies();
            meter.count(frame.blocks() * cost::block_of_replies::<C>(candidates, lexicon.length()));
        }
        if hard && lexicon.feature_count() <= MAX_FEATURE_BITS / frame.guesses.len() {
            frame.store_holders();
            meter.count(cost::holders(frame.guesses.len(), lexicon.length()));
        }
        frame
    }

    fn store_replies(&mut self) {
        self.table.reserve_exact(self.blocks() * self.candidates);
        let mut scratch = Vec::new();
        for block in self.guesses.chunks(LANES) {
            self.lexicon.replies(block, &self.guesses[..self.candidates], &mut scratch, &mut self.table);
        }
    }

    fn store_holders(&mut self) {
        let blocks = self.blocks();
        self.holders = vec![0; self.lexicon.feature_count() * blocks];
        for (index, &guess) in self.guesses.iter().enumerate() {
            for &feature in self.lexicon.features(guess) {
                self.holders[feature as usize * blocks + index / LANES] |= 1 << (index % LANES);
            }
        }
    }

    pub fn blocks(&self) -> usize {
        self.guesses.len().div_ceil(LANES)
    }

    pub fn word(&self, index: u32) -> Word {
        self.guesses[index as usize]
    }

    #[inline]
    pub fn weight(&self, candidate: u32) -> u64 {
        self.weights.get(candidate as usize).map_or(1, |&weight| weight.into())
    }

    #[inline]
    pub fn weight_of_all(&self, candidates: &[u32]) -> u64 {
        if self.weights.is_empty() {
            candidates.len() as u64
        } else {
            candidates.iter().map(|&at| self.weight(at)).sum()
        }
    }

    pub fn words(&self, indexes: &[u32]) -> Vec<Word> {
        indexes.iter().map(|&index| self.word(index)).collect()
    }

    /// The indexes of some of the candidates.
    pub fn places(&self, words: &[Word]) -> impl Iterator<Item = u32> {
        words.iter().map(|word| self.guesses[..self.candidates].partition_point(|other| other < word) as u32)
    }

    pub fn is_stored(&self) -> bool {
        !self.table.is_empty()
    }

    /// The stored rows of a block, by candidate.
    pub fn rows(&self, block: usize) -> Option<&[Row<C>]> {
        self.table.get(block * self.candidates..(block + 1) * self.candidates)
    }

    /// The reply of each candidate to one guess.
    #[inline]
    pub fn column(&self, guess: u32) -> impl Fn(u32) -> C {
        let rows = self.rows(guess as usize / LANES);
        move |candidate| match rows {
            Some(rows) => rows[candidate as usize].0[guess as usize % LANES],
            None => self.lexicon.reply(self.word(guess), self.word(candidate)),
        }
    }

    /// The lanes of a block whose guesses have all the `demands`.
    #[inline]
    pub fn legal(&self, block: usize, demands: &[Feature]) -> u64 {
        let guesses = &self.guesses[block * LANES..self.guesses.len().min((block + 1) * LANES)];
        let filled = u64::MAX >> (LANES - guesses.len());
        if demands.is_empty() || !self.holders.is_empty() {
            let blocks = self.blocks();
            return demands
                .iter()
                .fold(filled, |legal, &feature| legal & self.holders[feature as usize * blocks + block]);
        }
        let obeys = |guess: Word| demands.iter().all(|feature| self.lexicon.features(guess).contains(feature));
        guesses.iter().enumerate().fold(0, |legal, (lane, &guess)| legal | u64::from(obeys(guess)) << lane)
    }
}
