//! Finding any opener that wins in time, in a game so tight that the best rated ones all lose.
//!
//! The usual rating knows nothing of the limit on attempts. The traps do: their words are those that the openers so far
//! could not tell apart in time. So the next opener to try is the one that splits those words best.

use super::Search;
use super::feasibility::GuessFeasibility;
use super::openers::Opener;
use crate::wordle::search::cost::QUICK;
use crate::wordle::search::lower_bounds::scan::rate_words;
use crate::wordle::search::positions::{Node, Partition, ReplyCode, WordId};
use crate::wordle::search::tables::BeamWidth;

/// Most openers fail in a tenth of a second, and the one that wins takes about half of one.
const BUDGET: u64 = 6 * QUICK;
const BUDGET_PER_OPENER: u64 = 3 * QUICK / 2;

/// A narrower beam misses most wins, and a wider one is slow to give up.
const BEAM_WIDTH: BeamWidth = 4;

/// The choice is among so many of the best rated openers. The others split the rest of the words too poorly.
const OPENERS_CONSIDERED: usize = 500;

/// The place of an opener that wins in time, whose strategy the transposition table then holds. It takes a budget of its own.
pub fn winning_opener<R: ReplyCode>(search: &mut Search, node: Node<R>, openers: &[Opener]) -> Option<usize> {
    let meter = node.context().meter;
    let mut trapped_words = search.traps.words();
    let mut untried: Vec<usize> = (0..openers.len().min(OPENERS_CONSIDERED)).collect();
    search.start_pass(BEAM_WIDTH);
    meter.top_up(BUDGET);
    // Without any trap, it was the size of the game that ended the search, and not its limit.
    while !trapped_words.is_empty() && !untried.is_empty() && meter.check().is_ok() {
        let words: Vec<WordId> = untried.iter().map(|&place| openers[place].chosen_word()).collect();
        // At the root, a candidate's index is its word.
        let best_at_splitting = rate_words(node.with_candidates(&trapped_words), &words, words.len())[0];
        let place = untried.remove(best_at_splitting.guess as usize);

        let partition = Partition::by_words(node, &openers[place].words);
        let feasibility = meter.lend(BUDGET_PER_OPENER, |_| search.feasibility_after(node, &partition));
        if let Ok(GuessFeasibility::Won { .. }) = feasibility {
            return Some(place);
        }
        trapped_words.extend(search.traps.words());
        trapped_words.sort_unstable();
        trapped_words.dedup();
    }
    None
}
