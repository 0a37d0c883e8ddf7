//! Finding any strategy that wins in time, or the candidates that prevent one.

use std::sync::Arc;

use super::Search;
use crate::search::OutOfBudget;
use crate::wordle::search::cost;
use crate::wordle::search::lower_bounds::scan::guesses_to_try;
use crate::wordle::search::positions::{INFINITE, Node, Partition, ReplyCode, Total, WordId};
use crate::wordle::search::tables::{Bounds, FULL_WIDTH, Trap};

/// These tries are cheap, so a narrow pass makes this many times its beam width before it gives a position up.
const BEAM_FACTOR: usize = 32;

/// With three attempts left, fewer viable guesses than this are quicker to try than to make a subproblem for.
const MIN_GUESSES_FOR_SUBPROBLEM: usize = 2000;
/// In hard mode a subproblem pays sooner, since it also leaves out the illegal guesses.
const MIN_GUESSES_FOR_HARD_SUBPROBLEM: usize = 200;

/// Whether a position can be won in time, at the present beam width.
pub enum Feasibility {
    /// By some strategy, which need not be the best.
    Won { total: Total, first_guess: WordId },
    /// These candidates, in ascending order, are enough to cause the loss.
    Lost { witnesses: Vec<WordId> },
}

/// The same for a position whose next guess is fixed.
pub enum GuessFeasibility {
    Won {
        total: Total,
    },
    /// The guess leads into this trap.
    Lost(Arc<Trap>),
}

impl Search {
    /// Whether a position cannot be won in time. If so, it leaves a trap for later positions to avoid.
    pub(super) fn is_lost<R: ReplyCode>(&self, node: Node<R>) -> Result<bool, OutOfBudget> {
        let Feasibility::Lost { witnesses } = self.feasibility(node)? else { return Ok(false) };
        self.learn_trap(node, witnesses)?;
        Ok(true)
    }

    pub(super) fn feasibility<R: ReplyCode>(&self, node: Node<R>) -> Result<Feasibility, OutOfBudget> {
        // 1. See whether the bounds decide. With two attempts, one ply always does.
        node.context().meter.charge(cost::TABLE_LOOKUP)?;
        let mut known = self.bounds(node)?;
        if node.attempts == 2 && !known.is_exact() {
            known = self.look_one_ply_ahead(node)?;
        }
        if known.is_won() {
            return Ok(Feasibility::Won { total: known.upper, first_guess: known.best_guess });
        }
        if known.is_lost() {
            return Ok(Feasibility::Lost { witnesses: node.candidate_words() });
        }
        if node.is_too_deep() {
            return Err(OutOfBudget);
        }
        debug_assert!(node.attempts > 2);

        // 2. Look for a loss in half of the candidates, and failing that for a guess that wins them all.
        let feasibility = match self.loss_in_first_half(node)? {
            Some(witnesses) => Feasibility::Lost { witnesses },
            None => self.find_winning_guess(node)?,
        };

        // 3. Remember the result.
        let found = match feasibility {
            Feasibility::Lost { .. } => Bounds::at_least(INFINITE),
            // At width one the first win counts as exact, since a search for the total would try only the same guess.
            Feasibility::Won { total, first_guess } if self.beam_width == 1 => Bounds::exactly(total, first_guess),
            Feasibility::Won { total, first_guess } => Bounds { lower: 0, upper: total, best_guess: first_guess },
        };
        self.remember(node, found);
        Ok(feasibility)
    }

    /// Fewer candidates are never harder to win, and they are far quicker to refute. The first half is a good one to
    /// try, because words of equal weight are in alphabetical order, and such neighbours are hard to tell apart.
    ///
    /// With three attempts the whole set is quicker to refute, since it holds more traps, and they rule out most guesses.
    /// That does not carry over to hard mode, where a trap catches only the guesses that reveal its demands.
    fn loss_in_first_half<R: ReplyCode>(&self, node: Node<R>) -> Result<Option<Vec<WordId>>, OutOfBudget> {
        let traps_do_better = node.attempts == 3 && !node.context().hard;
        let is_worth_halving = !traps_do_better && node.size() >= node.context().thresholds.min_size_to_halve;
        if self.beam_width != FULL_WIDTH || !is_worth_halving {
            return Ok(None);
        }
        match self.feasibility(node.with_candidates(&node.candidates[..node.size() / 2]))? {
            Feasibility::Won { .. } => Ok(None),
            Feasibility::Lost { witnesses } => Ok(Some(witnesses)),
        }
    }

    /// Tries the most promising guess that no trap rules out, until one wins. Each loss teaches a new trap.
    fn find_winning_guess<R: ReplyCode>(&self, node: Node<R>) -> Result<Feasibility, OutOfBudget> {
        let start_again_in_own_subproblem = || node.in_own_subproblem(|node| self.find_winning_guess(node));
        let is_worth_a_subproblem = node.is_worth_a_subproblem();
        if is_worth_a_subproblem && node.attempts > 3 {
            return start_again_in_own_subproblem();
        }
        let mut viable = self.traps.viable_guesses(node);
        let many_guesses =
            if node.context().hard { MIN_GUESSES_FOR_HARD_SUBPROBLEM } else { MIN_GUESSES_FOR_SUBPROBLEM };
        if is_worth_a_subproblem && viable.guesses.len() >= many_guesses {
            return start_again_in_own_subproblem();
        }

        let mut guesses = guesses_to_try(node, &viable.guesses, INFINITE, self.beam_width, BEAM_FACTOR)?;
        let mut failures = 0;
        while let Some(guess) = guesses.iter().min().map(|rated| rated.guess) {
            // When the best guesses all fail the rest probably will too, and a smaller subproblem has fewer of them.
            let have_many_failed = failures == node.context().thresholds.failures_before_subproblem;
            if have_many_failed && guesses.len() > 2 * failures && node.can_narrow_subproblem() {
                return start_again_in_own_subproblem();
            }
            let trap = match self.feasibility_after(node, &Partition::by_guess(node, guess))? {
                GuessFeasibility::Won { total } => {
                    return Ok(Feasibility::Won { total, first_guess: node.subproblem.word(guess) });
                }
                GuessFeasibility::Lost(trap) => trap,
            };
            viable.rule_out_by(&trap);
            viable.witnesses.extend(&trap.words);
            node.context().meter.count(cost::RECHECKING_A_GUESS * guesses.len());
            guesses.retain(|rated| rated.guess != guess && viable.guesses.contains(rated.guess));
            failures += 1;
        }
        let mut witnesses = viable.witnesses;
        witnesses.sort_unstable();
        witnesses.dedup();
        Ok(Feasibility::Lost { witnesses })
    }

    /// Whether every group of a guess's `partition` can be won in time.
    pub(super) fn feasibility_after<R: ReplyCode>(
        &self,
        node: Node<R>,
        partition: &Partition,
    ) -> Result<GuessFeasibility, OutOfBudget> {
        // Small groups go first: they are quick to decide, and they make small traps, which rule out many guesses.
        // Groups are numbered from the largest.
        let smallest_first = (0..partition.group_count()).rev().map(|group| partition.child(node, group));
        let known_loss = smallest_first.clone().find(|&child| self.known_bounds(child).is_some_and(Bounds::is_lost));
        node.context().meter.count(cost::TABLE_LOOKUP * partition.group_count());

        let mut total = partition.ideal_total(node);
        for child in known_loss.into_iter().chain(smallest_first) {
            match self.feasibility(child)? {
                Feasibility::Won { total: group_total, .. } => total += group_total - child.ideal_total(),
                Feasibility::Lost { witnesses } => {
                    return Ok(GuessFeasibility::Lost(self.learn_trap(child, witnesses)?));
                }
            }
        }
        Ok(GuessFeasibility::Won { total })
    }

    /// Makes a trap of the `witnesses` of a lost position, and adds it to the table.
    fn learn_trap<R: ReplyCode>(&self, lost: Node<R>, witnesses: Vec<WordId>) -> Result<Arc<Trap>, OutOfBudget> {
        // A smaller trap rules out more guesses. Shrinking one takes many tests, which are cheap only with two attempts.
        let words = if lost.attempts == 2 { self.minimal_witnesses(lost, witnesses)? } else { witnesses };
        let trap = Arc::new(Trap::new(lost, words));
        self.traps.add(lost.attempts, Arc::clone(&trap));
        Ok(trap)
    }

    /// Drops words for as long as the rest are still lost. As in delta debugging, it tries to drop a long run of words
    /// at once, and halves the run when that fails.
    fn minimal_witnesses<R: ReplyCode>(
        &self,
        lost: Node<R>,
        mut words: Vec<WordId>,
    ) -> Result<Vec<WordId>, OutOfBudget> {
        // The first `needed` words are known to be needed.
        let mut needed = 0;
        let mut run = words.len();
        while needed < words.len() && words.len() > 2 {
            let undecided = words.len() - needed;
            run = run.min(undecided / 2).max(1);
            let without_the_run = [&words[..needed], &words[needed + run..]].concat();
            let candidates = lost.subproblem.indexes_of(&without_the_run);
            match self.feasibility(lost.with_candidates(&candidates))? {
                Feasibility::Lost { .. } => words = without_the_run,
                Feasibility::Won { .. } if run > 1 => run /= 2,
                Feasibility::Won { .. } => {
                    needed += 1;
                    // Few words are needed, so a long run is likely to go again. Halving mends a run that is too long.
                    run = undecided / 4;
                }
            }
        }
        Ok(words)
    }
}
