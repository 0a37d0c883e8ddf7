//! The search that takes any list, by working on the text of the words.

use std::cmp::Reverse;

use super::Opponent;
use super::meter::{Meter, Spent};
use super::table::{Table, scramble};

/// Only an alphabet of thousands can go deeper, and the stack could not follow it.
const MAX_DEPTH: usize = 1000;
const WORK_PER_BYTE: usize = 12;

pub(super) struct General<'a> {
    words: &'a [&'a str],
    against: Opponent,
    table: Table,
    depth: usize,
}

/// A letter that tells some words apart, and how many of the words have it.
#[derive(Clone, Copy)]
pub(super) struct Splitter {
    pub letter: char,
    pub words: usize,
}

impl<'a> General<'a> {
    pub fn new(words: &'a [&'a str], against: Opponent) -> Self {
        Self { words, against, table: Table::default(), depth: 0 }
    }

    /// A letter that wins with at most `misses`, if there is one.
    pub fn winning_letter(&mut self, misses: usize, meter: &mut Meter) -> Result<Option<char>, Spent> {
        self.choose(&mut Vec::from_iter(0..self.words.len()), misses, meter)
    }

    fn wins(&mut self, set: &mut [usize], misses: usize, meter: &mut Meter) -> Result<bool, Spent> {
        if set.len() <= misses + 1 {
            return Ok(true);
        }
        let key = set.iter().fold(0, |key, &word| key ^ scramble(word as u64));
        if let Some(won) = self.table.verdict(key, misses) {
            return Ok(won);
        }
        if self.depth == MAX_DEPTH {
            return Err(Spent);
        }
        self.depth += 1;
        let letter = self.choose(set, misses, meter);
        self.depth -= 1;
        let won = letter?.is_some();
        self.table.record(key, misses, won);
        Ok(won)
    }

    fn choose(&mut self, set: &mut [usize], misses: usize, meter: &mut Meter) -> Result<Option<char>, Spent> {
        let words = self.words;
        let work = set.len() * words[set[0]].len() * WORK_PER_BYTE;
        meter.charge(work)?;
        let splitters = splitters(set.iter().map(|&word| words[word]));
        if self.against == Opponent::Perfect && counting_bound(&splitters, set.len()) > misses {
            return Ok(None);
        }
        'letters: for Splitter { letter, .. } in splitters {
            meter.charge(work)?;
            for (spots, group) in self.replies(set, letter) {
                let Some(left) = misses.checked_sub(usize::from(spots == 0)) else { continue 'letters };
                if self.wins(group, left, meter)? {
                    continue;
                }
                // The perfect host could have kept to this group whatever the guess.
                if spots != 0 && self.against == Opponent::Perfect {
                    return Ok(None);
                }
                continue 'letters;
            }
            return Ok(Some(letter));
        }
        Ok(None)
    }

    /// The groups that the host may keep, each with the spots that it reveals. A miss comes first.
    fn replies<'s>(&self, set: &'s mut [usize], letter: char) -> Vec<(u64, &'s mut [usize])> {
        let spots_in = |word: usize| spots(self.words[word], letter);
        set.sort_by_cached_key(|&word| spots_in(word));
        let groups = set.chunk_by_mut(|&one, &other| spots_in(one) == spots_in(other));
        let mut replies: Vec<_> = groups.map(|group| (spots_in(group[0]), group)).collect();
        if self.against == Opponent::Greedy {
            let rank = |(spots, group): &(u64, &mut [usize])| (group.len(), Reverse(spots.count_ones()));
            let best = replies.iter().map(rank).max();
            replies.retain(|reply| Some(rank(reply)) == best);
        }
        replies
    }
}

fn spots(word: &str, letter: char) -> u64 {
    word.chars().rev().fold(0, |spots, own| spots << 1 | u64::from(own == letter))
}

/// The letters that tell `words` apart, the most common first.
pub(super) fn splitters<'a>(words: impl ExactSizeIterator<Item = &'a str> + Clone) -> Vec<Splitter> {
    let mut counts = std::collections::BTreeMap::new();
    let mut ascii_counts = [0; 128];
    for word in words.clone() {
        let mut ascii_seen = 0_u128;
        for (at, letter) in word.char_indices() {
            if letter.is_ascii() {
                ascii_counts[letter as usize] += usize::from(ascii_seen >> letter as u32 & 1 == 0);
                ascii_seen |= 1 << letter as u32;
            } else if !word[..at].contains(letter) {
                *counts.entry(letter).or_insert(0) += 1;
            }
        }
    }
    let first = words.clone().next().unwrap_or_default();
    let splits = |&Splitter { letter, words: count }: &Splitter| {
        count > 0 && (count < words.len() || words.clone().any(|word| spots(word, letter) != spots(first, letter)))
    };
    let counts = ('\0'..).zip(ascii_counts).chain(counts);
    let mut splitters: Vec<_> = counts.map(|(letter, words)| Splitter { letter, words }).filter(splits).collect();
    splitters.sort_by_key(|splitter| Reverse(splitter.words));
    splitters
}

/// A perfect host can answer "no" until the letters guessed have touched every word.
pub(super) fn counting_bound(splitters: &[Splitter], words: usize) -> usize {
    let mut touched = 0;
    let leaves_a_word = |splitter: &&Splitter| {
        touched += splitter.words;
        touched < words
    };
    splitters.iter().take_while(leaves_a_word).count()
}
