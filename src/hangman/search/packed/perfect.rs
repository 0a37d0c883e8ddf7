//! The search against the perfect host.
//!
//! Every short cut rests on one fact: a subset is never harder than its set, since the host is free to keep to any of
//! its words. So one subset that the player loses refutes the whole position. Such a subset is a *witness*, and is
//! named by its letters. A guess outside those letters leaves it whole and costs a miss, so that guess needs no search.
//!
//! Two more terms come up. A [`Family`] is a set of words that differ in one letter. A *cover* is a set of letters of
//! which every word has at least one.

use super::cover::find_cover;
use super::families::Family;
use super::letter_set::LetterSet;
use super::sliced_counts::{CountedLetter, SlicedCounts};
use super::table::HashedBoard;
use super::thread::SearchThread;
use super::thread::WinOrLoss::{self, Loss, Win};
use super::word::{PackedWord, letters_in, select};
use crate::hangman::search::cost;
use crate::search::OutOfBudget;

/// Large hit groups are searched early until this many misses have followed the last hit.
const EARLY_GROUPS_MISSES: usize = 2;
/// They are the groups of this many of the commonest letters.
const EARLY_GROUPS_LETTERS: usize = 2;
/// A group is large when it holds at least one in this many words of the set.
const LARGE_GROUP_DIVISOR: usize = 7;

/// What the search carries along a run of misses. A hit starts a new run.
#[derive(Clone, Copy)]
struct MissRun<'a> {
    board: HashedBoard,
    /// The families at the start of the run, largest first. The misses since then may have removed members.
    families: &'a [Family],
    /// The last cover found. It stays a cover, since misses only remove words.
    cover: LetterSet,
    /// How many misses the run has had.
    length: usize,
}

/// A refutation in the making: the guesses that might still win, and the proof against all the others.
struct Refutation {
    unrefuted: LetterSet,
    /// The letters of all the witnesses used so far. Once no guess is left, this is the position's own witness.
    witness: LetterSet,
}

impl Refutation {
    /// Takes the `letters` of a subset that the player loses with one miss fewer. It refutes every guess outside them.
    fn add_witness(&mut self, letters: LetterSet) {
        self.unrefuted &= letters;
        self.witness |= letters;
    }

    fn is_complete(&self) -> bool {
        self.unrefuted.is_empty()
    }
}

/// A position after a hit.
struct HitPosition<'a> {
    set: &'a [PackedWord],
    board: HashedBoard,
    key: u64,
}

impl SearchThread<'_> {
    /// Whether the player can finish `set`, which shows `board`, with at most `misses`.
    pub fn against_perfect(
        &mut self,
        set: &[PackedWord],
        board: HashedBoard,
        misses: usize,
    ) -> Result<WinOrLoss, OutOfBudget> {
        self.meter.charge(cost::FIND_FAMILIES.of(set.len()))?;
        let families = self.families.families_in(set);
        let run = MissRun { board, families: &families, cover: LetterSet::ALL, length: 0 };
        self.search_perfect(set, run, misses)
    }

    /// The search of one position.
    fn search_perfect(
        &mut self,
        set: &[PackedWord],
        mut run: MissRun,
        misses: usize,
    ) -> Result<WinOrLoss, OutOfBudget> {
        self.meter.charge(cost::COUNT_SLICED.of(set.len()))?;
        let counts = SlicedCounts::of(set);
        let possible = counts.letters_present();
        let hidden = possible - run.board.shown;
        debug_assert!(run.board.shown.is_subset(possible), "every word has the letters shown");

        // Step 1. With few enough letters, the player can afford to try them all, since at least one of them hits.
        if hidden.len() <= misses + 1 {
            return Ok(Win { letter: None });
        }

        // Step 2. A large family loses at once. One that is a word short of that refutes every guess outside it.
        let mut refutation = Refutation { unrefuted: hidden, witness: LetterSet::EMPTY };
        if let Some(witness) = refute_by_families(run.families, possible, misses, &mut refutation) {
            return Ok(Loss { witness });
        }

        // Step 3. A letter in every word cannot miss, so no other guess can be better.
        let commonest = counts.commonest(hidden);
        if commonest.count == set.len() {
            return self.search_hits(set, run.board, commonest, misses);
        }
        if refutation.is_complete() {
            return Ok(Loss { witness: refutation.witness });
        }

        // Step 4. Without a small enough cover, the host can say "no" too often.
        let max_cover_size = misses + 1;
        if (run.cover & hidden).len() > max_cover_size {
            match find_cover(set, &counts, hidden, max_cover_size, &self.meter)? {
                Some(cover) => run.cover = cover,
                None => return Ok(Loss { witness: possible }),
            }
        }
        debug_assert!(misses > 0, "a cover of one letter is a letter in every word");

        // Step 5. Look for a lost group among the large hits. That often decides the position, and is far cheaper than
        // searching all the runs of misses.
        if run.length < EARLY_GROUPS_MISSES {
            for guess in counts.ranked(hidden).take(EARLY_GROUPS_LETTERS) {
                let result = self.search_hit_groups(set, run.board, guess, misses, set.len() / LARGE_GROUP_DIVISOR)?;
                if result.is_loss() {
                    return Ok(result);
                }
            }
        }

        // Step 6. Search the miss of each guess that is not refuted, commonest first. A lost miss is a new witness.
        // The first guess that survives its miss decides the position, by its hits.
        let key_after_miss = |letter: usize| run.board.key(possible.without(letter));
        self.table.prefetch(refutation.unrefuted.iter().map(key_after_miss));
        let mut deferred = LetterSet::EMPTY;
        // A guess that another thread is searching is put off. The first never is, since its witness may refute the others.
        let mut may_defer = false;
        while !refutation.is_complete() {
            let not_deferred = refutation.unrefuted - deferred;
            let only_deferred_remain = not_deferred.is_empty();
            let guess = counts.commonest(if only_deferred_remain { refutation.unrefuted } else { not_deferred });
            let key = key_after_miss(guess.letter);
            if may_defer && !only_deferred_remain && self.is_claimed(key, misses - 1) {
                deferred = deferred.with(guess.letter);
                continue;
            }
            may_defer = !self.is_root(set.len());

            match self.search_miss(set, &run, guess, key, misses - 1)? {
                Win { .. } => return self.search_hits(set, run.board, guess, misses),
                Loss { witness } => refutation.add_witness(witness),
            }
        }
        Ok(Loss { witness: refutation.witness })
    }

    /// Searches the position after `guess` has missed, which has this `key` and leaves the player `misses`.
    fn search_miss(
        &mut self,
        set: &[PackedWord],
        run: &MissRun,
        guess: CountedLetter,
        key: u64,
        misses: usize,
    ) -> Result<WinOrLoss, OutOfBudget> {
        let words_left = set.len() - guess.count;
        // Each miss can rule out a word, and the last word costs nothing.
        if words_left <= misses + 1 {
            return Ok(Win { letter: None });
        }
        self.look_up_or_search(key, misses, |thread| {
            thread.meter.charge(cost::SELECT_MISSES.of(set.len() / 2))?;
            let without_letter = select(set, words_left, |word| !word.has(guess.letter));
            thread.search_perfect(&without_letter, MissRun { length: run.length + 1, ..*run }, misses)
        })
    }

    /// Searches every way in which `guess` can hit. If its miss is won or impossible, this is the result for `set`.
    fn search_hits(
        &mut self,
        set: &[PackedWord],
        board: HashedBoard,
        guess: CountedLetter,
        misses: usize,
    ) -> Result<WinOrLoss, OutOfBudget> {
        self.search_hit_groups(set, board, guess, misses, 0)
    }

    /// Searches the ways in which `guess` can hit that keep at least `min_size` words. A hit costs nothing, so a loss
    /// here is a loss for all of `set`, whatever the guess. A win says only that these groups are won.
    fn search_hit_groups(
        &mut self,
        set: &[PackedWord],
        board: HashedBoard,
        guess: CountedLetter,
        misses: usize,
        min_size: usize,
    ) -> Result<WinOrLoss, OutOfBudget> {
        let win = Win { letter: Some(guess.letter) };
        let smallest_losing_size = misses + 2;
        let min_size = min_size.max(smallest_losing_size);
        if guess.count < min_size {
            return Ok(win);
        }
        self.meter.charge(cost::SELECT_HITS.of(set.len()) + cost::GROUP_HITS.of(guess.count))?;
        let hits = self.list.hits(set, guess.letter, guess.count);

        let mut deferred = Vec::new();
        for group in hits.groups.iter().take_while(|group| group.range.len() >= min_size) {
            let set = &hits.words[group.range.clone()];
            let board = board.reveal(guess.letter, group.spots);
            let position = HitPosition { set, board, key: board.key(letters_in(set)) };
            if self.is_claimed(position.key, misses) {
                deferred.push(position);
                continue;
            }
            let result = self.search_hit_position(&position, misses)?;
            if result.is_loss() {
                return Ok(result);
            }
        }
        for position in deferred {
            let result = self.search_hit_position(&position, misses)?;
            if result.is_loss() {
                return Ok(result);
            }
        }
        Ok(win)
    }

    fn search_hit_position(&mut self, position: &HitPosition, misses: usize) -> Result<WinOrLoss, OutOfBudget> {
        self.look_up_or_search(position.key, misses, |thread| {
            thread.against_perfect(position.set, position.board, misses)
        })
    }
}

/// Gives the letters of a family that forces more than `misses`, if there is one. Each family that forces exactly
/// `misses` is added to the `refutation`. Only the members whose letters are all `possible` count.
fn refute_by_families(
    families: &[Family],
    possible: LetterSet,
    misses: usize,
    refutation: &mut Refutation,
) -> Option<LetterSet> {
    let largest_winnable_size = misses + 1;
    for family in families.iter().take_while(|family| family.size >= largest_winnable_size) {
        // A miss on a letter of the stem has removed every member.
        if !family.stem.is_subset(possible) {
            continue;
        }
        let variants = family.variants & possible;
        let size = variants.len();
        let letters = family.stem | variants;
        if size > largest_winnable_size {
            return Some(letters);
        }
        // A family that refutes no further guess is left out, since a smaller witness refutes more for the caller.
        if size == largest_winnable_size && !refutation.unrefuted.is_subset(letters) {
            refutation.add_witness(letters);
        }
    }
    None
}
