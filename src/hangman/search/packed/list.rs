//! The words of one search, with their spellings.

use std::cmp::Reverse;
use std::ops::Range;

use super::letter_set::LetterSet;
use super::word::{PackedWord, select};

/// In a spelling, this stands for a letter that every word has in the same spots, and pads the last chunk.
/// It is the number of no letter.
pub(super) const NO_LETTER: u8 = 0x7f;

/// The spots of a word that are compared at once, as the bytes of a `u64`.
const SPOTS_PER_CHUNK: usize = 8;
type SpellingChunk = [u8; SPOTS_PER_CHUNK];

/// Words of one length, with each letter replaced by its number.
pub(super) struct PackedList {
    pub words: Vec<PackedWord>,
    /// The letter in each spot of each word, one word after another.
    spellings: Vec<SpellingChunk>,
    chunks_per_word: usize,
}

/// The words of a set that have some letter, grouped by the spots that guessing it would reveal.
pub(super) struct Hits {
    /// The words of each group are next to each other.
    pub words: Vec<PackedWord>,
    /// Largest first.
    pub groups: Vec<HitGroup>,
}

/// The words that have the letter in the same spots.
pub(super) struct HitGroup {
    pub spots: u64,
    /// Where they are in [`Hits::words`].
    pub range: Range<usize>,
}

impl PackedList {
    /// Numbers each letter by its index in `alphabet`.
    pub fn new(texts: &[&str], alphabet: &[char]) -> Self {
        let find_number = |letter: char| match alphabet.iter().position(|&known| known == letter) {
            Some(index) => index as u8,
            None => NO_LETTER,
        };
        // Most lists are all ASCII, and an array spares them the search through the alphabet.
        let ascii_numbers: Vec<u8> = ('\0'..='\x7f').map(find_number).collect();
        let number_of = |letter: char| match ascii_numbers.get(letter as usize) {
            Some(&number) => number,
            None => find_number(letter),
        };

        let chunks_per_word = texts[0].chars().count().div_ceil(SPOTS_PER_CHUNK);
        let mut spellings = vec![[NO_LETTER; SPOTS_PER_CHUNK]; texts.len() * chunks_per_word];
        let mut words = Vec::with_capacity(texts.len());
        for (text, chunks) in texts.iter().zip(spellings.chunks_mut(chunks_per_word)) {
            let mut letters = LetterSet::EMPTY;
            for (letter, number) in text.chars().zip(chunks.as_flattened_mut()) {
                *number = number_of(letter);
                if *number != NO_LETTER {
                    letters = letters.with(usize::from(*number));
                }
            }
            words.push(PackedWord::new(words.len(), letters));
        }
        Self { words, spellings, chunks_per_word }
    }

    /// The letter in each spot of `word`, or [`NO_LETTER`].
    pub fn spelling(&self, word: PackedWord) -> &[u8] {
        self.chunks(word).as_flattened()
    }

    fn chunks(&self, word: PackedWord) -> &[SpellingChunk] {
        let start = word.index() * self.chunks_per_word;
        &self.spellings[start..][..self.chunks_per_word]
    }

    /// A bit for each spot of `word` that holds `letter`. Each chunk gives one byte, and the last chunk the lowest.
    /// Callers only compare and count these bits, so it does not matter which stands for which spot.
    pub fn spots_of(&self, word: PackedWord, letter: usize) -> u64 {
        self.chunks(word).iter().fold(0, |spots, &chunk| (spots << SPOTS_PER_CHUNK) | spots_in_chunk(chunk, letter))
    }

    /// Groups the words of `set` that have `letter`. There must be `count` of them.
    pub fn hits(&self, set: &[PackedWord], letter: usize, count: usize) -> Hits {
        let with_letter = select(set, count, |word| word.has(letter));
        let mut by_spots: Vec<(u64, PackedWord)> =
            with_letter.into_iter().map(|word| (self.spots_of(word, letter), word)).collect();
        // The order that this leaves within a group affects the work done, which a test pins.
        by_spots.sort_unstable_by_key(|&(spots, _)| spots);

        let mut groups = Vec::new();
        let mut start = 0;
        for group in by_spots.chunk_by(|(spots, _), (next_spots, _)| spots == next_spots) {
            let (spots, _) = group[0];
            groups.push(HitGroup { spots, range: start..start + group.len() });
            start += group.len();
        }
        groups.sort_by_key(|group| Reverse(group.range.len()));
        Hits { words: by_spots.into_iter().map(|(_, word)| word).collect(), groups }
    }
}

/// Compares all eight bytes of `chunk` with `letter` at once, and sets bit `n` of the result if byte `n` matches.
///
/// This finds the `n` of `banana`, where a is 0, n is 1 and b is 2. The bytes are in hexadecimal, lowest first.
///
/// ```text
/// chunk          02 00 01 00 01 00 7f 7f
/// differences    03 01 00 01 00 01 7e 7e     zero where the letter is
/// overflowed     82 80 7f 80 7f 80 fd fd     the top bit is set everywhere else
/// matches        00 00 01 00 01 00 00 00
/// result         bits 2 and 4
/// ```
fn spots_in_chunk(chunk: SpellingChunk, letter: usize) -> u64 {
    /// Multiplying a byte by this copies it into all eight bytes.
    const ONE_IN_EVERY_BYTE: u64 = 0x0101_0101_0101_0101;
    /// Multiplying by this copies the lowest bit of byte `n` to bit `n` of the highest byte.
    const GATHER_IN_HIGHEST_BYTE: u64 = 0x0102_0408_1020_4080;

    let differences = u64::from_le_bytes(chunk) ^ (letter as u64 * ONE_IN_EVERY_BYTE);
    // Every byte is below 0x80, so adding 0x7f carries nothing into the next byte.
    let overflowed = differences + 0x7f * ONE_IN_EVERY_BYTE;
    let matches = (!overflowed >> 7) & ONE_IN_EVERY_BYTE;
    matches.wrapping_mul(GATHER_IN_HIGHEST_BYTE) >> 56
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spot_of_a_chunk_has_its_own_bit() {
        let list = PackedList::new(&["banana"], &['a', 'n', 'b', 'z']);
        let spots = [0, 1, 2, 3].map(|letter| list.spots_of(list.words[0], letter));
        assert_eq!(spots, [0b10_1010, 0b01_0100, 0b00_0001, 0]);
    }
}
