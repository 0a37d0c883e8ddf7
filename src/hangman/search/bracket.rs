//! From yes-or-no searches to a value: closing in from both sides, within a budget.

use super::general::General;
use super::meter::{Meter, Spent, UNLIMITED};
use super::packed::Packed;
use super::splitters::{Splitter, counting_bound, splitters};
use super::{Opponent, Solution};
use crate::Effort;
use crate::search::Budget;

/// The work after which a search counts as long, and looks for a good letter before it goes on to the proof.
const LONG_SEARCH: u64 = 400_000_000;

/// The perfect host can do with a huge list whatever it can with its first words, which are quick to search.
const SAMPLE: usize = 50_000;

/// One set of words to value.
pub(in crate::hangman) struct Question<'a> {
    pub words: &'a [&'a str],
    /// Count no further than this, and do not look for a letter.
    pub cap: Option<usize>,
    /// Settle first whether the player can win with this many misses.
    pub affordable: Option<usize>,
}

impl<'a> Question<'a> {
    pub fn new(words: &'a [&'a str]) -> Self {
        Self { words, cap: None, affordable: None }
    }
}

/// Answers the `questions` in order, sharing one budget among them.
pub(in crate::hangman) fn answer_all(questions: &[Question], against: Opponent, effort: &Effort) -> Vec<Solution> {
    let budget = match effort.budget {
        Budget::Brief => 120_000_000,
        Budget::Quick => 800_000_000,
        Budget::Unlimited => UNLIMITED,
    };
    // Every thread gets the whole budget, so more threads than cores would overrun the time that it stands for.
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if effort.threads > 1 { effort.threads.min(cores()) } else { 1 };
    let mut meter = Meter::new(budget, &effort.monitor);
    let mut brackets: Vec<Bracket> = questions.iter().map(|question| Bracket::new(question, against)).collect();
    // Small questions go first, so that what they leave over goes to the large ones.
    let mut open: Vec<&mut Bracket> = brackets.iter_mut().collect();
    open.sort_by_key(|bracket| bracket.question.words.len());
    for _round in 0..2 {
        open.retain(|bracket| !bracket.is_closed());
        let count = open.len();
        for (done, bracket) in open.iter_mut().enumerate() {
            if meter.left() > 0 {
                let report = |progress| effort.monitor.report((done as f32 + progress) / count as f32);
                // A bracket that runs out of budget keeps the bounds that it has reached.
                let _ = meter.lend(meter.share(count - done), |meter| bracket.narrow(against, threads, meter, &report));
            }
        }
    }
    effort.monitor.report(1.0);
    brackets.iter().map(Bracket::solution).collect()
}

/// The host can force `low` misses, and `letter` holds it to `high`.
struct Bracket<'a> {
    question: &'a Question<'a>,
    splitters: Vec<Splitter>,
    low: usize,
    high: usize,
    letter: Option<char>,
}

impl<'a> Bracket<'a> {
    fn new(question: &'a Question<'a>, against: Opponent) -> Self {
        let words = question.words;
        let splitters = splitters(words.iter().copied());
        // Every miss costs the host a word and a letter.
        let high = words.len().min(splitters.len()).saturating_sub(1).min(question.cap.unwrap_or(usize::MAX));
        let low = counting_bound(&splitters, words.len(), against).min(high);
        Self { question, low, high, letter: splitters.first().map(|splitter| splitter.letter), splitters }
    }

    fn is_closed(&self) -> bool {
        self.low >= self.high
    }

    fn solution(&self) -> Solution {
        Solution { letter: self.letter, misses: self.low, proven: self.is_closed() }
    }

    fn narrow(
        &mut self,
        against: Opponent,
        threads: usize,
        meter: &mut Meter,
        report: &dyn Fn(f32),
    ) -> Result<(), Spent> {
        let words = self.question.words;
        if against == Opponent::Perfect && words.len() > SAMPLE {
            let sample = Question { cap: Some(self.high), ..Question::new(&words[..SAMPLE]) };
            let mut sample = Bracket::new(&sample, against);
            let _ =
                meter.lend(meter.share(3).min(LONG_SEARCH), |meter| sample.narrow(against, threads, meter, &|_| ()));
            self.low = self.low.max(sample.low);
        }
        if self.is_closed() {
            return Ok(());
        }
        let search: &mut Search = if Packed::fits(words.len(), &self.splitters) {
            let mut packed = Packed::new(words, &self.splitters, against, meter)?;
            &mut move |misses, meter| packed.winning_letter(misses, threads, meter)
        } else {
            let mut general = General::new(words, against, threads);
            &mut move |misses, meter| general.winning_letter(misses, meter)
        };
        if let Some(affordable) = self.question.affordable {
            let _ = meter.lend(meter.left() - meter.left() / 8, |meter| self.ask(search, affordable, meter));
        }
        if self.question.cap.is_none() {
            let _ = meter.lend(meter.share(2).min(LONG_SEARCH), |meter| self.raise(search, meter, report));
            let _ = meter.lend(meter.share(2).min(LONG_SEARCH / 2), |meter| self.lower(search, meter));
        }
        self.raise(search, meter, report)
    }

    /// Works up from the lower bound, since a refutation costs several times more with every miss.
    fn raise(&mut self, search: &mut Search, meter: &mut Meter, report: &dyn Fn(f32)) -> Result<(), Spent> {
        while !self.is_closed() {
            report((self.low as f32 / self.high as f32).powi(4));
            self.ask(search, self.low, meter)?;
        }
        Ok(())
    }

    /// Finds better and better letters.
    fn lower(&mut self, search: &mut Search, meter: &mut Meter) -> Result<(), Spent> {
        while !self.is_closed() {
            self.ask(search, self.high - 1, meter)?;
        }
        Ok(())
    }

    fn ask(&mut self, search: &mut Search, misses: usize, meter: &mut Meter) -> Result<(), Spent> {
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
type Search<'a> = dyn FnMut(usize, &mut Meter) -> Result<Option<char>, Spent> + 'a;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Monitor;
    use crate::words::WordList;

    /// The misses forced, and the work that it took to prove them.
    fn signature(words: &[&str], against: Opponent) -> (usize, u64) {
        const AMPLE: u64 = 1 << 32;
        let question = Question::new(words);
        let mut bracket = Bracket::new(&question, against);
        let mut meter = Meter::new(AMPLE, &Monitor::default());
        bracket.narrow(against, 1, &mut meter, &|_| ()).unwrap();
        (bracket.low, AMPLE - meter.left())
    }

    /// Where a budget runs out decides a perfect host's reply, so a change here can change a seeded game.
    #[test]
    fn the_work_done_is_pinned() {
        let familiar = WordList::familiar();
        // Too many letters to pack, which takes the general search.
        let shift = |(spot, letter)| char::from_u32(letter as u32 + 0x400 * (spot as u32 % 2)).unwrap();
        let wide: Vec<String> =
            familiar.of_length(15).iter().map(|word| word.chars().enumerate().map(shift).collect()).collect();
        let wide: Vec<&str> = wide.iter().map(String::as_str).collect();
        let signatures = [
            signature(&familiar.of_length(4), Opponent::Perfect),
            signature(&familiar.of_length(6), Opponent::Perfect),
            signature(&familiar.of_length(9), Opponent::Perfect),
            signature(&familiar.of_length(7), Opponent::Greedy),
            signature(&familiar.of_length(9), Opponent::Greedy),
            signature(&wide, Opponent::Perfect),
            signature(&wide, Opponent::Greedy),
        ];
        assert_eq!(
            signatures,
            [(12, 608853), (8, 17652958), (4, 1394835), (4, 9403924), (2, 649980), (2, 24120), (1, 20796)]
        );
    }
}
