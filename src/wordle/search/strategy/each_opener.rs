//! Proving many first guesses, each for its own sake. They share one transposition table and one set of traps.

use std::ops::ControlFlow;

use super::Search;
use crate::search::OutOfBudget;
use crate::wordle::search::lower_bounds::scan::rate_words;
use crate::wordle::search::positions::{INFINITE, Node, Partition, ReplyCode, Total, WordId};

/// The best rated eighth of all the guesses count as promising.
const GUESSES_PER_PROMISING_ONE: usize = 8;

/// Calls `settled` for each of `openers` as soon as it is proven: with its least total if that is below `cutoff`.
///
/// The most promising go first, so that a run which is stopped early has the top of the ranking. Each thread takes an
/// opener of its own, and at the end the idle threads help with the last openers.
pub fn prove_each<R: ReplyCode>(
    search: &Search,
    node: Node<R>,
    openers: &[WordId],
    cutoff: Total,
    settled: &(dyn Fn(WordId, Option<Total>) + Sync),
) -> Result<(), OutOfBudget> {
    let rated = rate_words(node, openers, openers.len());
    let all_rated = rate_words(node, &node.subproblem.guesses, usize::MAX);
    let promising_rating = all_rated[all_rated.len() / GUESSES_PER_PROMISING_ONE].rating;
    node.context().meter.check()?;
    let is_worth_threads = true;
    search.threads.for_each(rated.len(), is_worth_threads, |place| {
        // A rated guess goes by its place in the list that was rated, and a lower rating is better.
        let opener = openers[rated[place].guess as usize];
        let partition = Partition::by_words(node, &[opener]);
        // A good opener is slow to refute by its total, and in a tight game it often cannot win in time at all.
        let is_promising = rated[place].rating <= promising_rating;
        if cutoff < INFINITE && is_promising && search.is_lost_after(node, &partition)? {
            settled(opener, None);
            return Ok(ControlFlow::Continue(()));
        }
        let total = search.total_after(node, &partition, cutoff)?;
        settled(opener, (total < cutoff).then_some(total));
        Ok(ControlFlow::Continue(()))
    })
}
