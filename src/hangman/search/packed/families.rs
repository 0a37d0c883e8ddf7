//! Families: words such as `fight`, `light` and `might`, which differ in one letter.
//!
//! A guess can take only one word from a family, so a family of n costs n - 1 misses.

use super::lexicon::Lexicon;
use super::word::{Letters, Word, size};

/// Past this many words the index would cost more memory than it is worth.
const MAX_INDEXED: usize = 100_000;

#[derive(Clone, Copy, Default)]
pub(super) struct Family {
    /// The letters that all members share.
    pub stem: Letters,
    /// The letter of each member that the others lack.
    pub variants: Letters,
    pub members: usize,
}

/// The families that each word belongs to.
pub(super) struct FamilyIndex {
    /// Where the memberships of each word start.
    starts: Vec<u32>,
    /// A family's number, and the variant that the word gives it.
    memberships: Vec<(u32, u8)>,
    count: usize,
}

impl FamilyIndex {
    pub fn new(lexicon: &Lexicon) -> Self {
        let words = if lexicon.words.len() <= MAX_INDEXED { &lexicon.words[..] } else { &[] };
        // Step 1. Hash each word with each of its letters blanked out. Words that share a hash are a family.
        let mut hashes = Vec::new();
        for &word in words {
            hashes.extend(lexicon.blanked(word).map(|(letter, hash)| (hash, word.index() as u32, letter as u8)));
        }
        // Step 2. Number the families. Open addressing finds the first holder of each hash.
        const NONE: u32 = u32::MAX;
        let mut holders = vec![NONE; (2 * hashes.len()).next_power_of_two().max(2)];
        let shift = 64 - holders.len().trailing_zeros();
        let mut numbers = vec![NONE; hashes.len()];
        let mut count = 0;
        for (at, &(hash, ..)) in hashes.iter().enumerate() {
            let mut slot = (hash >> shift) as usize;
            while holders[slot] != NONE && hashes[holders[slot] as usize].0 != hash {
                slot = (slot + 1) & (holders.len() - 1);
            }
            if holders[slot] == NONE {
                holders[slot] = at as u32;
                continue;
            }
            let first = holders[slot] as usize;
            if numbers[first] == NONE {
                numbers[first] = count;
                count += 1;
            }
            numbers[at] = numbers[first];
        }
        // Step 3. List them by word.
        let mut starts = vec![0; lexicon.words.len() + 1];
        let mut memberships = Vec::new();
        for (&(_, word, letter), &number) in hashes.iter().zip(&numbers) {
            if number != NONE {
                memberships.push((number, letter));
            }
            starts[word as usize + 1] = memberships.len() as u32;
        }
        for word in 1..starts.len() {
            starts[word] = starts[word].max(starts[word - 1]);
        }
        Self { starts, memberships, count: count as usize }
    }

    /// Working space for [`within`](Self::within).
    pub fn scratch(&self) -> Vec<Letters> {
        vec![0; self.count]
    }

    /// The families within `set`, the largest first.
    pub fn within(&self, set: &[Word], scratch: &mut [Letters]) -> Vec<Family> {
        let mut seen = Vec::new();
        for word in set {
            let own = self.starts[word.index()] as usize..self.starts[word.index() + 1] as usize;
            for &(number, letter) in &self.memberships[own] {
                if scratch[number as usize] == 0 {
                    seen.push((number, word.letters() ^ 1 << letter));
                }
                scratch[number as usize] |= 1 << letter;
            }
        }
        let gather = |(number, stem): (u32, Letters)| {
            let variants = std::mem::take(&mut scratch[number as usize]);
            Family { stem, variants, members: size(variants) }
        };
        let mut families: Vec<Family> = seen.into_iter().map(gather).filter(|family| family.members > 1).collect();
        families.sort_unstable_by_key(|family| std::cmp::Reverse(family.members));
        families
    }
}
