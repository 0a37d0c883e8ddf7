//! Scanning the guesses of one position: its one-ply bound, and the guesses that are worth trying.

use super::duplicates::{BlockReplies, DuplicateCounter};
use super::shortlist::shortlist;
use crate::search::{OutOfBudget, set_bits};
use crate::wordle::search::cost;
use crate::wordle::search::positions::{
    CandidateLanes, Feature, GuessIndex, GuessSet, INFINITE, LANES, Node, ReplyCode, ReplyRow, Total, Weight, WordId,
};
use crate::wordle::search::tables::{BeamWidth, Bounds, FULL_WIDTH};

/// Up to this many candidates, they are tried as guesses one by one before any block is scanned.
const FEW_CANDIDATES: usize = 8;

/// A guess, with what one ply says about it. The most promising sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RatedGuess {
    /// A heuristic that only orders the guesses. Lower is better.
    pub rating: u64,
    /// Its index in the subproblem, or its place in the list that was rated.
    pub guess: u32,
    /// No strategy that starts with this guess has a lower total.
    pub lower_bound: Total,
}

/// The bounds of a position that can be had without recursion. They hold at any beam width.
pub fn one_ply_bounds<R: ReplyCode>(node: Node<R>) -> Result<Bounds, OutOfBudget> {
    if node.size() <= FEW_CANDIDATES
        && let Some(exact) = solve_by_guessing_a_candidate(node)
    {
        return Ok(exact);
    }
    // With two attempts the scan decides the position, so then it is always worth its time.
    if node.size() > node.context().thresholds.max_size_to_scan && node.attempts > 2 {
        return Ok(Bounds::at_least(node.ideal_total()));
    }
    scan_undominated_guesses(node)
}

/// The exact total of a position of [`FEW_CANDIDATES`] at most, if guessing one of them is as good as any guess can be.
pub fn solve_by_guessing_a_candidate<R: ReplyCode>(node: Node<R>) -> Option<Bounds> {
    let subproblem = node.subproblem;
    let work_per_reply = if subproblem.has_reply_table() {
        cost::READING_A_REPLY
    } else {
        cost::computing_a_reply(node.context().lexicon.word_length())
    };
    node.context().meter.count(node.size() * node.size() * work_per_reply);

    // A group of two costs just what the one-ply bound assumes, provided that two more attempts remain for it.
    let largest_exact_group = if node.attempts > 2 { 2 } else { 1 };
    // A guess that is no candidate takes at least two guesses for every secret.
    let mut bounds = Bounds::at_least(2 * node.weight);
    for &guess in node.candidates {
        let mut guess_bound = 2 * node.weight - subproblem.weight(guess);
        if guess_bound >= bounds.upper {
            // The other candidates are lighter, so they can only be worse.
            break;
        }
        let reply_of = subproblem.replies_to(guess);
        let mut replies = [R::default(); FEW_CANDIDATES];
        let mut largest_group = 1;
        for (place, &candidate) in node.candidates.iter().enumerate() {
            let reply = reply_of(candidate);
            let earlier_equals: u32 = replies[..place].iter().map(|&earlier| u32::from(earlier == reply)).sum();
            replies[place] = reply;
            guess_bound += Total::from(earlier_equals > 0) * subproblem.weight(candidate);
            largest_group = largest_group.max(earlier_equals + 1);
        }
        bounds.lower = bounds.lower.min(guess_bound);
        if guess_bound < bounds.upper && largest_group <= largest_exact_group {
            bounds.upper = guess_bound;
            bounds.best_guess = subproblem.word(guess);
        }
    }
    bounds.is_exact().then_some(bounds)
}

/// The least one-ply bound of any legal guess, however large the position. A dominated guess cannot have a lower one,
/// even in hard mode.
pub fn scan_undominated_guesses<R: ReplyCode>(node: Node<R>) -> Result<Bounds, OutOfBudget> {
    let subproblem = node.subproblem;
    let demands: Vec<Feature> = node.demands().collect();
    let two_lightest = subproblem.weight_of_all(&node.candidates[node.size() - 2..]);
    let mut bounds = Bounds::at_least(INFINITE);
    let mut scanner = Scanner::new(node);
    let mut candidate_lanes = CandidateLanes::new(node.candidates);
    for block in 0..subproblem.undominated.div_ceil(LANES) {
        let heaviest_ahead = candidate_lanes.heaviest_remaining().map_or(0, |candidate| subproblem.weight(candidate));
        let best_case_ahead = 2 * node.weight - heaviest_ahead;
        if bounds.lower <= best_case_ahead {
            break;
        }
        let lanes = Lanes {
            block,
            wanted: subproblem.lanes_with(block, &demands),
            candidates: candidate_lanes.next_block(block),
        };
        for lane in set_bits(scanner.scan_block::<false>(lanes, bounds.lower)?) {
            let guess_bound = scanner.lower_bound(lane, lanes.winning_weight(node, lane));
            bounds.lower = bounds.lower.min(guess_bound);
            // Duplicates that weigh less than the two lightest words are one word at most.
            // With one duplicate at most, no group is larger than a pair, and the bound is what the guess really costs.
            let is_exact = Total::from(scanner.counter.duplicates[lane]) < two_lightest;
            if is_exact && guess_bound < bounds.upper {
                bounds.upper = guess_bound;
                bounds.best_guess = subproblem.word(lanes.guess(lane));
            }
        }
    }
    scanner.finish();
    Ok(bounds)
}

/// The guesses of `among` that make progress and may cost less than `cutoff`, in no order. A narrow beam keeps only the
/// most promising: its width, times `beam_factor`.
pub fn guesses_to_try<R: ReplyCode>(
    node: Node<R>,
    among: &GuessSet,
    cutoff: Total,
    beam_width: BeamWidth,
    beam_factor: usize,
) -> Result<Vec<RatedGuess>, OutOfBudget> {
    if beam_width == FULL_WIDTH {
        return rate_guesses_below(node, among, cutoff);
    }
    let beam_width = usize::from(beam_width);
    let is_too_slow_to_scan =
        !node.subproblem.has_reply_table() && node.size() > node.context().thresholds.max_size_without_shortlist;
    let mut guesses = if is_too_slow_to_scan {
        rate_likely_guesses(node, among, 2 * LANES * beam_width)
    } else {
        rate_guesses_below(node, among, cutoff)?
    };
    let kept = beam_width * beam_factor;
    if guesses.len() > kept {
        guesses.select_nth_unstable(kept);
        guesses.truncate(kept);
    }
    Ok(guesses)
}

/// All the guesses of `among` that make progress and may cost less than `cutoff`, in no order.
pub fn rate_guesses_below<R: ReplyCode>(
    node: Node<R>,
    among: &GuessSet,
    cutoff: Total,
) -> Result<Vec<RatedGuess>, OutOfBudget> {
    let mut guesses = Vec::new();
    let mut scanner = Scanner::new(node);
    let mut candidate_lanes = CandidateLanes::new(node.candidates);
    for (block, &wanted) in among.lanes.iter().enumerate() {
        let lanes = Lanes { block, wanted, candidates: candidate_lanes.next_block(block) };
        for lane in set_bits(scanner.scan_block::<true>(lanes, cutoff)?) {
            let rated = scanner.rate(lane, lanes.guess(lane), lanes.winning_weight(node, lane));
            if rated.lower_bound < cutoff {
                guesses.push(rated);
            }
        }
    }
    scanner.counter.work += cost::LISTING_A_GUESS * guesses.len();
    scanner.finish();
    Ok(guesses)
}

fn rate_likely_guesses<R: ReplyCode>(node: Node<R>, among: &GuessSet, count: usize) -> Vec<RatedGuess> {
    let indexes: Vec<GuessIndex> = among.iter().collect();
    let mut guesses = rate_words(node, &node.subproblem.words(&indexes), count);
    for rated in &mut guesses {
        rated.guess = indexes[rated.guess as usize];
    }
    guesses
}

/// Rates `words`, which need not be in the subproblem, and returns them best first, each by its place in `words`.
///
/// Where there are more than `count`, only a shortlist of that many is rated. The end of the budget cuts the list
/// short too, though never before its first block.
pub fn rate_words<R: ReplyCode>(node: Node<R>, words: &[WordId], count: usize) -> Vec<RatedGuess> {
    let lexicon = &node.context().lexicon;
    let candidates = node.candidate_words();
    let mut scanner = Scanner::new(node);
    scanner.counter.work += cost::shortlisting(words.len(), lexicon.word_length());
    let mut rated = Vec::new();
    for places in shortlist(lexicon, &candidates, words, count).chunks(LANES) {
        let block: Vec<WordId> = places.iter().map(|&place| words[place]).collect();
        scanner.scan_words::<true>(&block, Weight::MAX);
        for (lane, (&place, &word)) in places.iter().zip(&block).enumerate() {
            let is_candidate = candidates.binary_search(&word).is_ok();
            let winning_weight = if is_candidate { lexicon.weight(word).into() } else { 0 };
            rated.push(scanner.rate(lane, place as u32, winning_weight));
        }
        if scanner.charge_work().is_err() {
            break;
        }
    }
    scanner.finish();
    rated.sort_unstable();
    rated
}

/// The lanes of one block that a scan cares about.
#[derive(Clone, Copy)]
struct Lanes {
    block: usize,
    /// The guesses to scan.
    wanted: u64,
    /// The guesses that are candidates of the position.
    candidates: u64,
}

impl Lanes {
    #[inline]
    fn guess(self, lane: usize) -> GuessIndex {
        (self.block * LANES + lane) as GuessIndex
    }

    /// The weight that the guess in `lane` wins at once: its own if it is a candidate, and otherwise none.
    #[inline]
    fn winning_weight<R: ReplyCode>(self, node: Node<R>, lane: usize) -> Total {
        if self.candidates & (1 << lane) == 0 { 0 } else { node.subproblem.weight(self.guess(lane)) }
    }
}

/// Counts the duplicates that blocks of guesses leave among one node's candidates.
struct Scanner<'a, R> {
    node: Node<'a, R>,
    counter: DuplicateCounter<R>,
    /// Made when a block's replies first have to be computed.
    computed: Option<ComputedReplies<R>>,
}

/// Working space for a block whose replies are not stored. It has rows for the node's candidates alone.
struct ComputedReplies<R> {
    secrets: Vec<WordId>,
    weights: Vec<Weight>,
    /// 0, 1, 2 and so on.
    every_row: Vec<GuessIndex>,
    rows: Vec<ReplyRow<R>>,
    working_space: Vec<ReplyRow<R>>,
}

impl<R: ReplyCode> ComputedReplies<R> {
    fn new(node: Node<R>) -> Self {
        let weight = |&candidate: &GuessIndex| node.subproblem.weights.get(candidate as usize).copied();
        Self {
            secrets: node.candidate_words(),
            weights: node.candidates.iter().filter_map(weight).collect(),
            every_row: (0..node.size() as GuessIndex).collect(),
            rows: Vec::new(),
            working_space: Vec::new(),
        }
    }
}

impl<'a, R: ReplyCode> Scanner<'a, R> {
    fn new(node: Node<'a, R>) -> Self {
        Self { node, counter: DuplicateCounter::new(node.context().thresholds.max_rows_to_compare), computed: None }
    }

    /// Scans a block, and returns those of the wanted lanes whose lower bound may be under `cutoff`. With
    /// `COUNTS_PAIRS` it also counts the pairs of candidates that share a reply.
    #[inline]
    fn scan_block<const COUNTS_PAIRS: bool>(&mut self, lanes: Lanes, cutoff: Total) -> Result<u64, OutOfBudget> {
        if lanes.wanted == 0 {
            return Ok(0);
        }
        let Some(limit) = self.duplicate_limit(lanes, cutoff) else { return Ok(0) };
        let subproblem = self.node.subproblem;
        let within_limit = if let Some(rows) = subproblem.reply_rows(lanes.block) {
            let replies = BlockReplies { rows, candidates: self.node.candidates, weights: &subproblem.weights };
            self.counter.count::<COUNTS_PAIRS>(replies, limit)
        } else {
            // A subproblem that is too large to store is also too large to scan without a look at the budget.
            self.charge_work()?;
            self.scan_words::<COUNTS_PAIRS>(subproblem.block(lanes.block), limit)
        };
        Ok(lanes.wanted & within_limit)
    }

    /// The most that a guess's duplicates may weigh if it is to be of use. `None` if no guess of the block can be.
    #[inline]
    fn duplicate_limit(&self, lanes: Lanes, cutoff: Total) -> Option<Weight> {
        let node = self.node;
        // The bound is 2W + D - w, and it must be under the cutoff. The block's first candidate has the largest w.
        let most_won = set_bits(lanes.candidates).next().map_or(0, |lane| lanes.winning_weight(node, lane));
        let to_beat_the_cutoff = (cutoff + most_won).checked_sub(2 * node.weight + 1)?;
        let to_make_progress = if node.attempts == 2 {
            // The last guess but one must tell all the candidates apart.
            0
        } else {
            // A guess that tells nothing makes duplicates of all but the heaviest.
            (node.weight - node.subproblem.weight(node.candidates[0])).saturating_sub(1)
        };
        Some(to_beat_the_cutoff.min(to_make_progress) as Weight)
    }

    /// Scans a block of any words, and returns the lanes whose duplicates weigh `limit` or less.
    fn scan_words<const COUNTS_PAIRS: bool>(&mut self, guesses: &[WordId], limit: Weight) -> u64 {
        let lexicon = &self.node.context().lexicon;
        let computed = self.computed.get_or_insert_with(|| ComputedReplies::new(self.node));
        computed.rows.clear();
        lexicon.append_reply_rows(guesses, &computed.secrets, &mut computed.working_space, &mut computed.rows);
        self.counter.work += cost::block_of_replies::<R>(self.node.size(), lexicon.word_length());
        let replies =
            BlockReplies { rows: &computed.rows, candidates: &computed.every_row, weights: &computed.weights };
        self.counter.count::<COUNTS_PAIRS>(replies, limit)
    }

    /// The one-ply bound of the guess in `lane` of the last block.
    #[inline]
    fn lower_bound(&self, lane: usize, winning_weight: Total) -> Total {
        2 * self.node.weight + Total::from(self.counter.duplicates[lane]) - winning_weight
    }

    /// The bound only sees how many groups there are, and the pairs see how even they are. The rating mixes the two.
    #[inline]
    fn rate(&self, lane: usize, guess: u32, winning_weight: Total) -> RatedGuess {
        let lower_bound = self.lower_bound(lane, winning_weight);
        let pairs_worth_one_guess = self.node.size() as u64 / 2 + 1;
        RatedGuess { rating: lower_bound * pairs_worth_one_guess + self.counter.pairs[lane], guess, lower_bound }
    }

    fn charge_work(&mut self) -> Result<(), OutOfBudget> {
        self.node.context().meter.charge(std::mem::take(&mut self.counter.work))
    }

    fn finish(self) {
        self.node.context().meter.count(self.counter.work + cost::STARTING_A_SCAN);
    }
}
