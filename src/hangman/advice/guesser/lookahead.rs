//! Finds the letter with the best chance against an honest word, by playing the game out for every word that fits.
//!
//! The *loss* of a strategy is the total weight of the words on which it runs out of misses. The search minimises it
//! by branch and bound, with iterative widening: a pass tries only the few commonest letters in each position, and
//! each pass tries more than the last, until the budget is spent.
//!
//! A `set` is a list of indexes into [`Lookahead::words`], and a `letter` is an index into [`Lookahead::alphabet`].

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::LetterChoice;
use crate::Monitor;
use crate::hangman::search::{WORK_PER_SECOND, hash_of_set, scramble};
use crate::search::{Meter, OutOfBudget, UNLIMITED};
use crate::words::WeightedWord;

/// How many letters each pass after the first tries in a position. The first pass tries one.
const WIDTHS: [usize; 7] = [2, 3, 4, 6, 9, 14, 26];
/// Those passes try this many more letters for the next guess. Only that choice is final: the later ones are
/// searched again when their turn comes.
const EXTRA_WIDTH_AT_ROOT: usize = 10;
/// The work that the passes after the first may spend together.
const BUDGET: u64 = WORK_PER_SECOND / 15;
/// The work of counting or splitting a set is a fixed part, and a part for each word.
const WORK_PER_SET: usize = 150;
const WORK_PER_WORD: usize = 20;
/// Weights are scaled to whole numbers that add up to about this, so that sums are exact.
const TOTAL_WEIGHT: f64 = (1_u64 << 48) as f64;
/// The search plans for no more misses than this, which bounds its depth.
const MAX_MISSES: usize = 200;

/// The best letter against a secret drawn from `words`, with its chance of a win. `None` when every letter of theirs
/// is `settled`.
pub(super) fn best_letter(
    words: &[WeightedWord],
    settled: &[char],
    misses_left: usize,
    monitor: &Monitor,
) -> Option<LetterChoice> {
    let mut search = Lookahead::new(words, settled);
    let all: Vec<usize> = (0..words.len()).collect();
    let total_weight = search.weight_of(&all);

    let commonest = search.ranked_letters(&all).first()?.letter;
    let mut best = BestLetter { letter: commonest, loss: total_weight };
    // Running out of budget is the usual way to end, and leaves the best letter found so far.
    let _ = search.run_passes(&all, misses_left.clamp(1, MAX_MISSES), monitor, &mut best);

    let win_chance = 1.0 - best.loss as f64 / total_weight as f64;
    Some(LetterChoice { letter: search.alphabet.letters[best.letter], win_chance: Some(win_chance) })
}

/// The letter with the least loss found so far in one position.
struct BestLetter {
    letter: usize,
    loss: u64,
}

/// A letter, and the total weight of the words of a set that have it.
#[derive(Clone, Copy)]
struct WeightedLetter {
    letter: usize,
    weight: u64,
}

/// A word as the search needs it.
struct EncodedWord {
    weight: u64,
    /// Where its letters are in [`Lookahead::occurrences`].
    occurrences: Range<usize>,
}

/// One letter of one word, with a bit for each spot that holds it.
#[derive(Clone, Copy)]
struct Occurrence {
    letter: usize,
    spots: u64,
}

/// Bounds on the least loss of one set with some number of misses left.
#[derive(Clone, Copy)]
struct LossBounds {
    /// Some pass found a strategy with this loss, so it holds for every pass.
    upper: u64,
    /// This holds only for the pass that found it, since a wider one may do better.
    lower: u64,
    /// The width of that pass.
    lower_at_width: usize,
}

impl LossBounds {
    const UNKNOWN: Self = Self { upper: u64::MAX, lower: 0, lower_at_width: 0 };
}

/// Numbers the letters: a to z come first, which needs no look-up, and any others follow as they are met.
struct NumberedAlphabet {
    letters: Vec<char>,
    other_numbers: HashMap<char, usize>,
}

impl NumberedAlphabet {
    fn new() -> Self {
        Self { letters: ('a'..='z').collect(), other_numbers: HashMap::new() }
    }

    fn number(&mut self, letter: char) -> usize {
        if letter.is_ascii_lowercase() {
            return letter as usize - 'a' as usize;
        }
        *self.other_numbers.entry(letter).or_insert_with(|| {
            self.letters.push(letter);
            self.letters.len() - 1
        })
    }
}

struct Lookahead {
    alphabet: NumberedAlphabet,
    words: Vec<EncodedWord>,
    /// The letters of all the words, one word after another. Settled letters are left out.
    occurrences: Vec<Occurrence>,
    /// For each letter, whether it was guessed on the way to the position being searched.
    is_guessed: Vec<bool>,
    /// Working space for [`ranked_letters`](Self::ranked_letters), which leaves it all zero.
    letter_weights: Vec<u64>,
    /// The transposition table, by a hash of the set and the misses left. It lasts from one pass to the next.
    table: HashMap<u64, LossBounds>,
    /// How many letters this pass tries in a position.
    width: usize,
    meter: Meter,
}

impl Lookahead {
    fn new(weighted_words: &[WeightedWord], settled: &[char]) -> Self {
        let mut alphabet = NumberedAlphabet::new();
        let mut words = Vec::new();
        let mut occurrences: Vec<Occurrence> = Vec::new();
        let total_weight: f64 = weighted_words.iter().map(|word| word.weight).sum();
        for &WeightedWord { word, weight } in weighted_words {
            let start = occurrences.len();
            for (spot, letter) in word.chars().enumerate() {
                if settled.contains(&letter) {
                    continue;
                }
                let letter = alphabet.number(letter);
                match occurrences[start..].iter_mut().find(|earlier| earlier.letter == letter) {
                    Some(earlier) => earlier.spots |= 1 << spot,
                    None => occurrences.push(Occurrence { letter, spots: 1 << spot }),
                }
            }
            // Adding one keeps even the least likely word from weighing nothing.
            let weight = (weight / total_weight * TOTAL_WEIGHT) as u64 + 1;
            words.push(EncodedWord { weight, occurrences: start..occurrences.len() });
        }
        Self {
            words,
            occurrences,
            is_guessed: vec![false; alphabet.letters.len()],
            letter_weights: vec![0; alphabet.letters.len()],
            alphabet,
            table: HashMap::new(),
            width: 1,
            meter: Meter::new(UNLIMITED, &Monitor::default()),
        }
    }

    /// Searches `all` the words with wider and wider passes, each of which can only improve on `best`.
    fn run_passes(
        &mut self,
        all: &[usize],
        misses_left: usize,
        monitor: &Monitor,
        best: &mut BestLetter,
    ) -> Result<(), OutOfBudget> {
        // The first pass has no budget and cannot be stopped, so that there is always a chance to report.
        self.try_letters(all, misses_left, 1, best)?;

        self.meter = Meter::new(BUDGET, monitor);
        for width in WIDTHS {
            if best.loss == 0 {
                break;
            }
            self.width = width;
            self.try_letters(all, misses_left, width + EXTRA_WIDTH_AT_ROOT, best)?;
        }
        Ok(())
    }

    /// The least loss on `set` that this pass can find. If that is `cutoff` or more, the caller has no use for it, and
    /// the result may be any figure of at least `cutoff`.
    fn least_loss(&mut self, set: &[usize], misses_left: usize, cutoff: u64) -> Result<u64, OutOfBudget> {
        if misses_left == 0 {
            return Ok(self.weight_of(set));
        }
        // Each miss can rule out a word, so a set this small loses nothing.
        if set.len() <= misses_left {
            return Ok(0);
        }

        let key = table_key(set, misses_left);
        let known = self.table.get(&key).copied().unwrap_or(LossBounds::UNKNOWN);
        let lower_bound = if known.lower_at_width == self.width { known.lower } else { 0 };
        let loss_to_beat = cutoff.min(known.upper);
        if loss_to_beat <= lower_bound {
            return Ok(loss_to_beat);
        }

        // Only the root reads the letter, so any will do to start with.
        let mut best = BestLetter { letter: 0, loss: loss_to_beat };
        self.try_letters(set, misses_left, self.width, &mut best)?;
        let is_achieved = best.loss < cutoff;
        let upper = if is_achieved { best.loss } else { known.upper };
        self.table.insert(key, LossBounds { upper, lower: best.loss, lower_at_width: self.width });
        Ok(best.loss)
    }

    /// Tries the `width` commonest letters of `set`, and updates `best` with each one that loses less.
    fn try_letters(
        &mut self,
        set: &[usize],
        misses_left: usize,
        width: usize,
        best: &mut BestLetter,
    ) -> Result<(), OutOfBudget> {
        self.charge_for(set)?;
        let set_weight = self.weight_of(set);
        let ranked = self.ranked_letters(set);

        // A letter that every word has cannot miss, so no other needs a try.
        let has_free_guess = ranked.first().is_some_and(|commonest| commonest.weight == set_weight);
        let letters_to_try = if has_free_guess { 1 } else { width };

        // A word is lost if it lacks this letter and the next `misses_left - 1` guesses. At best, those guesses are
        // the commonest letters and no two of them are in the same word. That gives a lower bound on the loss.
        let most_saved_later: u64 = ranked.iter().take(misses_left - 1).map(|ranked| ranked.weight).sum();
        for WeightedLetter { letter, weight } in ranked.into_iter().take(letters_to_try) {
            let lower_bound = set_weight.saturating_sub(weight + most_saved_later);
            if lower_bound >= best.loss {
                break;
            }
            self.is_guessed[letter] = true;
            let result = self.loss_after_guess(set, letter, misses_left, best.loss);
            self.is_guessed[letter] = false;
            let loss = result?;
            if loss < best.loss {
                *best = BestLetter { letter, loss };
            }
        }
        Ok(())
    }

    /// Like [`least_loss`](Self::least_loss), when the next guess is `letter`.
    fn loss_after_guess(
        &mut self,
        set: &[usize],
        letter: usize,
        misses_left: usize,
        cutoff: u64,
    ) -> Result<u64, OutOfBudget> {
        self.charge_for(set)?;
        let mut missed = Vec::with_capacity(set.len());
        let mut hits_by_spots = Vec::with_capacity(set.len());
        for &word in set {
            match self.letters_of(word).iter().find(|occurrence| occurrence.letter == letter) {
                Some(occurrence) => hits_by_spots.push((occurrence.spots, word)),
                None => missed.push(word),
            }
        }

        // The miss goes first because it tends to lose the most, and so often reaches the cutoff by itself.
        let mut loss = self.least_loss(&missed, misses_left - 1, cutoff)?;
        if loss >= cutoff || hits_by_spots.len() <= misses_left {
            return Ok(loss);
        }

        hits_by_spots.sort_unstable_by_key(|&(spots, _)| spots);
        for group in hits_by_spots.chunk_by(|(spots, _), (next_spots, _)| spots == next_spots) {
            // So small a group loses nothing, and is not worth copying.
            if group.len() <= misses_left {
                continue;
            }
            let group: Vec<usize> = group.iter().map(|&(_, word)| word).collect();
            loss += self.least_loss(&group, misses_left, cutoff - loss)?;
            if loss >= cutoff {
                break;
            }
        }
        Ok(loss)
    }

    /// The letters of `set` that are not guessed yet, commonest first by the weight of the words that have them.
    fn ranked_letters(&mut self, set: &[usize]) -> Vec<WeightedLetter> {
        /// An alphabet may have thousands of letters, but a set seldom has more than this.
        const USUAL_LETTERS: usize = 64;
        // Listing each letter when it is first met saves a walk over the whole alphabet.
        let mut ranked = Vec::with_capacity(self.letter_weights.len().min(USUAL_LETTERS));
        for &word in set {
            let EncodedWord { weight, occurrences } = &self.words[word];
            for Occurrence { letter, .. } in &self.occurrences[occurrences.clone()] {
                if self.letter_weights[*letter] == 0 {
                    ranked.push(WeightedLetter { letter: *letter, weight: 0 });
                }
                self.letter_weights[*letter] += weight;
            }
        }
        // One pass collects the totals, clears the working space, and drops the letters already guessed.
        ranked.retain_mut(|ranked| {
            ranked.weight = std::mem::take(&mut self.letter_weights[ranked.letter]);
            !self.is_guessed[ranked.letter]
        });
        ranked.sort_unstable_by_key(|ranked| (Reverse(ranked.weight), ranked.letter));
        ranked
    }

    fn letters_of(&self, word: usize) -> &[Occurrence] {
        &self.occurrences[self.words[word].occurrences.clone()]
    }

    fn weight_of(&self, set: &[usize]) -> u64 {
        set.iter().map(|&word| self.words[word].weight).sum()
    }

    fn charge_for(&self, set: &[usize]) -> Result<(), OutOfBudget> {
        self.meter.charge(WORK_PER_SET + WORK_PER_WORD * set.len())
    }
}

fn table_key(set: &[usize], misses_left: usize) -> u64 {
    // Inverting the bits keeps the number of misses from hashing like the word with that index.
    hash_of_set(set) ^ scramble(!(misses_left as u64))
}
