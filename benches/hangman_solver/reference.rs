//! A plain exact search against the perfect host: the speed to beat, and a second opinion on the values.
//!
//! It has what anyone would write first: a transposition table, the commonest letter first, and three short cuts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

/// A word, as the spots that each of a-z fills.
type Spots = [u64; 26];

struct Reference {
    words: Vec<Spots>,
    /// For each word, a number for each way to blank one of its letters. Words that share one are a family.
    families: Vec<Vec<usize>>,
    /// Working space: the members of each family.
    members: Vec<usize>,
    wins: HashMap<(Vec<u32>, usize), bool>,
    deadline: Instant,
}

/// The misses that a perfect host can force with these a-z words, or `None` if `patience` runs out.
pub fn value(words: &[&str], patience: Duration) -> Option<usize> {
    let spots = |word: &&str| {
        let mut spots = [0; 26];
        word.bytes().enumerate().for_each(|(spot, letter)| spots[usize::from(letter - b'a')] |= 1 << spot);
        spots
    };
    let deadline = Instant::now() + patience;
    let words: Vec<Spots> = words.iter().map(spots).collect();
    let mut numbers = HashMap::new();
    let families_of = |word: &Spots| {
        let number = |letter: usize| {
            let mut blanked = *word;
            blanked[letter] = 0;
            let next = numbers.len();
            *numbers.entry(blanked).or_insert(next)
        };
        (0..26).filter(|&letter| word[letter] != 0).map(number).collect()
    };
    let families = words.iter().map(families_of).collect();
    let all: Vec<u32> = (0..words.len() as u32).collect();
    let mut search = Reference { words, families, members: vec![0; numbers.len()], wins: HashMap::new(), deadline };
    (0..26).map_while(|misses| search.wins(&all, misses)).position(|wins| wins)
}

impl Reference {
    /// Whether the player can finish `set` with at most `misses`.
    fn wins(&mut self, set: &[u32], misses: usize) -> Option<bool> {
        if set.len() <= misses + 1 {
            return Some(true);
        } else if Instant::now() > self.deadline {
            return None;
        }
        let key = (set.to_vec(), misses);
        if let Some(&wins) = self.wins.get(&key) {
            return Some(wins);
        }
        // Short cut 1: a guess takes one word from a family.
        let wins = self.largest_family(set) <= misses + 1 && self.some_letter_wins(set, misses)?;
        self.wins.insert(key, wins);
        Some(wins)
    }

    fn some_letter_wins(&mut self, set: &[u32], misses: usize) -> Option<bool> {
        let spots = |word: &u32, letter: usize| self.words[*word as usize][letter];
        let splits = |&letter: &usize| set.iter().any(|word| spots(word, letter) != spots(&set[0], letter));
        let mut letters: Vec<usize> = (0..26).filter(splits).collect();
        letters.sort_by_cached_key(|&letter| Reverse(set.iter().filter(|word| spots(word, letter) != 0).count()));
        for letter in letters {
            let mut groups: BTreeMap<u64, Vec<u32>> = BTreeMap::new();
            set.iter().for_each(|&word| groups.entry(self.words[word as usize][letter]).or_default().push(word));
            // Short cut 2: a letter that cannot miss is as good as any.
            if let Some(missed) = groups.remove(&0)
                && (misses == 0 || !self.wins(&missed, misses - 1)?)
            {
                continue;
            }
            // Short cut 3: a hit costs nothing, so a lost group loses the set whatever the guess.
            for group in groups.values() {
                if !self.wins(group, misses)? {
                    return Some(false);
                }
            }
            return Some(true);
        }
        Some(false)
    }

    fn largest_family(&mut self, set: &[u32]) -> usize {
        let families = || set.iter().flat_map(|&word| &self.families[word as usize]);
        families().for_each(|&family| self.members[family] += 1);
        families().map(|&family| std::mem::take(&mut self.members[family])).max().unwrap_or(0)
    }
}
