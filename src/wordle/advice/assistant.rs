//! Following a game that is played elsewhere, whose secret may be any accepted word.

use super::everyday::{everyday_tip, keeping_to_everyday_words};
use super::review::{WEIGHTED_REVIEW_BUDGET, review_guesses};
use super::{Clash, Review, Tip};
use crate::Monitor;
use crate::wordle::{Candidate, Clue, Position, PositionError, Rules};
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
/// assert_eq!(assistant.likeliest(1)[0].word, "until");
/// assert_eq!(assistant.advise(&Monitor::default()).unwrap().guess(), "until");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Assistant {
    /// Before the first guess, with every secret weighted by its likelihood.
    start: Position,
    clues: Vec<Clue>,
    /// After all the clues. `None` only after a win with a word that is no listed secret.
    current: Option<Position>,
}

impl Assistant {
    /// Starts before the first guess. The secret is one of `secrets`, or without them any accepted word. Words weigh
    /// by the built-in likelihoods if their list is the built-in one, else by its own numbers, else all the same.
    ///
    /// # Errors
    /// When no secret has the rules' length, or the lists are too large for the solver.
    pub fn new(accepted: &WordList, secrets: Option<&WordList>, rules: Rules) -> Result<Self, PositionError> {
        let secrets = secrets.unwrap_or(accepted);
        let start = Position::new(accepted, secrets, rules, &[])?.weighted_by_likelihood(secrets);
        Ok(Self { current: Some(start.clone()), start, clues: Vec::new() })
    }

    fn replay_clues(&mut self) {
        self.current = self.start.after_all(&self.clues).ok();
    }

    /// Makes `word` a possible secret, as rare as any, unless it is one already or is no word of the length. To
    /// review a game whose secret the lists may lack, admit it before the first clue.
    pub fn admit(&mut self, word: &str) {
        let word = normalize(word);
        if is_word(&word) && word.chars().count() == self.rules().length && !self.start.is_candidate(&word) {
            self.start.add_rare_candidate(&word);
            self.replay_clues();
        }
    }

    /// Takes the reply to a guess, which may be any letters. A win that agrees with the other clues is always taken.
    ///
    /// # Errors
    /// When no word fits, the clue has the wrong length, or the game is won. Nothing has changed then.
    pub fn add(&mut self, clue: Clue) -> Result<(), Clash> {
        let Rules { length, scoring, .. } = self.rules();
        if clue.marks().len() != length {
            return Err(Clash::wrong_length(clue, length));
        }
        let Some(position) = self.open_position() else { return Err(Clash::already_won()) };
        let next = position.after(&clue).ok();
        let is_sound_win = clue.is_win() && self.clues.iter().all(|earlier| earlier.fits(clue.guess(), scoring));
        if next.is_none() && !is_sound_win {
            return Err(self.explain_clash(clue));
        }
        self.current = next;
        self.clues.push(clue);
        Ok(())
    }

    fn explain_clash(&self, clue: Clue) -> Clash {
        let mut with_clue = self.clone();
        // A winning word is possible whether it is listed or not, so it is the other clues that it clashes with.
        if clue.is_win() {
            with_clue.admit(clue.guess());
        }
        with_clue.clues.push(clue);
        Clash::no_word_fits(&with_clue.start, &with_clue.clues)
    }

    /// Takes the last clue back.
    pub fn undo(&mut self) -> Option<Clue> {
        let last = self.clues.pop()?;
        self.replay_clues();
        Some(last)
    }

    /// The clues so far.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The rules that it was started with.
    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// Whether the last clue has every letter right.
    pub fn is_won(&self) -> bool {
        self.clues.last().is_some_and(Clue::is_win)
    }

    /// `None` once the game is won.
    fn open_position(&self) -> Option<&Position> {
        if self.is_won() { None } else { self.current.as_ref() }
    }

    /// The secrets that fit every clue, likeliest first.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = &str> {
        let candidates = self.current.as_ref().map(Position::likeliest_first).unwrap_or_default();
        candidates.into_iter().map(|candidate| candidate.word)
    }

    /// The `count` likeliest of them, each with its chance.
    pub fn likeliest(&self, count: usize) -> Vec<Candidate> {
        self.current.as_ref().map(|position| position.likeliest(count)).unwrap_or_default()
    }

    /// Superseded by [`likeliest`](Self::likeliest).
    #[doc(hidden)]
    pub fn likely(&self, count: usize) -> Vec<(&str, f64)> {
        self.candidates().zip(self.likeliest(count)).map(|(word, candidate)| (word, candidate.chance)).collect()
    }

    /// The guess to make next, or `None` once the game is won. Past the last attempt it plays on without a limit.
    pub fn advise(&self, monitor: &Monitor) -> Option<Tip> {
        Some(everyday_tip(self.open_position()?, monitor))
    }

    /// Weighs each guess so far against the best everyday one, in about two seconds at most.
    pub fn review(&self, monitor: &Monitor) -> Vec<Review> {
        let mut positions = Vec::new();
        let mut next = Ok(self.start.clone());
        for clue in &self.clues {
            // Only the last clue can leave no listed word.
            let Ok(position) = next else { break };
            next = position.after(clue);
            positions.push(keeping_to_everyday_words(&position));
        }
        review_guesses(&positions, &self.clues, WEIGHTED_REVIEW_BUDGET, monitor)
    }
}
