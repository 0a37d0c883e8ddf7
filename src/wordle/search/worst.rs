//! The guesses that a perfect player needs in the worst case.

use super::cell::Cell;
use super::node::Node;
use super::sure::Verdict;
use super::{Forced, Search};
use crate::search::Spent;

impl<C: Cell> Search<'_, C> {
    /// Raises every node's count one guess at a time, so that a budget that ends early has treated them alike.
    pub(super) fn forced(&self, nodes: &[Node<C>]) -> Vec<Forced> {
        let start = |node: &Node<C>| Forced { guesses: node.size().min(2), proven: node.size() <= 2 };
        let mut forced: Vec<Forced> = nodes.iter().map(start).collect();
        let mut open: Vec<usize> = (0..nodes.len()).filter(|&index| !forced[index].proven).collect();
        open.sort_by_key(|&index| std::cmp::Reverse(nodes[index].size()));
        while !open.is_empty() {
            open.retain(|&index| {
                let node = Node { attempts: forced[index].guesses as u32, ..nodes[index] };
                let test = |_: &_| {
                    Ok(node.size() <= node.attempts as usize || matches!(self.verdict(node)?, Verdict::Won(..)))
                };
                // One stubborn group must not starve the rest: in hard mode a small one often forces most.
                let is_sure: Result<bool, Spent> = self.meter.lend(self.meter.share(3), test);
                forced[index].proven = is_sure == Ok(true);
                forced[index].guesses += usize::from(is_sure == Ok(false));
                is_sure == Ok(false)
            });
        }
        forced
    }
}
