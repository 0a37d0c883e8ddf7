//! The replies between words. This hides the width of the reply codes, so the rest of the search is compiled only once.

use crate::search::Meter;
use crate::wordle::Rules;
use crate::wordle::search::cost;
use crate::wordle::search::positions::{LANES, Lexicon, ReplyCode, WordId};

/// [`Replies::buckets`] gives numbers below this.
pub const BUCKETS: usize = 1 << 16;

pub trait Replies {
    /// For each of the first `candidates` words, a number that two share exactly when they give `guess` the same reply.
    /// The numbers are below `candidates`.
    fn group_numbers(&self, guess: WordId, candidates: usize) -> Vec<u32>;

    /// Calls `visit` with each guess and the replies that `secrets` give it, until it returns false. This is far quicker
    /// for many guesses. The replies are hashed into buckets, so in words of over ten letters two may share one.
    fn buckets(&self, guesses: &[WordId], secrets: &[WordId], visit: &mut dyn FnMut(WordId, &[u16]) -> bool);
}

pub fn replies_between(words: &[&str], rules: Rules, meter: &Meter) -> Box<dyn Replies> {
    fn lexicon<R: ReplyCode>(words: &[&str], rules: Rules) -> Box<dyn Replies> {
        Box::new(Lexicon::<R>::new(words, 0, &[], rules.length, rules.scoring))
    }
    meter.count(cost::building_the_lexicon(words.len(), rules.length));
    match rules.length {
        length if length <= u8::MAX_LENGTH => lexicon::<u8>(words, rules),
        length if length <= u32::MAX_LENGTH => lexicon::<u32>(words, rules),
        _ => lexicon::<u128>(words, rules),
    }
}

impl<R: ReplyCode> Replies for Lexicon<R> {
    fn group_numbers(&self, guess: WordId, candidates: usize) -> Vec<u32> {
        let mut by_reply: Vec<(R, WordId)> =
            (0..candidates as WordId).map(|word| (self.reply(guess, word), word)).collect();
        by_reply.sort_unstable();
        let mut numbers = vec![0; candidates];
        for (number, group) in (0..).zip(by_reply.chunk_by(|a, b| a.0 == b.0)) {
            for &(_, word) in group {
                numbers[word as usize] = number;
            }
        }
        numbers
    }

    fn buckets(&self, guesses: &[WordId], secrets: &[WordId], visit: &mut dyn FnMut(WordId, &[u16]) -> bool) {
        let (mut working_space, mut rows) = (Vec::new(), Vec::new());
        let mut buckets = vec![0; secrets.len()];
        for block in guesses.chunks(LANES) {
            rows.clear();
            self.append_reply_rows(block, secrets, &mut working_space, &mut rows);
            for (lane, &guess) in block.iter().enumerate() {
                for (bucket, row) in buckets.iter_mut().zip(&rows) {
                    let code = row.0[lane].to_u32();
                    *bucket = (code ^ (code >> 16)) as u16;
                }
                if !visit(guess, &buckets) {
                    return;
                }
            }
        }
    }
}
