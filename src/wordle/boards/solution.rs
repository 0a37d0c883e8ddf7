//! Putting the open boards to the search, for a proof or for advice.

use std::collections::BTreeMap;

use crate::search::Meter;
use crate::wordle::Position;
use crate::wordle::advice::CHANCE_WORTH_A_TRY;
use crate::wordle::search::boards::{BoardsProblem, PASSES_FOR_ADVICE, PASSES_TO_A_PROOF, Pass};
use crate::wordle::search::{BRIEF, QUICK, WordId};
use crate::words::Familiarity;
use crate::{Effort, Monitor};

/// The opener has the most words to rate, and is needed only once a game.
const OPENER_BUDGET: u64 = QUICK / 2;
const LATER_BUDGET: u64 = BRIEF / 2;

/// A secret counts as at least this likely beside the likeliest, so that no product of weights rounds to zero.
const LEAST_WEIGHT: f64 = 1e-9;

/// The best guess that was found for several boards.
#[derive(Debug, Clone, PartialEq)]
pub struct BoardsSolution {
    guess: String,
    expected: Option<f64>,
    is_proven: bool,
}

impl BoardsSolution {
    /// The word to play.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// The mean of the further guesses until every board is won, this one included. A known strategy achieves it. `None`
    /// where the boards were too large to find one, and in advice to play the only likely word of a board.
    pub fn expected(&self) -> Option<f64> {
        self.expected
    }

    /// Whether no strategy has a lower mean. Advice is never proven, since it leaves words out.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }
}

pub fn solve(boards: &[&Position], effort: &Effort) -> BoardsSolution {
    search(boards, |_| true, PASSES_TO_A_PROOF, &effort.meter(QUICK))
}

pub fn advise(boards: &[&Position], monitor: &Monitor) -> BoardsSolution {
    let sharing = |board: &Position| boards.iter().filter(|other| other.candidates().eq(board.candidates())).count();
    let planned: Vec<Position> = boards.iter().map(|board| words_to_plan_for(board, sharing(board))).collect();
    let planned: Vec<&Position> = planned.iter().collect();

    // A word that is all but known needs no search.
    if let Some(board) = planned.iter().find(|board| board.candidates().len() == 1) {
        return BoardsSolution { guess: board.candidates().collect(), expected: None, is_proven: false };
    }

    // The search may play any candidate later on. But an obscure one is advised only if it is well worth a try.
    let is_fit_to_advise = |word: &str| {
        let is_worth_a_try = |board: &&Position| board.chance_of(word) >= CHANCE_WORTH_A_TRY;
        boards[0].familiarity(word) == Familiarity::Everyday || planned.iter().any(is_worth_a_try)
    };
    let budget = if boards[0].clues().is_empty() { OPENER_BUDGET } else { LATER_BUDGET };
    BoardsSolution {
        is_proven: false,
        ..search(&planned, is_fit_to_advise, PASSES_FOR_ADVICE, &Meter::new(budget, monitor))
    }
}

/// The board with only its likely, inoffensive words, as long as that leaves one for each of the boards that share them.
fn words_to_plan_for(board: &Position, boards_sharing: usize) -> Position {
    let inoffensive = board.without_offensive_words();
    let mut narrowest_first = [inoffensive.likely_words(), inoffensive].into_iter();
    let narrowed = narrowest_first.find(|narrowed| narrowed.candidates().len() >= boards_sharing);
    narrowed.as_ref().unwrap_or(board).guessing_everyday_words(&[])
}

/// There is at least one board.
fn search(
    boards: &[&Position],
    may_play_first: impl Fn(&str) -> bool,
    passes: &[Pass],
    meter: &Meter,
) -> BoardsSolution {
    let mut weight_by_candidate: BTreeMap<&str, f64> = BTreeMap::new();
    for board in boards {
        let top_weight =
            board.weighted_candidates().map(|candidate| candidate.weight).fold(f64::MIN_POSITIVE, f64::max);
        let scaled = board
            .weighted_candidates()
            .map(|candidate| (candidate.word, (candidate.weight / top_weight).max(LEAST_WEIGHT)));
        weight_by_candidate.extend(scaled);
    }
    let (mut words, weights): (Vec<&str>, Vec<f64>) = weight_by_candidate.iter().unzip();
    let number = |word| words.binary_search(&word).expect("every candidate was listed") as WordId;
    let numbered_boards: Vec<Vec<WordId>> =
        boards.iter().map(|board| board.candidates().map(number).collect()).collect();
    words.extend(boards[0].allowed_guesses().filter(|word| !weight_by_candidate.contains_key(word)));

    let problem = BoardsProblem {
        words: &words,
        weights: &weights,
        boards: &numbered_boards,
        may_play_first: &|word| word as usize >= weights.len() || may_play_first(words[word as usize]),
        rules: boards[0].rules(),
    };
    let findings = problem.solve(passes, meter);
    BoardsSolution {
        guess: words[findings.guess as usize].to_owned(),
        expected: findings.expected,
        is_proven: findings.proven,
    }
}
