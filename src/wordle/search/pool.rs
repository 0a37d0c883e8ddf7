//! Leaving out the guesses that cannot matter for a set of candidates.
//!
//! A guess whose telling features are all among another's splits no subset of the candidates more finely than that
//! one, so it is dominated for the rest of the game.

use multiversion::multiversion;

use super::cell::Cell;
use super::cost;
use super::key::{Key, KeyMap};
use super::lexicon::{Lexicon, NO_FEATURE, Word};

/// The most bits in a table of which guess has which feature. Only alphabets of thousands of letters reach it.
pub(super) const MAX_FEATURE_BITS: usize = 1 << 27;

/// The guesses worth keeping, besides the candidates themselves.
pub(super) struct Pool {
    pub undominated: Vec<Word>,
    /// Only in hard mode, where learning less leaves more guesses legal.
    pub dominated: Vec<Word>,
    /// The work that it took.
    pub units: usize,
}

/// Features that tell the same about a set of candidates share a class. Class 0 tells nothing.
struct Classes {
    of_feature: Vec<u32>,
    keys: Vec<Key>,
}

impl Classes {
    fn new<C: Cell>(lexicon: &Lexicon<C>, candidates: &[Word], hard: bool) -> Self {
        let mut holders = vec![Key::default(); lexicon.feature_count()];
        let mut everyone = Key::default();
        for &candidate in candidates {
            let key = lexicon.candidate_keys[candidate as usize];
            everyone = everyone ^ key;
            for &feature in lexicon.features(candidate).iter().filter(|&&feature| feature != NO_FEATURE) {
                holders[feature as usize] = holders[feature as usize] ^ key;
            }
        }
        let mut keys = vec![Key::default()];
        let mut numbers = KeyMap::default();
        numbers.insert(Key::default(), 0);
        let class = |(holders, &own): (Key, &Key)| {
            // In hard mode any feature that some candidate has may become a demand of its own.
            let key = if hard && holders != Key::default() { own } else { holders.min(holders ^ everyone) };
            *numbers.entry(key).or_insert_with(|| {
                keys.push(own);
                keys.len() as u32 - 1
            })
        };
        Self { of_feature: holders.into_iter().zip(&lexicon.feature_keys).map(class).collect(), keys }
    }
}

/// The telling classes of each guess. Outside hard mode one may come twice, which does no harm.
struct Profiles {
    classes: Vec<u32>,
    starts: Vec<u32>,
}

impl Profiles {
    fn new<C: Cell>(lexicon: &Lexicon<C>, classes: &Classes, words: &[Word]) -> Self {
        let mut listed = vec![0; words.len() * 2 * lexicon.length() + 1];
        let mut starts = Vec::with_capacity(words.len() + 1);
        let mut end = 0;
        for &word in words {
            starts.push(end as u32);
            for &feature in lexicon.features(word) {
                let class = classes.of_feature[feature as usize];
                // Written first and kept or not afterwards, because a branch here would be unpredictable.
                listed[end] = class;
                end += usize::from(class != 0);
            }
        }
        starts.push(end as u32);
        Self { classes: listed, starts }
    }

    fn of(&self, index: usize) -> &[u32] {
        &self.classes[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}

/// For each class, which of the guesses kept so far have it, in chunks that are tested at once.
struct Kept {
    classes: usize,
    chunks: Vec<[u64; Self::WORDS]>,
    count: usize,
    units: usize,
}

impl Kept {
    const WORDS: usize = 16;
    const CHUNK: usize = 64 * Self::WORDS;
    /// Later guesses are kept but dominate no others, so that huge lists do not take quadratic time.
    const MAX_CHUNKS: usize = 8;

    fn add(&mut self, profile: &[u32]) {
        let (chunk, bit) = (self.count / Self::CHUNK, self.count % Self::CHUNK);
        if (chunk + 1) * Self::CHUNK * self.classes > MAX_FEATURE_BITS || chunk >= Self::MAX_CHUNKS {
            return;
        }
        self.chunks.resize((chunk + 1) * self.classes, [0; Self::WORDS]);
        for &class in profile {
            self.chunks[chunk * self.classes + class as usize][bit / 64] |= 1 << (bit % 64);
        }
        self.count += 1;
    }

    #[inline(always)]
    fn covers(&mut self, profile: &[u32]) -> bool {
        for chunk in self.chunks.chunks_exact(self.classes) {
            self.units += cost::COVER.0 + cost::COVER.1 * profile.len();
            let mut holders = [u64::MAX; Self::WORDS];
            for &class in profile {
                holders.iter_mut().zip(chunk[class as usize]).for_each(|(holders, having)| *holders &= having);
            }
            if holders.into_iter().fold(0, |any, holders| any | holders) != 0 {
                return true;
            }
        }
        false
    }
}

#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
fn sift_vectorised<C: Cell>(lexicon: &Lexicon<C>, words: &[Word], candidates: usize, hard: bool) -> Pool {
    Pool::sift(lexicon, words, candidates, hard)
}

impl Pool {
    /// `words` starts with `candidates` candidates, which are always worth guessing.
    pub fn new<C: Cell>(lexicon: &Lexicon<C>, words: &[Word], candidates: usize, hard: bool) -> Self {
        sift_vectorised(lexicon, words, candidates, hard)
    }

    #[inline(always)]
    pub(super) fn sift<C: Cell>(lexicon: &Lexicon<C>, words: &[Word], candidates: usize, hard: bool) -> Self {
        let classes = Classes::new(lexicon, &words[..candidates], hard);
        let profiles = Profiles::new(lexicon, &classes, words);
        let mut kept = Kept { classes: classes.keys.len(), chunks: Vec::new(), count: 0, units: 0 };
        (0..candidates).for_each(|index| kept.add(profiles.of(index)));

        // A guess can only be dominated by one with at least as many classes.
        let mut by_size = vec![Vec::new(); 2 * lexicon.length() + 1];
        (candidates..words.len()).for_each(|index| by_size[profiles.of(index).len()].push(index));

        let mut pool = Self { undominated: Vec::new(), dominated: Vec::new(), units: 0 };
        let mut seen = KeyMap::with_capacity_and_hasher(if hard { words.len() } else { 0 }, Default::default());
        for &index in by_size[1..].iter().rev().flatten() {
            let profile = profiles.of(index);
            let key = || profile.iter().fold(Key::default(), |key, &class| key ^ classes.keys[class as usize]);
            if hard && seen.insert(key(), ()).is_some() {
                continue;
            }
            if !kept.covers(profile) {
                kept.add(profile);
                pool.undominated.push(words[index]);
            } else if hard {
                pool.dominated.push(words[index]);
            }
        }
        pool.units = kept.units + cost::profiles(words.len(), lexicon.length(), lexicon.feature_count());
        pool
    }
}

/// The places of the `count` guesses whose features come nearest to halving the candidates, in ascending order.
pub(super) fn shortlist<C: Cell>(
    lexicon: &Lexicon<C>,
    candidates: &[Word],
    guesses: &[Word],
    count: usize,
) -> Vec<usize> {
    let (mut holders, mut everyone) = (vec![0u64; lexicon.feature_count()], 0);
    for &candidate in candidates {
        let weight = u64::from(lexicon.weight(candidate));
        lexicon.features(candidate).iter().for_each(|&feature| holders[feature as usize] += weight);
        everyone += weight;
    }
    holders[NO_FEATURE as usize] = 0;
    let pairs_parted: Vec<u64> =
        holders.iter().map(|holders| holders * (everyone - holders) / everyone.isqrt()).collect();
    let score = |word| lexicon.features(word).iter().map(|&feature| pairs_parted[feature as usize]).sum::<u64>();
    let mut scored: Vec<_> =
        guesses.iter().enumerate().map(|(at, &word)| (std::cmp::Reverse(score(word)), at)).collect();
    if scored.len() > count {
        scored.select_nth_unstable(count);
        scored.truncate(count);
    }
    let mut chosen: Vec<usize> = scored.into_iter().map(|(_, at)| at).collect();
    chosen.sort_unstable();
    chosen
}
