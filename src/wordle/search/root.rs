//! The first guess of a search: ever wider passes, so that there is a good answer whenever the work stops.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::cell::Cell;
use super::cost::BRIEF;
use super::lexicon::Word;
use super::memo::{FULL, Total, Width};
use super::node::Node;
use super::scan::Ranked;
use super::split::Split;
use super::standings::{Leader, Standings};
use super::traps::Traps;
use super::trial::Judge;
use super::{Findings, Goal, Search};
use crate::search::Spent;

const ALL: usize = usize::MAX;

/// How many first guesses each pass tries, and how many guesses in each later position.
const PASSES: [(usize, Width); 6] = [(1, 1), (12, 2), (2, 32), (12, 8), (40, 24), (ALL, FULL)];

/// The most replies that are measured before there is any strategy, and the budget for each.
const REPLIES_TO_RANK: (u64, usize) = (100_000_000, 12);

/// The fewest and the most first guesses that are measured where all cannot be.
const SHORTLIST: (usize, usize) = (16, 2048);

/// A way to start: one guess, or the words of a fixed opening.
pub(super) struct Opener {
    words: Vec<Word>,
    /// The place of its only word in the frame, if it has one.
    index: Option<u32>,
    floor: Total,
}

/// The first guesses, and how they have done so far.
struct Contest<'a, C> {
    node: Node<'a, C>,
    goal: Goal<'a>,
    /// Most promising first, and never none.
    openers: Vec<Opener>,
    standings: Mutex<Standings>,
}

impl<C> Contest<'_, C> {
    fn standings(&self) -> MutexGuard<'_, Standings> {
        self.standings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<C: Cell> Search<'_, C> {
    pub(super) fn solve(&mut self, node: Node<C>, goal: Goal) -> Findings {
        // 1. Rank the first guesses, or as many as the budget allows.
        let affordable = self.meter.share(REPLIES_TO_RANK.1 * size_of::<C>().pow(2)).min(REPLIES_TO_RANK.0);
        let (openers, mut is_complete) = self.openers(node, goal, affordable as usize / node.size());
        let standings = Mutex::new(Standings { leaders: Vec::new(), places: goal.places, open_places: goal.places });
        let mut contest = Contest { node, goal, openers, standings };

        // 2. Try more and more of them, more and more thoroughly. Only the end of the last pass is a proof.
        let mut proven = false;
        for (count, width) in PASSES {
            let has_strategy = !contest.standings().leaders.is_empty();
            if has_strategy && goal.takes_any {
                break;
            }
            // On the way to a proof, a fixed opening needs only some strategy to fall back on.
            if width != FULL && (width > 8 || has_strategy) && !goal.opening.is_empty() && !self.meter.is_limited() {
                continue;
            }
            // Runners-up that nobody asked for can cost many times the proof of the best.
            if width == FULL && !goal.ranks_all && node.size() > self.thresholds.most_to_rank {
                contest.standings().open_places = 1;
            }
            self.width = width;
            self.traps = Traps::default();
            self.reports_groups = width == FULL && contest.openers.len() == 1;
            if count == ALL && !is_complete {
                let tried: HashSet<Word> = contest.openers.iter().map(|opener| opener.words[0]).collect();
                let all;
                (all, is_complete) = self.openers(node, goal, ALL);
                contest.openers.extend(all.into_iter().filter(|opener| !tried.contains(&opener.words[0])));
            }
            let count = if count > 2 { count.saturating_add(goal.places.saturating_sub(4)) } else { count };
            if self.pass(&contest, count).is_err() {
                break;
            }
            proven = width == FULL && is_complete;
        }

        // 3. Shorten the worst case of the winner, where that is cheap.
        let mut leaders = std::mem::take(&mut contest.standings().leaders);
        let opening = &contest.openers[leaders.first().map_or(0, |leader| leader.rank)].words;
        let mut lines = leaders.first_mut().map(|leader| std::mem::take(&mut leader.lines)).unwrap_or_default();
        if goal.wants_short_tree && !lines.is_empty() {
            self.meter.top_up(BRIEF / 2);
            self.meter.lend(BRIEF / 2, |_| {
                while let Ok(shallower) = self.shallower(node, opening, &lines) {
                    lines = shallower;
                }
            });
        }
        let runner_up = |leader: &Leader| {
            (contest.openers[leader.rank].words[0], leader.guesses, leader.total as f64 / node.weight as f64)
        };
        let expected = (!lines.is_empty()).then(|| self.total_of(&lines) as f64 / node.weight as f64);
        Findings {
            guess: opening[0],
            expected,
            runners_up: leaders.iter().skip(1).map(runner_up).collect(),
            lines,
            proven,
        }
    }

    /// The first guesses, and whether they are all that could matter. About `affordable` of them may be measured.
    fn openers(&self, node: Node<C>, goal: Goal, affordable: usize) -> (Vec<Opener>, bool) {
        let frame = node.frame;
        let only = |words: &[Word]| (vec![Opener { words: words.to_vec(), index: None, floor: 0 }], true);
        if !goal.opening.is_empty() {
            return only(&goal.opening[..goal.opening.len().min(node.attempts as usize)]);
        }
        if node.attempts == 1 || node.size() == 1 && !goal.ranks_all {
            return only(&[frame.word(0)]);
        }
        let words = goal.among.unwrap_or(&frame.guesses);
        let count = if words.len() <= affordable { ALL } else { affordable.clamp(SHORTLIST.0, SHORTLIST.1) };
        let mut ranked = self.rank(node, words, count);
        let is_complete = ranked.len() == words.len();
        let tells_nothing = node.weight + node.ideal();
        if !goal.ranks_all {
            ranked.retain(|ranked| ranked.floor < tells_nothing);
        }
        if ranked.is_empty() {
            return if goal.among.is_some() {
                self.openers(node, Goal { among: None, ..goal }, affordable)
            } else {
                (only(&[frame.word(0)]).0, false)
            };
        }
        if node.attempts == 2 {
            // The heaviest of each group is a secret that the last guess can still find.
            let winning = |word| if (word as usize) < node.size() { frame.weight(word) } else { 0 };
            ranked.sort_by_key(|ranked| ranked.floor + winning(words[ranked.guess as usize]));
        }
        let mut indexes = vec![None; self.words.len()];
        (0..).zip(&frame.guesses).for_each(|(index, &word)| indexes[word as usize] = Some(index));
        let openers = ranked.iter().map(|ranked| {
            let word = words[ranked.guess as usize];
            Opener { words: vec![word], index: indexes[word as usize], floor: ranked.floor }
        });
        (openers.collect(), is_complete)
    }

    /// Tries `count` openers: the leaders so far, then the others by rank.
    fn pass(&self, contest: &Contest<C>, count: usize) -> Result<(), Spent> {
        let leaders: Vec<usize> = contest.standings().leaders.iter().map(|leader| leader.rank).collect();
        let others = (0..contest.openers.len()).filter(|rank| !leaders.contains(rank));
        let ranked = |rank: usize| Ranked { score: 0, guess: rank as u32, floor: contest.openers[rank].floor };
        let guesses = leaders.iter().copied().chain(others).take(count).map(ranked).collect();
        self.try_in_turn(contest.node, guesses, &Pass { search: self, contest })
    }
}

/// Judges openers, which go by their rank.
struct Pass<'a, C> {
    search: &'a Search<'a, C>,
    contest: &'a Contest<'a, C>,
}

impl<C: Cell> Judge for Pass<'_, C> {
    fn ceiling(&self) -> Total {
        let standings = self.contest.standings();
        if self.contest.goal.takes_any && !standings.leaders.is_empty() { 0 } else { standings.highest_ceiling() }
    }

    fn index(&self, rank: u32) -> Option<u32> {
        self.contest.openers[rank as usize].index
    }

    fn split(&self, rank: u32) -> Split {
        let (node, opener) = (self.contest.node, &self.contest.openers[rank as usize]);
        opener.index.map_or_else(|| self.search.split_by_words(node, &opener.words), |at| self.search.split(node, at))
    }

    fn try_guess(&self, Ranked { guess, floor, .. }: Ranked) -> Result<(), Spent> {
        let (Self { search, contest }, rank, node) = (self, guess as usize, self.contest.node);
        let ceiling = if self.ceiling() == 0 { 0 } else { contest.standings().ceiling(rank) };
        if floor < ceiling && search.total_after(node, &self.split(guess), ceiling)? < ceiling {
            let lines = search.lines_after(node, &contest.openers[rank].words)?;
            let mut standings = contest.standings();
            standings.enter(rank, search.total_of(&lines), lines);
            let leader = &standings.leaders[0];
            let word = search.words[contest.openers[leader.rank].words[0] as usize];
            search.meter.monitor().report_leader(word, leader.total as f64 / node.weight as f64);
        }
        Ok(())
    }

    fn report(&self, progress: f32) {
        if self.search.width == FULL {
            self.search.meter.monitor().report(progress);
        }
    }
}
