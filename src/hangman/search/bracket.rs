//! From yes-or-no searches to a value: closing in from both sides, within a budget.

use super::cost;
use super::general::General;
use super::packed::Packed;
use super::solution::{Opponent, Solution};
use super::splitters::{Splitter, counting_bound, splitters};
use crate::Effort;
use crate::search::{Meter, Spent};

/// The work after which a search counts as long, and looks for a good letter before it goes on to the proof.
const LONG_SEARCH: u64 = cost::SECOND / 2;

/// The perfect host can do with a huge list whatever it can with its first words, which are quick to search.
const SAMPLE: usize = 50_000;

/// One set of words to value.
#[derive(Clone, Copy)]
pub(in crate::hangman) struct Question<'a> {
    pub words: &'a [&'a str],
    pub aim: Aim,
}

/// What a question is asked for, which decides where its budget goes.
#[derive(Clone, Copy)]
pub(in crate::hangman) enum Aim {
    /// The value, and a letter that achieves it.
    Value,
    /// The same, but first a letter that wins with this many misses.
    Advice(usize),
    /// The value, counted no further than this. The letter does not matter.
    CountTo(usize),
    /// Only whether the player can win with this many misses.
    Win(usize),
    /// The least upper bound that can be proven.
    Ceiling,
}

/// Answers the `questions` in order, sharing one budget among them.
pub(in crate::hangman) fn answer_all(questions: &[Question], against: Opponent, effort: &Effort) -> Vec<Solution> {
    let meter = effort.meter(cost::SECOND);
    // Every thread gets the whole budget, so more threads than cores would overrun the time that it stands for.
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if effort.threads > 1 { effort.threads.min(cores()) } else { 1 };
    let mut brackets: Vec<Bracket> = questions.iter().map(|&question| Bracket::new(question, against)).collect();
    // Small questions go first, so that what they leave over goes to the large ones.
    let mut open: Vec<&mut Bracket> = brackets.iter_mut().collect();
    open.sort_by_key(|bracket| bracket.question.words.len());
    for _round in 0..2 {
        open.retain(|bracket| !bracket.is_closed());
        let count = open.len();
        for (done, bracket) in open.iter_mut().enumerate() {
            if meter.left() > 0 {
                let report = |progress| effort.monitor.report((done as f32 + progress) / count as f32);
                spend(&meter, meter.share(count - done), |meter| bracket.narrow(threads, meter, &report));
            }
        }
    }
    effort.monitor.report(1.0);
    brackets.iter().map(Bracket::solution).collect()
}

/// A number of misses that no host can exceed on `words`. It is the value itself, if `meter` lasts for that.
pub(in crate::hangman) fn ceiling(words: &[&str], meter: &Meter) -> usize {
    let mut bracket = Bracket::new(Question { words, aim: Aim::Ceiling }, Opponent::Perfect);
    let _ = bracket.narrow(1, meter, &|_| ());
    bracket.high
}

/// Whether half of what `meter` has left proves that the player can finish `words` with at most `misses`.
pub(in crate::hangman) fn proves_win(words: &[&str], against: Opponent, misses: usize, meter: &Meter) -> bool {
    let mut bracket = Bracket::new(Question { words, aim: Aim::Win(misses) }, against);
    spend(meter, meter.share(2), |meter| bracket.narrow(1, meter, &|_| ()));
    bracket.high <= misses
}

/// Gives `task` up to `units`. If it runs out, its bracket keeps the bounds reached, and later tasks lose nothing
/// by its last step having overrun.
fn spend(meter: &Meter, units: u64, task: impl FnOnce(&Meter) -> Result<(), Spent>) {
    let reserve = meter.left().saturating_sub(units);
    let _ = meter.lend(units, task);
    if meter.is_limited() {
        meter.top_up(reserve);
    }
}

/// The host can force `low` misses, and `letter` holds it to `high`.
struct Bracket<'a> {
    question: Question<'a>,
    against: Opponent,
    splitters: Vec<Splitter>,
    low: usize,
    high: usize,
    letter: Option<char>,
}

impl<'a> Bracket<'a> {
    fn new(question: Question<'a>, against: Opponent) -> Self {
        let words = question.words;
        let splitters = splitters(words.iter().copied());
        // Every miss costs the host a word and a letter.
        let mut high = words.len().min(splitters.len()).saturating_sub(1);
        if let Aim::CountTo(cap) = question.aim {
            high = high.min(cap);
        }
        let low = counting_bound(&splitters, words.len(), against).min(high);
        Self { question, against, low, high, letter: splitters.first().map(|splitter| splitter.letter), splitters }
    }

    fn is_closed(&self) -> bool {
        debug_assert!(self.low <= self.high, "the bounds have crossed");
        self.low >= self.high
    }

    fn solution(&self) -> Solution {
        Solution { letter: self.letter, misses: self.low, proven: self.is_closed() }
    }

    fn narrow(&mut self, threads: usize, meter: &Meter, report: &dyn Fn(f32)) -> Result<(), Spent> {
        let (Question { words, aim }, against) = (self.question, self.against);

        // Step 1. On a huge list, take a lower bound from a sample.
        if against == Opponent::Perfect && words.len() > SAMPLE {
            let mut sample = Bracket::new(Question { words: &words[..SAMPLE], aim: Aim::CountTo(self.high) }, against);
            spend(meter, meter.share(3).min(LONG_SEARCH), |meter| sample.narrow(threads, meter, &|_| ()));
            self.low = self.low.max(sample.low);
        }
        if self.is_closed() {
            return Ok(());
        }

        // Step 2. Set up the fastest search that takes these words.
        let search: &mut Search = if Packed::fits(words.len(), &self.splitters) {
            let mut packed = Packed::new(words, &self.splitters, against, meter)?;
            &mut move |misses, meter| packed.winning_letter(misses, threads, meter)
        } else {
            let mut general = General::new(words, against, threads);
            &mut move |misses, meter| general.winning_letter(misses, meter)
        };

        // Step 3. Ask it what matters most first, since the budget may not last.
        match aim {
            Aim::Win(misses) => self.ask(search, misses, meter),
            Aim::CountTo(_) => self.raise(search, meter, report),
            Aim::Ceiling => self.lower(search, meter),
            Aim::Value | Aim::Advice(_) => {
                if let Aim::Advice(misses) = aim {
                    spend(meter, meter.left() - meter.left() / 8, |meter| self.ask(search, misses, meter));
                }
                spend(meter, meter.share(2).min(LONG_SEARCH), |meter| self.raise(search, meter, report));
                spend(meter, meter.share(2).min(LONG_SEARCH / 2), |meter| self.lower(search, meter));
                self.raise(search, meter, report)
            }
        }
    }

    /// Works up from the lower bound, since a refutation costs several times more with every miss.
    fn raise(&mut self, search: &mut Search, meter: &Meter, report: &dyn Fn(f32)) -> Result<(), Spent> {
        while !self.is_closed() {
            report((self.low as f32 / self.high as f32).powi(4));
            self.ask(search, self.low, meter)?;
        }
        Ok(())
    }

    /// Finds better and better letters.
    fn lower(&mut self, search: &mut Search, meter: &Meter) -> Result<(), Spent> {
        while !self.is_closed() {
            self.ask(search, self.high - 1, meter)?;
        }
        Ok(())
    }

    fn ask(&mut self, search: &mut Search, misses: usize, meter: &Meter) -> Result<(), Spent> {
        if (self.low..self.high).contains(&misses) {
            match search(misses, meter)? {
                Some(letter) => (self.high, self.letter) = (misses, Some(letter)),
                None => self.low = misses + 1,
            }
        }
        Ok(())
    }
}

/// Finds a letter that wins with at most so many misses, if there is one.
type Search<'a> = dyn FnMut(usize, &Meter) -> Result<Option<char>, Spent> + 'a;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Monitor;
    use crate::words::WordList;

    /// The misses forced, and the work that it took to prove them.
    fn signature(words: &[&str], against: Opponent) -> (usize, u64) {
        const AMPLE: u64 = 1 << 32;
        let mut bracket = Bracket::new(Question { words, aim: Aim::Value }, against);
        let meter = Meter::new(AMPLE, &Monitor::default());
        bracket.narrow(1, &meter, &|_| ()).unwrap();
        (bracket.low, AMPLE - meter.left())
    }

    /// Where a budget runs out decides a perfect host's reply, so a change here can change a seeded game.
    #[test]
    fn the_work_done_is_pinned() {
        let familiar = WordList::familiar();
        // Too many letters to pack, which takes the general search.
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
