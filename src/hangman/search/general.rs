//! The search that takes any list, by working on the text of the words until a set is small enough to pack.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::cost;
use super::hash::scramble;
use super::packed::Packed;
use super::solution::Opponent;
use super::splitters::{Splitter, counting_bound, splitters, spots};
use crate::search::{Meter, Spent};

/// Only an alphabet of thousands can go deeper, and the stack could not follow it.
const MAX_DEPTH: usize = 1000;
/// The memory of sets is cleared when it holds this many.
const MAX_BOUNDS: usize = 3 << 20;

pub(super) struct General<'a> {
    words: &'a [&'a str],
    against: Opponent,
    /// The lower and upper bound on the misses of each set seen.
    bounds: HashMap<u64, (usize, usize)>,
    depth: usize,
    threads: usize,
}

impl<'a> General<'a> {
    pub fn new(words: &'a [&'a str], against: Opponent, threads: usize) -> Self {
        Self { words, against, bounds: HashMap::new(), depth: 0, threads }
    }

    /// A letter that wins with at most `misses`, if there is one.
    pub fn winning_letter(&mut self, misses: usize, meter: &Meter) -> Result<Option<char>, Spent> {
        self.try_letters(&mut Vec::from_iter(0..self.words.len()), misses, meter)
    }

    fn wins(&mut self, set: &mut [usize], misses: usize, meter: &Meter) -> Result<bool, Spent> {
        if set.len() <= misses + 1 {
            return Ok(true);
        }
        let key = set.iter().fold(0, |key, &word| key ^ scramble(word as u64));
        let (low, high) = self.bounds.get(&key).copied().unwrap_or((0, usize::MAX));
        if !(low..high).contains(&misses) {
            return Ok(misses >= high);
        }
        if self.depth == MAX_DEPTH {
            return Err(Spent);
        }
        self.depth += 1;
        let letter = self.try_letters(set, misses, meter);
        self.depth -= 1;
        let won = letter?.is_some();
        if self.bounds.len() == MAX_BOUNDS {
            self.bounds.clear();
        }
        self.bounds.insert(key, if won { (low, misses) } else { (misses + 1, high) });
        Ok(won)
    }

    fn try_letters(&mut self, set: &mut [usize], misses: usize, meter: &Meter) -> Result<Option<char>, Spent> {
        let words = self.words;
        let work = cost::SCAN_TEXT.of(set.len() * words[set[0]].len());
        meter.charge(work)?;
        let splitters = splitters(set.iter().map(|&word| words[word]));
        if counting_bound(&splitters, set.len(), self.against) > misses {
            return Ok(None);
        }
        if Packed::fits(set.len(), &splitters) {
            let words: Vec<&str> = set.iter().map(|&word| words[word]).collect();
            return Packed::new(&words, &splitters, self.against, meter)?.winning_letter(misses, self.threads, meter);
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

    /// The groups that the host may keep, each with the spots that it reveals.
    fn replies<'s>(&self, set: &'s mut [usize], letter: char) -> Vec<(u64, &'s mut [usize])> {
        let spots_in = |word: usize| spots(self.words[word], letter);
        set.sort_by_cached_key(|&word| spots_in(word));
        let groups = set.chunk_by_mut(|&one, &other| spots_in(one) == spots_in(other));
        let mut replies: Vec<_> = groups.map(|group| (spots_in(group[0]), group)).collect();
        if self.against == Opponent::Greedy {
            let rank = |(spots, group): &(u64, &mut [usize])| (group.len(), Reverse(spots.count_ones()));
            let best = replies.iter().map(rank).max();
            replies.retain(|reply| Some(rank(reply)) == best);
        } else if self.depth == 0 {
            // The groups are small enough to pack, and one hard group settles the question.
            replies.reverse();
        }
        replies
    }
}
