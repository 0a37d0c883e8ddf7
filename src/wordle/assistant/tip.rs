//! Choosing the guess to advise.

use super::Assistant;
use crate::wordle::review::{Turn, review_turns};
use crate::wordle::{Position, Review};
use crate::words::WordList;
use crate::{Effort, Monitor};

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

impl Assistant {
    /// The guess to make next, or `None` once the game is won. Past the last attempt it plays on without a limit.
    pub fn advise(&self, monitor: &Monitor) -> Option<Tip> {
        let advice = self.position().filter(|_| !self.is_won())?.advise(&Effort::brief().monitor(monitor))?;
        Some(Tip { guess: advice.guess().to_owned(), obscure: None, expected_guesses: advice.expected_guesses() })
    }

    /// Weighs each guess so far against the best everyday one, in about two seconds at most.
    pub fn review(&self, monitor: &Monitor) -> Vec<Review> {
        let turn = |turn: usize| {
            let before = self.after(&self.clues[..turn]);
            let words = before.likely(usize::MAX);
            Some(Turn::new(before.position()?, &words, &self.clues[turn], self.rules.scoring))
        };
        review_turns((0..self.clues.len()).filter_map(turn).collect(), monitor)
    }

    fn position(&self) -> Option<Position> {
        let most = self.fitting().next()?.weight;
        let likely = self.fitting().filter(|entry| entry.weight >= most / 4.0);
        let secrets: WordList = likely.map(|entry| &entry.word).collect();
        let guesses: WordList =
            self.entries.iter().filter(|entry| entry.is_everyday).map(|entry| &entry.word).collect();
        let mut rules = self.rules;
        rules.attempts = rules.attempts.filter(|&attempts| attempts > self.clues.len());
        Position::new(&guesses, &secrets, rules, &self.clues).ok()
    }

    /// The assistant of a game's player, who knows that the secret is one of `fitting`.
    pub(in crate::wordle) fn knowing(mut self, clues: &[crate::wordle::Clue], fitting: &[&str]) -> Self {
        self.candidates.retain(|&at| fitting.binary_search(&&*self.entries[at].word).is_ok());
        self.clues = clues.to_vec();
        self
    }

    pub(in crate::wordle) fn is_everyday(&self, word: &str) -> bool {
        self.entries.binary_search_by(|entry| (*entry.word).cmp(word)).is_ok_and(|at| self.entries[at].is_everyday)
    }
}
