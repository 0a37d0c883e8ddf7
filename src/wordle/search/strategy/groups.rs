//! The least total after one guess, which is a sum over its groups.
//!
//! The sum starts as a cheap lower bound, and rises step by step. Every group gets a cheap bound before any gets a
//! dearer one, since the sum may reach the cutoff at any point. What it still lacks of the cutoff is the slack.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Search;
use super::feasibility::GuessFeasibility;
use crate::search::OutOfBudget;
use crate::wordle::search::cost;
use crate::wordle::search::lower_bounds::scan;
use crate::wordle::search::positions::{INFINITE, Node, Partition, ReplyCode, Total};
use crate::wordle::search::tables::FULL_WIDTH;

/// A group whose total is not known yet.
#[derive(Clone, Copy)]
struct OpenGroup {
    group: usize,
    lower_bound: Total,
}

impl OpenGroup {
    /// Takes a new lower bound if it is higher, and returns the rise.
    fn raise_to(&mut self, lower_bound: Total) -> Total {
        let rise = lower_bound.saturating_sub(self.lower_bound);
        self.lower_bound += rise;
        rise
    }
}

impl Search {
    /// The least total of a position whose next guess is fixed, given the `partition` that the guess makes. A result
    /// below the cutoff is exact. Any other result is only a lower bound.
    pub(super) fn total_after<R: ReplyCode>(
        &self,
        node: Node<R>,
        partition: &Partition,
        cutoff: Total,
    ) -> Result<Total, OutOfBudget> {
        let meter = node.context().meter;
        meter.check()?;
        if node.attempts == partition.guesses_made && !partition.is_all_won() {
            return Ok(INFINITE);
        }

        // 1. Count each group at its known lower bound, or else at its ideal total.
        let mut total = partition.ideal_total(node);
        let mut unknown_groups = Vec::new();
        let mut open_groups = Vec::new();
        for group in 0..partition.group_count() {
            let child = partition.child(node, group);
            meter.count(cost::TABLE_LOOKUP);
            if let Some(bounds) = self.known_bounds(child) {
                total += bounds.lower - child.ideal_total();
                if !bounds.is_exact() {
                    open_groups.push(OpenGroup { group, lower_bound: bounds.lower });
                }
            } else {
                unknown_groups.push(group);
            }
            if total >= cutoff {
                return Ok(total);
            }
        }

        // 2. Without a cutoff only a loss can end the search early, so look for one first.
        let looks_for_a_loss = cutoff == INFINITE;
        if looks_for_a_loss && self.is_lost_after(node, partition)? {
            return Ok(INFINITE);
        }

        // 3. Count each unknown group at its one-ply bound, unless it is too large to scan. Step 2, if it ran, has
        //    already stored that bound.
        for group in unknown_groups {
            let child = partition.child(node, group);
            let bounds = if looks_for_a_loss { self.bounds(child)? } else { self.look_one_ply_ahead(child)? };
            total += bounds.lower - child.ideal_total();
            if total >= cutoff {
                return Ok(total);
            }
            if !bounds.is_exact() {
                open_groups.push(OpenGroup { group, lower_bound: bounds.lower });
            }
        }

        // 4. A group with three attempts may well be lost, so find that out before paying for its total. The smallest
        //    go first, and they have the highest numbers.
        open_groups.sort_unstable_by_key(|open| Reverse(open.group));
        for open in &open_groups {
            let child = partition.child(node, open.group);
            if child.attempts == 3 && self.is_lost(child)? {
                return Ok(INFINITE);
            }
        }

        // 5. Try to reach the cutoff with a small rise in each of several groups.
        if self.is_worth_spreading_slack(node, cutoff) {
            total += self.spread_slack(node, partition, &mut open_groups, cutoff.saturating_sub(total))?;
            if total >= cutoff {
                #[cfg(test)]
                cov_mark::hit!(spread_slack_refutes_a_guess);
                return Ok(total);
            }
        }

        // 6. Solve the groups. Small groups raise the lower bound most for the work spent, so they go first. After a
        //    first guess outside hard mode, measurements favour the opposite order.
        if node.depth == 0 && !node.context().hard {
            open_groups.reverse();
        }
        self.solve_groups(node, partition, &open_groups, total, cutoff)
    }

    /// Whether some group cannot be won in time.
    pub(super) fn is_lost_after<R: ReplyCode>(
        &self,
        node: Node<R>,
        partition: &Partition,
    ) -> Result<bool, OutOfBudget> {
        // At full width, having no cutoff usually means that no narrow pass found a win, so a loss is likely. If the
        // groups have three attempts, the largest is the likeliest to be lost, and its traps make that quick to show.
        if self.beam_width == FULL_WIDTH && partition.group_count() > 0 {
            let largest = partition.child(node, 0);
            if largest.attempts == 3 && self.is_lost(largest)? {
                return Ok(true);
            }
        }
        Ok(matches!(self.feasibility_after(node, partition)?, GuessFeasibility::Lost(_)))
    }

    /// Spreading pays only for a guess that will probably be refuted, in a search that tries many guesses in each group.
    /// Hard mode is quicker without it.
    fn is_worth_spreading_slack<R: ReplyCode>(&self, node: Node<R>, cutoff: Total) -> bool {
        let has_rivals = cutoff < INFINITE && !(self.proves_one_opener && node.depth == 0);
        let is_large = node.size() >= node.context().thresholds.min_size_to_spread_slack;
        self.beam_width == FULL_WIDTH && has_rivals && is_large && !node.context().hard
    }

    /// Raises the lower bounds of `open_groups`, which are smallest first, and returns the sum of the rises. It stops
    /// once that reaches `slack`.
    ///
    /// To raise a group's bound, every guess with a lower one-ply bound has to be refuted. There are few such guesses
    /// for a small rise, and thousands for a large one. So a rise of 10 in each of four groups is far less work than a
    /// rise of 40 in one. Each group is asked for a share of the slack that is in proportion to its weight.
    fn spread_slack<R: ReplyCode>(
        &self,
        node: Node<R>,
        partition: &Partition,
        open_groups: &mut [OpenGroup],
        slack: Total,
    ) -> Result<Total, OutOfBudget> {
        // 1. A share counts from the one-ply bound, so find it even for the groups that are usually too large to scan.
        let mut risen = 0;
        for open in open_groups.iter_mut().rev() {
            let child = partition.child(node, open.group);
            let is_too_large_to_scan = child.size() > node.context().thresholds.max_size_to_scan;
            if is_too_large_to_scan && open.lower_bound == child.ideal_total() && risen < slack {
                let bounds = scan::scan_undominated_guesses(child)?;
                self.remember_scan(child, bounds);
                risen += open.raise_to(bounds.lower);
            }
        }

        // 2. Ask each group for its share, largest first. If one rises by less than its share, the later shares grow.
        let mut weight_left: Total = open_groups.iter().map(|open| partition.child(node, open.group).weight).sum();
        for open in open_groups.iter_mut().rev() {
            if risen >= slack {
                break;
            }
            let child = partition.child(node, open.group);
            let slack_left = slack - risen;
            let fair_share = (slack_left as f64 * child.weight as f64 / weight_left as f64).ceil() as Total;
            let share = fair_share.max(node.context().thresholds.min_share_of_slack).min(slack_left);
            risen += open.raise_to(self.solve_position(child, open.lower_bound + share)?.lower);
            weight_left -= child.weight;
        }
        Ok(risen)
    }

    /// Raises `total`, which counts each open group at its lower bound, by what those groups really cost.
    fn solve_groups<R: ReplyCode>(
        &self,
        node: Node<R>,
        partition: &Partition,
        open_groups: &[OpenGroup],
        total: Total,
        cutoff: Total,
    ) -> Result<Total, OutOfBudget> {
        let total = AtomicU64::new(total);
        let is_worth_threads = node.size() >= node.context().thresholds.min_size_for_threads;
        self.threads.for_each(open_groups.len(), is_worth_threads, |index| {
            if self.proves_one_opener && node.depth == 0 {
                node.context().meter.monitor().report(share_of_work_before(index, open_groups, partition));
            }
            let slack = cutoff.saturating_sub(total.load(Relaxed));
            if slack == 0 {
                return Ok(ControlFlow::Break(()));
            }
            let mut open = open_groups[index];
            let group_cutoff = if cutoff == INFINITE { INFINITE } else { open.lower_bound + slack };
            let rise = open.raise_to(self.solve_position(partition.child(node, open.group), group_cutoff)?.lower);
            // The update never declines, so it cannot fail.
            let _ = total.fetch_update(Relaxed, Relaxed, |total| Some(INFINITE.min(total + rise)));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(total.into_inner())
    }
}

/// A group's work grows about as the square of its size.
fn share_of_work_before(index: usize, open_groups: &[OpenGroup], partition: &Partition) -> f32 {
    let work = |groups: &[OpenGroup]| groups.iter().map(|open| partition.group(open.group).len().pow(2)).sum::<usize>();
    work(&open_groups[..index]) as f32 / work(open_groups) as f32
}
