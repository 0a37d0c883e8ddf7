//! Putting a [`Position`] to the coach's search, which takes words by number.

use super::Position;
use crate::search::Meter;
use crate::wordle::search::yardstick::{Appraiser, Ranking};
use crate::wordle::search::{Problem, WordId};
use crate::words::Familiarity;

/// An [`Appraiser`] that takes words by their spelling.
pub struct WordAppraiser<'a> {
    appraiser: &'a mut dyn Appraiser,
    words: &'a NumberedWords<'a>,
}

/// The words of one search. A word's place in `spellings` is its [`WordId`].
struct NumberedWords<'a> {
    /// The candidates, the other everyday words, the rest of the legal guesses, and then any others.
    spellings: Vec<&'a str>,
    /// One for each legal guess.
    familiarities: Vec<Familiarity>,
}

/// The first guesses to rank.
#[derive(Clone, Copy)]
pub enum Guesses<'a> {
    /// Every legal guess of exactly this familiarity.
    Legal(Familiarity),
    /// Legal guesses, or words that the appraiser was made for.
    Only(&'a [&'a str]),
}

impl Position {
    /// Runs `task` with an appraiser for the legal guesses and `other_words`, which may be any letters. After a first
    /// guess, the strategies keep to everyday words and those that fit. Past the last attempt, there is no limit.
    pub(in crate::wordle) fn with_appraiser<T>(
        &self,
        other_words: &[&str],
        meter: &Meter,
        task: impl FnOnce(WordAppraiser) -> T,
    ) -> T {
        let (mut indexes, weights) = self.heaviest_first();
        let is_legal = |&index: &usize| self.breach(self.vocabulary.word(index)).is_none();
        let is_everyday = |&index: &usize| self.vocabulary.familiarity(index) == Familiarity::Everyday;
        let ruled_out = (0..self.vocabulary.len()).filter(|index| self.candidates.binary_search(index).is_err());
        let (everyday, unfamiliar): (Vec<usize>, Vec<usize>) = ruled_out.filter(is_legal).partition(is_everyday);
        indexes.extend(everyday);
        let later_guess_count = indexes.len();
        indexes.extend(unfamiliar);

        let spellings = indexes.iter().map(|&index| self.vocabulary.word(index));
        let words = NumberedWords {
            spellings: spellings.chain(other_words.iter().copied()).collect(),
            familiarities: indexes.iter().map(|&index| self.vocabulary.familiarity(index)).collect(),
        };
        let problem = Problem {
            words: &words.spellings,
            candidates: self.candidates.len(),
            weights: &weights,
            rules: self.rules.with_attempts(self.attempts_left().unwrap_or(None)),
            threads: 1,
            thresholds: self.thresholds,
        };
        problem.with_appraiser(later_guess_count, meter, |appraiser| task(WordAppraiser { appraiser, words: &words }))
    }
}

impl<'a> WordAppraiser<'a> {
    /// As [`Appraiser::rank`].
    pub fn rank(&mut self, guesses: Guesses, places: usize, to_beat: f64) -> Ranking<&'a str> {
        let NumberedWords { spellings, familiarities } = self.words;
        let ids: Vec<usize> = match guesses {
            Guesses::Legal(wanted) => (0..familiarities.len()).filter(|&id| familiarities[id] == wanted).collect(),
            // The first match is the right one: only under that number is a candidate known to be one.
            Guesses::Only(words) => {
                words.iter().filter_map(|word| spellings.iter().position(|other| other == word)).collect()
            }
        };
        let ids: Vec<WordId> = ids.into_iter().map(|id| id as WordId).collect();
        let Ranking { guesses, most_promising, is_proven } = self.appraiser.rank(&ids, places, to_beat);
        let spell = |id: WordId| spellings[id as usize];
        Ranking {
            guesses: guesses.into_iter().map(|(id, appraisal)| (spell(id), appraisal)).collect(),
            most_promising: most_promising.map(spell),
            is_proven,
        }
    }
}
