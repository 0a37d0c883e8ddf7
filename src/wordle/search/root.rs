//! The first guess of a search: ever wider passes, so that there is a good answer whenever the work stops.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::cell::Cell;
use super::lexicon::Word;
use super::memo::{FULL, NEVER, Total, Width};
use super::node::Node;
use super::scan::Ranked;
use super::tree::{Line, total_of};
use super::{BRIEF, Goal, Outcome, Search};
use crate::search::Spent;

const ALL: usize = usize::MAX;

/// How many first guesses each pass tries, and how many guesses in each later position.
const PASSES: [(usize, Width); 6] = [(1, 1), (12, 2), (2, 32), (12, 8), (40, 24), (ALL, FULL)];

/// The best first guesses so far.
struct Standings {
    /// Total, rank and word, best first.
    leaders: Vec<(Total, usize, Word)>,
    places: usize,
    /// The strategy of the leader.
    lines: Vec<Line>,
}

impl Standings {
    /// The total that a guess must stay under to change anything. Ties go by rank, whichever thread comes first.
    fn ceiling(&self, rank: usize) -> Total {
        match (self.leaders.iter().find(|leader| leader.1 == rank), self.leaders.get(self.places - 1)) {
            (Some(&(own, ..)), _) => own,
            (None, Some(&(last, last_rank, _))) => last + Total::from(rank < last_rank),
            (None, None) => NEVER,
        }
    }

    fn would_lead(&self, total: Total, rank: usize) -> bool {
        self.leaders.first().is_none_or(|leader| (total, rank) < (leader.0, leader.1))
    }

    fn enter(&mut self, total: Total, rank: usize, word: Word) {
        self.leaders.retain(|leader| leader.1 != rank);
        self.leaders.push((total, rank, word));
        self.leaders.sort_unstable();
        self.leaders.truncate(self.places);
    }
}

fn lock(standings: &Mutex<Standings>) -> MutexGuard<'_, Standings> {
    standings.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A guess that the search may start with.
#[derive(Clone, Copy)]
struct Opener {
    word: Word,
    /// Its index in the frame, if it has one.
    index: Option<u32>,
    floor: Total,
}

impl<C: Cell> Search<'_, C> {
    pub(super) fn solve(&mut self, node: Node<C>, goal: Goal) -> Outcome {
        let (mut openers, mut is_complete) = match goal.first {
            Some(word) => (vec![Opener { word, index: None, floor: 0 }], true),
            None => self.openers(node),
        };
        let standings = Mutex::new(Standings { leaders: Vec::new(), places: goal.places, lines: Vec::new() });
        let mut proven = false;
        for (count, width) in PASSES {
            // On the way to a proof, a fixed first guess needs only some strategy to fall back on.
            let is_needless = width != FULL && (width > 8 || !lock(&standings).lines.is_empty());
            if is_needless && goal.first.is_some() && !self.meter.is_limited() {
                continue;
            }
            self.width = width;
            self.reports_groups = width == FULL && openers.len() == 1;
            if count == ALL && !is_complete {
                let Ok(all) = self.contenders(node, NEVER) else { break };
                let shortlisted: HashSet<Word> = openers.iter().map(|opener| opener.word).collect();
                openers.extend(openers_of(node, all).into_iter().filter(|opener| !shortlisted.contains(&opener.word)));
                is_complete = true;
            }
            if self.pass(node, &openers, count, &standings).is_err() {
                break;
            }
            proven = count == ALL;
        }
        let Standings { leaders, mut lines, .. } = standings.into_inner().unwrap_or_else(PoisonError::into_inner);
        if goal.wants_tree && !lines.is_empty() {
            self.meter.top_up(BRIEF / 2);
            self.meter.lend(BRIEF / 2, |_| {
                while let Ok(shallower) = self.shallower(node, &lines) {
                    lines = shallower;
                }
            });
        }
        Outcome {
            guess: leaders.first().map_or(openers[0].word, |leader| leader.2),
            runners_up: leaders.iter().skip(1).map(|&(total, _, word)| (word, total)).collect(),
            lines,
            proven,
        }
    }

    /// The first guesses, most promising first and never none, and whether they are all that could matter.
    fn openers(&self, node: Node<C>) -> (Vec<Opener>, bool) {
        if node.size() == 1 || node.attempts == 1 {
            return (vec![Opener { word: node.frame.word(0), index: Some(0), floor: 0 }], true);
        }
        // Ranked as if there were time, so that a hopeless position still has a favourite.
        let unhurried = Node { attempts: u32::MAX, ..node };
        let affordable = self.meter.share(12 * size_of::<C>().pow(2));
        let affordable = affordable.min(100_000_000) as usize / node.size();
        let all = (node.frame.guesses.len() <= affordable).then(|| self.contenders(unhurried, NEVER).ok()).flatten();
        match all {
            Some(all) => (openers_of(node, all), true),
            None => (openers_of(node, self.likely_guesses(node, affordable.clamp(16, 2048))), false),
        }
    }

    /// Tries `count` openers: the leaders so far, then the others by rank.
    fn pass(&self, node: Node<C>, openers: &[Opener], count: usize, standings: &Mutex<Standings>) -> Result<(), Spent> {
        let leaders: Vec<usize> = lock(standings).leaders.iter().map(|leader| leader.1).collect();
        let others = (0..openers.len()).filter(|rank| !leaders.contains(rank));
        let ranks: Vec<usize> = leaders.iter().copied().chain(others).take(count).collect();
        let try_opener = |turn: usize| {
            let rank = ranks[turn];
            let (opener, ceiling) = (openers[rank], lock(standings).ceiling(rank));
            if self.width == FULL {
                self.meter.monitor().report(turn as f32 / ranks.len() as f32);
            }
            if opener.floor >= ceiling {
                return Ok(true);
            }
            let split = opener.index.map_or_else(|| self.split_by_word(node, opener.word), |at| self.split(node, at));
            let total = self.total_after(node, &split, ceiling)?;
            if total >= ceiling {
                return Ok(true);
            }
            let would_lead = lock(standings).would_lead(total, rank);
            let lines = would_lead.then(|| self.lines_after(node, opener.word)).transpose()?;
            let total = lines.as_deref().map_or(total, total_of);
            let mut standings = lock(standings);
            if total >= standings.ceiling(rank) {
                return Ok(true);
            }
            if let Some(lines) = lines.filter(|_| standings.would_lead(total, rank)) {
                standings.lines = lines;
            }
            standings.enter(total, rank, opener.word);
            Ok(true)
        };
        // The first few set the ceiling for the rest.
        let ahead = lock(standings).places.min(ranks.len());
        self.crew.for_each(ahead, false, try_opener)?;
        self.crew.for_each(ranks.len() - ahead, node.size() >= 20, |index| try_opener(ahead + index))
    }
}

fn openers_of<C: Cell>(node: Node<C>, mut ranked: Vec<Ranked>) -> Vec<Opener> {
    if node.attempts == 2 {
        // Each group is one secret that the last guess can still find.
        ranked.sort_unstable_by_key(|&ranked| (ranked.floor + Total::from(node.has(ranked.guess)), ranked));
    } else {
        ranked.sort_unstable();
    }
    let opener =
        |ranked: Ranked| Opener { word: node.frame.word(ranked.guess), index: Some(ranked.guess), floor: ranked.floor };
    ranked.into_iter().map(opener).collect()
}
