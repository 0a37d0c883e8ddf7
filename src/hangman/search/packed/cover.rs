//! Covers: sets of letters such that every word has at least one of them. They are also called hitting sets.
//!
//! A perfect host can answer "no" until the guesses cover its words, so a player who may miss m times
//! needs a cover of m + 1 letters. Order does not matter in a cover, so it is far easier to rule out than a win.

use super::letter_set::LetterSet;
use super::sliced_counts::SlicedCounts;
use super::word::{PackedWord, select};
use crate::hangman::search::cost;
use crate::search::{Meter, OutOfBudget};

/// A cover of `set` by at most `max_letters` of the `usable` letters, if there is one. `counts` are those of `set`.
///
/// This is a branch and bound on the commonest letter: either the cover has it, or it must do without.
pub(super) fn find_cover(
    set: &[PackedWord],
    counts: &SlicedCounts,
    mut usable: LetterSet,
    max_letters: usize,
    meter: &Meter,
) -> Result<Option<LetterSet>, OutOfBudget> {
    if set.is_empty() {
        return Ok(Some(LetterSet::EMPTY));
    }
    let mut forced = LetterSet::EMPTY;
    while counts_allow_cover(counts, usable, max_letters, set.len()) {
        meter.charge(cost::EXTEND_COVER.of(set.len()))?;

        // Step 1. Try a cover with the letters that are forced, or else with the commonest.
        let chosen = if forced.is_empty() { LetterSet::only(counts.commonest(usable).letter) } else { forced };
        let Some(letters_left) = max_letters.checked_sub(chosen.len()) else { break };
        let uncovered = select(set, set.len(), |word| word.letters().is_disjoint(chosen));
        let uncovered_counts = SlicedCounts::of(&uncovered);
        if let Some(rest) = find_cover(&uncovered, &uncovered_counts, usable - chosen, letters_left, meter)? {
            return Ok(Some(chosen | rest));
        }

        // Step 2. No cover has those letters. If they were forced, there is no cover. Otherwise go on without them.
        if !forced.is_empty() {
            break;
        }
        usable = usable - chosen;
        match cover_needs(set, usable) {
            Some(needs) if needs.min_letters <= max_letters => forced = needs.forced,
            _ => break,
        }
    }
    Ok(None)
}

/// Whether `max_letters` of the `usable` letters are common enough to cover `word_count` words, if no two of them
/// were in the same word.
fn counts_allow_cover(counts: &SlicedCounts, usable: LetterSet, max_letters: usize, word_count: usize) -> bool {
    let mut most_covered = 0;
    for counted in counts.ranked(usable).take(max_letters) {
        most_covered += counted.count;
        if most_covered >= word_count {
            return true;
        }
    }
    false
}

/// What holds for every cover of a set.
struct CoverNeeds {
    /// It has these letters, since each is the only usable letter of some word.
    forced: LetterSet,
    /// It has at least this many, since so many words share no usable letter and need one each.
    min_letters: usize,
}

/// What any cover of `set` by `usable` letters needs. `None` if there is no cover, because some word has none of them.
fn cover_needs(set: &[PackedWord], usable: LetterSet) -> Option<CoverNeeds> {
    let mut forced = LetterSet::EMPTY;
    let mut disjoint_words = 0;
    let mut letters_of_disjoint_words = LetterSet::EMPTY;
    for word in set {
        let options = word.letters() & usable;
        if options.is_empty() {
            return None;
        }
        if options.has_exactly_one() {
            forced |= options;
        }
        if options.is_disjoint(letters_of_disjoint_words) {
            disjoint_words += 1;
            letters_of_disjoint_words |= options;
        }
    }
    Some(CoverNeeds { forced, min_letters: disjoint_words })
}
