//! Families: words such as `fight`, `light` and `might`, which are the same but for one letter.
//!
//! A miss rules out only one word of a family, so a family of n words lets the perfect host force n - 1 misses.

use std::cmp::Reverse;

use super::letter_set::{LetterSet, MAX_LETTERS};
use super::list::{NO_LETTER, PackedList};
use super::word::PackedWord;
use crate::hangman::search::hash::scramble;
use crate::words::MAX_LENGTH;

/// Past this many words the index would cost more memory than it is worth.
const MAX_INDEXED_WORDS: usize = 100_000;

/// Marks a missing index or number. An `Option<u32>` would double the size of the arrays that use it.
const NONE: u32 = u32::MAX;

/// The members of one family that are in some set of words.
#[derive(Clone, Copy)]
pub(super) struct Family {
    /// The letters that all members share: `i`, `g`, `h` and `t`.
    pub stem: LetterSet,
    /// The letter of each member that the others lack: `f`, `l` and `m`.
    pub variants: LetterSet,
    /// The number of members, which is the number of variants.
    pub size: usize,
}

/// The families that each word of a list belongs to. The default index has none.
#[derive(Default)]
pub(super) struct FamilyIndex {
    /// The memberships of word `n` are those from `starts[n]` up to `starts[n + 1]`.
    starts: Vec<u32>,
    memberships: Vec<FamilyMembership>,
    family_count: usize,
}

/// One word's place in one family.
#[derive(Clone, Copy)]
struct FamilyMembership {
    /// Families are numbered from 0.
    family: u32,
    /// The letter that sets the word apart from the other members.
    variant: u8,
}

/// A word with every copy of one letter blanked out, such as `-ight`. Words that give the same one are a family.
struct BlankedWord {
    hash: u64,
    word_index: u32,
    blanked_letter: u8,
}

impl FamilyIndex {
    pub fn new(list: &PackedList) -> Self {
        if list.words.len() > MAX_INDEXED_WORDS {
            return Self::default();
        }
        // Step 1. Blank out each letter of each word in turn.
        let mut blanked_words = Vec::new();
        for &word in &list.words {
            blanked_words.extend(blank_each_letter(word, list.spelling(word)));
        }

        // Step 2. Give a family number to those that come out the same.
        let (families, family_count) = number_families(&blanked_words);

        // Step 3. List the memberships word by word, and count them to find where each word's begin.
        let mut memberships = Vec::new();
        let mut starts = vec![0; list.words.len() + 1];
        for (blanked, family) in blanked_words.iter().zip(families) {
            if family != NONE {
                memberships.push(FamilyMembership { family, variant: blanked.blanked_letter });
                starts[blanked.word_index as usize + 1] += 1;
            }
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        Self { starts, memberships, family_count }
    }

    /// A way to use the index. Each thread needs its own.
    pub fn finder(&self) -> FamilyFinder<'_> {
        FamilyFinder { index: self, variants_seen: vec![LetterSet::EMPTY; self.family_count] }
    }

    fn memberships_of(&self, word: PackedWord) -> &[FamilyMembership] {
        let start = self.starts[word.index()] as usize;
        let end = self.starts[word.index() + 1] as usize;
        &self.memberships[start..end]
    }
}

/// Finds the families within sets of words.
pub(super) struct FamilyFinder<'a> {
    index: &'a FamilyIndex,
    /// Working space, with a set for each family. They are all empty between calls.
    variants_seen: Vec<LetterSet>,
}

impl FamilyFinder<'_> {
    /// The families that have two members or more in `set`, largest first.
    pub fn families_in(&mut self, set: &[PackedWord]) -> Vec<Family> {
        if self.index.family_count == 0 {
            return Vec::new();
        }
        let mut stems_by_family = Vec::new();
        for &word in set {
            for membership in self.index.memberships_of(word) {
                let family = membership.family as usize;
                let variant = usize::from(membership.variant);
                let variants = &mut self.variants_seen[family];
                if variants.is_empty() {
                    stems_by_family.push((family, word.letters().without(variant)));
                }
                *variants = variants.with(variant);
            }
        }

        let mut families = Vec::new();
        for (family, stem) in stems_by_family {
            let variants = std::mem::take(&mut self.variants_seen[family]);
            if !variants.has_exactly_one() {
                families.push(Family { stem, variants, size: variants.len() });
            }
        }
        // The order that this leaves among equal sizes affects the work done, which a test pins.
        families.sort_unstable_by_key(|family| Reverse(family.size));
        families
    }
}

/// Hashes `word` once for each of its letters, with that letter blanked out.
///
/// The hash of a spelling is a sum with one term for each spot. So it is added up only once, and blanking a letter
/// subtracts that letter's terms.
fn blank_each_letter(word: PackedWord, spelling: &[u8]) -> impl Iterator<Item = BlankedWord> {
    let mut whole_hash = 0_u64;
    let mut terms_by_letter = [0_u64; MAX_LETTERS];
    for (&letter, multiplier) in spelling.iter().zip(&SPOT_MULTIPLIERS) {
        if letter != NO_LETTER {
            // Adding one keeps letter 0 from hashing like a blank.
            let term = multiplier.wrapping_mul(u64::from(letter) + 1);
            whole_hash = whole_hash.wrapping_add(term);
            let letter_terms = &mut terms_by_letter[usize::from(letter)];
            *letter_terms = letter_terms.wrapping_add(term);
        }
    }
    word.letters().iter().map(move |letter| BlankedWord {
        hash: whole_hash.wrapping_sub(terms_by_letter[letter]),
        word_index: word.index() as u32,
        blanked_letter: letter as u8,
    })
}

/// A fixed random number for each spot of a word.
static SPOT_MULTIPLIERS: [u64; MAX_LENGTH] = {
    let mut multipliers = [0; MAX_LENGTH];
    let mut spot = 0;
    while spot < MAX_LENGTH {
        multipliers[spot] = scramble(spot as u64);
        spot += 1;
    }
    multipliers
};

/// Gives the family of each blanked word, or [`NONE`] if no other has its hash, and then the number of families.
fn number_families(blanked_words: &[BlankedWord]) -> (Vec<u32>, usize) {
    // This is a hash table with linear probing, at most half full. For each hash it holds the index of the first
    // blanked word that has it. A `HashMap` would store the hashes a second time, and hash them again.
    let slot_count = (2 * blanked_words.len()).next_power_of_two().max(2);
    let slot_bits = slot_count.trailing_zeros();
    let mut slots = vec![NONE; slot_count];

    let mut families = vec![NONE; blanked_words.len()];
    let mut family_count = 0;
    for (index, blanked) in blanked_words.iter().enumerate() {
        // The high bits of a sum of products are the best mixed.
        let mut slot = (blanked.hash >> (u64::BITS - slot_bits)) as usize;
        while slots[slot] != NONE && blanked_words[slots[slot] as usize].hash != blanked.hash {
            slot = (slot + 1) % slot_count;
        }
        if slots[slot] == NONE {
            slots[slot] = index as u32;
            continue;
        }
        let first_member = slots[slot] as usize;
        if families[first_member] == NONE {
            families[first_member] = family_count;
            family_count += 1;
        }
        families[index] = families[first_member];
    }
    (families, family_count as usize)
}
