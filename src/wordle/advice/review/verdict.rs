//! What the coach makes of a guess that was played.

use crate::search::Meter;
use crate::wordle::Position;
use crate::wordle::advice::coach::{AppraisedGuess, consult};
use crate::wordle::search::yardstick::Appraisal;

/// A guess beside the advice for the position in which it was played.
#[derive(Debug, Clone)]
pub struct Verdict {
    pub played: AppraisedGuess,
    pub advice: AppraisedGuess,
    /// `None` where there were too many words to search.
    pub cost: Option<f64>,
    pub has_every_word: bool,
    pub is_proven: bool,
}

impl Verdict {
    pub fn new(position: &Position, guess: &str, meter: &Meter) -> Self {
        consult(position, &[guess], meter, |mut coach| {
            let played = coach.appraise(&[guess]).remove(0);
            Self {
                cost: coach.cost_of(&played),
                played,
                advice: coach.advice().clone(),
                has_every_word: coach.has_every_word(),
                is_proven: coach.is_proven(),
            }
        })
    }

    /// The advice, unless the guess that was played is as good.
    pub fn best(&self) -> &AppraisedGuess {
        if self.cost == Some(0.0) { &self.played } else { &self.advice }
    }

    /// How good the guess that was played is, and the best one.
    pub fn appraisals(&self) -> Option<[Appraisal; 2]> {
        Some([self.played.appraisal?, self.best().appraisal?])
    }
}
