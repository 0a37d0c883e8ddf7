//! The search against the greedy host.
//!
//! This host's reply is fixed by its rule, apart from ties: a guess hits only if some way to reveal the letter keeps
//! more words than the miss does. A subset can be harder than its set here, because the rule may steer past it. So few
//! short cuts are sound, and the search makes up for that with cheap steps on [columns of bits](super::columns).

use super::columns::{CountsByLetter, LetterColumns, ROWS_PER_BLOCK, RevealColumn, RowSet};
use super::letter_set::{LetterSet, MAX_LETTERS};
use super::table::HashedBoard;
use super::thread::SearchThread;
use super::thread::WinOrLoss::{self, Loss, Win};
use super::word::{PackedWord, letters_in};
use crate::hangman::rules::GreedyRank;
use crate::hangman::search::cost;
use crate::search::OutOfBudget;

/// A witness is sound only where a subset is never harder, so a loss names none here.
const LOSS: WinOrLoss = Loss { witness: LetterSet::EMPTY };

/// A position of the search.
#[derive(Clone, Copy)]
struct Node<'a> {
    /// The columns of this position or an earlier one.
    columns: &'a LetterColumns<'a>,
    /// The rows of the words that are left.
    set: &'a RowSet,
    board: HashedBoard,
    /// Every letter that these words have, and perhaps some that only the words of an earlier position had.
    possible: LetterSet,
    /// An upper bound on how many of these words have each letter, from the last position that counted them.
    /// It is a slice because Rust 1.95 crashes on the closures below if it is a reference to the array.
    max_counts: &'a [u32],
    misses: usize,
}

impl Node<'_> {
    fn hidden(&self) -> LetterSet {
        self.possible - self.board.shown
    }

    /// Whether the set should get columns of its own. Counting costs the same however few of the rows are in the set.
    fn is_sparse(&self) -> bool {
        /// For 0, 1, 2 and more misses, a set is sparse if it has less than one in this many of the rows. With more
        /// misses there is more search to come, so new columns pay for themselves sooner.
        const ROWS_PER_WORD: [usize; 4] = [64, 16, 4, 2];
        /// Columns with fewer blocks are quick to count as they are.
        const MIN_BLOCKS: usize = 3;

        let blocks = self.columns.blocks_per_column;
        if blocks < MIN_BLOCKS {
            return false;
        }
        let rows_before_last_block = ROWS_PER_BLOCK * (blocks - 1);
        let rows_per_word = ROWS_PER_WORD[self.misses.min(ROWS_PER_WORD.len() - 1)];
        self.set.size * rows_per_word < rows_before_last_block
    }
}

/// The ways to reveal one letter that the host ranks highest. It may pick any of them.
struct BestReveals<'a> {
    /// How many words each of them keeps.
    words_kept: usize,
    tied: Vec<&'a RevealColumn>,
}

impl SearchThread<'_> {
    /// Whether the player can finish `words`, which show `board`, with at most `misses`.
    pub fn against_greedy(
        &mut self,
        words: &[PackedWord],
        board: HashedBoard,
        misses: usize,
    ) -> Result<WinOrLoss, OutOfBudget> {
        self.meter.charge(cost::BUILD_COLUMNS.of(words.len()))?;
        let possible = letters_in(words);
        let columns = &LetterColumns::new(self.list, words, possible - board.shown);
        let set = &columns.all_rows();
        self.search_greedy(Node { columns, set, board, possible, max_counts: &[u32::MAX; MAX_LETTERS], misses })
    }

    /// The search of one position.
    fn search_greedy(&mut self, node: Node) -> Result<WinOrLoss, OutOfBudget> {
        let Node { columns, set, board, misses, .. } = node;
        debug_assert!(set.size > 0);

        // Step 1. Hand over a set that needs new columns, or that leaves no miss to spend.
        if node.is_sparse() {
            return self.against_greedy(&columns.words_in(set), board, misses);
        }
        if misses == 0 {
            return self.search_without_missing(node);
        }

        // Step 2. Rank the letters. With few enough of them, the player can afford to try them all.
        let hidden = node.hidden();
        self.meter.charge(cost::RANK_LETTERS.of(hidden.len() * columns.blocks_per_column / 2))?;
        let counts = &columns.count(set, hidden);
        let mut ranking_space = [RankedLetter::default(); MAX_LETTERS];
        let ranked = rank_letters(hidden, counts, &mut ranking_space);
        if ranked.len() <= misses + 1 {
            return Ok(Win { letter: None });
        }
        let possible = ranked.iter().fold(board.shown, |letters, guess| letters.with(guess.letter()));
        let node = Node { possible, max_counts: counts, ..node };

        // Step 3. Try the letters that hit, and find the margin: the least by which any letter falls short of hitting.
        // If 60 words lack a letter and its largest reveal keeps 25, it falls short by 35. It cannot hit until misses
        // have removed more than 35 words.
        let mut margin = usize::MAX;
        let mut letters_that_miss = hidden;
        for guess in ranked {
            let miss_size = set.size - guess.count();
            // No reveal keeps more words than have the letter, so neither this letter nor a rarer one matters.
            let cannot_hit = miss_size >= guess.count();
            if cannot_hit && miss_size - guess.count() >= margin {
                break;
            }
            // A reveal no larger than this neither hits nor narrows the margin.
            let size_to_beat = miss_size.saturating_sub(margin);
            let reveals = self.best_reveals(node, guess.letter(), size_to_beat)?;
            margin = margin.min(miss_size.saturating_sub(reveals.words_kept));
            if reveals.words_kept > miss_size {
                letters_that_miss = letters_that_miss.without(guess.letter());
                if let Some(result) = self.try_hit(node, guess.letter(), &reveals)? {
                    return Ok(result);
                }
            }
        }

        // Step 4. Try the letters that miss. The player needs a hit before the misses run out, so a letter is worth
        // trying only if it and the later misses could remove more words than the margin.
        let most_removed_later: usize = ranked[..misses - 1].iter().map(|guess| guess.count()).sum();
        let common_enough = ranked.partition_point(|guess| guess.count() + most_removed_later > margin);
        self.try_misses(node, &ranked[..common_enough], letters_that_miss)
    }

    /// The search of a position in which the next guess must hit. Only a letter in more than half of the words can,
    /// and most sets have few such letters or none, so it counts only those that had so many before.
    fn search_without_missing(&mut self, node: Node) -> Result<WinOrLoss, OutOfBudget> {
        let is_majority = |count: u32| count as usize > node.set.size / 2;
        let worth_counting = node.hidden().filter(|letter| is_majority(node.max_counts[letter]));
        let blocks_read = (1 + worth_counting.len()) * node.columns.blocks_per_column;
        self.meter.charge(cost::COUNT_COLUMNS.of(blocks_read / 2))?;
        let counts = node.columns.count(node.set, worth_counting);

        for letter in worth_counting.iter().filter(|&letter| is_majority(counts[letter])) {
            let miss_size = node.set.size - counts[letter] as usize;
            let reveals = self.best_reveals(node, letter, miss_size)?;
            if reveals.words_kept > miss_size
                && let Some(result) = self.try_hit(node, letter, &reveals)?
            {
                return Ok(result);
            }
        }
        Ok(LOSS)
    }

    /// The best reveals of `letter` among those that keep more than `size_to_beat` words. If there is none, `tied` is
    /// empty and `words_kept` is `size_to_beat`.
    fn best_reveals<'a>(
        &mut self,
        node: Node<'a>,
        letter: usize,
        size_to_beat: usize,
    ) -> Result<BestReveals<'a>, OutOfBudget> {
        // Every real reveal shows a spot, so it outranks this only by keeping more words.
        let mut best = GreedyRank::new(size_to_beat, 0);
        let mut tied = Vec::new();
        for reveal in node.columns.reveals(letter) {
            // They come largest first, so no later one can keep enough words either.
            if reveal.size < best.words_kept {
                break;
            }
            self.meter.charge(cost::COUNT_REVEAL.of(reveal.block_count()))?;
            let rank = GreedyRank::new(reveal.count_in(node.set), reveal.spot_count);
            if rank > best {
                best = rank;
                tied.clear();
            }
            if rank == best {
                tied.push(reveal);
            }
        }
        Ok(BestReveals { words_kept: best.words_kept, tied })
    }

    /// Searches a `letter` that hits. It gives the result for `node` if that decides it, and `None` if this letter
    /// loses but another may win.
    fn try_hit(&mut self, node: Node, letter: usize, reveals: &BestReveals) -> Result<Option<WinOrLoss>, OutOfBudget> {
        let win = Win { letter: Some(letter) };
        // Each miss can rule out a word, and the last word costs nothing.
        if reveals.words_kept <= node.misses + 1 {
            return Ok(Some(win));
        }
        // Ties fall the host's way, so the player must win after every one of them.
        for reveal in &reveals.tied {
            let board = node.board.reveal(letter, reveal.spots);
            let result = self.look_up_or_search(board.key(node.possible), node.misses, |thread| {
                let set = &reveal.kept_from(node.set, reveals.words_kept);
                thread.search_greedy(Node { set, board, ..node })
            })?;
            if result.is_loss() {
                // A reveal that keeps every word changes nothing, so that search has tried all the other letters.
                let keeps_every_word = reveals.words_kept == node.set.size;
                return Ok(if keeps_every_word { Some(LOSS) } else { None });
            }
        }
        Ok(Some(win))
    }

    /// Tries each of the `guesses` that is among `letters_that_miss`, until one wins.
    fn try_misses(
        &mut self,
        node: Node,
        guesses: &[RankedLetter],
        letters_that_miss: LetterSet,
    ) -> Result<WinOrLoss, OutOfBudget> {
        let misses_after = node.misses - 1;
        let key_after_miss = |letter: usize| node.board.key(node.possible.without(letter));
        self.table.prefetch(guesses.iter().map(|guess| key_after_miss(guess.letter())));

        // The first pass defers the letters that another thread is searching, and a second comes back to them.
        let mut to_try = letters_that_miss;
        let mut may_defer = !self.is_root(node.set.size);
        while !to_try.is_empty() {
            let mut deferred = LetterSet::EMPTY;
            for guess in guesses {
                let letter = guess.letter();
                if !to_try.contains(letter) {
                    continue;
                }
                let key = key_after_miss(letter);
                if may_defer && self.is_claimed(key, misses_after) {
                    deferred = deferred.with(letter);
                    continue;
                }

                let words_left = node.set.size - guess.count();
                if words_left <= misses_after + 1 {
                    return Ok(Win { letter: Some(letter) });
                }
                let result = self.look_up_or_search(key, misses_after, |thread| {
                    let set = &node.columns.without_letter(node.set, letter, words_left);
                    let possible = node.possible.without(letter);
                    thread.search_greedy(Node { set, possible, misses: misses_after, ..node })
                })?;
                if !result.is_loss() {
                    return Ok(Win { letter: Some(letter) });
                }
            }
            to_try = deferred;
            may_defer = false;
        }
        Ok(LOSS)
    }
}

/// A letter and how many words have it, in one integer so that sorting is quick. The count is stored subtracted from
/// its maximum, so ascending order has the commonest letter first, and a tie goes to the lower letter.
///
/// ```text
///  31                     8 7        0
/// +------------------------+----------+
/// |   MAX_COUNT - count    |  letter  |
/// +------------------------+----------+
/// ```
#[derive(Clone, Copy, Default)]
struct RankedLetter(u32);

impl RankedLetter {
    const LETTER_BITS: u32 = u8::BITS;
    const MAX_COUNT: u32 = u32::MAX >> Self::LETTER_BITS;

    fn new(letter: usize, count: u32) -> Self {
        Self(((Self::MAX_COUNT - count) << Self::LETTER_BITS) | letter as u32)
    }

    fn letter(self) -> usize {
        usize::from(self.0 as u8)
    }

    fn count(self) -> usize {
        (Self::MAX_COUNT - (self.0 >> Self::LETTER_BITS)) as usize
    }
}

/// Those of the `letters` that some word has, commonest first. They are written into `space`, to save an allocation.
fn rank_letters<'a>(
    letters: LetterSet,
    counts: &CountsByLetter,
    space: &'a mut [RankedLetter; MAX_LETTERS],
) -> &'a [RankedLetter] {
    let mut used = 0;
    for letter in letters.iter().filter(|&letter| counts[letter] > 0) {
        space[used] = RankedLetter::new(letter, counts[letter]);
        used += 1;
    }
    let ranked = &mut space[..used];
    ranked.sort_unstable_by_key(|ranked| ranked.0);
    ranked
}
