//! Covers: sets of letters that touch every word.
//!
//! A perfect host can answer "no" until the guesses cover its words, so a player who may miss m times
//! needs a cover of m + 1 letters. Order does not matter in a cover, so it is far easier to rule out than a win.

use super::census::Census;
use super::word::{Letters, Word, select, size};
use crate::hangman::search::cost;
use crate::search::{Meter, Spent};

/// A cover of `set` by at most `limit` of the `usable` letters, if there is one.
pub(super) fn find_cover(
    set: &[Word],
    census: &Census,
    mut usable: Letters,
    limit: usize,
    meter: &Meter,
) -> Result<Option<Letters>, Spent> {
    if set.is_empty() {
        return Ok(Some(0));
    }
    let mut forced = 0;
    while census.reaches(usable, limit, set.len()) {
        meter.charge(cost::EXTEND_COVER.of(set.len()))?;
        // Step 1. Try a cover with the letters that are forced, or else with the commonest.
        let chosen = if forced == 0 { 1 << census.commonest(usable).0 } else { forced };
        let Some(left) = limit.checked_sub(size(chosen)) else { break };
        let rest = select(set, set.len(), |word| word.letters() & chosen == 0);
        if let Some(cover) = find_cover(&rest, &Census::of(&rest), usable & !chosen, left, meter)? {
            return Ok(Some(cover | chosen));
        }
        if forced != 0 {
            break;
        }
        // Step 2. Do without that letter. A word left with one letter forces it, and words that share none need one each.
        usable &= !chosen;
        let (mut taken, mut disjoint) = (0, 0);
        for word in set {
            let options = word.letters() & usable;
            if options == 0 {
                return Ok(None);
            }
            forced |= if options & (options - 1) == 0 { options } else { 0 };
            disjoint += usize::from(options & taken == 0);
            taken |= if options & taken == 0 { options } else { 0 };
        }
        if disjoint > limit {
            break;
        }
    }
    Ok(None)
}
