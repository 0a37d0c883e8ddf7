//! Help with a game played elsewhere, whose secret may be any accepted word. `docs/wordle-advice.md` gives the method.

mod clash;
mod entry;
mod tip;

use std::sync::Arc;

pub use clash::Clash;
use entry::Entry;
pub use tip::Tip;

use super::{Clue, Position, PositionError, Rules};
use crate::words::{WordList, is_word, normalize};

/// Follows a game whose secret it does not know, and advises on it.
///
/// ```
/// use weasel_words::wordle::{Assistant, Rules};
/// use weasel_words::{Monitor, words::WordList};
///
/// let mut assistant = Assistant::new(&WordList::accepted(), None, Rules::default())?;
/// assistant.add("crane=---y-".parse()?)?;
/// assistant.add("unlit=ggygy".parse()?)?;
/// assert_eq!(assistant.likely(1)[0].0, "until");
/// assert_eq!(assistant.advise(&Monitor::default()).unwrap().guess(), "until");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Assistant {
    rules: Rules,
    start: Position,
    /// Every accepted guess, sorted.
    entries: Arc<Vec<Entry>>,
    clues: Vec<Clue>,
    /// The entries that may still be the secret, likeliest first. Empty only after a win with an unlisted word.
    candidates: Vec<usize>,
}

impl Assistant {
    /// Starts before the first guess. The secret is one of `secrets`, or without them any accepted word. Words weigh
    /// by the built-in likelihoods if their list is the built-in one, else by its own numbers, else all the same.
    ///
    /// # Errors
    /// When no secret has the rules' length, or the lists are too large for the solver.
    pub fn new(accepted: &WordList, secrets: Option<&WordList>, rules: Rules) -> Result<Self, PositionError> {
        let start = Position::new(accepted, secrets.unwrap_or(accepted), rules, &[])?;
        let entries = Arc::new(entry::entries(accepted, secrets, rules.length));
        Ok(Self { rules, start, entries, clues: Vec::new(), candidates: Vec::new() }.after(&[]))
    }

    /// The same lists after other clues.
    fn after(&self, clues: &[Clue]) -> Self {
        let fits = |entry: &Entry| clues.iter().all(|clue| clue.fits(&entry.word, self.rules.scoring));
        let entries = &self.entries;
        let mut candidates: Vec<usize> =
            (0..entries.len()).filter(|&at| entries[at].weight > 0.0 && fits(&entries[at])).collect();
        candidates.sort_by(|&a, &b| entries[b].weight.total_cmp(&entries[a].weight));
        Self { clues: clues.to_vec(), candidates, ..self.clone() }
    }

    /// Makes `word` a possible secret, as rare as any, unless it is one already or is no word of the length. To
    /// review a game whose secret the lists may lack, admit it before the first clue.
    pub fn admit(&mut self, word: &str) {
        let word = &*normalize(word);
        let place = self.entries.binary_search_by(|entry| (*entry.word).cmp(word));
        if !is_word(word)
            || word.chars().count() != self.rules.length
            || place.is_ok_and(|at| self.entries[at].weight > 0.0)
        {
            return;
        }
        let weight = self.secrets().map(|secret| secret.weight).fold(1.0, f64::min);
        let entries = Arc::make_mut(&mut self.entries);
        match place {
            Ok(at) => entries[at].weight = weight,
            Err(at) => {
                let words: WordList = entries.iter().map(|entry| &*entry.word).chain([word]).collect();
                let Ok(start) = Position::new(&words, &words, self.rules, &[]) else { return };
                entries.insert(at, Entry { word: word.into(), weight, is_everyday: false });
                self.start = start;
            }
        }
        *self = self.after(&self.clues);
    }

    /// Takes the reply to a guess, which may be any letters. A win that agrees with the other clues is always taken.
    ///
    /// # Errors
    /// When no word fits, the clue has the wrong length, or the game is won. Nothing has changed then.
    pub fn add(&mut self, clue: Clue) -> Result<(), Clash> {
        let Rules { length, scoring, .. } = self.rules;
        if clue.marks().len() != length {
            return Err(Clash(PositionError::WrongLength { clue, length }.to_string()));
        }
        if self.is_won() {
            return Err(Clash("the game is already won".to_owned()));
        }
        let mut next = self.clone();
        next.candidates.retain(|&at| clue.fits(&self.entries[at].word, scoring));
        let is_sound_win = clue.is_win() && self.clues.iter().all(|earlier| earlier.fits(clue.guess(), scoring));
        next.clues.push(clue.clone());
        if next.candidates.is_empty() && !is_sound_win {
            // A winning word is possible, listed or not, so it is the other clues that it clashes with.
            if clue.is_win() {
                next.admit(clue.guess());
            }
            return Err(Clash::among(&next.clues, &next.secrets().collect::<Vec<_>>(), scoring));
        }
        *self = next;
        Ok(())
    }

    /// Takes the last clue back.
    pub fn undo(&mut self) -> Option<Clue> {
        let last = self.clues.pop()?;
        *self = self.after(&self.clues);
        Some(last)
    }

    /// The clues so far.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The rules that it was started with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the last clue has every letter right.
    pub fn is_won(&self) -> bool {
        self.clues.last().is_some_and(Clue::is_win)
    }

    /// The secrets that fit every clue, likeliest first.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = &str> {
        self.fitting().map(|entry| &*entry.word)
    }

    /// The `count` likeliest of them, each with its chance from 0 to 1.
    pub fn likely(&self, count: usize) -> Vec<(&str, f64)> {
        let total: f64 = self.fitting().map(|entry| entry.weight).sum();
        self.fitting().take(count).map(|entry| (&*entry.word, entry.weight / total)).collect()
    }

    fn fitting(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.candidates.iter().map(|&at| &self.entries[at])
    }

    fn secrets(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.weight > 0.0)
    }
}
