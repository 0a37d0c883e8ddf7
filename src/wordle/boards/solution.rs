//! Putting the open boards to the search, for a proof or for advice.

use std::collections::BTreeMap;

use crate::search::Meter;
use crate::wordle::search::boards::{BoardsProblem, FirstGuess, PASSES_FOR_ADVICE, PASSES_TO_A_PROOF, Pass};
use crate::wordle::search::{BRIEF, QUICK, WordId};
use crate::wordle::{Position, Rules};
use crate::words::Familiarity;
use crate::{Effort, Monitor};

/// The opener has the most words to rate, and is needed only once a game.
const OPENER_BUDGET: u64 = QUICK / 2;
const LATER_BUDGET: u64 = BRIEF / 2;

/// From this chance on, a word may be advised though it is no everyday one.
const CHANCE_WORTH_A_TRY: f64 = 0.2;

/// A secret counts as at least this likely beside the likeliest, so that no product of weights rounds to zero.
const LEAST_WEIGHT: f64 = 1e-9;

/// Two means that differ by no more than this are the same.
const ROUNDING_ERROR: f64 = 1e-9;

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
    /// where the boards were too large to find one, and in advice to play the only likely word of a board. Advice
    /// takes every secret to be a likely word.
    pub fn expected(&self) -> Option<f64> {
        self.expected
    }

    /// Whether no strategy has a lower mean, among those that start with the first guess if one was given. Advice is never proven, since it leaves words out.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }
}

/// There is at least one board, and `first` is one of its allowed guesses.
pub fn solve(boards: &[&Position], first: Option<&str>, effort: &Effort) -> BoardsSolution {
    let numbered = NumberedBoards::new(boards);
    let first = first.and_then(|first| numbered.words.iter().position(|&word| word == first));
    let first_guess = first.map_or(FirstGuess::Any, |first| FirstGuess::Only(first as WordId));
    let best = numbered.search(first_guess, PASSES_TO_A_PROOF, &effort.meter(QUICK));
    let may_name = |word: &str| boards.iter().any(|board| board.may_name(word));
    if first.is_some() || may_name(&best.guess) {
        return best;
    }
    let offensive: Vec<WordId> =
        (0..).zip(&numbered.words).filter(|(_, word)| !may_name(word)).map(|(id, _)| id).collect();
    let polite = numbered.search(FirstGuess::Except(&offensive), PASSES_TO_A_PROOF, &effort.meter(QUICK));
    let mean = |solution: &BoardsSolution| solution.expected.unwrap_or(f64::INFINITY);
    if mean(&polite) <= mean(&best) + ROUNDING_ERROR {
        BoardsSolution { is_proven: best.is_proven, ..polite }
    } else {
        best
    }
}

/// There is at least one board.
pub fn advise(boards: &[&Position], monitor: &Monitor) -> BoardsSolution {
    let sharing = |board: &Position| boards.iter().filter(|other| other.candidates().eq(board.candidates())).count();
    let planned: Vec<Position> = boards.iter().map(|board| words_to_plan_for(board, sharing(board))).collect();

    // A word that is all but known needs no search.
    if let Some(board) = planned.iter().find(|board| board.candidates().len() == 1) {
        return BoardsSolution { guess: board.candidates().collect(), expected: None, is_proven: false };
    }

    let numbered = NumberedBoards::new(&Vec::from_iter(&planned));
    let unfit = numbered.obscure_long_shots(boards[0]);
    let meter = Meter::new(if boards[0].clues().is_empty() { OPENER_BUDGET } else { LATER_BUDGET }, monitor);
    BoardsSolution { is_proven: false, ..numbered.search(FirstGuess::Except(&unfit), PASSES_FOR_ADVICE, &meter) }
}

/// The board with only its likely, inoffensive words, as long as that leaves one for each of the boards that share them.
fn words_to_plan_for(board: &Position, boards_sharing: usize) -> Position {
    let inoffensive = board.without_offensive_words();
    let mut narrowest_first = [inoffensive.likely_words(), inoffensive].into_iter();
    let narrowed = narrowest_first.find(|narrowed| narrowed.candidates().len() >= boards_sharing);
    narrowed.as_ref().unwrap_or(board).guessing_only(|familiarity| familiarity == Familiarity::Everyday)
}

/// The open boards with their words numbered, as the search takes them.
struct NumberedBoards<'a> {
    /// The candidates of all the boards, and then the other guesses.
    words: Vec<&'a str>,
    /// One for each candidate.
    weights: Vec<f64>,
    boards: Vec<Vec<WordId>>,
    rules: Rules,
}

impl<'a> NumberedBoards<'a> {
    fn new(positions: &[&'a Position]) -> Self {
        let mut weight_by_candidate: BTreeMap<&str, f64> = BTreeMap::new();
        for position in positions {
            let weights = position.weighted_candidates().map(|candidate| candidate.weight);
            let top_weight = weights.fold(f64::MIN_POSITIVE, f64::max);
            for candidate in position.weighted_candidates() {
                weight_by_candidate.insert(candidate.word, (candidate.weight / top_weight).max(LEAST_WEIGHT));
            }
        }
        let (mut words, weights): (Vec<&str>, Vec<f64>) = weight_by_candidate.iter().unzip();
        let number = |word| words.binary_search(&word).expect("every candidate was listed") as WordId;
        let boards = positions.iter().map(|position| position.candidates().map(number).collect()).collect();
        words.extend(positions[0].allowed_guesses().filter(|word| !weight_by_candidate.contains_key(word)));
        Self { words, weights, boards, rules: positions[0].rules() }
    }

    /// The candidates that are not fit to advise, in ascending order. The search may still play them later on.
    fn obscure_long_shots(&self, any_board: &Position) -> Vec<WordId> {
        let mut unfit = Vec::new();
        for board in &self.boards {
            let total_weight: f64 = board.iter().map(|&word| self.weights[word as usize]).sum();
            let is_long_shot = |word: WordId| self.weights[word as usize] / total_weight < CHANCE_WORTH_A_TRY;
            let is_obscure = |word: WordId| any_board.familiarity(self.words[word as usize]) != Familiarity::Everyday;
            unfit.extend(board.iter().filter(|&&word| is_long_shot(word) && is_obscure(word)));
        }
        unfit.sort_unstable();
        unfit
    }

    fn search(&self, first_guess: FirstGuess, passes: &[Pass], meter: &Meter) -> BoardsSolution {
        let Self { words, weights, boards, rules } = self;
        let findings = BoardsProblem { words, weights, boards, first_guess, rules: *rules }.solve(passes, meter);
        let guess = words[findings.guess as usize].to_owned();
        BoardsSolution { guess, expected: findings.expected, is_proven: findings.proven }
    }
}
