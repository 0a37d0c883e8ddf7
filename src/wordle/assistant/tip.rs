//! Choosing the guess to advise.

use std::collections::HashMap;

use super::Assistant;
use crate::Monitor;
use crate::search::Meter;
use crate::wordle::review::{Turn, review_turns};
use crate::wordle::search::{BRIEF, QUICK};
use crate::wordle::{Clue, Outcome, Position, Review, Solution};

/// The chance that the search leaves out, in the rarest words; and more, where no strategy wins the rest in time.
const TAILS: [f64; 3] = [0.01, 0.05, 0.2];

/// Among more words than this, it is better to try many guesses than to count every word and attempt.
const CROWD: usize = 2000;

/// Among more words than this, a review has no time to ask whether a guess is sure to win.
const LARGE: usize = 400;

/// An obscure word is mentioned when it saves this many guesses on average.
const CLEARLY_BETTER: f64 = 0.1;

/// The chance from which the likeliest word may be advised though it is no everyday one.
const WORTH_A_TRY: f64 = 0.2;

/// What an [`Assistant`] advises.
#[derive(Debug, Clone)]
pub struct Tip {
    guess: String,
    obscure: Option<String>,
    expected_guesses: Option<f64>,
}

impl Tip {
    /// The word to play: legal, and an everyday, inoffensive one unless it is the likeliest secret.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// A less familiar word, where that is clearly better.
    pub fn obscure(&self) -> Option<&str> {
        self.obscure.as_deref()
    }

    /// About how many guesses are still to make on average, this one included, if a whole strategy was found.
    pub fn expected_guesses(&self) -> Option<f64> {
        self.expected_guesses
    }
}

/// A search, and the question that it answered.
struct Plan {
    position: Position,
    attempts: Option<usize>,
    best: Solution,
}

impl Assistant {
    /// The guess to make next, or `None` once the game is won. Past the last attempt it plays on without a limit.
    pub fn advise(&self, monitor: &Monitor) -> Option<Tip> {
        if self.is_won() {
            return None;
        }
        let meter = Meter::new(if self.clues.is_empty() { QUICK * 3 / 5 } else { BRIEF * 2 / 3 }, monitor);
        let plan = self.plan(&meter);
        let obscure = self.obscure(&plan, &meter);
        Some(Tip { guess: plan.best.guess().to_owned(), obscure, expected_guesses: plan.best.expected() })
    }

    /// The best strategy in everyday words that wins in time for nearly every secret; failing that, for most.
    fn plan(&self, meter: &Meter) -> Plan {
        let search = |tail, attempts, units| {
            let position = self.position(tail);
            let best = meter.lend(units, |meter| self.keep_to_everyday(&position).search(None, attempts, meter));
            Plan { position, attempts, best }
        };
        if self.is_crowded() {
            return search(TAILS[1], None, meter.left());
        }
        let left = self.rules.attempts.and_then(|attempts| attempts.checked_sub(self.clues.len()));
        if let Some(left) = left.filter(|&left| left > 0) {
            for tail in TAILS {
                let plan = search(tail, Some(left), meter.share(3) * 2);
                // With two attempts, a search that fails still names the guess that most often wins.
                if plan.best.outcome() == Outcome::Found || left <= 2 {
                    return plan;
                }
            }
            meter.top_up(BRIEF / 8);
        }
        search(TAILS[0], None, meter.left())
    }

    /// The best of all guesses, if it is obscure and clearly better even with only everyday words after it.
    fn obscure(&self, Plan { position, attempts, best }: &Plan, meter: &Meter) -> Option<String> {
        let to_beat = best.expected().filter(|_| meter.left() > BRIEF / 8)? - CLEARLY_BETTER;
        let is_better = |other: &Solution| other.expected().is_some_and(|expected| expected < to_beat);
        let any = meter.lend(meter.share(3) * 2, |meter| position.search(None, *attempts, meter));
        let word = Some(any.guess()).filter(|word| is_better(&any) && !self.is_everyday(word))?;
        is_better(&self.keep_to_everyday(position).search(Some(word), *attempts, meter)).then(|| word.to_owned())
    }

    fn is_crowded(&self) -> bool {
        self.likeliest(TAILS[0]).len() > CROWD
    }

    /// Weighs each guess so far against the best everyday one, in about two seconds at most.
    pub fn review(&self, monitor: &Monitor) -> Vec<Review> {
        let turn = |(turn, clue)| {
            let before = self.after(&self.clues[..turn]);
            let position = before.keep_to_everyday(&before.position(TAILS[usize::from(before.is_crowded())]));
            let is_large = position.candidates().len() > LARGE;
            let turn = Turn::new(position, &before.likely(usize::MAX), clue, self.rules.scoring);
            if is_large { turn.without_limit() } else { turn }
        };
        review_turns(self.clues.iter().enumerate().map(turn).collect(), &Meter::new(QUICK * 4 / 3, monitor))
    }

    /// The candidates without the rarest, up to a chance of `tail` in all. Equally likely words stay or go together.
    fn likeliest(&self, tail: f64) -> HashMap<&str, f64> {
        let (likely, mut left) = (self.likely(usize::MAX), 1.0);
        let is_needed = |words: &&[(&str, f64)]| {
            let before = left;
            left -= words[0].1 * words.len() as f64;
            before > tail
        };
        likely.chunk_by(|a, b| a.1 == b.1).take_while(is_needed).flatten().copied().collect()
    }

    fn position(&self, tail: f64) -> Position {
        let chances = self.likeliest(tail);
        self.start.knowing(&self.clues, chances.keys()).weighted(|word| chances[word])
    }

    fn keep_to_everyday(&self, position: &Position) -> Position {
        let likely = self.likely(usize::MAX);
        let favourites = &likely[..likely.partition_point(|word| word.1 == likely[0].1 && word.1 >= WORTH_A_TRY)];
        let are_obscure = !favourites.iter().any(|favourite| self.is_everyday(favourite.0));
        let is_excused = |word: &str| are_obscure && favourites.iter().any(|favourite| favourite.0 == word);
        position.clone().guessing(|word| self.is_everyday(word) || is_excused(word))
    }

    /// The assistant of a game's player, who knows that the secret is one of `fitting`.
    pub(in crate::wordle) fn knowing(mut self, clues: &[Clue], fitting: &[&str]) -> Self {
        self.candidates.retain(|&at| fitting.binary_search(&&*self.entries[at].word).is_ok());
        self.clues = clues.to_vec();
        self
    }

    pub(in crate::wordle) fn is_everyday(&self, word: &str) -> bool {
        self.entries.binary_search_by(|entry| (*entry.word).cmp(word)).is_ok_and(|at| self.entries[at].is_everyday)
    }
}
