//! The root of the search. It makes several passes over the first guesses, so that there is a good answer whenever the
//! work stops. Some try many guesses with a narrow beam, and some a few with a wide one. The last tries everything, and
//! only its end is a proof.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::guess_loop::{GuessEvaluator, try_guesses};
use super::leaderboard::Leaderboard;
use super::openers::Openers;
use super::tree::{self, LineOfPlay};
use super::{Search, rescue};
use crate::search::OutOfBudget;
use crate::wordle::search::cost::{BRIEF, QUICK};
use crate::wordle::search::lower_bounds::scan::RatedGuess;
use crate::wordle::search::positions::{GuessIndex, Node, Partition, ReplyCode, Total, WordId};
use crate::wordle::search::tables::{BeamWidth, FULL_WIDTH};
use crate::wordle::search::{Goal, RunnerUpTotals, StrategyFindings};

/// One pass over the first guesses.
#[derive(Clone, Copy)]
struct Pass {
    /// How many first guesses it tries,
    openers: usize,
    /// and how many more for each further place of a long ranking.
    openers_per_place: usize,
    /// How many guesses it tries in each later position.
    beam_width: BeamWidth,
}

const PASSES: [Pass; 6] = [
    Pass { openers: 1, openers_per_place: 0, beam_width: 1 },
    Pass { openers: 12, openers_per_place: 3, beam_width: 2 },
    Pass { openers: 2, openers_per_place: 0, beam_width: 32 },
    Pass { openers: 12, openers_per_place: 1, beam_width: 8 },
    Pass { openers: 40, openers_per_place: 1, beam_width: 24 },
    Pass { openers: usize::MAX, openers_per_place: 0, beam_width: FULL_WIDTH },
];

/// The passes are sized for a ranking of this many places.
const USUAL_PLACES: usize = 4;

/// On the way to the proof of a fixed opening, no wider beam than this is used to look for a first strategy.
const MAX_BEAM_BEFORE_A_PROOF: BeamWidth = 8;

/// The work that may go into shortening the worst case of the best strategy.
const SHORTENING_BUDGET: u64 = BRIEF / 2;

/// Ample for reading out a strategy that is known.
const READING_OUT_BUDGET: u64 = 3 * QUICK;

impl Pass {
    fn is_proof(self) -> bool {
        self.beam_width == FULL_WIDTH
    }

    fn openers_for(self, places: usize) -> usize {
        self.openers.saturating_add(places.saturating_sub(USUAL_PLACES).saturating_mul(self.openers_per_place))
    }
}

/// Finds what `goal` asks for. `spellings` are the lexicon's words, for reporting the leader as the search goes.
pub fn solve<R: ReplyCode>(search: &mut Search, node: Node<R>, goal: Goal, spellings: &[&str]) -> StrategyFindings {
    let openers = Openers::affordable(node, goal);
    let mut root = Root { node, goal, spellings, openers, leaderboard: Mutex::new(Leaderboard::new(goal.places)) };
    let proven = root.run_passes(search);
    if goal.insists_on_a_strategy && !proven && !root.has_strategy() {
        root.rescue(search);
    }
    root.into_findings(search, proven)
}

/// The first guesses, and how they have done so far.
struct Root<'a, R> {
    node: Node<'a, R>,
    goal: Goal<'a>,
    spellings: &'a [&'a str],
    openers: Openers,
    leaderboard: Mutex<Leaderboard>,
}

impl<R: ReplyCode> Root<'_, R> {
    fn leaderboard(&self) -> MutexGuard<'_, Leaderboard> {
        self.leaderboard.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn has_strategy(&self) -> bool {
        !self.leaderboard().ranking.is_empty()
    }

    fn is_satisfied(&self) -> bool {
        self.goal.takes_any_strategy && self.has_strategy()
    }

    /// Returns whether the result is proven.
    fn run_passes(&mut self, search: &mut Search) -> bool {
        for pass in PASSES {
            if self.is_satisfied() {
                return false;
            }
            if self.can_skip(pass) {
                continue;
            }
            search.start_pass(pass.beam_width);
            if pass.is_proof() {
                self.prepare_the_proof(search);
            }
            if self.run_pass(search, pass).is_err() {
                return false;
            }
        }
        self.openers.is_complete && !self.is_satisfied()
    }

    fn rescue(&self, search: &mut Search) {
        let Some(opener) = rescue::winning_opener(search, self.node, &self.openers.list) else { return };
        // The narrowest beam only reads that strategy out, and mends what is quick to mend.
        search.start_pass(1);
        self.node.context().meter.top_up(READING_OUT_BUDGET);
        _ = OpenerEvaluator { search, root: self }.try_guess(self.as_guess(opener));
    }

    /// A fixed opening that will be proven anyway needs only some strategy to fall back on, in case it is interrupted.
    fn can_skip(&self, pass: Pass) -> bool {
        let will_be_proven = !self.node.context().meter.is_limited();
        if pass.is_proof() || !self.goal.has_fixed_opening() || !will_be_proven {
            return false;
        }
        self.has_strategy() || pass.beam_width > MAX_BEAM_BEFORE_A_PROOF
    }

    fn prepare_the_proof(&mut self, search: &mut Search) {
        // Runners-up that nobody asked for can cost many times the proof of the best guess.
        let is_large = self.node.size() > self.node.context().thresholds.max_size_to_prove_runners_up;
        if is_large && !self.goal.ranks_every_guess {
            self.leaderboard().contest_only_first_place();
        }
        self.openers.complete(self.node, self.goal);
        search.proves_one_opener = self.openers.list.len() == 1;
    }

    /// Tries the openers that are on the leaderboard, and then the others in order.
    fn run_pass(&self, search: &Search, pass: Pass) -> Result<(), OutOfBudget> {
        let leaders: Vec<usize> = self.leaderboard().ranking.iter().map(|ranked| ranked.opener).collect();
        let others = (0..self.openers.list.len()).filter(|opener| !leaders.contains(opener));
        let mut in_order = leaders.iter().copied().chain(others).map(|opener| self.as_guess(opener));
        let evaluator = OpenerEvaluator { search, root: self };
        let mut count = pass.openers_for(self.goal.places);
        loop {
            let chosen: Vec<RatedGuess> = in_order.by_ref().take(count).collect();
            if chosen.is_empty() {
                return Ok(());
            }
            try_guesses(search, self.node, chosen, &evaluator)?;
            // Where some openers have no strategy, a ranking goes on down the list until its places are filled.
            let fills_a_ranking = self.goal.ranks_every_guess && self.has_strategy() && pass.openers_per_place > 0;
            count = if fills_a_ranking { self.goal.places.saturating_sub(self.leaderboard().ranking.len()) } else { 0 };
        }
    }

    fn as_guess(&self, opener: usize) -> RatedGuess {
        RatedGuess { rating: 0, guess: opener as u32, lower_bound: self.openers.list[opener].lower_bound }
    }

    fn mean(&self, total: Total) -> f64 {
        total as f64 / self.node.weight as f64
    }

    /// The word by which an opener is reported.
    fn name_of(&self, opener: usize) -> WordId {
        let opener = &self.openers.list[opener];
        if self.goal.extends_opening { opener.chosen_word() } else { opener.words[0] }
    }

    fn into_findings(self, search: &Search, proven: bool) -> StrategyFindings {
        let mut ranking = std::mem::take(&mut self.leaderboard().ranking).into_iter();
        let Some(best) = ranking.next() else {
            let most_promising = self.name_of(0);
            return StrategyFindings {
                guess: most_promising,
                lines: Vec::new(),
                expected: None,
                runners_up: Vec::new(),
                proven,
            };
        };
        let mut lines = best.lines;
        if self.goal.wants_short_worst_case {
            self.shorten_worst_case(search, &self.openers.list[best.opener].words, &mut lines);
        }
        let runners_up = ranking.map(|ranked| RunnerUpTotals {
            guess: self.name_of(ranked.opener),
            total: ranked.unweighted_total,
            expected: self.mean(ranked.total),
        });
        StrategyFindings {
            guess: self.name_of(best.opener),
            expected: Some(self.mean(tree::total_of(&lines, &self.node.context().lexicon))),
            lines,
            runners_up: runners_up.collect(),
            proven,
        }
    }

    fn shorten_worst_case(&self, search: &Search, opening: &[WordId], lines: &mut Vec<LineOfPlay>) {
        let meter = self.node.context().meter;
        // This step gets exactly its own budget, however much or little the search left.
        meter.top_up(SHORTENING_BUDGET);
        meter.lend(SHORTENING_BUDGET, |_| {
            while let Ok(Some(shorter)) = tree::with_shorter_worst_case(search, self.node, opening, lines) {
                *lines = shorter;
            }
        });
    }
}

/// Evaluates openers, which go by their place in the root's list.
struct OpenerEvaluator<'a, R> {
    search: &'a Search,
    root: &'a Root<'a, R>,
}

impl<R: ReplyCode> GuessEvaluator for OpenerEvaluator<'_, R> {
    fn cutoff(&self) -> Total {
        if self.root.is_satisfied() { 0 } else { self.root.leaderboard().highest_cutoff() }
    }

    fn index_in_subproblem(&self, opener: u32) -> Option<GuessIndex> {
        self.root.openers.list[opener as usize].index
    }

    fn partition(&self, opener: u32) -> Partition {
        let opener = &self.root.openers.list[opener as usize];
        match opener.index {
            Some(index) => Partition::by_guess(self.root.node, index),
            None => Partition::by_words(self.root.node, &opener.words),
        }
    }

    fn try_guess(&self, rated: RatedGuess) -> Result<(), OutOfBudget> {
        let Self { search, root } = *self;
        let opener = rated.guess as usize;
        let cutoff = root.leaderboard().cutoff_for(opener);
        if root.is_satisfied() || rated.lower_bound >= cutoff {
            return Ok(());
        }
        if search.total_after(root.node, &self.partition(rated.guess), cutoff)? >= cutoff {
            return Ok(());
        }
        // The strategy is read out at once, before the table can evict much of it.
        let Some(lines) = tree::strategy_after(search, root.node, &root.openers.list[opener].words)? else {
            // A narrow pass may drop an opener, but a proof may not, so it ends unproven as if its budget had.
            return if search.beam_width == FULL_WIDTH { Err(OutOfBudget) } else { Ok(()) };
        };
        let context = root.node.context();
        let mut leaderboard = root.leaderboard();
        leaderboard.submit(opener, tree::total_of(&lines, &context.lexicon), lines);
        let best = &leaderboard.ranking[0];
        context
            .meter
            .monitor()
            .report_leader(root.spellings[root.name_of(best.opener) as usize], root.mean(best.total));
        Ok(())
    }

    fn report_progress(&self, share: f32, guesses_left: usize) {
        if self.search.beam_width == FULL_WIDTH && !self.search.proves_one_opener {
            let monitor = self.root.node.context().meter.monitor();
            monitor.report(share);
            monitor.report_guesses_left(guesses_left);
        }
    }
}
