//! The search against the greedy host. A subset can be harder here, so few short cuts are sound,
//! and the search makes up for it with cheap steps.

use std::cmp::Reverse;

use super::columns::{Columns, Counts, Reveal, Subset};
use super::word::{Letters, MAX_LETTERS, Word, size, union};
use super::worker::Verdict::{self, Lost, Won};
use super::worker::{Pattern, Worker};
use crate::hangman::search::cost;
use crate::search::{Spent, set_bits};

/// Witnesses rest on subsets being easier, so none is named here.
const LOST: Verdict = Lost(0);

/// For 0, 1, 2 and more misses left: a set gets its own columns once it fills less than one in this many bits.
const SPARSE: [usize; 4] = [64, 16, 4, 2];

#[derive(Clone, Copy)]
struct Node<'a> {
    columns: &'a Columns<'a>,
    set: &'a Subset,
    pattern: Pattern,
    /// No word of the set has another letter.
    possible: Letters,
    /// Nor is any letter more common than this says.
    counts: &'a [u32],
    misses: usize,
}

impl Worker<'_> {
    /// Whether the player can finish `words`, which show `pattern`, within `misses`.
    pub fn against_greedy(&mut self, words: &[Word], pattern: Pattern, misses: usize) -> Result<Verdict, Spent> {
        self.meter.charge(cost::BUILD_COLUMNS.of(words.len()))?;
        let possible = union(words);
        let columns = &Columns::new(self.lexicon, words, possible & !pattern.shown);
        self.play(Node { columns, set: &columns.all(), pattern, possible, counts: &[u32::MAX; MAX_LETTERS], misses })
    }

    fn play(&mut self, node: Node) -> Result<Verdict, Spent> {
        let Node { columns, set, pattern, misses, .. } = node;
        debug_assert!(set.size > 0);

        // Step 1. Repack a sparse set, which costs as much to count as a full one.
        if columns.height > 2 && set.size * SPARSE[misses.min(3)] < 64 * (columns.height - 1) {
            return self.against_greedy(&columns.words(set), pattern, misses);
        }

        // Step 2. Rank the letters. With few enough of them, the player can afford to try them all.
        let hidden = node.possible & !pattern.shown;
        if misses == 0 {
            return self.play_without_missing(node, hidden);
        }
        self.meter.charge(cost::RANK_LETTERS.of(size(hidden) * columns.height / 2))?;
        let counts = &columns.count(set, hidden);
        let mut ranking = [0; MAX_LETTERS];
        let ranked = rank(hidden, counts, &mut ranking);
        if ranked.len() <= misses + 1 {
            return Ok(Won(None));
        }
        let possible = ranked.iter().fold(pattern.shown, |letters, &rank| letters | 1 << unrank(rank).0);
        let node = Node { possible, counts, ..node };

        // Step 3. Try the letters that hit. The host says "no" until a reveal outgrows the words without its letter,
        // and the margin is how many words the misses must remove before that can happen to any letter.
        let (mut margin, mut missing) = (usize::MAX, hidden);
        for (letter, count) in ranked.iter().map(|&rank| unrank(rank)) {
            let without = set.size - count;
            if without >= count && without - count >= margin {
                break;
            }
            let (largest, reveals) = self.largest_reveals(node, letter, without.saturating_sub(margin))?;
            margin = margin.min(without.saturating_sub(largest));
            if largest > without {
                missing ^= 1 << letter;
                if let Some(verdict) = self.after_hit(node, letter, largest, &reveals)? {
                    return Ok(verdict);
                }
            }
        }

        // Step 4. Try the misses that can still remove so many, putting off those that another thread has taken.
        let later: usize = ranked[..misses - 1].iter().map(|&rank| unrank(rank).1).sum();
        let ranked = &ranked[..ranked.partition_point(|&rank| unrank(rank).1 + later > margin)];
        let key = |letter: usize| pattern.key(possible ^ 1 << letter);
        self.table.warm(ranked.iter().map(|&rank| key(unrank(rank).0)));
        for may_put_off in [!self.is_root(set.size), false] {
            for (letter, count) in ranked.iter().map(|&rank| unrank(rank)) {
                if missing >> letter & 1 == 0 || may_put_off && self.is_taken(key(letter), misses - 1) {
                    continue;
                }
                missing ^= 1 << letter;
                let left = set.size - count;
                let search = |worker: &mut Self| {
                    let set = &columns.without(set, letter, left);
                    worker.play(Node { set, possible: possible ^ 1 << letter, misses: misses - 1, ..node })
                };
                if left <= misses || matches!(self.recall(key(letter), misses - 1, search)?, Won(_)) {
                    return Ok(Won(Some(letter)));
                }
            }
        }
        Ok(LOST)
    }

    /// Only a letter in more than half of the words can be a hit, and most sets have few or none.
    fn play_without_missing(&mut self, node: Node, hidden: Letters) -> Result<Verdict, Spent> {
        let is_common = |counts: &[u32], letter: usize| counts[letter] as usize > node.set.size / 2;
        let hopeful =
            set_bits(hidden).fold(0, |letters, letter| letters | u64::from(is_common(node.counts, letter)) << letter);
        self.meter.charge(cost::COUNT_LETTERS.of((1 + size(hopeful)) * node.columns.height / 2))?;
        let fresh = node.columns.count(node.set, hopeful);
        for letter in set_bits(hopeful).filter(|&letter| is_common(&fresh, letter)) {
            let without = node.set.size - fresh[letter] as usize;
            let (largest, reveals) = self.largest_reveals(node, letter, without)?;
            if largest > without
                && let Some(verdict) = self.after_hit(node, letter, largest, &reveals)?
            {
                return Ok(verdict);
            }
        }
        Ok(LOST)
    }

    /// The reveals of `letter` that the host likes best, and their size, unless that is `floor` or less.
    fn largest_reveals<'a>(
        &mut self,
        node: Node<'a>,
        letter: usize,
        floor: usize,
    ) -> Result<(usize, Vec<&'a Reveal>), Spent> {
        let (mut best, mut tied) = ((floor, Reverse(0)), Vec::new());
        for reveal in node.columns.reveals(letter) {
            if reveal.size < best.0 {
                break;
            }
            self.meter.charge(reveal.cost())?;
            let appeal = (reveal.overlap(node.set), Reverse(reveal.spots.count_ones()));
            if appeal > best {
                best = appeal;
                tied.clear();
            }
            if appeal == best {
                tied.push(reveal);
            }
        }
        Ok((best.0, tied))
    }

    /// The verdict on `node`, if guessing `letter` settles it. Each of the `reveals` keeps `kept` words.
    fn after_hit(
        &mut self,
        node: Node,
        letter: usize,
        kept: usize,
        reveals: &[&Reveal],
    ) -> Result<Option<Verdict>, Spent> {
        for reveal in reveals.iter().filter(|_| kept > node.misses + 1) {
            let pattern = node.pattern.reveal(letter, reveal.spots);
            let search = |worker: &mut Self| worker.play(Node { set: &reveal.within(node.set, kept), pattern, ..node });
            if let Lost(_) = self.recall(pattern.key(node.possible), node.misses, search)? {
                // A reveal that keeps every word has changed nothing, so no other letter can do better.
                return Ok((kept == node.set.size).then_some(LOST));
            }
        }
        Ok(Some(Won(Some(letter))))
    }
}

/// The `letters` that have a count, the most common first, each packed with its count so that sorting is quick.
fn rank<'a>(letters: Letters, counts: &Counts, space: &'a mut [u32; MAX_LETTERS]) -> &'a [u32] {
    let mut used = 0;
    for letter in set_bits(letters).filter(|&letter| counts[letter] > 0) {
        space[used] = !counts[letter] << 8 | letter as u32;
        used += 1;
    }
    space[..used].sort_unstable();
    &space[..used]
}

fn unrank(rank: u32) -> (usize, usize) {
    (rank as usize & 0xff, (!rank >> 8) as usize)
}
