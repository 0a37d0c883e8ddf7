//! The fast search, for words that fit in a machine integer each.

mod census;
mod columns;
mod cover;
mod families;
mod greedy;
mod lexicon;
mod perfect;
mod table;
mod word;
mod worker;

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use self::families::FamilyIndex;
use self::lexicon::Lexicon;
use self::table::Table;
use self::worker::{Crew, Pattern, Verdict, Worker};
use super::cost;
use super::solution::Opponent;
use super::splitters::Splitter;
use crate::search::{Meter, Spent};

/// A search that has filled no table of this many entries is over before threads could start.
const MIN_SHARED_CAPACITY: usize = 1 << 12;
/// Each thread keeps a few copies of the words, so a long list gets fewer threads.
const MAX_WORDS_ON_ALL_THREADS: usize = 2 * word::MAX_WORDS;

pub(super) struct Packed {
    alphabet: Vec<char>,
    lexicon: Lexicon,
    families: Option<FamilyIndex>,
    against: Opponent,
    table: Table,
    /// About how many entries of the table are in use.
    filled: usize,
}

impl Packed {
    pub fn fits(words: usize, splitters: &[Splitter]) -> bool {
        words <= word::MAX_WORDS && splitters.len() <= word::MAX_LETTERS
    }

    pub fn new(words: &[&str], splitters: &[Splitter], against: Opponent, meter: &Meter) -> Result<Self, Spent> {
        meter.charge(cost::PACK_TEXT.of(words.len() * words[0].len()))?;
        let alphabet: Vec<char> = splitters.iter().map(|splitter| splitter.letter).collect();
        let lexicon = Lexicon::new(words, &alphabet);
        let families = (against == Opponent::Perfect).then(|| FamilyIndex::new(&lexicon));
        Ok(Self { alphabet, lexicon, families, against, table: Table::new(), filled: 0 })
    }

    /// A letter that wins with at most `misses`, if there is one.
    pub fn winning_letter(&mut self, misses: usize, threads: usize, meter: &Meter) -> Result<Option<char>, Spent> {
        // The table cannot grow under the threads' feet, so they stop for it. It remembers how far they got.
        loop {
            match self.attempt(misses, threads, meter) {
                // Where the search had no need to choose, any letter wins.
                Some(Verdict::Won(letter)) => return Ok(Some(self.alphabet[letter.unwrap_or(0)])),
                Some(Verdict::Lost(_)) => return Ok(None),
                None => meter.charge(cost::GROW_TABLE.of(self.table.capacity().unwrap_or(0)))?,
            }
            self.table.grow();
        }
    }

    /// The verdict, unless the budget or the room in the table ran out.
    fn attempt(&mut self, misses: usize, threads: usize, meter: &Meter) -> Option<Verdict> {
        // Step 1. Share out the room.
        let capacity = self.table.capacity();
        let is_small = capacity.is_some_and(|capacity| capacity < MIN_SHARED_CAPACITY);
        let threads = if is_small { 1 } else { threads.min(MAX_WORDS_ON_ALL_THREADS / self.lexicon.words.len()) };
        let room = capacity.map_or(usize::MAX, |capacity| (capacity / 2).saturating_sub(self.filled)) / threads;

        // Step 2. Every thread searches the whole question, and the first to stop dismisses the others.
        let crew = (threads > 1).then(Crew::new);
        let work = || {
            let mut worker = Worker {
                lexicon: &self.lexicon,
                families: self.families.as_ref(),
                scratch: self.families.as_ref().map(FamilyIndex::scratch).unwrap_or_default(),
                table: &self.table,
                crew: crew.as_ref(),
                meter: meter.clone(),
                room,
            };
            let verdict = match self.against {
                Opponent::Perfect => worker.against_perfect(&self.lexicon.words, Pattern::default(), misses),
                Opponent::Greedy => worker.against_greedy(&self.lexicon.words, Pattern::default(), misses),
            };
            crew.as_ref().inspect(|crew| crew.dismissed.store(true, Relaxed));
            (verdict.ok(), worker.meter.left(), room - worker.room)
        };
        let results = thread::scope(|scope| {
            // A thread that the system refuses leaves the work to the others.
            let others: Vec<_> =
                (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
            let mut results = vec![work()];
            results.extend(
                others.into_iter().map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
            );
            results
        });

        // Step 3. Take any thread's verdict, and charge the work of the busiest.
        let (mut answer, mut left) = (None, meter.left());
        for (verdict, own_left, added) in results {
            answer = answer.or(verdict);
            self.filled = self.filled.saturating_add(added);
            left = left.min(own_left);
        }
        meter.count((meter.left() - left) as usize);
        answer
    }
}
