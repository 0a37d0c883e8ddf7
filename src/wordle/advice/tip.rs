//! The advice itself, as an assistant gives it and as a game does.

use super::coach::consult;
use crate::search::{Meter, UNLIMITED};
use crate::wordle::search::yardstick::Appraisal;
use crate::wordle::search::{BRIEF, Goal, QUICK};
use crate::wordle::{Outcome, Position};
use crate::{Effort, Monitor};

/// What an [`Assistant`](super::Assistant) advises.
#[derive(Debug, Clone)]
pub struct Tip {
    guess: String,
    obscure: Option<String>,
    expected_guesses: Option<f64>,
    chance_of_losing: Option<f64>,
}

impl Tip {
    pub(in crate::wordle) fn new(guess: &str, expected_guesses: Option<f64>) -> Self {
        Self { guess: guess.to_owned(), obscure: None, expected_guesses, chance_of_losing: None }
    }

    pub(super) fn for_position(position: &Position, monitor: &Monitor) -> Self {
        consult(position, &[], &Meter::new(UNLIMITED, monitor), |mut coach| {
            let advice = coach.advice().clone();
            Self {
                guess: advice.word,
                obscure: coach.obscure_alternative().map(|obscure| obscure.word),
                expected_guesses: advice.appraisal.map(Appraisal::expected_guesses),
                chance_of_losing: advice.appraisal.map(|appraisal| appraisal.chance_of_losing),
            }
        })
    }

    /// The word to play. It is an everyday one, unless a rarer word is clearly better as a try at the secret or by
    /// avoiding a loss. It is no slur or obscenity while another word fits.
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

    /// The chance that this strategy runs out of attempts, from 0 to 1. `None` on several boards.
    pub fn chance_of_losing(&self) -> Option<f64> {
        self.chance_of_losing
    }
}

/// A guess to make next.
///
/// ```
/// use weasel_words::wordle::{Position, Rules};
/// use weasel_words::{Effort, words::WordList};
///
/// let words: WordList = ["crane", "crate"].into_iter().collect();
/// let advice = Position::new(&words, &words, Rules::default(), &[])?.advise(&Effort::brief()).unwrap();
/// assert_eq!((advice.guess(), advice.expected_guesses()), ("crane", Some(1.5)));
/// # Ok::<(), weasel_words::wordle::PositionError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Advice {
    guess: String,
    everyday: Option<String>,
    appraisal: Option<Appraisal>,
    outcome: Outcome,
    is_proven: bool,
}

impl Advice {
    /// Whether the guess is sure to win within the attempts, no guess is, or neither is known.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The word to play.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// The best familiar word, where the guess is one that few people know.
    pub fn everyday(&self) -> Option<&str> {
        self.everyday.as_deref()
    }

    /// The average number of guesses still to make, this one included, if a whole strategy was found.
    pub fn expected_guesses(&self) -> Option<f64> {
        self.appraisal.map(Appraisal::expected_guesses)
    }

    /// The chance that this strategy runs out of attempts, from 0 to 1.
    pub fn chance_of_losing(&self) -> Option<f64> {
        self.appraisal.map(|appraisal| appraisal.chance_of_losing)
    }

    /// Whether the guess is sure to win in time, no everyday word is better, and no other is clearly better.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }
}

impl Position {
    /// A legal guess to make next, or `None` when the game is over. It is no slur or obscenity while another word fits.
    ///
    /// This is an [`Assistant`](super::Assistant)'s advice, and takes no more work than that, whatever the `effort`. It
    /// may run a small risk of losing to save guesses. [`solve`](Self::solve) never does, and can run to a proof.
    pub fn advise(&self, effort: &Effort) -> Option<Advice> {
        let attempts = self.attempts_left().ok()?;
        let advice = consult(self, &[], &effort.meter(QUICK), |mut coach| {
            let usual = coach.advice().clone();
            let (best, everyday) = match coach.obscure_alternative() {
                Some(obscure) => (obscure, Some(usual.word)),
                None => (usual, None),
            };
            let never_loses = best.appraisal.is_some_and(|appraisal| appraisal.chance_of_losing == 0.0);
            let is_sure = attempts.is_none() || (never_loses && coach.has_every_word());
            let is_proven = is_sure && coach.is_proven();
            let outcome = if is_sure { Outcome::Found } else { Outcome::NotFound };
            Advice { guess: best.word, everyday, appraisal: best.appraisal, outcome, is_proven }
        });
        if advice.outcome == Outcome::Found {
            return Some(advice);
        }
        let any_strategy = Goal { takes_any_strategy: true, ..Goal::BEST };
        let sure_win = self.search_for(&[], any_strategy, attempts, 1, &Meter::new(BRIEF / 4, &effort.monitor));
        Some(if sure_win.outcome() == Outcome::Impossible {
            Advice { outcome: Outcome::Impossible, ..advice }
        } else {
            advice
        })
    }
}
