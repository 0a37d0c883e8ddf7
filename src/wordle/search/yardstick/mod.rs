//! The coach's search. It scores a guess by the mean of the guesses still to make, and a lost game counts as all its
//! attempts and [`LOSS_PENALTY`] more. The exact search refuses any risk of a loss; this one puts a price on it.
//!
//! This file chooses among first guesses, in passes that each take more work, so that the best so far is at hand
//! whenever the budget ends. [`beam`] scores one first guess.

mod beam;

use beam::{BeamSearch, Score};

use super::lower_bounds::scan::{RatedGuess, rate_words};
use super::positions::{INFINITE, Node, Partition, ReplyCode, Total, WordId};
use crate::search::OutOfBudget;

/// The guesses that a lost game counts as, on top of its attempts: 50 in all in the usual game. With much less, the
/// advice loses games that a player would expect it to win. `docs/wordle-advice.md` has the measurements.
const LOSS_PENALTY: u64 = 44;

/// Rating the first guesses may work out one reply for each so many units of the budget.
const BUDGET_PER_RATED_REPLY: usize = 30;

/// One pass over the first guesses.
#[derive(Clone, Copy)]
struct Pass {
    /// How many first guesses it tries, besides those that lead.
    first_guesses: usize,
    /// How many guesses it tries in each later position that is not at risk of a loss.
    beam_width: usize,
}

/// They take turns to look at many first guesses, and to look more deeply at the leaders.
const PASSES: [Pass; 6] = [
    Pass { first_guesses: 24, beam_width: 1 },
    Pass { first_guesses: 8, beam_width: 3 },
    Pass { first_guesses: 100, beam_width: 3 },
    Pass { first_guesses: 30, beam_width: 12 },
    Pass { first_guesses: 1000, beam_width: 12 },
    Pass { first_guesses: usize::MAX, beam_width: usize::MAX },
];

/// How good a guess is, with the best play that was found after it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Appraisal {
    /// The yardstick: the mean of the guesses still to make, this one and the penalty for a loss included.
    pub score: f64,
    pub chance_of_losing: f64,
}

impl Appraisal {
    /// The mean of the guesses that are really made, which leaves out the penalty.
    pub fn expected_guesses(self) -> f64 {
        self.score - self.cost_of_losses()
    }

    /// The part of the score that is the penalty.
    pub fn cost_of_losses(self) -> f64 {
        self.chance_of_losing * LOSS_PENALTY as f64
    }
}

/// The best of some first guesses.
pub struct Ranking<Word> {
    /// Best first. Empty if the budget ended first, or if no guess beat the score that it had to.
    pub guesses: Vec<(Word, Appraisal)>,
    /// The guess that looks best from its groups alone. `None` if there were no guesses.
    pub most_promising: Option<Word>,
    /// Whether the scores are exact, and no guess that is left out is better.
    pub is_proven: bool,
}

/// Ranks guesses in one position, and keeps what it learns from one call to the next.
pub trait Appraiser {
    /// Up to `places` of `words` that score less than `to_beat`.
    ///
    /// No call searches more widely than the first one had the budget to. A wider search finds slightly better play, so
    /// it would flatter the later guesses.
    fn rank(&mut self, words: &[WordId], places: usize, to_beat: f64) -> Ranking<WordId>;
}

pub struct RootAppraiser<'a, R> {
    node: Node<'a, R>,
    search: BeamSearch,
    /// The beam width at which a first guess was last scored.
    last_scoring_beam: usize,
    /// The `last_scoring_beam` at the end of the first call. Later calls keep within it.
    widest_beam: Option<usize>,
}

/// A first guess, and its score from the last pass in which it was among the leaders.
struct Contender {
    word: WordId,
    lower_bound: Total,
    score: Option<Score>,
}

impl<'a, R: ReplyCode> RootAppraiser<'a, R> {
    pub fn new(node: Node<'a, R>) -> Self {
        Self { node, search: BeamSearch::new(node.weight), last_scoring_beam: 1, widest_beam: None }
    }

    /// As many of `words` as the budget can rate, most promising first, but no fewer than `places`.
    fn contenders(&self, words: &[WordId], places: usize) -> Vec<Contender> {
        let affordable = self.node.context().meter.share(BUDGET_PER_RATED_REPLY) as usize / self.node.size();
        let mut rated = rate_words(self.node, words, affordable.max(places));
        let word_of = |rated: &RatedGuess| words[rated.guess as usize];
        for rated in &mut rated {
            beam::add_loss_penalty(self.node, word_of(rated), rated);
        }
        rated.sort_unstable();
        rated
            .iter()
            .map(|rated| Contender { word: word_of(rated), lower_bound: rated.lower_bound, score: None })
            .collect()
    }

    /// Scores each of `contenders` in turn, unless it turns out to be behind `places` others or not below `to_beat`.
    fn run_pass(&mut self, contenders: &mut [Contender], places: usize, to_beat: Total) -> Result<(), OutOfBudget> {
        let mut best_totals: Vec<Total> = Vec::new();
        for contender in contenders {
            let cutoff = best_totals.get(places.saturating_sub(1)).copied().unwrap_or(to_beat);
            if contender.lower_bound >= cutoff {
                continue;
            }
            let partition = Partition::by_words(self.node, &[contender.word]);
            if let Some(score) = self.search.score_after(self.node, &partition, cutoff)? {
                contender.score = Some(score);
                best_totals.insert(best_totals.partition_point(|&total| total <= score.total), score.total);
                self.last_scoring_beam = self.search.beam_width;
            }
        }
        Ok(())
    }
}

impl<R: ReplyCode> Appraiser for RootAppraiser<'_, R> {
    fn rank(&mut self, words: &[WordId], places: usize, to_beat: f64) -> Ranking<WordId> {
        let weight = self.node.weight as f64;
        let to_beat = INFINITE.min((to_beat * weight).ceil() as Total);
        let mut contenders = self.contenders(words, places);
        let most_promising = contenders.first().map(|contender| contender.word);
        let mut is_proven = false;
        let widest_beam = self.widest_beam.unwrap_or(usize::MAX);
        for pass in PASSES.into_iter().take_while(|pass| pass.beam_width <= widest_beam) {
            self.search.beam_width = pass.beam_width;
            let count = pass.first_guesses.saturating_add(places).min(contenders.len());
            let result = self.run_pass(&mut contenders[..count], places, to_beat);
            // The leaders go first in the next pass. The sort is stable, so the others stay in their order of promise.
            contenders.sort_by_key(|contender| contender.score.map_or(INFINITE, |score| score.total));
            if result.is_err() {
                break;
            }
            is_proven = pass.beam_width == usize::MAX && count == words.len();
        }
        self.widest_beam.get_or_insert(self.last_scoring_beam);
        let appraise = |score: Score| Appraisal {
            score: score.total as f64 / weight,
            chance_of_losing: score.lost as f64 / weight,
        };
        let scored = contenders.iter().filter_map(|contender| Some((contender.word, appraise(contender.score?))));
        Ranking { guesses: scored.take(places).collect(), most_promising, is_proven }
    }
}
