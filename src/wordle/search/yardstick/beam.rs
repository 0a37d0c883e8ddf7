//! Scoring a position by beam search: it tries only the most promising guesses, and prunes by their one-ply bounds.
//!
//! Every score is that of a real strategy, so a narrow beam can make a position look worse than it is, but never better.

use super::LOSS_PENALTY;
use crate::search::OutOfBudget;
use crate::wordle::search::cost;
use crate::wordle::search::lower_bounds::scan::{RatedGuess, rate_guesses_below};
use crate::wordle::search::positions::{GuessSet, INFINITE, LANES, Node, Partition, ReplyCode, Total, WordId};
use crate::wordle::search::tables::KeyMap;

/// Up to this many candidates, they are tried as guesses first. One of them often leaves too little to gain to be worth a
/// scan of all the other words.
const FEW_CANDIDATES: usize = 16;

/// A position is left as it is once the most that it could save is 1/2000 of a guess in the first guess's mean. Wider
/// beams divide that further.
const GAMES_PER_NEGLIGIBLE_GUESS: u64 = 2000;

/// A position is at risk if losses add more than 1/20 of a guess to its own mean,
const GAMES_PER_GUESS_AT_RISK: u64 = 20;
/// and it then gets a beam that is this many times as wide. The guess that avoids a trap seldom looks the most promising.
const WIDENING_AT_RISK: usize = 8;

/// A narrower beam does too little in a position to repay a smaller reply table of its own.
const WIDTH_WORTH_A_SUBPROBLEM: usize = 4;

/// What a strategy takes.
#[derive(Clone, Copy)]
pub struct Score {
    /// The guesses over all the candidates by their weights, with the penalty for each that is lost.
    pub total: Total,
    /// The weight of the candidates that are lost.
    pub lost: Total,
}

impl Score {
    /// For a last attempt, which wins candidates of the weight `won`.
    fn of_last_attempt<R>(node: Node<R>, won: Total) -> Self {
        let lost = node.weight - won;
        Self { total: node.weight + lost * LOSS_PENALTY, lost }
    }
}

pub struct BeamSearch {
    /// How many guesses it tries in each position that is not at risk.
    pub beam_width: usize,
    /// The weight of all the candidates of the position that the coach was asked about.
    root_weight: Total,
    /// The score of each position so far, and the beam width that found it.
    known: KeyMap<(Score, usize)>,
}

impl BeamSearch {
    pub fn new(root_weight: Total) -> Self {
        Self { beam_width: 1, root_weight, known: KeyMap::default() }
    }

    /// The score of a position whose next guess makes `partition`. `None` if it is not below `cutoff`.
    pub fn score_after<R: ReplyCode>(
        &mut self,
        node: Node<R>,
        partition: &Partition,
        cutoff: Total,
    ) -> Result<Option<Score>, OutOfBudget> {
        node.context().meter.check()?;
        if node.attempts == 1 {
            let score = Score::of_last_attempt(node, node.weight - partition.unsolved_weight(node));
            return Ok((score.total < cutoff).then_some(score));
        }
        // Every group starts at its ideal, which no strategy beats, so the running total is always a lower bound.
        let mut score = Score { total: partition.ideal_total(node), lost: 0 };
        for group in 0..partition.group_count() {
            if score.total >= cutoff {
                break;
            }
            let child = partition.child(node, group);
            let of_child = self.score(child)?;
            score.total += of_child.total - child.ideal_total();
            score.lost += of_child.lost;
        }
        Ok((score.total < cutoff).then_some(score))
    }

    fn score<R: ReplyCode>(&mut self, node: Node<R>) -> Result<Score, OutOfBudget> {
        if node.attempts == 1 {
            // Candidates are numbered from the heaviest, and kept in order.
            let likeliest = node.candidates[0];
            return Ok(Score::of_last_attempt(node, node.subproblem.weight(likeliest)));
        }
        if node.size() <= 2 {
            return Ok(Score { total: node.ideal_total(), lost: 0 });
        }
        if node.is_too_deep() {
            return Err(OutOfBudget);
        }
        node.context().meter.count(cost::TABLE_LOOKUP);
        let key = node.key();
        let known = self.known.get(&key).copied();
        if let Some((score, beam_width)) = known
            && beam_width >= self.beam_width
        {
            return Ok(score);
        }
        let known = known.map(|(score, _)| score);
        let needs_a_table = self.beam_width >= WIDTH_WORTH_A_SUBPROBLEM || !node.subproblem.has_reply_table();
        let score = if needs_a_table && node.is_worth_a_subproblem() {
            node.in_own_subproblem(|node| self.improve_on(known, node))?
        } else {
            self.improve_on(known, node)?
        };
        self.known.insert(key, (score, self.beam_width));
        Ok(score)
    }

    /// The best score at this beam width, which is no worse than the one that is `known` from a narrower beam.
    fn improve_on<R: ReplyCode>(&mut self, known: Option<Score>, node: Node<R>) -> Result<Score, OutOfBudget> {
        let mut best = known.unwrap_or(Score { total: INFINITE, lost: 0 });
        if known.is_none() && node.size() <= FEW_CANDIDATES {
            // The candidates alone, as a set with a bit for each.
            let mut lanes = vec![0; node.subproblem.candidates.div_ceil(LANES)];
            for &candidate in node.candidates {
                lanes[candidate as usize / LANES] |= 1 << (candidate as usize % LANES);
            }
            self.try_guesses(node, &GuessSet { lanes }, &mut best)?;
        }
        let most_to_gain = best.total - node.ideal_total();
        let negligible = self.root_weight / GAMES_PER_NEGLIGIBLE_GUESS.saturating_mul(self.beam_width as u64);
        if most_to_gain > negligible {
            self.try_guesses(node, &node.legal_guesses(), &mut best)?;
        }
        Ok(best)
    }

    /// Lowers `best` by trying the most promising guesses `among` some.
    fn try_guesses<R: ReplyCode>(
        &mut self,
        node: Node<R>,
        among: &GuessSet,
        best: &mut Score,
    ) -> Result<(), OutOfBudget> {
        // Under a limit, the scan would drop every guess that risks a loss.
        let without_a_limit = Node { attempts: u32::MAX, ..node };
        let mut guesses = rate_guesses_below(without_a_limit, among, best.total)?;
        for rated in &mut guesses {
            add_loss_penalty(node, node.subproblem.word(rated.guess), rated);
        }
        let most_tries = self.beam_width.saturating_mul(WIDENING_AT_RISK);
        if guesses.len() > most_tries {
            guesses.select_nth_unstable(most_tries);
            guesses.truncate(most_tries);
        }
        guesses.sort_unstable();
        for (tries, rated) in guesses.iter().enumerate() {
            let is_at_risk = best.lost * LOSS_PENALTY * GAMES_PER_GUESS_AT_RISK > node.weight;
            if tries >= self.beam_width && !is_at_risk {
                break;
            }
            if rated.lower_bound < best.total
                && let Some(better) = self.score_after(node, &Partition::by_guess(node, rated.guess), best.total)?
            {
                *best = better;
            }
        }
        Ok(())
    }
}

/// With two attempts or fewer, the one-ply bound shows just which candidates are lost. This puts their penalty into the bound
/// of `guess`, which is then exact, and so is its rating too.
pub fn add_loss_penalty<R: ReplyCode>(node: Node<R>, guess: WordId, rated: &mut RatedGuess) {
    if node.attempts > 2 {
        return;
    }
    let is_candidate =
        node.candidates.binary_search_by_key(&guess, |&candidate| node.subproblem.word(candidate)).is_ok();
    let won_at_once = if is_candidate { node.context().lexicon.weight(guess).into() } else { 0 };
    rated.lower_bound = if node.attempts == 1 {
        Score::of_last_attempt(node, won_at_once).total
    } else {
        // The last attempt wins the likeliest word of each group, so it is the duplicates that are lost. The one-ply
        // bound is 2W + D - w, which gives their weight D.
        let lost = rated.lower_bound + won_at_once - 2 * node.weight;
        2 * node.weight - won_at_once + lost * LOSS_PENALTY
    };
    rated.rating = rated.lower_bound;
}
