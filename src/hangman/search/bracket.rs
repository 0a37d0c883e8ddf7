//! From yes-or-no searches to a value: closing in from both sides, within a budget.

use super::general::{General, counting_bound, splitters};
use super::meter::{Meter, Spent, UNLIMITED};
use super::{Opponent, Solution};
use crate::Effort;
use crate::search::Budget;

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
                meter.lend(count - done, |meter| bracket.narrow(against, meter));
            }
        }
    }
    effort.monitor.report(1.0);
    brackets.iter().map(Bracket::solution).collect()
}

/// The host can force `low` misses, and `letter` holds it to `high`.
struct Bracket<'a> {
    question: &'a Question<'a>,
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
        let low = if against == Opponent::Perfect { counting_bound(&splitters, words.len()).min(high) } else { 0 };
        Self { question, low, high, letter: splitters.first().map(|splitter| splitter.letter) }
    }

    fn is_closed(&self) -> bool {
        self.low >= self.high
    }

    fn solution(&self) -> Solution {
        Solution { letter: self.letter, misses: self.low, proven: self.is_closed() }
    }

    fn narrow(&mut self, against: Opponent, meter: &mut Meter) {
        let search = &mut General::new(self.question.words, against);
        if let Some(affordable) = self.question.affordable {
            let _ = self.ask(search, affordable, meter);
        }
        while !self.is_closed() && self.ask(search, self.low, meter).is_ok() {}
    }

    fn ask(&mut self, search: &mut General, misses: usize, meter: &mut Meter) -> Result<(), Spent> {
        if (self.low..self.high).contains(&misses) {
            match search.winning_letter(misses, meter)? {
                Some(letter) => (self.high, self.letter) = (misses, Some(letter)),
                None => self.low = misses + 1,
            }
        }
        Ok(())
    }
}
