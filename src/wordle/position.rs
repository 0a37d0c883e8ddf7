//! What a player knows at one point of a game, and the best way on from there.

use std::sync::Arc;

use super::search::{Forced, Goal, Outcome, Problem, QUICK};
use super::solution::{Advice, Solution};
use super::{Clue, Rules};
use crate::Effort;
use crate::search::Meter;
use crate::words::{WordList, normalize, printable};

/// The most letters, over all words of the length in play, that the solver takes. This bounds its memory.
const MAX_LETTERS: usize = 4_000_000;

/// The best guess and three runners-up.
const PLACES: usize = 4;

/// What a player knows: the rules, the word lists and the clues so far.
///
/// ```
/// use weasel_words::wordle::{Position, Rules};
/// use weasel_words::{Effort, words::WordList};
///
/// let secrets: WordList = ["fight", "light", "might", "night", "sight", "crane"].into_iter().collect();
/// let accepted: WordList = ["films"].into_iter().collect();
/// let position = Position::new(&accepted, &secrets, Rules::default(), &["tough=y--gy".parse()?]);
/// assert_eq!(position.unwrap_err().to_string(), "no word fits the clue tough=y--gy");
///
/// let position = Position::new(&accepted, &secrets, Rules::default(), &["tough=y--yy".parse()?])?;
/// let solution = position.solve(&Effort::exact())?;
/// assert_eq!(position.candidates().len(), 5);
/// assert_eq!((solution.guess(), solution.total(), solution.is_proven()), ("films", Some(10), true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Position {
    rules: Rules,
    /// Every accepted guess, sorted.
    words: Arc<[Box<str>]>,
    clues: Vec<Clue>,
    /// Ascending indexes into `words`; never empty.
    candidates: Vec<usize>,
}

/// Why lists and clues make no [`Position`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// No secret has the length that the rules give.
    #[error("there are no secret words of {0} letters")]
    NoSecrets(usize),
    /// A clue is not of the length that the rules give.
    #[error("the clue {} is not {length} letters long", printable(&clue.to_string()))]
    WrongLength {
        /// The first such clue.
        clue: Clue,
        /// The length in the rules.
        length: usize,
    },
    /// This clue rules out every secret that the clues before it left.
    #[error("no word fits the clue {}", printable(&.0.to_string()))]
    NoWordFits(Clue),
    /// The lists are more than the solver takes.
    #[error("the lists are too large to solve: the limit is {limit} words of this length")]
    TooLarge {
        /// The most words that it takes.
        limit: usize,
    },
}

/// Why a [`Position`] cannot be solved as asked.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// A clue has every letter right.
    #[error("the game is already won")]
    Won,
    /// The clues have used every attempt.
    #[error("no attempts are left")]
    NoAttempts,
    /// The first guess is not among the accepted words of the length in play.
    #[error("\"{}\" is not an accepted guess", printable(.0))]
    NotAccepted(String),
    /// The first guess breaks hard mode, for this reason.
    #[error("hard mode: {0}")]
    HardMode(String),
}

impl Position {
    /// The position after `clues`. Every secret counts as an accepted guess. The words of the clues need not be
    /// accepted, since they may come from a game with another list.
    ///
    /// # Errors
    /// When no secret fits, a clue has the wrong length, or the words of this length have over four million letters.
    pub fn new(accepted: &WordList, secrets: &WordList, rules: Rules, clues: &[Clue]) -> Result<Self, PositionError> {
        let secrets = secrets.of_length(rules.length);
        if secrets.is_empty() {
            return Err(PositionError::NoSecrets(rules.length));
        }
        let mut words: Vec<&str> = accepted.unsorted(rules.length).chain(secrets.iter().copied()).collect();
        // The stable sort is quick on lists that are sorted already.
        words.sort();
        words.dedup();
        let limit = MAX_LETTERS / rules.length;
        if words.len() > limit {
            return Err(PositionError::TooLarge { limit });
        }
        let mut secrets = secrets.into_iter().peekable();
        let candidates = (0..words.len()).filter(|&index| secrets.next_if_eq(&words[index]).is_some()).collect();
        let start = Self { rules, words: words.into_iter().map(Box::from).collect(), clues: Vec::new(), candidates };
        clues.iter().try_fold(start, Self::after)
    }

    pub(super) fn after(mut self, clue: &Clue) -> Result<Self, PositionError> {
        if clue.marks().len() != self.rules.length {
            return Err(PositionError::WrongLength { clue: clue.clone(), length: self.rules.length });
        }
        self.candidates.retain(|&index| clue.fits(&self.words[index], self.rules.scoring));
        if self.candidates.is_empty() {
            return Err(PositionError::NoWordFits(clue.clone()));
        }
        self.clues.push(clue.clone());
        Ok(self)
    }

    /// The secrets that fit every clue, sorted.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = &str> {
        self.candidates.iter().map(|&index| &*self.words[index])
    }

    /// Looks for the strategy with the fewest guesses in all, among those that always win within the attempts.
    ///
    /// # Errors
    /// When the game is over.
    pub fn solve(&self, effort: &Effort) -> Result<Solution, SolveError> {
        let attempts = self.attempts_left()?;
        Ok(self.search_on(effort.threads, None, attempts, Detail::Whole, &effort.meter(QUICK)))
    }

    /// Like [`solve`](Self::solve), with `word` as the next guess.
    ///
    /// # Errors
    /// When the game is over, or would refuse `word`.
    pub fn solve_with_first(&self, word: &str, effort: &Effort) -> Result<Solution, SolveError> {
        let (attempts, word) = (self.attempts_left()?, normalize(word));
        if self.index_of(&word).is_none() {
            return Err(SolveError::NotAccepted(word.into_owned()));
        }
        if let Some(breach) = self.breach(&word) {
            return Err(SolveError::HardMode(breach.to_string()));
        }
        Ok(self.search_on(effort.threads, Some(&word), attempts, Detail::Whole, &effort.meter(QUICK)))
    }

    /// A legal guess to make next, or `None` when the game is over.
    ///
    /// Where no strategy is sure to win in time, this is a candidate on the last attempt, the guess that makes most
    /// groups on the one before, and otherwise the best guess for a game without a limit.
    pub fn advise(&self, effort: &Effort) -> Option<Advice> {
        let (attempts, meter) = (self.attempts_left().ok()?, effort.meter(QUICK));
        let can_fall_back = attempts.is_some_and(|attempts| attempts > 2);
        let search = |attempts| self.search_on(effort.threads, None, attempts, Detail::Total, &meter);
        let kept = if can_fall_back && meter.is_limited() { meter.share(4) } else { 0 };
        let in_time = meter.lend(meter.left() - kept, |_| search(attempts));
        if in_time.total().is_some() || !can_fall_back || effort.monitor.is_stopped() {
            return Some(Advice::new(&in_time, in_time.is_proven() && in_time.total().is_some()));
        }
        Some(Advice::new(&search(None), false))
    }

    /// For each group of candidates that `guess` splits off, the further guesses that a perfect player needs in the
    /// worst case, whatever the limit on attempts.
    pub(super) fn forced_guesses(&self, guess: &str, groups: &[&[&str]], effort: &Effort) -> Vec<Forced> {
        let (words, first) = self.search_words(Some(guess));
        let candidates = &words[..self.candidates.len()];
        let members = |group: &&[&str]| {
            let unsolved = group.iter().filter(|&&word| word != guess);
            let mut members: Vec<u32> =
                unsolved.filter_map(|word| Some(candidates.binary_search(word).ok()? as u32)).collect();
            members.sort_unstable();
            members.dedup();
            members
        };
        let groups: Vec<Vec<u32>> = groups.iter().map(members).collect();
        Problem { words: &words, candidates: candidates.len(), rules: self.rules, threads: effort.threads }.forced(
            first,
            &groups,
            &effort.meter(QUICK),
        )
    }

    /// The attempts that remain, `None` being no limit.
    pub(super) fn attempts_left(&self) -> Result<Option<usize>, SolveError> {
        if self.clues.iter().any(Clue::is_win) {
            return Err(SolveError::Won);
        }
        match self.rules.attempts.map(|attempts| attempts.saturating_sub(self.clues.len())) {
            Some(0) => Err(SolveError::NoAttempts),
            left => Ok(left),
        }
    }

    /// Takes any `first` of the right length, legal or not.
    pub(super) fn search(
        &self,
        first: Option<&str>,
        attempts: Option<usize>,
        detail: Detail,
        meter: &Meter,
    ) -> Solution {
        self.search_on(1, first, attempts, detail, meter)
    }

    fn search_on(
        &self,
        threads: usize,
        first: Option<&str>,
        attempts: Option<usize>,
        detail: Detail,
        meter: &Meter,
    ) -> Solution {
        let (words, first) = self.search_words(first);
        let problem = Problem {
            words: &words,
            candidates: self.candidates.len(),
            rules: Rules { attempts, ..self.rules },
            threads,
        };
        let wants_tree = detail == Detail::Whole;
        let Outcome { guess, lines, runners_up, proven } =
            problem.solve(Goal { first, places: if wants_tree { PLACES } else { 1 }, wants_tree }, meter);
        let spell = |word: u32| words[word as usize].to_owned();
        let lines = lines.into_iter().map(|line| line.into_iter().map(spell).collect()).collect();
        let runners_up = runners_up.into_iter().map(|(word, total)| (spell(word), total as usize)).collect();
        Solution::new(spell(guess), lines, runners_up, proven)
    }

    /// The candidates and then the other legal guesses, with the place of `first` among them.
    fn search_words<'a>(&'a self, first: Option<&'a str>) -> (Vec<&'a str>, Option<u32>) {
        let mut candidates = self.candidates.iter().copied().peekable();
        let others = (0..self.words.len()).filter(|index| candidates.next_if_eq(index).is_none());
        let legal = others.map(|index| &*self.words[index]).filter(|word| self.breach(word).is_none());
        let mut words: Vec<&str> = self.candidates().chain(legal).collect();
        let first = first.filter(|first| first.chars().count() == self.rules.length).map(|first| {
            words.iter().position(|&word| word == first).unwrap_or_else(|| {
                words.push(first);
                words.len() - 1
            }) as u32
        });
        (words, first)
    }

    fn index_of(&self, word: &str) -> Option<usize> {
        self.words.binary_search_by(|other| (**other).cmp(word)).ok()
    }

    fn breach(&self, word: &str) -> Option<super::clue::Breach> {
        self.clues.iter().filter(|_| self.rules.hard).find_map(|clue| clue.breach(word, self.rules.scoring))
    }
}

/// How much a search should find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// The best guess and its total.
    Total,
    /// Also the runners-up, and a short worst case.
    Whole,
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::Random;
    use crate::wordle::{Mark, Scoring};

    fn groups<'a>(guess: &str, candidates: &[&'a str], scoring: Scoring) -> Vec<Vec<&'a str>> {
        let mut groups: BTreeMap<Vec<Mark>, Vec<&str>> = BTreeMap::new();
        candidates.iter().for_each(|word| groups.entry(scoring.marks(guess, word)).or_default().push(word));
        groups.into_values().collect()
    }

    /// Whether `more` further guesses are enough once `guess` has left `group`, trying everything.
    fn is_enough(more: usize, guess: &str, group: &[&str], legal: &[&str], rules: Rules) -> bool {
        let clue = Clue::new(guess, group[0], rules.scoring);
        let legal: Vec<&str> =
            legal.iter().copied().filter(|word| !rules.hard || clue.breach(word, rules.scoring).is_none()).collect();
        let works = |next: &&str| {
            groups(next, group, rules.scoring).iter().all(|group| is_enough(more - 1, next, group, &legal, rules))
        };
        clue.is_win() || more > 0 && legal.iter().any(works)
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
            let legal: Vec<&str> = position.words.iter().map(|word| &**word).collect();
            let guess = *random.choose(&legal).unwrap();
            let groups = groups(guess, &position.candidates().collect::<Vec<_>>(), scoring);
            let groups: Vec<&[&str]> = groups.iter().map(Vec::as_slice).collect();
            for (group, forced) in groups.iter().zip(position.forced_guesses(guess, &groups, &Effort::quick())) {
                let guesses = (0..).find(|&more| is_enough(more, guess, group, &legal, rules)).unwrap();
                assert_eq!(forced, Forced { guesses, proven: true }, "seed {seed}: {guess} leaves {group:?}");
            }
        }
    }
}
