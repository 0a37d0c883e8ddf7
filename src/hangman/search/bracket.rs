//! From yes-or-no searches to a value: moving a lower and an upper bound together, within a budget.

use super::letters::{UsefulLetter, counting_bound, useful_letters};
use super::packed::PackedSearch;
use super::solution::{Opponent, Solution};
use super::unpacked::UnpackedSearch;
use super::{WinSearch, cost};
use crate::Effort;
use crate::search::cores;
use crate::search::{Meter, OutOfBudget};

/// The work after which a search counts as long, and looks for a good letter before it goes on to the proof.
const LONG_SEARCH: u64 = cost::WORK_PER_SECOND / 2;

/// A list with more words than this gets a first lower bound from this many of them.
const SAMPLE_SIZE: usize = 50_000;

/// Takes the share of a search that is done, from 0 to 1.
type ReportProgress<'a> = &'a dyn Fn(f32);
const NO_REPORT: ReportProgress = &|_| ();

/// One set of words to search.
pub(in crate::hangman) struct SearchRequest<'a> {
    /// They must be distinct, and show the same board.
    pub words: Vec<&'a str>,
    pub purpose: Purpose,
}

/// What the caller wants to know, which decides where the budget goes.
#[derive(Clone, Copy)]
pub(in crate::hangman) enum Purpose {
    /// The value, and a letter that achieves it.
    Value,
    /// The same, but first a letter that wins with the misses that the player can afford.
    Advice { affordable_misses: usize },
    /// The value, or this cap if the value is greater. The letter does not matter.
    ValueUpTo(usize),
    /// Only whether the player can win with at most this many misses.
    WinWithin(usize),
    /// The least upper bound that can be proven.
    UpperBound,
}

/// Gives a solution for each of the `requests`, in order. They share one budget.
pub(in crate::hangman) fn solve_all(requests: &[SearchRequest], against: Opponent, effort: &Effort) -> Vec<Solution> {
    /// A second round shares out the budget that the first one left unused.
    const ROUNDS: usize = 2;
    let meter = effort.meter(cost::WORK_PER_SECOND);
    let threads = usable_threads(effort);
    let mut brackets: Vec<Bracket> =
        requests.iter().map(|request| Bracket::new(&request.words, request.purpose, against)).collect();

    // Small sets go first, so that the budget that they leave over goes to the large ones.
    let mut open: Vec<&mut Bracket> = brackets.iter_mut().collect();
    open.sort_by_key(|bracket| bracket.words.len());
    for _ in 0..ROUNDS {
        open.retain(|bracket| !bracket.is_closed());
        let count = open.len();
        for (done, bracket) in open.iter_mut().enumerate() {
            if meter.left() > 0 {
                let report = |progress| effort.monitor.report((done as f32 + progress) / count as f32);
                let equal_share = meter.share(count - done);
                spend_up_to(equal_share, &meter, |meter| bracket.narrow(threads, meter, &report));
            }
        }
    }
    effort.monitor.report(1.0);
    brackets.iter().map(Bracket::solution).collect()
}

/// A number of misses that no host can exceed on `words`. It is the value itself, if `meter` lasts for that.
pub(in crate::hangman) fn upper_bound(words: &[&str], meter: &Meter) -> usize {
    let mut bracket = Bracket::new(words, Purpose::UpperBound, Opponent::Perfect);
    // The bound is true wherever the budget ends.
    let _ = bracket.narrow(1, meter, NO_REPORT);
    bracket.upper_bound
}

/// Whether the player is proven to finish `words` with at most `misses`. It spends at most half of what `meter` has
/// left, so that a hard set leaves something for the next call.
pub(in crate::hangman) fn proves_win(words: &[&str], against: Opponent, misses: usize, meter: &Meter) -> bool {
    let mut bracket = Bracket::new(words, Purpose::WinWithin(misses), against);
    spend_up_to(meter.share(2), meter, |meter| bracket.narrow(1, meter, NO_REPORT));
    bracket.upper_bound <= misses
}

/// Every thread gets the whole budget, so more threads than cores would overrun the time that it stands for.
fn usable_threads(effort: &Effort) -> usize {
    if effort.threads <= 1 {
        return 1;
    }
    effort.threads.min(cores())
}

/// Runs `task` on at most `units` of the meter. Running out is no error, since a bracket keeps the bounds it reached.
fn spend_up_to(units: u64, meter: &Meter, task: impl FnOnce(&Meter) -> Result<(), OutOfBudget>) {
    let reserved_for_later = meter.left().saturating_sub(units);
    let _ = meter.lend(units, task);
    // The task's last step may have overrun its units, and later tasks should not pay for that.
    if meter.is_limited() {
        meter.top_up(reserved_for_later);
    }
}

/// The range in which the value of one set is known to lie. It is *closed* when the bounds meet.
struct Bracket<'a> {
    words: &'a [&'a str],
    purpose: Purpose,
    against: Opponent,
    useful_letters: Vec<UsefulLetter>,
    /// The host can force at least this many misses.
    lower_bound: usize,
    /// `best_letter` holds the host to this many, unless it is only the cap of [`Purpose::ValueUpTo`].
    upper_bound: usize,
    /// `None` when no letter tells the words apart, because there is only one.
    best_letter: Option<char>,
}

impl<'a> Bracket<'a> {
    /// Starts from the bounds that need no search.
    fn new(words: &'a [&'a str], purpose: Purpose, against: Opponent) -> Self {
        let useful_letters = useful_letters(words);
        // Every miss costs the host a word and a letter, and it must keep one of each.
        let mut upper_bound = words.len().min(useful_letters.len()).saturating_sub(1);
        if let Purpose::ValueUpTo(cap) = purpose {
            upper_bound = upper_bound.min(cap);
        }
        let lower_bound = counting_bound(&useful_letters, words.len(), against).min(upper_bound);
        let best_letter = useful_letters.first().map(|commonest| commonest.letter);
        Self { words, purpose, against, useful_letters, lower_bound, upper_bound, best_letter }
    }

    fn is_closed(&self) -> bool {
        debug_assert!(self.lower_bound <= self.upper_bound, "the bounds have crossed");
        self.lower_bound >= self.upper_bound
    }

    fn solution(&self) -> Solution {
        Solution { letter: self.best_letter, misses: self.lower_bound, proven: self.is_closed() }
    }

    /// Searches until the purpose is served or the meter runs out.
    fn narrow(&mut self, threads: usize, meter: &Meter, report: ReportProgress) -> Result<(), OutOfBudget> {
        // Step 1. On a huge list, search a sample first. The perfect host can keep to any subset of its words, so the
        // sample's lower bound holds for the whole list.
        if self.against == Opponent::Perfect && self.words.len() > SAMPLE_SIZE {
            let purpose = Purpose::ValueUpTo(self.upper_bound);
            let mut sample = Bracket::new(&self.words[..SAMPLE_SIZE], purpose, self.against);
            spend_up_to(meter.share(3).min(LONG_SEARCH), meter, |meter| sample.narrow(threads, meter, NO_REPORT));
            self.lower_bound = self.lower_bound.max(sample.lower_bound);
        }
        if self.is_closed() {
            return Ok(());
        }

        // Step 2. Set up the fastest search that takes these words.
        let search: &mut dyn WinSearch = if PackedSearch::can_hold(self.words.len(), &self.useful_letters) {
            &mut PackedSearch::new(self.words, &self.useful_letters, self.against, threads, meter)?
        } else {
            &mut UnpackedSearch::new(self.words, self.against, threads)
        };

        // Step 3. Ask it what matters most first, since the budget may not last.
        match self.purpose {
            Purpose::WinWithin(misses) => self.probe(search, misses, meter),
            Purpose::ValueUpTo(_) => self.raise_lower_bound(search, meter, report),
            Purpose::UpperBound => self.reduce_upper_bound(search, meter),
            Purpose::Value => self.close_from_both_sides(search, meter, report),
            Purpose::Advice { affordable_misses } => {
                let all_but_an_eighth = meter.left() - meter.left() / 8;
                spend_up_to(all_but_an_eighth, meter, |meter| self.probe(search, affordable_misses, meter));
                self.close_from_both_sides(search, meter, report)
            }
        }
    }

    /// Working up from below is the quickest way to a proof, but finds no letter until it ends. So a long search
    /// breaks off once to work down from above, and then has a good letter to offer if it is cut short.
    fn close_from_both_sides(
        &mut self,
        search: &mut dyn WinSearch,
        meter: &Meter,
        report: ReportProgress,
    ) -> Result<(), OutOfBudget> {
        spend_up_to(meter.share(2).min(LONG_SEARCH), meter, |meter| self.raise_lower_bound(search, meter, report));
        spend_up_to(meter.share(2).min(LONG_SEARCH / 2), meter, |meter| self.reduce_upper_bound(search, meter));
        self.raise_lower_bound(search, meter, report)
    }

    /// Iterative deepening: allows one more miss at a time until the player wins. Each refutation costs several times
    /// the one before, so the early ones add little.
    fn raise_lower_bound(
        &mut self,
        search: &mut dyn WinSearch,
        meter: &Meter,
        report: ReportProgress,
    ) -> Result<(), OutOfBudget> {
        while !self.is_closed() {
            // The last steps take most of the time, which a fourth power roughly reflects.
            report((self.lower_bound as f32 / self.upper_bound as f32).powi(4));
            self.probe(search, self.lower_bound, meter)?;
        }
        Ok(())
    }

    /// Allows one miss fewer at a time until the player loses. Each win on the way gives a letter that achieves it.
    fn reduce_upper_bound(&mut self, search: &mut dyn WinSearch, meter: &Meter) -> Result<(), OutOfBudget> {
        while !self.is_closed() {
            self.probe(search, self.upper_bound - 1, meter)?;
        }
        Ok(())
    }

    /// Finds out whether the player can win with at most `misses`, and moves one bound to match.
    fn probe(&mut self, search: &mut dyn WinSearch, misses: usize, meter: &Meter) -> Result<(), OutOfBudget> {
        let is_already_known = misses < self.lower_bound || misses >= self.upper_bound;
        if is_already_known {
            return Ok(());
        }
        match search.winning_letter(misses, meter)? {
            Some(letter) => {
                self.upper_bound = misses;
                self.best_letter = Some(letter);
            }
            None => self.lower_bound = misses + 1,
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Monitor;
    use crate::words::WordList;

    /// The misses forced, and the work that it took to prove them.
    fn signature(words: &[&str], against: Opponent) -> (usize, u64) {
        const AMPLE: u64 = 1 << 32;
        let mut bracket = Bracket::new(words, Purpose::Value, against);
        let meter = Meter::new(AMPLE, &Monitor::default());
        bracket.narrow(1, &meter, NO_REPORT).unwrap();
        (bracket.lower_bound, AMPLE - meter.left())
    }

    /// Where a budget runs out decides a perfect host's reply, so a change here can change a seeded game.
    #[test]
    fn the_work_done_is_pinned() {
        let familiar = WordList::familiar();
        // Giving every second spot an alphabet of its own makes too many letters to pack.
        let shift = |(spot, letter)| char::from_u32(letter as u32 + 0x400 * (spot as u32 % 2)).unwrap();
        let wide: Vec<String> =
            familiar.of_length(13).iter().map(|word| word.chars().enumerate().map(shift).collect()).collect();
        let wide: Vec<&str> = wide.iter().map(String::as_str).collect();
        let signatures = [
            signature(&familiar.of_length(4), Opponent::Perfect),
            signature(&familiar.of_length(6), Opponent::Perfect),
            signature(&familiar.of_length(9), Opponent::Perfect),
            signature(&familiar.of_length(7), Opponent::Greedy),
            signature(&familiar.of_length(9), Opponent::Greedy),
            signature(&wide, Opponent::Greedy),
        ];
        assert_eq!(signatures, [(12, 608853), (8, 17652958), (4, 1394835), (4, 9403924), (2, 649980), (1, 18727445)]);
    }
}
