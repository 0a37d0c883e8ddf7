//! Covers: sets of letters that touch every word.
//!
//! A perfect host can answer "no" until the guesses cover its words, so a player who may miss m times
//! needs a cover of m + 1 letters. Order does not matter in a cover, so it is far easier to rule out than a win.

use super::letters::{Letters, Tally, size};
use super::lexicon::{Word, select};
use crate::hangman::search::meter::{Meter, Spent};

/// A cover of `set` by at most `limit` of the `usable` letters, if there is one.
pub(super) fn find_cover(
    set: &[Word],
    tally: &Tally,
    mut usable: Letters,
    limit: usize,
    meter: &mut Meter,
) -> Result<Option<Letters>, Spent> {
    if set.is_empty() {
        return Ok(Some(0));
    }
    let mut forced = 0;
    while tally.reaches(usable, limit, set.len()) {
        meter.charge(40 + 2 * set.len())?;
        let chosen = if forced == 0 { 1 << tally.commonest(usable).0 } else { forced };
        let Some(left) = limit.checked_sub(size(chosen)) else { break };
        let rest = select(set, set.len(), |word| word.letters() & chosen == 0);
        if let Some(cover) = find_cover(&rest, &Tally::of(&rest), usable & !chosen, left, meter)? {
            return Ok(Some(cover | chosen));
        }
        if forced != 0 {
            break;
        }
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
