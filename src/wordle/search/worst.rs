//! The guesses that a perfect player needs in the worst case.

use super::cell::Cell;
use super::cost;
use super::memo::{Bounds, FULL, NEVER};
use super::node::Node;
use super::total::MAX_DEPTH;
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
                let test = |_: &_| self.is_sure(Node { attempts: forced[index].guesses as u32, ..nodes[index] });
                // One stubborn group must not starve the rest: in hard mode a small one often forces most.
                let is_sure = self.meter.lend(self.meter.share(3), test);
                forced[index].proven = is_sure == Ok(true);
                forced[index].guesses += usize::from(is_sure == Ok(false));
                is_sure == Ok(false)
            });
        }
        forced
    }

    /// Whether some strategy always wins within the node's attempts. In the memo, any total stands for yes.
    fn is_sure(&self, node: Node<C>) -> Result<bool, Spent> {
        if node.size() <= node.attempts as usize {
            return Ok(true);
        }
        self.meter.charge(0)?;
        let known = self.bounds(node)?;
        if known.best < NEVER || known.floor >= NEVER {
            return Ok(known.best < NEVER);
        }
        if node.depth > MAX_DEPTH {
            return Err(Spent);
        }
        // Fewer candidates are never harder, and far quicker to refute. Neighbours in the alphabet are hard to tell apart.
        let half = node.with(&node.members[..node.size() / 2]);
        let is_sure =
            (node.size() < self.thresholds.worth_halving || self.is_sure(half)?) && self.has_sure_guess(node)?;
        let found = if is_sure { Bounds { best: NEVER - 1, ..known } } else { Bounds::at_least(NEVER) };
        self.memo.record(self.key(node), node.size(), FULL, found);
        Ok(is_sure)
    }

    fn has_sure_guess(&self, node: Node<C>) -> Result<bool, Spent> {
        if self.is_worth_a_frame(node) {
            return self.narrowed(node, |node| self.has_sure_guess(node));
        }
        let mut guesses = self.contenders(node, NEVER)?;
        self.meter.count(cost::SORTING * guesses.len());
        guesses.sort_unstable();
        'guesses: for (tried, ranked) in guesses.into_iter().enumerate() {
            // When the favourites all fail, the rest probably will too, and there are fewer in a new frame.
            if tried == 32 && node.size() < node.frame.candidates {
                return self.narrowed(node, |node| self.has_sure_guess(node));
            }
            let split = self.split(node, ranked.guess);
            for group in 0..split.len() {
                if !self.is_sure(split.child(node, group))? {
                    continue 'guesses;
                }
            }
            return Ok(true);
        }
        Ok(false)
    }
}
