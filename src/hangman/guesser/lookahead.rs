//! The letter that loses the least weight of words, found by playing every word out.
//!
//! A pass tries only the few commonest letters in each position. Passes grow wider until the budget is spent.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use crate::Monitor;
use crate::hangman::search::{SECOND, scramble};
use crate::search::{Meter, Spent, UNLIMITED};

/// How many letters each pass tries in a position.
const WIDTHS: [usize; 8] = [1, 2, 3, 4, 6, 9, 14, 26];
/// Those after the first try this many more for the next guess, as that is the only choice that cannot be made again.
const WIDER_AT_START: usize = 10;
/// What the passes after the first may spend.
const BUDGET: u64 = SECOND / 15;
/// The work of counting or splitting a set: so much, and so much for each word.
const SET_COST: usize = 150;
const WORD_COST: usize = 20;
/// Weights are whole numbers that add up to about this, so that sums are exact.
const TOTAL_WEIGHT: f64 = (1_u64 << 48) as f64;
/// More misses than this are not counted on, which bounds the depth of the search.
const MAX_MISSES: usize = 200;

struct Word {
    weight: u64,
    /// Its part of [`Search::placings`].
    placings: Range<usize>,
}

/// A letter of a word, by its number, with a bit for each spot that holds it.
#[derive(Clone, Copy)]
struct Placing {
    letter: usize,
    spots: u64,
}

/// Bounds on the weight that a set loses.
#[derive(Clone, Copy)]
struct Loss {
    /// Some pass found a way to lose no more.
    at_most: u64,
    /// Holds only for the pass of this `width`, since a wider one may do better.
    at_least: u64,
    width: usize,
}

struct Search {
    words: Vec<Word>,
    placings: Vec<Placing>,
    /// By letter: whether it was guessed on the way to the set in hand.
    is_guessed: Vec<bool>,
    /// By letter: working space for counting, left zero between uses.
    letter_weights: Vec<u64>,
    losses: HashMap<u64, Loss>,
    width: usize,
    meter: Meter,
}

/// The best letter against one of some weighted `words`, and the chance that it then wins.
/// `None` when every letter of theirs is `settled`.
pub(super) fn best_letter(
    words: &[(&str, f64)],
    settled: &[char],
    misses_left: usize,
    monitor: &Monitor,
) -> Option<(char, f64)> {
    let (mut search, alphabet) = Search::new(words, settled);
    let all: Vec<usize> = (0..words.len()).collect();
    let total = search.weight(&all);
    let misses_left = misses_left.clamp(1, MAX_MISSES);
    let mut best = (total, search.ranked_letters(&all).first()?.0);
    for width in WIDTHS {
        search.width = width;
        // A wider pass can only do better, so a letter is passed over as soon as it loses as much as the best.
        let outcome = search.improve(&all, misses_left, if width == 1 { 1 } else { width + WIDER_AT_START }, &mut best);
        if outcome.is_err() || best.0 == 0 {
            break;
        } else if width == 1 {
            search.meter = Meter::new(BUDGET, monitor);
        }
    }
    Some((alphabet[best.1], 1.0 - best.0 as f64 / total as f64))
}

impl Search {
    /// Also gives the letters, in the order of their numbers.
    fn new(texts: &[(&str, f64)], settled: &[char]) -> (Self, Vec<char>) {
        let mut alphabet: Vec<char> = ('a'..='z').collect();
        let mut numbers = HashMap::new();
        let mut number = |letter: char| match letter {
            'a'..='z' => letter as usize - 'a' as usize,
            _ => *numbers.entry(letter).or_insert_with(|| {
                alphabet.push(letter);
                alphabet.len() - 1
            }),
        };
        let (mut words, mut placings) = (Vec::new(), Vec::<Placing>::new());
        let total: f64 = texts.iter().map(|(_, weight)| weight).sum();
        for (text, weight) in texts {
            let start = placings.len();
            for (spot, letter) in text.chars().enumerate().filter(|(_, letter)| !settled.contains(letter)) {
                let letter = number(letter);
                match placings[start..].iter_mut().find(|placing| placing.letter == letter) {
                    Some(placing) => placing.spots |= 1 << spot,
                    None => placings.push(Placing { letter, spots: 1 << spot }),
                }
            }
            words.push(Word { weight: (weight / total * TOTAL_WEIGHT) as u64 + 1, placings: start..placings.len() });
        }
        let search = Self {
            words,
            placings,
            is_guessed: vec![false; alphabet.len()],
            letter_weights: vec![0; alphabet.len()],
            losses: HashMap::new(),
            width: 1,
            // The first pass always ends, so that there is a chance to report.
            meter: Meter::new(UNLIMITED, &Monitor::default()),
        };
        (search, alphabet)
    }

    fn weight(&self, set: &[usize]) -> u64 {
        set.iter().map(|&word| self.words[word].weight).sum()
    }

    fn placings(&self, word: usize) -> &[Placing] {
        &self.placings[self.words[word].placings.clone()]
    }

    /// The weight of `set` that is lost with `misses_left`, or else any figure of `limit` or more.
    fn loss(&mut self, set: &[usize], misses_left: usize, limit: u64) -> Result<u64, Spent> {
        if misses_left == 0 {
            return Ok(self.weight(set));
        } else if set.len() <= misses_left {
            return Ok(0);
        }
        let key = set.iter().fold(scramble(!(misses_left as u64)), |key, &word| key ^ scramble(word as u64));
        let unknown = Loss { at_most: u64::MAX, at_least: 0, width: self.width };
        let Loss { at_most, at_least, width } = self.losses.get(&key).copied().unwrap_or(unknown);
        let mut best = (limit.min(at_most), 0);
        if best.0 > if width == self.width { at_least } else { 0 } {
            self.improve(set, misses_left, self.width, &mut best)?;
            let at_most = if best.0 < limit { best.0 } else { at_most };
            self.losses.insert(key, Loss { at_most, at_least: best.0, width: self.width });
        }
        Ok(best.0)
    }

    /// Looks among `width` letters for one that loses less of `set` than the `best` loss and letter so far.
    fn improve(
        &mut self,
        set: &[usize],
        misses_left: usize,
        width: usize,
        best: &mut (u64, usize),
    ) -> Result<(), Spent> {
        self.meter.charge(SET_COST + WORD_COST * set.len())?;
        let (total, ranked) = (self.weight(set), self.ranked_letters(set));
        // A letter that every word has cannot miss, and so is the only one to try.
        let is_free = ranked.first().is_some_and(|&(_, weight)| weight == total);
        // The words that lack this letter and the next few are lost, and the next few can touch only so many.
        let later: u64 = ranked.iter().take(misses_left - 1).map(|&(_, weight)| weight).sum();
        for (letter, weight) in ranked.into_iter().take(if is_free { 1 } else { width }) {
            if total.saturating_sub(weight + later) >= best.0 {
                break;
            }
            self.is_guessed[letter] = true;
            let loss = self.loss_after(set, letter, misses_left, best.0);
            self.is_guessed[letter] = false;
            if loss? < best.0 {
                *best = (loss?, letter);
            }
        }
        Ok(())
    }

    /// Like [`loss`](Self::loss), when `letter` is guessed next.
    fn loss_after(&mut self, set: &[usize], letter: usize, misses_left: usize, limit: u64) -> Result<u64, Spent> {
        self.meter.charge(SET_COST + WORD_COST * set.len())?;
        let (mut missed, mut hit) = (Vec::with_capacity(set.len()), Vec::with_capacity(set.len()));
        for &word in set {
            match self.placings(word).iter().find(|placing| placing.letter == letter) {
                Some(placing) => hit.push((placing.spots, word)),
                None => missed.push(word),
            }
        }
        // The miss loses most, so it often passes the limit by itself.
        let mut loss = self.loss(&missed, misses_left - 1, limit)?;
        if loss < limit && hit.len() > misses_left {
            hit.sort_unstable();
            for group in hit.chunk_by(|one, other| one.0 == other.0).filter(|group| group.len() > misses_left) {
                let group: Vec<usize> = group.iter().map(|&(_, word)| word).collect();
                loss += self.loss(&group, misses_left, limit - loss)?;
                if loss >= limit {
                    break;
                }
            }
        }
        Ok(loss)
    }

    /// The new letters of `set`, each with the weight of the words that have it, weightiest first.
    fn ranked_letters(&mut self, set: &[usize]) -> Vec<(usize, u64)> {
        let mut ranked = Vec::with_capacity(self.letter_weights.len().min(64));
        for &word in set {
            let Word { weight, placings } = &self.words[word];
            for placing in &self.placings[placings.clone()] {
                if self.letter_weights[placing.letter] == 0 {
                    ranked.push((placing.letter, 0));
                }
                self.letter_weights[placing.letter] += weight;
            }
        }
        ranked.retain_mut(|(letter, weight)| {
            *weight = std::mem::take(&mut self.letter_weights[*letter]);
            !self.is_guessed[*letter]
        });
        ranked.sort_unstable_by_key(|&(letter, weight)| (Reverse(weight), letter));
        ranked
    }
}
