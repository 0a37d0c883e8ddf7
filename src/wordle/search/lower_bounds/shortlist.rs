//! A cheap heuristic that picks likely guesses, for positions too large to scan every guess.

use std::cmp::Reverse;

use crate::wordle::search::positions::{Lexicon, NO_FEATURE, ReplyCode, WordId};

/// The places in `guesses` of the `count` whose features come nearest to halving the candidates, in ascending order.
pub fn shortlist<R: ReplyCode>(
    lexicon: &Lexicon<R>,
    candidates: &[WordId],
    guesses: &[WordId],
    count: usize,
) -> Vec<usize> {
    let mut weight_having = vec![0u64; lexicon.feature_count()];
    let mut total_weight = 0;
    for &candidate in candidates {
        let weight = u64::from(lexicon.weight(candidate));
        for &feature in lexicon.features(candidate) {
            weight_having[feature as usize] += weight;
        }
        total_weight += weight;
    }
    weight_having[NO_FEATURE as usize] = 0;

    // A feature is worth the pairs of candidates that it separates. The division only keeps the sums from overflowing.
    let worth = |&having: &u64| having * (total_weight - having) / total_weight.isqrt();
    let worth_by_feature: Vec<u64> = weight_having.iter().map(worth).collect();
    let score = |guess| lexicon.features(guess).iter().map(|&feature| worth_by_feature[feature as usize]).sum::<u64>();

    let mut scored: Vec<_> = guesses.iter().enumerate().map(|(place, &guess)| (Reverse(score(guess)), place)).collect();
    if scored.len() > count {
        scored.select_nth_unstable(count);
        scored.truncate(count);
    }
    let mut places: Vec<usize> = scored.into_iter().map(|(_, place)| place).collect();
    places.sort_unstable();
    places
}
