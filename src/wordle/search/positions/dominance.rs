//! Leaving out the guesses that cannot matter for a set of candidates.
//!
//! A feature is informative if some of the candidates have it and some do not. Guess A dominates guess B if A has every
//! informative feature of B. Then A splits every subset of the candidates at least as finely as B does, so B is never
//! needed for the rest of the game. Among `fight`, `light` and `might`, for example, `films` dominates `fuzzy`.
//!
//! Two kinds of guess are kept although they are dominated: a candidate, because it may win; and any guess in hard mode,
//! because learning less can leave more guesses legal.

use multiversion::multiversion;

use super::{Lexicon, NO_FEATURE, ReplyCode, WordId};
use crate::wordle::search::cost;
use crate::wordle::search::tables::{KeyMap, ZobristKey};

/// The most bits in a table of which guess has which feature. Only alphabets of thousands of letters reach it.
pub const MAX_FEATURE_TABLE_BITS: usize = 1 << 27;

/// The guesses worth keeping, besides the candidates.
pub struct KeptGuesses {
    pub undominated: Vec<WordId>,
    /// Empty outside hard mode.
    pub dominated: Vec<WordId>,
    /// What finding them counts against the budget.
    pub work: usize,
}

/// [`sort_out_portably`], compiled for AVX2 where the processor has it.
#[multiversion(targets("x86_64+avx2", "x86+avx2"))]
pub fn sort_out<R: ReplyCode>(lexicon: &Lexicon<R>, words: &[WordId], candidates: usize, hard: bool) -> KeptGuesses {
    sort_out_portably(lexicon, words, candidates, hard)
}

/// Decides which of `words` to keep. The first `candidates` of them are the candidates.
#[inline(always)]
pub fn sort_out_portably<R: ReplyCode>(
    lexicon: &Lexicon<R>,
    words: &[WordId],
    candidates: usize,
    hard: bool,
) -> KeptGuesses {
    let classes = FeatureClasses::new(lexicon, &words[..candidates], hard);
    let word_classes = WordClasses::new(lexicon, &classes, words);
    let mut dominators = Dominators::new(classes.keys.len());
    for candidate in 0..candidates {
        dominators.add(word_classes.of(candidate));
    }

    // Only a guess with at least as many classes can dominate another, so those with the most go first. A guess with no
    // class tells nothing, and is dropped.
    let mut by_class_count = vec![Vec::new(); 2 * lexicon.word_length() + 1];
    for guess in candidates..words.len() {
        by_class_count[word_classes.of(guess).len()].push(guess);
    }
    let most_classes_first = by_class_count[1..].iter().rev().flatten();

    let mut undominated = Vec::new();
    let mut dominated = Vec::new();
    let mut class_sets_seen = KeyMap::with_capacity_and_hasher(if hard { words.len() } else { 0 }, Default::default());
    for &guess in most_classes_first {
        let own_classes = word_classes.of(guess);
        // Guesses with the very same classes are interchangeable even in hard mode, so one of them is enough.
        if hard && class_sets_seen.insert(classes.key_of_set(own_classes), ()).is_some() {
            continue;
        }
        if !dominators.any_has_all(own_classes) {
            dominators.add(own_classes);
            undominated.push(words[guess]);
        } else if hard {
            dominated.push(words[guess]);
        }
    }
    let work = dominators.work + cost::classifying(words.len(), lexicon.word_length(), lexicon.feature_count());
    KeptGuesses { undominated, dominated, work }
}

/// The number of a class of features.
type Class = u32;

/// The class of the features that tell nothing.
const UNINFORMATIVE: Class = 0;

/// Features that split the candidates in the same way are interchangeable, and share a class.
struct FeatureClasses {
    of_feature: Vec<Class>,
    /// A random key for each class.
    keys: Vec<ZobristKey>,
}

impl FeatureClasses {
    fn new<R: ReplyCode>(lexicon: &Lexicon<R>, candidates: &[WordId], hard: bool) -> Self {
        // A set of candidates goes by its key, so comparing two sets is comparing two keys.
        let nobody = ZobristKey::default();
        let mut everybody = nobody;
        let mut holders_by_feature = vec![nobody; lexicon.feature_count()];
        for &candidate in candidates {
            let key = lexicon.candidate_keys[candidate as usize];
            everybody ^= key;
            for &feature in lexicon.features(candidate) {
                if feature != NO_FEATURE {
                    holders_by_feature[feature as usize] ^= key;
                }
            }
        }

        let mut classes = Self { of_feature: Vec::with_capacity(lexicon.feature_count()), keys: vec![nobody] };
        let mut class_by_split = KeyMap::default();
        class_by_split.insert(nobody, UNINFORMATIVE);
        for (holders, &feature_key) in holders_by_feature.into_iter().zip(&lexicon.feature_keys) {
            let split = if hard && holders != nobody {
                // The feature may become a demand, and then no other can stand in for it.
                feature_key
            } else {
                // A set and its complement make the same split, so the lower of their keys names it.
                holders.min(holders ^ everybody)
            };
            let class = *class_by_split.entry(split).or_insert_with(|| {
                classes.keys.push(feature_key);
                classes.keys.len() as Class - 1
            });
            classes.of_feature.push(class);
        }
        classes
    }

    fn key_of_set(&self, classes: &[Class]) -> ZobristKey {
        classes.iter().fold(ZobristKey::default(), |key, &class| key ^ self.keys[class as usize])
    }
}

/// The informative classes of each word. Outside hard mode a word may list a class twice, which does no harm.
struct WordClasses {
    classes: Vec<Class>,
    /// Where each word's classes start, and where the last word's end.
    starts: Vec<u32>,
}

impl WordClasses {
    fn new<R: ReplyCode>(lexicon: &Lexicon<R>, feature_classes: &FeatureClasses, words: &[WordId]) -> Self {
        let mut classes = vec![UNINFORMATIVE; words.len() * 2 * lexicon.word_length() + 1];
        let mut starts = Vec::with_capacity(words.len() + 1);
        let mut end = 0;
        for &word in words {
            starts.push(end as u32);
            for &feature in lexicon.features(word) {
                // Every class is written, and an uninformative one is overwritten: a branch would be unpredictable.
                let class = feature_classes.of_feature[feature as usize];
                classes[end] = class;
                end += usize::from(class != UNINFORMATIVE);
            }
        }
        starts.push(end as u32);
        Self { classes, starts }
    }

    fn of(&self, word: usize) -> &[Class] {
        &self.classes[self.starts[word] as usize..self.starts[word + 1] as usize]
    }
}

/// An inverted index of the guesses kept so far: for each class, a bit for each guess that has it.
struct Dominators {
    class_count: usize,
    /// The guesses are indexed in chunks. Each chunk has a bit set for each class.
    bit_sets: Vec<[u64; Self::INTEGERS_PER_CHUNK]>,
    guess_count: usize,
    work: usize,
}

impl Dominators {
    const INTEGERS_PER_CHUNK: usize = 16;
    const GUESSES_PER_CHUNK: usize = 64 * Self::INTEGERS_PER_CHUNK;
    /// Guesses beyond these chunks are kept but dominate no others, so that huge lists do not take quadratic time.
    const MAX_CHUNKS: usize = 8;

    fn new(class_count: usize) -> Self {
        Self { class_count, bit_sets: Vec::new(), guess_count: 0, work: 0 }
    }

    fn add(&mut self, classes: &[Class]) {
        let chunk = self.guess_count / Self::GUESSES_PER_CHUNK;
        let bits_needed = (chunk + 1) * Self::GUESSES_PER_CHUNK * self.class_count;
        if chunk >= Self::MAX_CHUNKS || bits_needed > MAX_FEATURE_TABLE_BITS {
            return;
        }
        self.bit_sets.resize((chunk + 1) * self.class_count, [0; Self::INTEGERS_PER_CHUNK]);
        let bit = self.guess_count % Self::GUESSES_PER_CHUNK;
        for &class in classes {
            self.bit_sets[chunk * self.class_count + class as usize][bit / 64] |= 1 << (bit % 64);
        }
        self.guess_count += 1;
    }

    /// Whether some guess of the index has every one of `classes`.
    #[inline(always)]
    fn any_has_all(&mut self, classes: &[Class]) -> bool {
        for chunk in self.bit_sets.chunks_exact(self.class_count) {
            self.work += cost::testing_dominance(classes.len());
            let mut having_all = [u64::MAX; Self::INTEGERS_PER_CHUNK];
            for &class in classes {
                for (having_all, having_this) in having_all.iter_mut().zip(chunk[class as usize]) {
                    *having_all &= having_this;
                }
            }
            if having_all.into_iter().fold(0, |any, bits| any | bits) != 0 {
                return true;
            }
        }
        false
    }
}
