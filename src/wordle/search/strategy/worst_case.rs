//! The guesses that a perfect player needs in the worst case. The perfect host chooses its reply by them.

use std::cmp::Reverse;

use super::Search;
use super::feasibility::Feasibility;
use crate::search::OutOfBudget;
use crate::wordle::search::ForcedGuesses;
use crate::wordle::search::positions::{Node, ReplyCode};

/// Iterative deepening: asks of every position whether two guesses are enough, then three, and so on. A budget that
/// ends early has then treated the positions alike.
pub fn forced_guesses<R: ReplyCode>(search: &Search, nodes: &[Node<R>]) -> Vec<ForcedGuesses> {
    let at_first_sight = |node: &Node<R>| ForcedGuesses { guesses: node.size().min(2), proven: node.size() <= 2 };
    let mut forced: Vec<ForcedGuesses> = nodes.iter().map(at_first_sight).collect();
    let mut undecided: Vec<usize> = (0..nodes.len()).filter(|&index| !forced[index].proven).collect();
    undecided.sort_by_key(|&index| Reverse(nodes[index].size()));
    while !undecided.is_empty() {
        for index in std::mem::take(&mut undecided) {
            let node = Node { attempts: forced[index].guesses as u32, ..nodes[index] };
            // One stubborn position must not starve the rest: in hard mode a small one often forces the most guesses.
            let meter = node.context().meter;
            match meter.lend(meter.share(3), |_| can_win(search, node)) {
                Ok(true) => forced[index].proven = true,
                Ok(false) => {
                    forced[index].guesses += 1;
                    undecided.push(index);
                }
                Err(OutOfBudget) => {}
            }
        }
    }
    forced
}

fn can_win<R: ReplyCode>(search: &Search, node: Node<R>) -> Result<bool, OutOfBudget> {
    let can_guess_each_in_turn = node.size() <= node.attempts as usize;
    Ok(can_guess_each_in_turn || matches!(search.feasibility(node)?, Feasibility::Won { .. }))
}
