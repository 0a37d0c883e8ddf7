//! What a player knows at one point of a game.

use std::sync::Arc;

use super::vocabulary::Vocabulary;
use super::{PositionError, SolveError};
use crate::wordle::search::Thresholds;
use crate::wordle::{Breach, Clue, Rules};
use crate::words::{Familiarity, WordList};

/// What a player knows: the rules, the word lists and the clues so far.
///
/// ```
/// use weasel_words::wordle::{Position, Rules};
/// use weasel_words::{Effort, words::WordList};
///
/// let secrets: WordList = ["fight", "light", "might", "night", "sight", "crane"].into_iter().collect();
/// let accepted: WordList = ["films"].into_iter().collect();
/// let start = Position::new(&accepted, &secrets, Rules::default(), &[])?;
/// assert_eq!(start.after(&"tough=y--gy".parse()?).unwrap_err().to_string(), "no word fits the clue tough=y--gy");
///
/// let position = start.after(&"tough=y--yy".parse()?)?;
/// let solution = position.solve(&Effort::exact())?;
/// assert_eq!(position.candidates().len(), 5);
/// assert_eq!((solution.guess(), solution.total(), solution.is_proven()), ("films", Some(10), true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) vocabulary: Arc<Vocabulary>,
    pub(super) clues: Vec<Clue>,
    /// Ascending indexes into the vocabulary. There is always at least one.
    pub(super) candidates: Vec<usize>,
    /// For each word of the vocabulary. `None` where the candidates are equally likely.
    pub(super) weights: Option<Arc<[f64]>>,
    /// For each word of the vocabulary, whether the search may guess it. `None` where it may guess any.
    pub(super) allowed: Option<Arc<[bool]>>,
    pub(in crate::wordle) thresholds: Thresholds,
}

impl Position {
    /// The position after `clues`. Every secret counts as an accepted guess. The words of the clues need not be
    /// accepted, since they may come from a game with another list.
    ///
    /// # Errors
    /// When no secret fits, a clue has the wrong length, or the words of this length have over four million letters.
    pub fn new(accepted: &WordList, secrets: &WordList, rules: Rules, clues: &[Clue]) -> Result<Self, PositionError> {
        if secrets.require(rules.length).is_err() {
            return Err(PositionError::NoSecrets(rules.length));
        }
        let vocabulary = Vocabulary::new(accepted, secrets, rules.length)?;
        let start = Self {
            rules,
            candidates: vocabulary.indexes_of_sorted(secrets.of_length(rules.length)),
            vocabulary: Arc::new(vocabulary),
            clues: Vec::new(),
            weights: None,
            allowed: None,
            thresholds: Thresholds::TUNED,
        };
        start.after_all(clues)
    }

    /// The position after one more clue. This is far quicker than making a new one from the lists.
    ///
    /// # Errors
    /// When no candidate fits the clue, or it has the wrong length.
    pub fn after(&self, clue: &Clue) -> Result<Self, PositionError> {
        if clue.marks().len() != self.rules.length {
            return Err(PositionError::WrongLength { clue: clue.clone(), length: self.rules.length });
        }
        let mut next = self.clone();
        next.candidates.retain(|&index| clue.fits(self.vocabulary.word(index), self.rules.scoring));
        if next.candidates.is_empty() {
            return Err(PositionError::NoWordFits(clue.clone()));
        }
        next.clues.push(clue.clone());
        Ok(next)
    }

    /// The same position for a puzzle that never repeats an answer. The `past` ones may still be guessed. For one that
    /// does now and then, see [`with_past_answers`](Self::with_past_answers).
    ///
    /// # Errors
    /// When no candidate is left.
    pub(super) fn without_past_answers(mut self, past: &WordList) -> Result<Self, PositionError> {
        self.candidates.retain(|&index| !past.contains(self.vocabulary.word(index)));
        if self.candidates.is_empty() { Err(PositionError::OnlyPastAnswers) } else { Ok(self) }
    }

    pub(in crate::wordle) fn after_all(&self, clues: &[Clue]) -> Result<Self, PositionError> {
        clues.iter().try_fold(self.clone(), |position, clue| position.after(clue))
    }

    /// The same game for a player who has seen `clues`, and has narrowed the secret down to `candidates`. Those are
    /// sorted, and are among the present ones.
    pub(in crate::wordle) fn with_history(&self, clues: &[Clue], candidates: &[&str]) -> Self {
        let candidates = self.vocabulary.indexes_of_sorted(candidates.iter().copied());
        Self { clues: clues.to_vec(), candidates, ..self.clone() }
    }

    /// Whether both positions of one game have the same clues and the same candidates.
    pub(in crate::wordle) fn is_same_point_as(&self, other: &Self) -> bool {
        self.clues == other.clues && self.candidates == other.candidates
    }

    /// The rules that it was made with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The clues so far.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The secrets that fit every clue, sorted.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = &str> {
        self.candidates.iter().map(|&index| self.vocabulary.word(index))
    }

    pub(crate) fn is_candidate(&self, word: &str) -> bool {
        self.vocabulary.index_of(word).is_some_and(|index| self.candidates.binary_search(&index).is_ok())
    }

    /// A word that is not even accepted counts as obscure.
    pub(in crate::wordle) fn familiarity(&self, word: &str) -> Familiarity {
        self.vocabulary.index_of(word).map_or(Familiarity::Obscure, |index| self.vocabulary.familiarity(index))
    }

    /// Whether a player may be shown `word`.
    pub(in crate::wordle) fn may_name(&self, word: &str) -> bool {
        crate::words::may_name(word, self.candidates(), |word| self.familiarity(word) == Familiarity::Offensive)
    }

    /// The same position with only the candidates that [may be named](Self::may_name).
    pub(in crate::wordle) fn without_offensive_words(&self) -> Self {
        let mut inoffensive = self.clone();
        inoffensive.candidates.retain(|&index| self.may_name(self.vocabulary.word(index)));
        inoffensive
    }

    /// A folded word as its list spells it.
    pub(in crate::wordle) fn spelling<'a>(&'a self, word: &'a str) -> &'a str {
        self.vocabulary.spelling(word)
    }

    /// Keeps the search to the guesses that `is_allowed` accepts.
    #[cfg(test)]
    pub(in crate::wordle) fn guessing(self, is_allowed: impl Fn(&str) -> bool) -> Self {
        let allowed = (0..self.vocabulary.len()).map(|index| is_allowed(self.vocabulary.word(index))).collect();
        Self { allowed: Some(allowed), ..self }
    }

    /// Keeps the search to the guesses whose familiarity `is_allowed`. Any other candidate may still be guessed later on,
    /// and next only if no allowed guess would help. A proof covers only those guesses.
    pub(in crate::wordle) fn guessing_only(&self, is_allowed: impl Fn(Familiarity) -> bool) -> Self {
        let allowed = (0..self.vocabulary.len()).map(|index| is_allowed(self.vocabulary.familiarity(index)));
        Self { allowed: Some(allowed.collect()), ..self.clone() }
    }

    /// The accepted words that the search may guess, hard mode aside.
    pub(in crate::wordle) fn allowed_guesses(&self) -> impl Iterator<Item = &str> {
        (0..self.vocabulary.len()).filter(|&index| self.allows(index)).map(|index| self.vocabulary.word(index))
    }

    pub(super) fn allows(&self, index: usize) -> bool {
        self.allowed.as_ref().is_none_or(|allowed| allowed[index])
    }

    /// The attempts that remain, `None` being no limit.
    pub(crate) fn attempts_left(&self) -> Result<Option<usize>, SolveError> {
        if self.clues.iter().any(Clue::is_win) {
            return Err(SolveError::Won);
        }
        match self.rules.attempts.map(|attempts| attempts.saturating_sub(self.clues.len())) {
            Some(0) => Err(SolveError::NoAttempts),
            left => Ok(left),
        }
    }

    /// Why hard mode refuses `guess` here, if it does.
    pub(in crate::wordle) fn breach(&self, guess: &str) -> Option<Breach> {
        self.rules.breach(guess, &self.clues)
    }
}
