//! Putting a [`Position`] to the search, which takes words by number and in an order of its own.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::weights::to_whole_weights;
use super::{Position, Solution, SolveError};
use crate::Effort;
use crate::search::Meter;
use crate::wordle::Clue;
use crate::wordle::rules::group_by_marks;
use crate::wordle::search::{ForcedGuesses, Goal, Problem, QUICK, Weight, WordId};

/// The words of one search. A word's place here is its [`WordId`].
struct SearchWords<'a> {
    /// The candidates, and then the other guesses.
    spellings: Vec<&'a str>,
    /// The same words as indexes into the vocabulary, but for any that were added later.
    indexes: Vec<usize>,
}

impl<'a> SearchWords<'a> {
    /// Numbers a word that has to be played, whether or not it is legal or accepted.
    fn id_of(&mut self, word: &'a str) -> WordId {
        let place = self.spellings.iter().position(|&other| other == word).unwrap_or_else(|| {
            self.spellings.push(word);
            self.spellings.len() - 1
        });
        place as WordId
    }
}

impl Position {
    /// Runs one search. The words of `opening` have the right length, but need not be legal.
    pub(in crate::wordle) fn search_for(
        &self,
        opening: &[&str],
        goal: Goal,
        attempts: Option<usize>,
        threads: usize,
        meter: &Meter,
    ) -> Solution {
        let (candidates, weights) = self.heaviest_first();
        let mut words = self.search_words(candidates);
        let may_be_chosen = self.may_follow(if goal.extends_opening { opening } else { &[] });
        let opening: Vec<WordId> = opening.iter().map(|word| words.id_of(word)).collect();

        // Left to itself, the search would open with any candidate, and with no dominated guess.
        let must_list_first_guesses = goal.ranks_every_guess || self.allowed.is_some();
        let is_first_guess = |index: usize| self.allows(index) && may_be_chosen(self.vocabulary.word(index));
        let first_guesses: Option<Vec<WordId>> = must_list_first_guesses.then(|| {
            (0..).zip(&words.indexes).filter(|&(_, &index)| is_first_guess(index)).map(|(id, _)| id).collect()
        });

        let problem = Problem {
            words: &words.spellings,
            candidates: self.candidates.len(),
            weights: &weights,
            rules: self.rules.with_attempts(attempts),
            threads,
            thresholds: self.thresholds,
        };
        let findings =
            problem.solve(Goal { opening: &opening, first_guesses: first_guesses.as_deref(), ..goal }, meter);
        Solution::new(findings, &words.spellings, goal.ranks_every_guess)
    }

    /// Proves the least total of each of `openers`, and calls `settled` as soon as it has one, from any thread.
    ///
    /// The total is `None` where there is no strategy, or none that takes fewer guesses than `below`. That is far quicker
    /// to show. Every candidate counts once, whatever its weight. This is much quicker than solving each opener by itself.
    /// If the `effort` ends first, the others go unreported.
    ///
    /// ```
    /// use weasel_words::wordle::{Position, Rules};
    /// use weasel_words::{Effort, words::WordList};
    ///
    /// let secrets: WordList = ["fight", "light", "might", "night", "sight"].into_iter().collect();
    /// let position = Position::new(&["films"].into_iter().collect(), &secrets, Rules::default(), &[])?;
    /// position.prove_openers(&["films", "fight"], Some(12), &Effort::exact(), |opener, total| {
    ///     assert_eq!(total, if opener == "films" { Some(10) } else { None });
    /// })?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the game is over, or would refuse one of the openers.
    pub fn prove_openers(
        &self,
        openers: &[&str],
        below: Option<usize>,
        effort: &Effort,
        settled: impl Fn(&str, Option<usize>) + Sync,
    ) -> Result<(), SolveError> {
        let attempts = self.attempts_left()?;
        openers.iter().try_for_each(|opener| self.check_opening(&[opener]))?;
        if openers.is_empty() {
            return Ok(());
        }
        let words = self.search_words(self.candidates.clone()).spellings;
        let is_wanted: BTreeSet<&str> = openers.iter().copied().collect();
        let ids: Vec<WordId> =
            (0..).zip(&words).filter(|(_, word)| is_wanted.contains(*word)).map(|(id, _)| id).collect();
        let problem = Problem {
            words: &words,
            candidates: self.candidates.len(),
            weights: &[],
            rules: self.rules.with_attempts(attempts),
            threads: effort.threads,
            thresholds: self.thresholds,
        };
        let report = |id: WordId, total: Option<u64>| settled(words[id as usize], total.map(|total| total as usize));
        problem.prove_each(&ids, below.map(|total| total as u64), &effort.meter(QUICK), &report);
        Ok(())
    }

    /// Every word that may be guessed next, in order.
    pub fn legal_guesses(&self) -> impl Iterator<Item = &str> {
        self.allowed_guesses().filter(|word| self.breach(word).is_none())
    }

    /// A test of whether a word is new to `opening` and, in hard mode, keeps to every reply that the opening could get.
    pub(super) fn may_follow<'a>(&self, opening: &'a [&str]) -> impl Fn(&str) -> bool + use<'a> {
        let rules = self.rules;
        let mut possible_clues = Vec::new();
        for guess in opening.iter().filter(|_| rules.hard) {
            let secrets = self.candidates().filter(|secret| !opening.contains(secret));
            let groups = group_by_marks(guess, secrets, rules.scoring);
            possible_clues.extend(groups.values().map(|group| Clue::new(guess, group[0], rules.scoring)));
        }
        move |word| !opening.contains(&word) && rules.breach(word, &possible_clues).is_none()
    }

    /// For each of the `groups` into which `guess` splits the candidates, the further guesses that a perfect player
    /// needs in the worst case, whatever the limit on attempts. Each group is sorted.
    pub(in crate::wordle) fn forced_guesses(
        &self,
        guess: &str,
        groups: &[&[&str]],
        effort: &Effort,
    ) -> Vec<ForcedGuesses> {
        let mut words = self.search_words(self.candidates.clone());
        let guess_id = words.id_of(guess);
        let candidates = &words.spellings[..self.candidates.len()];
        let ids_of_unsolved = |group: &&[&str]| {
            let unsolved = group.iter().filter(|&&word| word != guess);
            unsolved.filter_map(|word| candidates.binary_search(word).ok()).map(|id| id as WordId).collect()
        };
        let groups: Vec<Vec<WordId>> = groups.iter().map(ids_of_unsolved).collect();
        let problem = Problem {
            words: &words.spellings,
            candidates: candidates.len(),
            weights: &[],
            rules: self.rules,
            threads: effort.threads,
            thresholds: self.thresholds,
        };
        problem.forced_guesses(guess_id, &groups, &effort.meter(QUICK))
    }

    /// The candidates in the order that the search wants, and their weights. Equal weights are left out altogether,
    /// because the search is quicker without any.
    pub(super) fn heaviest_first(&self) -> (Vec<usize>, Vec<Weight>) {
        let weights: Vec<f64> = self.candidates.iter().map(|&index| self.weight(index)).collect();
        let weights = to_whole_weights(&weights);
        if weights.iter().all(|&weight| weight == weights[0]) {
            return (self.candidates.clone(), Vec::new());
        }
        let mut weighted: Vec<(usize, Weight)> = self.candidates.iter().copied().zip(weights).collect();
        weighted.sort_by_key(|&(_, weight)| Reverse(weight));
        weighted.into_iter().unzip()
    }

    /// The `candidates` in the order given, and then every other guess that is allowed and legal.
    fn search_words(&self, candidates: Vec<usize>) -> SearchWords<'_> {
        let mut indexes = candidates;
        let mut candidates_ahead = self.candidates.iter().copied().peekable();
        for index in 0..self.vocabulary.len() {
            let is_candidate = candidates_ahead.next_if_eq(&index).is_some();
            if !is_candidate && self.allows(index) && self.breach(self.vocabulary.word(index)).is_none() {
                indexes.push(index);
            }
        }
        SearchWords { spellings: indexes.iter().map(|&index| self.vocabulary.word(index)).collect(), indexes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::wordle::{Rules, Scoring};
    use crate::words::WordList;

    /// Whether `more` further guesses are enough once `guess` has left `group`, trying everything.
    fn is_enough(more: usize, guess: &str, group: &[&str], legal: &[&str], rules: Rules) -> bool {
        let clue = Clue::new(guess, group[0], rules.scoring);
        if clue.is_win() {
            return true;
        }
        let legal: Vec<&str> = legal.iter().copied().filter(|word| rules.breach(word, [&clue]).is_none()).collect();
        let wins_every_group = |next: &&str| {
            let groups = group_by_marks(next, group.iter().copied(), rules.scoring);
            groups.values().all(|group| is_enough(more - 1, next, group, &legal, rules))
        };
        more > 0 && legal.iter().any(wins_every_group)
    }

    #[test]
    fn forced_guesses_agree_with_an_unpruned_search() {
        for seed in 0..60 {
            let mut random = Random::from_seed(seed);
            let mut word =
                || ["abcdefg", "aae", "abt"].map(|letters| *random.choose(letters.as_bytes()).unwrap() as char);
            let mut list = |count| (0..count).map(|_| String::from_iter(word())).collect::<WordList>();
            let (accepted, secrets) = (list(5), list(24));
            let scoring = if seed % 4 < 2 { Scoring::Simple } else { Scoring::Standard };
            let rules = Rules { length: 3, scoring, hard: seed % 2 == 0, attempts: Some(2) };
            let position = Position::new(&accepted, &secrets, rules, &[]).unwrap();
            let every_word = accepted.union(&secrets);
            let legal = every_word.of_length(3);
            let guess = *random.choose(&legal).unwrap();
            let groups = group_by_marks(guess, position.candidates(), scoring);
            let groups: Vec<&[&str]> = groups.values().map(Vec::as_slice).collect();
            for (group, forced) in groups.iter().zip(position.forced_guesses(guess, &groups, &Effort::quick())) {
                let guesses = (0..).find(|&more| is_enough(more, guess, group, &legal, rules)).unwrap();
                assert_eq!(forced, ForcedGuesses { guesses, proven: true }, "seed {seed}: {guess} leaves {group:?}");
            }
        }
    }
}
