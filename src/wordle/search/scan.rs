//! Looking one guess ahead: the floor under a position's total, and the guesses worth trying.
//!
//! Only the heaviest candidate of each group can be won with the second guess; the others are duplicates. So where
//! the candidates weigh W and the duplicates D, a guess costs at least 2W + D, less its own weight if it may win.

use super::Search;
use super::cell::{Cell, LANES, Row};
use super::cost;
use super::lexicon::{Feature, Weight, Word};
use super::measure::{Measures, Sample};
use super::memo::{Bounds, FULL, NEVER, Total};
use super::node::{Members, Node};
use super::pool::shortlist;
use crate::search::{Spent, set_bits};

/// Up to this many candidates, they are tried as guesses one by one before any block is scanned.
const FEW: usize = 8;

/// A guess with what one look says about it. The most promising sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    pub score: u64,
    /// Its place in the frame, or in the list that was ranked.
    pub guess: u32,
    pub floor: Total,
}

/// Measures blocks of guesses against one node's candidates.
struct Scanner<'a, C> {
    search: &'a Search<'a, C>,
    node: Node<'a, C>,
    measures: Measures<C>,
    /// The rest is only for replies that are not stored.
    candidates: Vec<Word>,
    weights: Vec<Weight>,
    in_order: Vec<u32>,
    rows: Vec<Row<C>>,
    scratch: Vec<Row<C>>,
}

impl<'a, C: Cell> Scanner<'a, C> {
    fn new(search: &'a Search<'a, C>, node: Node<'a, C>) -> Self {
        let measures = Measures::new(search.thresholds.most_to_compare);
        let (candidates, weights, in_order, rows, scratch) = Default::default();
        Self { search, node, measures, candidates, weights, in_order, rows, scratch }
    }

    /// The legal lanes of a block whose floor may be under `ceiling`. `winners` are its candidates' lanes.
    #[inline]
    fn block<const PAIRS: bool>(
        &mut self,
        block: usize,
        legal: u64,
        winners: u64,
        ceiling: Total,
    ) -> Result<u64, Spent> {
        let Node { frame, members, weight, attempts, .. } = self.node;
        let heaviest_winner = set_bits(winners).next().map_or(0, |lane| frame.weight((block * LANES + lane) as u32));
        let limit = (ceiling + heaviest_winner).checked_sub(2 * weight + 1);
        let Some(limit) = limit.filter(|_| legal != 0) else { return Ok(0) };
        // The last guess but one must tell all the candidates apart, and any other must tell something.
        let most = if attempts == 2 { 0 } else { (weight - frame.weight(members[0])).saturating_sub(1) };
        let limit = limit.min(most) as Weight;
        if let Some(rows) = frame.rows(block) {
            return Ok(legal & self.measures.take::<PAIRS>(Sample { rows, members, weights: &frame.weights }, limit));
        }
        // Frames too large to store are also too large to scan without a look at the budget.
        self.search.meter.charge(std::mem::take(&mut self.measures.units))?;
        let guesses = &frame.guesses[block * LANES..frame.guesses.len().min((block + 1) * LANES)];
        Ok(legal & self.words::<PAIRS>(guesses, limit))
    }

    fn words<const PAIRS: bool>(&mut self, guesses: &[Word], limit: Weight) -> u64 {
        let (lexicon, Node { frame, members, .. }) = (self.search.lexicon, self.node);
        if self.candidates.is_empty() {
            self.candidates = frame.words(members);
            self.weights = members.iter().filter_map(|&member| frame.weights.get(member as usize).copied()).collect();
            self.in_order = (0..members.len() as u32).collect();
        }
        self.rows.clear();
        lexicon.replies(guesses, &self.candidates, &mut self.scratch, &mut self.rows);
        self.measures.units += cost::block_of_replies::<C>(members.len(), lexicon.length());
        self.measures.take::<PAIRS>(Sample { rows: &self.rows, members: &self.in_order, weights: &self.weights }, limit)
    }

    /// The floor of the guess last measured in `lane`, which wins for candidates of weight `winning`.
    #[inline]
    fn floor(&self, lane: usize, winning: Total) -> Total {
        2 * self.node.weight + Total::from(self.measures.duplicates[lane]) - winning
    }

    #[inline]
    fn ranked(&self, lane: usize, guess: u32, winning: Total) -> Ranked {
        let floor = self.floor(lane, winning);
        Ranked { score: floor * (self.node.size() as u64 / 2 + 1) + self.measures.pairs[lane], guess, floor }
    }

    fn finish(self) {
        self.search.meter.count(self.measures.units + cost::SCAN);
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
            None if node.size() > self.thresholds.most_to_scan && node.attempts > 2 => Bounds::at_least(node.ideal()),
            None => self.scan(node)?,
        };
        debug_assert!(node.ideal() <= bounds.floor && bounds.floor <= bounds.best);
        self.meter.count(cost::RECORD);
        self.memo.record(self.key(node), node.size(), FULL, bounds);
        Ok(bounds)
    }

    /// The total, if a candidate that leaves at most pairs is as good as any guess could be.
    fn settle_by_candidates(&self, node: Node<C>) -> Option<Bounds> {
        let frame = node.frame;
        let reply_units = if frame.is_stored() { cost::STORED_REPLY } else { cost::reply(self.lexicon.length()) };
        self.meter.count(node.size() * node.size() * reply_units);
        // A guess that cannot win costs at least this.
        let mut bounds = Bounds::at_least(2 * node.weight);
        for &guess in node.members {
            let mut floor = 2 * node.weight - frame.weight(guess);
            if floor >= bounds.best {
                break;
            }
            let (column, mut replies, mut most_equals) = (frame.column(guess), [C::default(); FEW], 0);
            for (index, &member) in node.members.iter().enumerate() {
                let reply = column(member);
                let equals = replies[..index].iter().fold(0, |equals, &earlier| equals + u32::from(earlier == reply));
                floor += Total::from(equals > 0) * frame.weight(member);
                (replies[index], most_equals) = (reply, most_equals.max(equals));
            }
            bounds.floor = bounds.floor.min(floor);
            if floor < bounds.best && most_equals <= u32::from(node.attempts > 2) {
                (bounds.best, bounds.guess) = (floor, frame.word(guess));
            }
        }
        bounds.is_settled().then_some(bounds)
    }

    fn scan(&self, node: Node<C>) -> Result<Bounds, Spent> {
        let frame = node.frame;
        let demands: Vec<Feature> = self.demands(node).collect();
        let two_lightest = frame.weight_of_all(&node.members[node.size() - 2..]);
        let mut bounds = Bounds::at_least(NEVER);
        let mut scanner = Scanner::new(self, node);
        let mut members = Members(node.members);
        for block in 0..frame.undominated.div_ceil(LANES) {
            if bounds.floor + members.0.first().map_or(0, |&member| frame.weight(member)) <= 2 * node.weight {
                break;
            }
            let winners = members.take_block(block);
            for lane in set_bits(scanner.block::<false>(block, frame.legal(block, &demands), winners, bounds.floor)?) {
                let guess = (block * LANES + lane) as u32;
                let floor = scanner.floor(lane, (winners >> lane & 1) * frame.weight(guess));
                bounds.floor = bounds.floor.min(floor);
                // With at most one duplicate, the groups cost just what the floor assumes.
                if Total::from(scanner.measures.duplicates[lane]) < two_lightest && floor < bounds.best {
                    (bounds.best, bounds.guess) = (floor, frame.word(guess));
                }
            }
        }
        scanner.finish();
        Ok(bounds)
    }

    /// The guesses among each block's `lanes` that make progress and whose floor is under `ceiling`, in no order.
    fn contenders(&self, lanes: &[u64], node: Node<C>, ceiling: Total) -> Result<Vec<Ranked>, Spent> {
        let mut contenders = Vec::new();
        let mut scanner = Scanner::new(self, node);
        let mut members = Members(node.members);
        for (block, &lanes) in lanes.iter().enumerate() {
            let winners = members.take_block(block);
            let ranked = set_bits(scanner.block::<true>(block, lanes, winners, ceiling)?).map(|lane| {
                let guess = (block * LANES + lane) as u32;
                scanner.ranked(lane, guess, (winners >> lane & 1) * node.frame.weight(guess))
            });
            contenders.extend(ranked.filter(|ranked| ranked.floor < ceiling));
        }
        scanner.measures.units += cost::CONTENDER * contenders.len();
        scanner.finish();
        Ok(contenders)
    }

    /// Ranks `words`, best first. Where there are more than `count`, only that many likely ones. The end of the
    /// budget cuts this short, though not before the first block.
    pub(super) fn rank(&self, node: Node<C>, words: &[Word], count: usize) -> Vec<Ranked> {
        let candidates = node.frame.words(node.members);
        let mut scanner = Scanner::new(self, node);
        scanner.measures.units += cost::shortlist(words.len(), self.lexicon.length());
        let mut ranked = Vec::new();
        for places in shortlist(self.lexicon, &candidates, words, count).chunks(LANES) {
            let block: Vec<Word> = places.iter().map(|&at| words[at]).collect();
            scanner.words::<true>(&block, Weight::MAX);
            let winning =
                |word| if candidates.binary_search(&word).is_ok() { self.lexicon.weight(word).into() } else { 0 };
            ranked.extend(
                places.iter().enumerate().map(|(lane, &at)| scanner.ranked(lane, at as u32, winning(words[at]))),
            );
            if self.meter.charge(std::mem::take(&mut scanner.measures.units)).is_err() {
                break;
            }
        }
        scanner.finish();
        ranked.sort_unstable();
        ranked
    }

    /// The [`contenders`](Self::contenders), of which a narrow pass keeps the best `patience` times its width.
    pub(super) fn guesses_to_try(
        &self,
        lanes: &[u64],
        node: Node<C>,
        ceiling: Total,
        patience: usize,
    ) -> Result<Vec<Ranked>, Spent> {
        if self.width == FULL {
            return self.contenders(lanes, node, ceiling);
        }
        let width = usize::from(self.width);
        let is_huge = !node.frame.is_stored() && node.size() > self.thresholds.worth_a_shortlist;
        let mut guesses = if is_huge {
            self.likely_guesses(lanes, node, 2 * LANES * width)
        } else {
            self.contenders(lanes, node, ceiling)?
        };
        if guesses.len() > width * patience {
            guesses.select_nth_unstable(width * patience);
            guesses.truncate(width * patience);
        }
        Ok(guesses)
    }

    /// About `count` likely guesses, for positions too large to measure every guess.
    fn likely_guesses(&self, lanes: &[u64], node: Node<C>, count: usize) -> Vec<Ranked> {
        let frame = node.frame;
        let legal: Vec<u32> = (0..frame.blocks())
            .flat_map(|block| set_bits(lanes[block]).map(move |lane| (block * LANES + lane) as u32))
            .collect();
        let ranked = self.rank(node, &frame.words(&legal), count);
        ranked.into_iter().map(|ranked| Ranked { guess: legal[ranked.guess as usize], ..ranked }).collect()
    }
}
