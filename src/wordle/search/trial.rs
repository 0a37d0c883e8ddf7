//! Trying the guesses of one position in turn, and dropping as many as possible untried.

use super::Search;
use super::cell::Cell;
use super::memo::{NEVER, Total};
use super::node::Node;
use super::scan::Ranked;
use super::split::Split;
use crate::search::Spent;

/// Guesses times candidates, from which threads repay waking them.
const WORTH_SHARING: usize = 10_000;

/// Keeps the score while guesses are tried. Each goes by the number in its [`Ranked`].
pub(super) trait Judge: Sync {
    /// A guess with this floor or more can change nothing.
    fn ceiling(&self) -> Total;
    /// The guess's place in the frame, if it has one.
    fn index(&self, guess: u32) -> Option<u32>;
    fn split(&self, guess: u32) -> Split;
    fn try_guess(&self, ranked: Ranked) -> Result<(), Spent>;
    /// Takes the share of the work that is done.
    fn report(&self, _progress: f32) {}
}

impl<C: Cell> Search<'_, C> {
    /// Tries `guesses` in order, in batches that double, since each batch may rule out many of the rest.
    pub(super) fn try_in_turn(&self, node: Node<C>, mut guesses: Vec<Ranked>, judge: &impl Judge) -> Result<(), Spent> {
        let (mut batch, mut tried, mut is_sieved) = (self.thresholds.favourites, 0, false);
        let mut progress = 0.0;
        let share = |done: usize, left: usize| (done as f32 / (done + left) as f32).sqrt();
        while !guesses.is_empty() {
            // 1. Try the most promising. They take longest, and a sieve takes about as long as all that it leaves.
            let count = batch.min(guesses.len());
            self.crew.for_each(count, guesses.len() * node.size() >= WORTH_SHARING, |turn| {
                judge.report(progress + (1.0 - progress) * share(tried + turn, guesses.len() - turn));
                judge.try_guess(guesses[turn]).map(|()| true)
            })?;
            guesses.drain(..count);
            (tried, batch) = (tried + count, 2 * batch);

            // 2. Drop those whose floor is now too high, or that lead into a trap which has come to light.
            let ceiling = judge.ceiling();
            guesses.retain(|ranked| ranked.floor < ceiling);
            if guesses.len() > count {
                let hopefuls = self.hopefuls(node);
                guesses.retain(|ranked| judge.index(ranked.guess).is_none_or(|index| hopefuls.has(index)));
            }

            // 3. Once there is a total to beat, drop those that one look at their groups refutes.
            if !is_sieved && ceiling < NEVER && self.is_worth_a_sieve(node, guesses.len()) {
                let before = share(tried, guesses.len());
                progress = (1.0 + before) / 2.0;
                let survivors = self.sieve(node, ceiling, guesses.len(), |turn| {
                    judge.report(before + (progress - before) * turn as f32 / guesses.len() as f32);
                    judge.split(guesses[turn].guess)
                })?;
                guesses = survivors.into_iter().map(|(floor, turn)| Ranked { floor, ..guesses[turn] }).collect();
                (tried, is_sieved) = (0, true);
            }
        }
        Ok(())
    }
}
