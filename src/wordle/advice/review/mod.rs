//! Looking back at a game: each guess against the best one, and the game that the assistant would have played.

mod guess;
mod played_game;
mod split;
mod verdict;
mod why;

pub use guess::Review;
pub use played_game::{PlayedGame, PlayedGameError};
pub use split::Split;

use verdict::Verdict;

use super::coach::consult;
use crate::Monitor;
use crate::search::{Meter, UNLIMITED};
use crate::wordle::search::QUICK;
use crate::wordle::{Clue, Position};

/// After this much work, a review starts on no further guess. An ordinary game needs less.
const BUDGET: u64 = 2 * QUICK;

/// The review of a whole game.
///
/// ```
/// use weasel_words::wordle::{Assistant, Rules};
/// use weasel_words::{Monitor, words::WordList};
///
/// let secrets: WordList = ["fight", "light", "might", "night", "sight"].into_iter().collect();
/// let mut assistant = Assistant::new(&["films"].into_iter().collect(), Some(&secrets), Rules::default())?;
/// assistant.add("fight=-gggg".parse()?)?;
///
/// let review = assistant.review_game(Some("night"), &Monitor::default());
/// let first = &review.guesses()[0];
/// assert_eq!((first.best_guess(), first.cost(), first.skill()), ("films", Some(0.6), Some(40)));
/// assert_eq!(first.why(), "It cannot tell light, might and 2 more like them apart; films can.");
/// assert!(review.own_game().iter().map(|clue| clue.guess()).eq(["films", "night"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct GameReview {
    guesses: Vec<Review>,
    own_game: Vec<Clue>,
    is_weighted: bool,
}

impl GameReview {
    /// Reviews each of `clues`, given the position in which its guess was made. There is at least one position.
    pub(in crate::wordle) fn new(
        positions: &[Position],
        clues: &[Clue],
        secret: Option<&str>,
        monitor: &Monitor,
    ) -> Self {
        // A guess that is judged at all gets its usual budget, or its best guess might not be the assistant's. The second
        // half of the meter is there for that. The last guesses are the quickest to judge, so they go first.
        let meter = Meter::new(2 * BUDGET, monitor);
        let judge =
            |turn: usize| (meter.left() > BUDGET).then(|| Verdict::new(&positions[turn], clues[turn].guess(), &meter));
        let mut verdicts: Vec<Option<Verdict>> = (0..clues.len()).rev().map(judge).collect();
        verdicts.reverse();

        // Where the assistant's game meets a position of the player's, its advice is known already.
        let advise = |position: &Position| {
            let turn = position.clues().len();
            match verdicts.get(turn) {
                Some(Some(verdict)) if positions[turn].is_same_point_as(position) => verdict.advice.word.clone(),
                _ => consult(position, &[], &Meter::new(UNLIMITED, monitor), |coach| coach.advice().word.clone()),
            }
        };
        let own_game = secret.map(|secret| play_to_the_end(&positions[0], secret, advise)).unwrap_or_default();
        let review = |(turn, verdict): (usize, _)| Review::new(&positions[turn], &clues[turn], verdict);
        Self {
            guesses: verdicts.into_iter().enumerate().map(review).collect(),
            own_game,
            is_weighted: positions[0].has_uneven_weights(),
        }
    }

    /// The review of each guess, in order.
    pub fn guesses(&self) -> &[Review] {
        &self.guesses
    }

    /// The guesses that the assistant makes for the same secret. Empty if the secret is not known.
    pub fn own_game(&self) -> &[Clue] {
        &self.own_game
    }

    /// Whether some secrets counted as likelier than others.
    pub(crate) fn is_weighted(&self) -> bool {
        self.is_weighted
    }

    /// The mean skill of the guesses, from 0 to 99. Playing the only word that is left takes none, and does not count.
    pub fn skill(&self) -> Option<u8> {
        let real_choices = self.guesses.iter().filter(|review| review.words_before() > 1 || !review.clue().is_win());
        match mean(real_choices.filter_map(Review::skill).map(f64::from)) {
            Some(skill) => Some(skill.round() as u8),
            None => self.guesses.last()?.skill(),
        }
    }

    /// The mean [luck](Review::luck) of the guesses, from 0 to 1. With only one word left there is no luck, so such
    /// guesses do not count.
    pub fn luck(&self) -> Option<f64> {
        let real_chances = self.guesses.iter().filter(|review| review.words_before() > 1);
        mean(real_chances.map(Review::luck)).or(self.guesses.last().map(Review::luck))
    }

    /// The same from 0 to 99.
    pub fn luck_score(&self) -> Option<u8> {
        self.luck().map(guess::to_score)
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let values: Vec<f64> = values.collect();
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// Follows `advise` from `start` until it finds `secret`. Empty if `secret` is no candidate.
fn play_to_the_end(start: &Position, secret: &str, advise: impl Fn(&Position) -> String) -> Vec<Clue> {
    if !start.is_candidate(secret) {
        return Vec::new();
    }
    // Advice always rules out some candidate, so this ends.
    let mut position = start.clone();
    while !position.clues().last().is_some_and(Clue::is_win) {
        let clue = Clue::new(&advise(&position), secret, start.rules().scoring);
        position = position.after(&clue).expect("the secret fits its own clues");
    }
    position.clues().to_vec()
}
