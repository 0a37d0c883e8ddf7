//! Finding any strategy that wins in time, or the candidates that prevent one.

use std::sync::Arc;

use super::Search;
use super::cell::Cell;
use super::cost;
use super::lexicon::Word;
use super::memo::{Bounds, FULL, NEVER, Total};
use super::node::{MAX_DEPTH, Node};
use super::split::Split;
use super::traps::Trap;
use crate::search::Spent;

/// A narrow pass tries this many times its width before it gives a position up.
const PATIENCE: usize = 32;

/// With this many attempts left, a position is in doubt if it holds so many traps.
const DOUBT: (u32, usize) = (4, 4);

/// With three attempts left, fewer hopeful guesses than this are quicker to try than to make a frame for.
const FEW_HOPEFULS: usize = 200;

/// Whether a position can be won in time, at the present width.
pub(super) enum Verdict {
    /// The total of some strategy, and its first guess.
    Won(Total, Word),
    /// Candidates, ascending, that are enough to cause the loss.
    Lost(Vec<Word>),
}

impl<C: Cell> Search<'_, C> {
    /// Whether a loss is likely enough to look for one before looking for the least total.
    pub(super) fn is_in_doubt(&self, node: Node<C>) -> bool {
        node.attempts == 3 || node.attempts == DOUBT.0 && self.traps_within(node, DOUBT.0 - 1).len() >= DOUBT.1
    }

    /// Why a position cannot be won in time, if it cannot. Later positions will avoid that trap.
    pub(super) fn trap_in(&self, node: Node<C>) -> Result<Option<Arc<Trap>>, Spent> {
        match self.verdict(node)? {
            Verdict::Won(..) => Ok(None),
            Verdict::Lost(culprits) => self.learn(node, culprits).map(Some),
        }
    }

    pub(super) fn verdict(&self, node: Node<C>) -> Result<Verdict, Spent> {
        self.meter.charge(cost::RECALL)?;
        let mut known = self.bounds(node)?;
        if node.attempts == 2 && !known.is_settled() {
            known = self.survey(node)?;
        }
        if known.best < NEVER {
            return Ok(Verdict::Won(known.best, known.guess));
        } else if known.floor >= NEVER {
            return Ok(Verdict::Lost(node.frame.words(node.members)));
        } else if node.depth > MAX_DEPTH {
            return Err(Spent);
        }
        debug_assert!(node.attempts > 2, "one look settles the last two attempts");
        // Fewer candidates are never harder, and far quicker to refute. Neighbours in the alphabet are hard to tell apart.
        let is_worth_halving = self.width == FULL && node.size() >= self.thresholds.worth_halving;
        let verdict =
            match is_worth_halving.then(|| self.verdict(node.with(&node.members[..node.size() / 2]))).transpose()? {
                Some(lost @ Verdict::Lost(_)) => lost,
                _ => self.first_sure_guess(node)?,
            };
        let found = match verdict {
            // The narrowest pass would find nothing better.
            Verdict::Won(best, guess) => Bounds { floor: if self.width == 1 { best } else { 0 }, best, guess },
            Verdict::Lost(_) => Bounds::at_least(NEVER),
        };
        self.memo.record(self.key(node), node.size(), self.width, found);
        Ok(verdict)
    }

    /// Tries the most promising guess that no trap rules out, until one wins. Each loss teaches a trap.
    fn first_sure_guess(&self, node: Node<C>) -> Result<Verdict, Spent> {
        let in_own_frame = || self.narrowed(node, |node| self.first_sure_guess(node));
        let is_worth_a_frame = self.is_worth_a_frame(node);
        if is_worth_a_frame && node.attempts > 3 {
            return in_own_frame();
        }
        let mut hopefuls = self.hopefuls(node);
        if is_worth_a_frame && hopefuls.count() >= FEW_HOPEFULS {
            return in_own_frame();
        }
        let (mut guesses, mut tried) = (self.guesses_to_try(&hopefuls.lanes, node, NEVER, PATIENCE)?, 0);
        while let Some(favourite) = guesses.iter().min().map(|ranked| ranked.guess) {
            // When the favourites all fail, the rest probably will too, and there are fewer in a new frame.
            if tried == self.thresholds.worth_a_frame
                && guesses.len() > 2 * tried
                && node.size() < node.frame.candidates
            {
                return in_own_frame();
            }
            let trap = match self.any_total_after(node, &self.split(node, favourite))? {
                Ok(total) => return Ok(Verdict::Won(total, node.frame.word(favourite))),
                Err(trap) => trap,
            };
            self.meter.count(hopefuls.avoid(&trap) + cost::WEEDING * guesses.len());
            hopefuls.culprits.extend(&trap.words);
            guesses.retain(|ranked| ranked.guess != favourite && hopefuls.has(ranked.guess));
            tried += 1;
        }
        hopefuls.culprits.sort_unstable();
        hopefuls.culprits.dedup();
        Ok(Verdict::Lost(hopefuls.culprits))
    }

    /// The total of some strategy with this next guess, or the trap that it leads into.
    pub(super) fn any_total_after(&self, node: Node<C>, split: &Split) -> Result<Result<Total, Arc<Trap>>, Spent> {
        // Small groups first: they are quick either way, and make traps that many guesses lead into.
        let children = (0..split.len()).rev().map(|group| split.child(node, group));
        let known_loss = children.clone().find(|&child| self.recall(child).is_some_and(|known| known.floor >= NEVER));
        self.meter.count(cost::RECALL * split.len());
        let mut total = split.ideal(node);
        for child in known_loss.into_iter().chain(children) {
            match self.verdict(child)? {
                Verdict::Won(best, _) => total += best - child.ideal(),
                Verdict::Lost(culprits) => return self.learn(child, culprits).map(Err),
            }
        }
        Ok(Ok(total))
    }

    /// Makes a trap of a lost position. With two attempts, where a test is cheap, no word of it can be spared.
    fn learn(&self, lost: Node<C>, mut words: Vec<Word>) -> Result<Arc<Trap>, Spent> {
        // The first `needed` words must stay, and the next `step` are tried without.
        let (mut needed, mut step) = (0, words.len());
        while lost.attempts == 2 && needed < words.len() && words.len() > 2 {
            step = step.min((words.len() - needed) / 2).max(1);
            let rest = [&words[..needed], &words[needed + step..]].concat();
            match self.verdict(lost.with(&Vec::from_iter(lost.frame.places(&rest))))? {
                Verdict::Lost(_) => words = rest,
                Verdict::Won(..) if step > 1 => step /= 2,
                Verdict::Won(..) => (needed, step) = (needed + 1, (words.len() - needed) / 4),
            }
        }
        let trap = Arc::new(Trap { words, demands: self.demands(lost).collect() });
        self.traps.add(lost.attempts, Arc::clone(&trap));
        Ok(trap)
    }
}
