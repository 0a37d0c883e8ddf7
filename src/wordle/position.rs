//! What a player knows at one point of a game, and the best way on from there.

use std::cmp::Reverse;
use std::sync::Arc;

use super::search::{Forced, Goal, Problem, QUICK, Thresholds};
use super::solution::Solution;
use super::{Clue, Rules};
use crate::Effort;
use crate::search::Meter;
use crate::words::{WordList, printable};

/// The most letters, over all words of the length in play, that the solver takes. This bounds its memory.
const MAX_LETTERS: usize = 4_000_000;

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
    /// For each of `words`, where the candidates are not equally likely.
    weights: Option<Arc<[u32]>>,
    /// For each of `words`, where not all may be tried.
    allowed: Option<Arc<[bool]>>,
    pub(super) thresholds: Thresholds,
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
        let (words, thresholds) = (words.into_iter().map(Box::from).collect(), Thresholds::TUNED);
        let start = Self { rules, words, clues: Vec::new(), candidates, weights: None, allowed: None, thresholds };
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

    /// The same words and rules for a player who, after `clues`, counts on only `secrets`. One at least is a word here.
    pub(super) fn knowing(&self, clues: &[Clue], secrets: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let index = |word: &str| self.words.binary_search_by(|other| (**other).cmp(word)).ok();
        let mut candidates: Vec<usize> = secrets.into_iter().filter_map(|secret| index(secret.as_ref())).collect();
        candidates.sort_unstable();
        Self { clues: clues.to_vec(), candidates, ..self.clone() }
    }

    /// The secrets that fit every clue, sorted.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = &str> {
        self.candidates.iter().map(|&index| &*self.words[index])
    }

    /// Makes some secrets likelier than others, so that the search minimises the weighted mean of the guesses.
    ///
    /// Weights count to one part in a billion of their sum. A secret whose weight is less, or is not a positive
    /// number, is as rare as that: it must still be won within the attempts.
    ///
    /// ```
    /// use weasel_words::wordle::{Position, Rules};
    /// use weasel_words::{Effort, words::WordList};
    ///
    /// let words: WordList = ["crane", "crate"].into_iter().collect();
    /// let position = Position::new(&words, &words, Rules::default(), &[])?;
    /// let solution = position.weighted(|word| if word == "crate" { 3.0 } else { 1.0 }).solve(&Effort::exact())?;
    /// assert_eq!((solution.guess(), solution.expected()), ("crate", Some(1.25)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn weighted(mut self, weight: impl Fn(&str) -> f64) -> Self {
        let mut weights = vec![0; self.words.len()];
        let whole = whole_weights(self.candidates().map(weight).collect());
        self.candidates.iter().zip(whole).for_each(|(&index, weight)| weights[index] = weight);
        self.weights = Some(weights.into());
        self
    }

    /// Keeps the search to the guesses that `is_allowed` accepts, such as everyday words. A candidate that it refuses
    /// may still be guessed later on, and next only if no allowed guess would help. A proof covers only those guesses.
    #[must_use]
    pub fn guessing(self, is_allowed: impl Fn(&str) -> bool) -> Self {
        Self { allowed: Some(self.words.iter().map(|word| is_allowed(word)).collect()), ..self }
    }

    /// For each group of candidates that `guess` splits off, the further guesses that a perfect player needs in the
    /// worst case, whatever the limit on attempts.
    pub(super) fn forced_guesses(&self, guess: &str, groups: &[&[&str]], effort: &Effort) -> Vec<Forced> {
        let mut words = self.spell(&self.candidates.iter().copied().chain(self.other_guesses()).collect::<Vec<_>>());
        let first = (guess.chars().count() == self.rules.length).then(|| place(guess, &mut words));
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
        let (rules, threads, thresholds) = (self.rules, effort.threads, self.thresholds);
        Problem { words: &words, candidates: candidates.len(), weights: &[], rules, threads, thresholds }.forced(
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
    pub(super) fn search(&self, first: Option<&str>, attempts: Option<usize>, meter: &Meter) -> Solution {
        let first = first.filter(|first| first.chars().count() == self.rules.length);
        self.search_for(first.as_slice(), Goal::BEST, attempts, 1, meter)
    }

    /// Runs one search. The words of `opening` have the right length, but need not be legal.
    pub(super) fn search_for(
        &self,
        opening: &[&str],
        goal: Goal,
        attempts: Option<usize>,
        threads: usize,
        meter: &Meter,
    ) -> Solution {
        let mut indexes = self.candidates.clone();
        let mut weights = Vec::new();
        if let Some(all) = self.weights.as_ref().filter(|all| indexes.iter().any(|&at| all[at] != all[indexes[0]])) {
            indexes.sort_by_key(|&index| Reverse(all[index]));
            weights.extend(indexes.iter().map(|&index| all[index]));
        }
        indexes.extend(self.other_guesses());
        let mut words = self.spell(&indexes);
        let opening: Vec<u32> = opening.iter().map(|word| place(word, &mut words)).collect();
        let among = (goal.ranks_all || self.allowed.is_some()).then(|| {
            (0..).zip(&indexes).filter(|&(_, &index)| self.allows(index)).map(|(at, _)| at).collect::<Vec<_>>()
        });
        let (candidates, rules) = (self.candidates.len(), Rules { attempts, ..self.rules });
        let problem =
            Problem { words: &words, candidates, weights: &weights, rules, threads, thresholds: self.thresholds };
        Solution::new(problem.solve(Goal { opening: &opening, among: among.as_deref(), ..goal }, meter), &words)
    }

    /// Refuses an opening that the game would, whichever candidate is the secret.
    pub(super) fn check_opening(&self, opening: &[&str]) -> Result<(), SolveError> {
        for (turn, &word) in opening.iter().enumerate() {
            if self.words.binary_search_by(|other| (**other).cmp(word)).is_err() {
                return Err(SolveError::NotAccepted(word.to_owned()));
            }
            if let Some(breach) = self.breach(word) {
                return Err(SolveError::HardMode(breach.to_string()));
            }
            let (earlier, scoring) = (&opening[..turn], self.rules.scoring);
            for secret in self.candidates().filter(|secret| self.rules.hard && !earlier.contains(secret)) {
                for clue in earlier.iter().map(|guess| Clue::new(guess, secret, scoring)) {
                    if let Some(breach) = clue.breach(word, scoring) {
                        return Err(SolveError::HardMode(format!("{word} cannot follow {clue}, since {breach}")));
                    }
                }
            }
        }
        Ok(())
    }

    /// The guesses that may be tried besides the candidates.
    fn other_guesses(&self) -> impl Iterator<Item = usize> {
        let mut candidates = self.candidates.iter().copied().peekable();
        let others = (0..self.words.len()).filter(move |index| candidates.next_if_eq(index).is_none());
        others.filter(|&index| self.allows(index) && self.breach(&self.words[index]).is_none())
    }

    fn allows(&self, index: usize) -> bool {
        self.allowed.as_ref().is_none_or(|allowed| allowed[index])
    }

    fn spell(&self, indexes: &[usize]) -> Vec<&str> {
        indexes.iter().map(|&index| &*self.words[index]).collect()
    }

    fn breach(&self, word: &str) -> Option<super::clue::Breach> {
        self.clues.iter().filter(|_| self.rules.hard).find_map(|clue| clue.breach(word, self.rules.scoring))
    }
}

/// The place of `word` among `words`, to which it is added if need be.
fn place<'a>(word: &'a str, words: &mut Vec<&'a str>) -> u32 {
    words.iter().position(|&other| other == word).unwrap_or_else(|| {
        words.push(word);
        words.len() - 1
    }) as u32
}

/// Scales weights to whole numbers that sum to between 2^30 and 2^31, give or take the rounding. The scale is a power
/// of two, so that counts keep their exact ratios.
fn whole_weights(mut weights: Vec<f64>) -> Vec<u32> {
    const SUM: f64 = (1u32 << 31) as f64;
    weights.iter_mut().for_each(|weight| *weight = if *weight > 0.0 { weight.min(f64::MAX) } else { 0.0 });
    // Dropping the fraction's bits rounds down to a power of two, and gives the same on every platform.
    let power_below = |number: f64| f64::from_bits(number.to_bits() >> 52 << 52).max(f64::MIN_POSITIVE);
    let unit = power_below(weights.iter().copied().fold(0.0, f64::max));
    let sum = 2.0 * power_below(weights.iter().map(|weight| weight / unit).sum());
    weights.iter().map(|weight| ((weight / unit / sum * SUM).round() as u32).max(1)).collect()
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
