//! The search against the perfect host. Every short cut rests on one fact: a subset is never harder.

use super::census::Census;
use super::cover::find_cover;
use super::families::Family;
use super::word::{Letters, Word, select, size, union};
use super::worker::Verdict::{self, Lost, Won};
use super::worker::{Pattern, Worker};
use crate::hangman::search::cost;
use crate::search::{Spent, set_bits};

/// For this many misses after a hit, the large groups of this many common letters are searched first.
const SCOUTED_MISSES: usize = 2;
const SCOUTED_LETTERS: usize = 2;
/// A group is large when it holds one in this many words.
const SCOUTED_SHARE: usize = 7;

/// What stays the same along a run of misses.
#[derive(Clone, Copy)]
struct Run<'a> {
    pattern: Pattern,
    /// The families at the start of the run, the largest first.
    families: &'a [Family],
    /// Letters that touch every word.
    cover: Letters,
    /// The misses since the last hit.
    length: usize,
}

impl Worker<'_> {
    /// Whether the player can finish `set`, which shows `pattern`, within `misses`.
    pub fn against_perfect(&mut self, set: &[Word], pattern: Pattern, misses: usize) -> Result<Verdict, Spent> {
        self.meter.charge(cost::FIND_FAMILIES.of(set.len()))?;
        let families = self.families.map(|index| index.within(set, &mut self.scratch)).unwrap_or_default();
        self.try_letters(set, Run { pattern, families: &families, cover: !0, length: 0 }, misses)
    }

    fn try_letters(&mut self, set: &[Word], mut run: Run, misses: usize) -> Result<Verdict, Spent> {
        self.meter.charge(cost::TAKE_CENSUS.of(set.len()))?;
        let census = Census::of(set);
        let possible = census.present();
        let hidden = possible & !run.pattern.shown;
        debug_assert!(run.pattern.shown & !possible == 0, "every word has the letters shown");

        // Step 1. With few enough letters, the player can afford to try them all.
        if size(hidden) <= misses + 1 {
            return Ok(Won(None));
        }

        // Step 2. A large family loses at once. One that is a word short of that is a witness: a set that the host
        // could hold on to after a miss. Only a letter that touches every witness is promising.
        let (mut promising, mut witness) = (hidden, 0);
        for family in run.families.iter().take_while(|family| family.members > misses) {
            if family.stem & !possible == 0 {
                let (members, letters) = (size(family.variants & possible), family.stem | family.variants & possible);
                if members > misses + 1 {
                    return Ok(Lost(letters));
                } else if members == misses + 1 && promising & !letters != 0 {
                    promising &= letters;
                    witness |= letters;
                }
            }
        }

        // Step 3. A letter in every word is a free guess.
        let (commonest, count) = census.commonest(hidden);
        if count == set.len() {
            return self.after_hits(set, run.pattern, commonest, count, misses, 0);
        }
        if promising == 0 {
            return Ok(Lost(witness));
        }

        // Step 4. Without a small cover, the host can say "no" too often.
        if size(run.cover & hidden) > misses + 1 {
            let Some(cover) = find_cover(set, &census, hidden, misses + 1, &self.meter)? else {
                return Ok(Lost(possible));
            };
            run.cover = cover;
        }

        // Step 5. Scout for a hard group, which often decides the matter and is far cheaper than all the runs of misses.
        if run.length < SCOUTED_MISSES {
            for (letter, count) in census.ranked(hidden).take(SCOUTED_LETTERS) {
                if let lost @ Lost(_) =
                    self.after_hits(set, run.pattern, letter, count, misses, set.len() / SCOUTED_SHARE)?
                {
                    return Ok(lost);
                }
            }
        }

        // Step 6. Try each promising letter, commonest first. Its miss is searched first, and a loss there is a new witness.
        debug_assert!(misses > 0, "a cover of one letter is a free guess");
        run.length += 1;
        self.table.warm(set_bits(promising).map(|letter| run.pattern.key(possible ^ 1 << letter)));
        let (mut put_off, mut is_first) = (0, true);
        while promising != 0 {
            let fresh = promising & !put_off;
            let (letter, count) = census.commonest(if fresh == 0 { promising } else { fresh });
            let key = run.pattern.key(possible ^ 1 << letter);
            if !is_first && fresh != 0 && !self.is_root(set.len()) && self.is_taken(key, misses - 1) {
                put_off |= 1 << letter;
                continue;
            }
            is_first = false;
            let left = set.len() - count;
            let verdict = if left <= misses {
                Won(None)
            } else {
                self.recall(key, misses - 1, |worker| {
                    worker.meter.charge(cost::SELECT_MISSES.of(set.len() / 2))?;
                    worker.try_letters(&select(set, left, |word| !word.has(letter)), run, misses - 1)
                })?
            };
            let Lost(letters) = verdict else {
                return self.after_hits(set, run.pattern, letter, count, misses, 0);
            };
            promising &= letters;
            witness |= letters;
        }
        Ok(Lost(witness))
    }

    /// Searches the groups of `least` words or more that reveal `letter`, which `count` words have.
    /// A hit costs nothing, so a group that is lost loses the whole set, whatever the guess.
    fn after_hits(
        &mut self,
        set: &[Word],
        pattern: Pattern,
        letter: usize,
        count: usize,
        misses: usize,
        least: usize,
    ) -> Result<Verdict, Spent> {
        let least = least.max(misses + 2);
        if count < least {
            return Ok(Won(Some(letter)));
        }
        self.meter.charge(cost::SELECT_HITS.of(set.len()) + cost::GROUP_HITS.of(count))?;
        let (words, mut groups) = self.lexicon.hits(set, letter, count);
        groups.retain(|group| group.range.len() >= least);
        for may_put_off in [true, false] {
            for group in std::mem::take(&mut groups) {
                let (words, pattern) = (&words[group.range.clone()], pattern.reveal(letter, group.spots));
                let key = pattern.key(union(words));
                if may_put_off && self.is_taken(key, misses) {
                    groups.push(group);
                } else if let lost @ Lost(_) =
                    self.recall(key, misses, |worker| worker.against_perfect(words, pattern, misses))?
                {
                    return Ok(lost);
                }
            }
        }
        Ok(Won(Some(letter)))
    }
}
