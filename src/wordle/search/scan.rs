//! Looking one guess ahead: the floor under a position's total, and the guesses worth trying.
//!
//! With n candidates, a guess that leaves d duplicates (n less its groups) costs at least 2n + d, or one less if it
//! may win.

use super::Search;
use super::cell::{Cell, LANES, Row};
use super::frame::block_units;
use super::lexicon::{Feature, Word};
use super::memo::{Bounds, FULL, NEVER, Total};
use super::node::{Members, Node};
use super::pool::shortlist;
use super::tally::Tally;
use crate::search::Spent;
use crate::search::set_bits;

/// Up to this many candidates, they are tried as guesses one by one before any block is scanned.
const FEW: usize = 8;

/// The floor of a larger position is too far below its total to be worth a scan.
const MOST_TO_SCAN: usize = 80;

/// A guess of a frame, with what one look says about it. The most promising sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    score: u64,
    pub guess: u32,
    pub floor: Total,
}

impl Ranked {
    fn new(size: usize, guess: u32, may_win: bool, duplicates: u32, pairs: u32) -> Self {
        let floor = 2 * size as Total + duplicates - Total::from(may_win);
        Self { score: u64::from(floor) * (size as u64 / 2 + 1) + u64::from(pairs), guess, floor }
    }
}

/// Measures blocks of guesses against one node's candidates.
struct Scanner<'a, C> {
    search: &'a Search<'a, C>,
    node: Node<'a, C>,
    tally: Tally<C>,
    /// Only for replies that are not stored.
    candidates: Vec<Word>,
    in_order: Vec<u32>,
    rows: Vec<Row<C>>,
    scratch: Vec<Row<C>>,
}

impl<'a, C: Cell> Scanner<'a, C> {
    fn new(search: &'a Search<'a, C>, node: Node<'a, C>) -> Self {
        Self { search, node, tally: Tally::new(), candidates: vec![], in_order: vec![], rows: vec![], scratch: vec![] }
    }

    #[inline]
    fn block<const PAIRS: bool>(&mut self, block: usize, limit: u32) -> Result<u64, Spent> {
        let frame = self.node.frame;
        if let Some(rows) = frame.rows(block) {
            return Ok(self.tally.measure::<PAIRS>(rows, self.node.members, limit));
        }
        // Frames too large to store are also too large to scan without a look at the budget.
        self.search.meter.charge(std::mem::take(&mut self.tally.units))?;
        Ok(self.words::<PAIRS>(&frame.guesses[block * LANES..frame.guesses.len().min((block + 1) * LANES)], limit))
    }

    fn words<const PAIRS: bool>(&mut self, guesses: &[Word], limit: u32) -> u64 {
        if self.candidates.is_empty() {
            self.candidates = self.node.frame.words(self.node.members);
            self.in_order = (0..self.node.size() as u32).collect();
        }
        self.rows.clear();
        self.search.lexicon.replies(guesses, &self.candidates, &mut self.scratch, &mut self.rows);
        self.tally.units += block_units(self.search.lexicon, self.node.size());
        self.tally.measure::<PAIRS>(&self.rows, &self.in_order, limit)
    }

    fn ranked(&self, lane: usize, guess: u32, may_win: bool) -> Ranked {
        Ranked::new(self.node.size(), guess, may_win, self.tally.duplicates[lane], self.tally.pairs[lane])
    }

    fn finish(self) {
        self.search.meter.count(self.tally.units + 500);
    }
}

impl<C: Cell> Search<'_, C> {
    /// What is known of a position without scanning it, if anything.
    pub(super) fn recall(&self, node: Node<C>) -> Option<Bounds> {
        let first = node.frame.word(node.members[0]);
        match (node.size(), node.attempts) {
            (_, 0) | (2.., 1) => Some(Bounds::at_least(NEVER)),
            (1 | 2, _) => Some(Bounds::exactly(node.ideal(), first)),
            (3, 3..) => self.settle_by_candidates(node),
            _ => self.memo.get(self.key(node), self.width),
        }
    }

    /// What is known of a position, after a scan if nothing was.
    pub(super) fn bounds(&self, node: Node<C>) -> Result<Bounds, Spent> {
        self.recall(node).map_or_else(|| self.survey(node), Ok)
    }

    /// The bounds that one look ahead gives to a position that [`recall`](Self::recall) knows nothing of.
    pub(super) fn survey(&self, node: Node<C>) -> Result<Bounds, Spent> {
        let bounds = match (node.size() <= FEW).then(|| self.settle_by_candidates(node)).flatten() {
            Some(bounds) => bounds,
            None if node.size() > MOST_TO_SCAN && node.attempts > 2 => Bounds::at_least(node.ideal()),
            None => self.scan(node)?,
        };
        self.meter.count(300);
        self.memo.record(self.key(node), node.size(), FULL, bounds);
        Ok(bounds)
    }

    /// A candidate that leaves no duplicate cannot be beaten. Failing that, nor can one that leaves a single pair.
    fn settle_by_candidates(&self, node: Node<C>) -> Option<Bounds> {
        let cell_units = if node.frame.is_stored() { 8 } else { self.lexicon.length() * (self.lexicon.length() + 8) };
        self.meter.count(node.size() * node.size() * cell_units);
        let mut nearly = None;
        for &guess in node.members {
            let column = node.frame.column(guess);
            let mut replies = [C::default(); FEW];
            let mut duplicates = 0;
            for (index, &member) in node.members.iter().enumerate() {
                let reply = column(member);
                duplicates +=
                    u32::from(replies[..index].iter().fold(false, |seen, &earlier| seen | (earlier == reply)));
                replies[index] = reply;
            }
            match duplicates {
                0 => return Some(Bounds::exactly(node.ideal(), node.frame.word(guess))),
                1 if node.attempts > 2 => nearly = nearly.or(Some(guess)),
                _ => {}
            }
        }
        nearly.map(|guess| Bounds::exactly(node.ideal() + 1, node.frame.word(guess)))
    }

    fn scan(&self, node: Node<C>) -> Result<Bounds, Spent> {
        let demands: Vec<Feature> = self.demands(node).collect();
        let base = 2 * node.size() as Total;
        let most_duplicates = if node.attempts == 2 { 0 } else { node.size() as u32 };
        let mut bounds = Bounds::at_least(NEVER);
        let mut scanner = Scanner::new(self, node);
        let mut members = Members(node.members);
        for block in 0..node.frame.undominated.div_ceil(LANES) {
            if bounds.floor + Total::from(!members.0.is_empty()) <= base {
                break;
            }
            let (winners, legal) = (members.take_block(block), node.frame.legal(block, &demands));
            let limit = (bounds.floor + Total::from(winners != 0)).checked_sub(base + 1);
            let Some(limit) = limit.filter(|_| legal != 0) else { continue };
            for lane in set_bits(legal & scanner.block::<false>(block, limit.min(most_duplicates))?) {
                let duplicates = scanner.tally.duplicates[lane];
                let floor = base + duplicates - (winners >> lane & 1) as Total;
                bounds.floor = bounds.floor.min(floor);
                // Groups of one and two cost just what the floor assumes.
                if duplicates <= 1 && floor < bounds.best {
                    (bounds.best, bounds.guess) = (floor, node.frame.guesses[block * LANES + lane]);
                }
            }
        }
        scanner.finish();
        Ok(bounds)
    }

    /// The legal guesses that make progress and whose floor is under `ceiling`, in no order.
    pub(super) fn contenders(&self, node: Node<C>, ceiling: Total) -> Result<Vec<Ranked>, Spent> {
        let demands: Vec<Feature> = self.demands(node).collect();
        let size = node.size() as u32;
        let most_duplicates = if node.attempts == 2 { 0 } else { size.saturating_sub(2) };
        let mut contenders = Vec::new();
        let mut scanner = Scanner::new(self, node);
        let mut members = Members(node.members);
        for block in 0..node.frame.blocks() {
            let (winners, legal) = (members.take_block(block), node.frame.legal(block, &demands));
            let limit = (ceiling + Total::from(winners != 0)).checked_sub(2 * size + 1);
            let Some(limit) = limit.filter(|_| legal != 0) else { continue };
            let within = set_bits(legal & scanner.block::<true>(block, limit.min(most_duplicates))?);
            let ranked =
                within.map(|lane| scanner.ranked(lane, (block * LANES + lane) as u32, winners >> lane & 1 == 1));
            contenders.extend(ranked.filter(|ranked| ranked.floor < ceiling));
        }
        scanner.tally.units += 30 * contenders.len();
        scanner.finish();
        Ok(contenders)
    }

    /// About `count` likely guesses, best first, for positions too large to measure every guess. Never empty.
    pub(super) fn likely_guesses(&self, node: Node<C>, count: usize) -> Vec<Ranked> {
        let (frame, demands): (_, Vec<Feature>) = (node.frame, self.demands(node).collect());
        let legal = (0..frame.blocks())
            .flat_map(|block| set_bits(frame.legal(block, &demands)).map(move |lane| (block * LANES + lane) as u32));
        let guesses = legal.map(|guess| (guess, frame.word(guess)));
        let chosen = shortlist(self.lexicon, &frame.words(node.members), guesses, count);
        let mut scanner = Scanner::new(self, node);
        scanner.tally.units += frame.guesses.len() * 10 * self.lexicon.length();
        let mut ranked = Vec::new();
        for block in chosen.chunks(LANES) {
            scanner.words::<true>(&frame.words(block), u32::MAX);
            ranked.extend(block.iter().enumerate().map(|(lane, &guess)| scanner.ranked(lane, guess, node.has(guess))));
        }
        scanner.finish();
        ranked.sort_unstable();
        ranked
    }
}
