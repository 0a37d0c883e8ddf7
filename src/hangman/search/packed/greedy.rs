//! The search against the greedy host. A subset can be harder here, so it has few short cuts.

use std::cmp::Reverse;

use super::letters::{Tally, size, union};
use super::lexicon::{Group, Word, select};
use super::worker::Verdict::{self, Lost, Won};
use super::worker::{Pattern, Worker};
use crate::hangman::search::meter::Spent;

const LOST: Verdict = Lost(0);

impl Worker<'_> {
    /// Whether the player can finish `set`, which shows `pattern`, within `misses`.
    pub fn against_greedy(&mut self, set: &[Word], pattern: Pattern, misses: usize) -> Result<Verdict, Spent> {
        self.meter.charge(100 + set.len())?;
        let tally = Tally::of(set);
        let possible = tally.present();
        let hidden = possible & !pattern.shown;
        if size(hidden) <= misses + 1 {
            return Ok(Won(None));
        }
        // The host says "no" until some letter is in more than half of its words.
        let (_, most) = tally.commonest(hidden);
        if !tally.reaches(hidden, misses + 1, set.len() + 1 - most) {
            return Ok(LOST);
        }
        let (mut untried, mut put_off) = (hidden, 0);
        while untried != 0 {
            let fresh = untried & !put_off;
            let (letter, count) = tally.commonest(if fresh == 0 { untried } else { fresh });
            let left = set.len() - count;
            let key = pattern.key(possible ^ 1 << letter);
            if fresh != 0 && misses > 0 && !self.is_root(set) && self.is_taken(key, misses - 1) {
                put_off |= 1 << letter;
                continue;
            }
            untried ^= 1 << letter;
            let hit = if count > left { self.after_greedy_hit(set, pattern, letter, count, misses)? } else { None };
            let verdict = match hit {
                Some(verdict) => verdict,
                None if misses == 0 && count <= left => break,
                None if misses == 0 => LOST,
                None if left <= misses => Won(None),
                None => {
                    let search = |worker: &mut Self| {
                        worker.meter.charge(set.len() / 2)?;
                        worker.against_greedy(&select(set, left, |word| !word.has(letter)), pattern, misses - 1)
                    };
                    if misses > 0 { self.recall(key, misses - 1, search)? } else { search(self)? }
                }
            };
            if let Won(_) = verdict {
                return Ok(Won(Some(letter)));
            }
        }
        Ok(LOST)
    }

    /// The verdict if the host reveals `letter`, or `None` if it answers with a miss.
    fn after_greedy_hit(
        &mut self,
        set: &[Word],
        pattern: Pattern,
        letter: usize,
        count: usize,
        misses: usize,
    ) -> Result<Option<Verdict>, Spent> {
        self.meter.charge(100 + set.len() + 12 * count)?;
        let (words, mut groups) = self.lexicon.hits(set, letter, count);
        let rank = |group: &Group| (group.range.len(), Reverse(group.spots.count_ones()));
        let best = groups.iter().map(rank).max();
        groups.retain(|group| Some(rank(group)) == best && group.range.len() > set.len() - count);
        for group in &groups {
            let (words, pattern) = (&words[group.range.clone()], pattern.reveal(letter, group.spots));
            let search = |worker: &mut Self| worker.against_greedy(words, pattern, misses);
            if words.len() > misses + 1
                && let Lost(_) = self.recall(pattern.key(union(words)), misses, search)?
            {
                return Ok(Some(LOST));
            }
        }
        Ok((!groups.is_empty()).then_some(Won(None)))
    }
}
