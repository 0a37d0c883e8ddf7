//! An inverted index of a subproblem's guesses: for each feature, a bit for each guess that has it.

use multiversion::multiversion;

use super::{Feature, GuessSet, LANES, Lexicon, ReplyCode, WordId};

/// The index is laid out in chunks of this many blocks, whose bits fit in the vector registers.
const BLOCKS_PER_CHUNK: usize = 16;

/// A bit for each lane of a chunk's blocks.
type Chunk = [u64; BLOCKS_PER_CHUNK];

pub struct FeatureIndex {
    feature_count: usize,
    /// Chunk `c` of feature `f` is at `c * feature_count + f`.
    chunks: Vec<Chunk>,
}

/// What [`FeatureIndex::remove_matching`] did.
#[derive(Debug, Default, PartialEq)]
pub struct Removal {
    pub has_removed_any: bool,
    /// Summed over the chunks.
    pub features_read: usize,
}

impl FeatureIndex {
    pub fn new<R: ReplyCode>(lexicon: &Lexicon<R>, guesses: &[WordId]) -> Self {
        let feature_count = lexicon.feature_count();
        let mut chunks = vec![Chunk::default(); guesses.len().div_ceil(BLOCKS_PER_CHUNK * LANES) * feature_count];
        for (block, block_guesses) in guesses.chunks(LANES).enumerate() {
            let by_feature = &mut chunks[block / BLOCKS_PER_CHUNK * feature_count..];
            for (lane, &guess) in block_guesses.iter().enumerate() {
                for &feature in lexicon.features(guess) {
                    by_feature[feature as usize][block % BLOCKS_PER_CHUNK] |= 1 << lane;
                }
            }
        }
        Self { feature_count, chunks }
    }

    /// The lanes of `block` whose guesses have `feature`.
    #[inline]
    pub fn lanes_with(&self, block: usize, feature: Feature) -> u64 {
        self.chunks[block / BLOCKS_PER_CHUNK * self.feature_count + feature as usize][block % BLOCKS_PER_CHUNK]
    }

    /// Removes from `set` the guesses that have all the features of `having`, and none of `lacking`.
    pub fn remove_matching(&self, set: &mut GuessSet, having: &[Feature], lacking: &[Feature]) -> Removal {
        remove_matching_vectorised(self, set, having, lacking)
    }

    #[inline(always)]
    pub fn remove_matching_portably(&self, set: &mut GuessSet, having: &[Feature], lacking: &[Feature]) -> Removal {
        let mut removal = Removal::default();
        let (whole_chunks, last_blocks) = set.lanes.as_chunks_mut::<BLOCKS_PER_CHUNK>();
        let mut last_chunk = Chunk::default();
        last_chunk[..last_blocks.len()].copy_from_slice(last_blocks);

        let set_chunks = whole_chunks.iter_mut().chain([&mut last_chunk]);
        for (members, by_feature) in set_chunks.zip(self.chunks.chunks_exact(self.feature_count)) {
            let mut matching = *members;
            for &feature in having {
                intersect(&mut matching, &by_feature[feature as usize]);
            }
            removal.features_read += having.len();
            // Most chunks have no match left after a few features, but looking after each would cost more than it saves.
            for few_features in lacking.chunks(4) {
                if is_empty(&matching) {
                    break;
                }
                for &feature in few_features {
                    subtract(&mut matching, &by_feature[feature as usize]);
                }
                removal.features_read += few_features.len();
            }
            removal.has_removed_any |= !is_empty(&matching);
            subtract(members, &matching);
        }
        last_blocks.copy_from_slice(&last_chunk[..last_blocks.len()]);
        removal
    }
}

#[inline(always)]
fn intersect(chunk: &mut Chunk, other: &Chunk) {
    for block in 0..BLOCKS_PER_CHUNK {
        chunk[block] &= other[block];
    }
}

#[inline(always)]
fn subtract(chunk: &mut Chunk, other: &Chunk) {
    for block in 0..BLOCKS_PER_CHUNK {
        chunk[block] &= !other[block];
    }
}

#[inline(always)]
fn is_empty(chunk: &Chunk) -> bool {
    chunk.iter().fold(0, |any, lanes| any | lanes) == 0
}

/// [`FeatureIndex::remove_matching_portably`], compiled for AVX2 where the processor has it.
#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
fn remove_matching_vectorised(
    index: &FeatureIndex,
    set: &mut GuessSet,
    having: &[Feature],
    lacking: &[Feature],
) -> Removal {
    index.remove_matching_portably(set, having, lacking)
}
