//! Trying the guesses of one position in turn, while dropping as many as possible untried.

use std::ops::ControlFlow;

use super::Search;
use crate::search::OutOfBudget;
use crate::wordle::search::lower_bounds::scan::RatedGuess;
use crate::wordle::search::lower_bounds::sieve;
use crate::wordle::search::positions::{GuessIndex, INFINITE, Node, Partition, ReplyCode, Total};
use crate::wordle::search::tables::FULL_WIDTH;

/// From this many guesses times candidates, threads repay the cost of waking them.
const MIN_REPLIES_FOR_THREADS: usize = 10_000;

/// Searches single guesses, and keeps the best. A guess goes by the number in its [`RatedGuess`].
///
/// The root has one kind, which ranks several guesses. Every other position has the other, which keeps only one.
pub trait GuessEvaluator: Sync {
    /// A guess whose lower bound is this or more can change nothing.
    fn cutoff(&self) -> Total;
    /// `None` for a first guess that the subproblem left out.
    fn index_in_subproblem(&self, guess: u32) -> Option<GuessIndex>;
    fn partition(&self, guess: u32) -> Partition;
    fn try_guess(&self, rated: RatedGuess) -> Result<(), OutOfBudget>;
    /// Takes the share of the work that is done, from 0 to 1, and the number of guesses that are still undecided.
    fn report_progress(&self, _share: f32, _guesses_left: usize) {}
}

/// Tries `guesses` in order. It works in batches that double, since each batch may rule out many of the rest.
pub fn try_guesses<R: ReplyCode>(
    search: &Search,
    node: Node<R>,
    mut guesses: Vec<RatedGuess>,
    evaluator: &impl GuessEvaluator,
) -> Result<(), OutOfBudget> {
    let mut batch_size = node.context().thresholds.first_batch;
    let mut progress = Progress::default();
    let mut may_sieve = search.beam_width == FULL_WIDTH;
    while !guesses.is_empty() {
        // 1. Try the most promising batch.
        let batch = &guesses[..batch_size.min(guesses.len())];
        let is_worth_threads = guesses.len() * node.size() >= MIN_REPLIES_FOR_THREADS;
        search.threads.for_each(batch.len(), is_worth_threads, |place| {
            evaluator.report_progress(progress.after(place, guesses.len()), guesses.len() - place);
            evaluator.try_guess(batch[place])?;
            Ok(ControlFlow::Continue(()))
        })?;
        let tried = batch.len();
        guesses.drain(..tried);
        progress.guesses_tried += tried;
        batch_size *= 2;

        // 2. Drop the guesses whose lower bound is now too high, or that lead into a trap which has come to light.
        let cutoff = evaluator.cutoff();
        guesses.retain(|rated| rated.lower_bound < cutoff);
        if guesses.len() > tried {
            let viable = search.traps.viable_guesses(node).guesses;
            guesses
                .retain(|rated| evaluator.index_in_subproblem(rated.guess).is_none_or(|index| viable.contains(index)));
        }

        // 3. Once there is a total to beat, sieve the rest. A second sieve would find the same bounds.
        if may_sieve && cutoff < INFINITE && sieve::is_worthwhile(node, cutoff, guesses.len()) {
            may_sieve = false;
            let sieve_start = progress.after(0, guesses.len());
            // The sieve takes about as long as all the guesses that survive it.
            let sieve_share = (1.0 - sieve_start) / 2.0;
            let partition_of = |number: usize| {
                let share = sieve_start + sieve_share * number as f32 / guesses.len() as f32;
                evaluator.report_progress(share, guesses.len());
                evaluator.partition(guesses[number].guess)
            };
            let survivors = sieve::sieve(node, cutoff, guesses.len(), partition_of, &search.table, &search.threads)?;
            guesses = survivors
                .into_iter()
                .map(|survivor| RatedGuess { lower_bound: survivor.lower_bound, ..guesses[survivor.number] })
                .collect();
            progress = Progress { share_before: sieve_start + sieve_share, guesses_tried: 0 };
        }
    }
    Ok(())
}

/// An estimate of how far the loop has got.
#[derive(Default)]
struct Progress {
    /// The share that was done when the count of guesses last started from zero.
    share_before: f32,
    guesses_tried: usize,
}

impl Progress {
    /// The share that is done once `more` of the `waiting` guesses have been tried too.
    fn after(&self, more: usize, waiting: usize) -> f32 {
        let share_of_guesses = (self.guesses_tried + more) as f32 / (self.guesses_tried + waiting) as f32;
        // The most promising guesses come first and take longest, which the square root allows for.
        self.share_before + (1.0 - self.share_before) * share_of_guesses.sqrt()
    }
}
