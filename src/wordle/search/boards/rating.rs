//! A one-step rating of a guess: how small it makes each board's groups, and how likely it is to win one.
//!
//! It only orders the guesses. But where a position is too large to search, the best rated guess is the answer.

use super::BoardsProblem;
use super::replies::{BUCKETS, Replies};
use crate::search::Meter;
use crate::wordle::search::WordId;

/// What winning a board adds to being left with one word. This and [`worth_of_group`] were fitted to searched positions.
const WORTH_OF_A_WIN: f32 = 1.5;

/// A board with more candidates is rated by an even sample of this many.
const MAX_SAMPLE: usize = 4000;

/// What rating one guess counts against the budget.
const RATING_ON_A_BOARD: usize = 30;
const RATING_ON_A_CANDIDATE: usize = 4;

/// A board's candidates, as the rating sees them.
pub struct RatedBoard {
    pub words: Vec<WordId>,
    /// The chance that each word is the secret.
    chances: Vec<f32>,
    /// A group with no more than this chance is as good as a single word.
    chance_of_one_word: f32,
    /// How many boards have these candidates.
    copies: f32,
}

impl RatedBoard {
    pub fn new(words: &[WordId], copies: usize, weights: &[f64]) -> Self {
        let words: Vec<WordId> = words.iter().copied().step_by(words.len().div_ceil(MAX_SAMPLE)).collect();
        let total_weight: f64 = words.iter().map(|&word| weights[word as usize]).sum();
        let chances: Vec<f32> = words.iter().map(|&word| (weights[word as usize] / total_weight) as f32).collect();
        // This is the mean chance of the secret itself. Among n equally likely words it is 1/n.
        let chance_of_one_word = chances.iter().map(|chance| chance * chance).sum();
        Self { words, chances, chance_of_one_word, copies: copies as f32 }
    }

    pub fn work_per_guess(&self) -> usize {
        RATING_ON_A_BOARD + RATING_ON_A_CANDIDATE * self.words.len()
    }
}

/// Working space for ratings.
pub struct Rater {
    /// All zeros between calls.
    chance_by_group: Vec<f32>,
    groups_seen: Vec<u32>,
    chances_seen: Vec<f32>,
}

impl Rater {
    /// For group numbers below `groups`.
    pub fn new(groups: usize) -> Self {
        Self { chance_by_group: vec![0.0; groups], groups_seen: Vec::new(), chances_seen: Vec::new() }
    }

    /// The rating of `guess` on one board, given the group of each of its words. Higher is better.
    pub fn rate(&mut self, guess: WordId, board: &RatedBoard, groups: impl Iterator<Item = u32>) -> f32 {
        // Writing every group, and keeping only the new ones, avoids a branch that the processor cannot predict.
        self.groups_seen.resize(board.words.len() + 1, 0);
        let mut group_count = 0;
        for (group, chance) in groups.zip(&board.chances) {
            let group_chance = &mut self.chance_by_group[group as usize];
            self.groups_seen[group_count] = group;
            group_count += usize::from(*group_chance == 0.0);
            *group_chance += chance;
        }
        self.chances_seen.clear();
        let take_chance = |&group: &u32| std::mem::take(&mut self.chance_by_group[group as usize]);
        self.chances_seen.extend(self.groups_seen[..group_count].iter().map(take_chance));

        for chance in &mut self.chances_seen {
            *chance *= worth_of_group(board.chance_of_one_word / chance.max(board.chance_of_one_word));
        }
        let win_chance = board.words.binary_search(&guess).map_or(0.0, |place| board.chances[place]);
        board.copies * (self.chances_seen.iter().sum::<f32>() + WORTH_OF_A_WIN * win_chance)
    }
}

/// What it is worth to be left with a group of n words, given 1/n. The first term falls slowly, much as information
/// does. The second is the chance of winning with the next guess. Square roots give the same bits on every platform,
/// which logarithms do not.
fn worth_of_group(one_over_size: f32) -> f32 {
    3.0 * one_over_size.sqrt().sqrt() + one_over_size
}

/// The problem's words, best rated first. If the budget ends, only those that were rated by then, but at least the
/// candidates.
pub fn best_first(problem: &BoardsProblem, replies: &dyn Replies, meter: &Meter) -> Vec<WordId> {
    let mut sorted_boards: Vec<&Vec<WordId>> = problem.boards.iter().collect();
    sorted_boards.sort();
    let as_rated = |alike: &[&Vec<WordId>]| RatedBoard::new(alike[0], alike.len(), problem.weights);
    let boards: Vec<RatedBoard> = sorted_boards.chunk_by(|a, b| a == b).map(as_rated).collect();
    let secrets: Vec<WordId> = boards.iter().flat_map(|board| board.words.iter().copied()).collect();

    let every_word: Vec<WordId> = (0..problem.words.len() as WordId).collect();
    let mut ratings: Vec<(WordId, f32)> = Vec::new();
    let mut rater = Rater::new(BUCKETS);
    let work_per_guess = boards.iter().map(RatedBoard::work_per_guess).sum();
    replies.buckets(&every_word, &secrets, &mut |guess, buckets| {
        let mut buckets_ahead = buckets.iter().map(|&bucket| u32::from(bucket));
        let rate = |board: &RatedBoard| rater.rate(guess, board, buckets_ahead.by_ref().take(board.words.len()));
        ratings.push((guess, boards.iter().map(rate).sum()));
        meter.charge(work_per_guess).is_ok()
    });

    ratings.sort_by(|(_, rating), (_, other)| other.total_cmp(rating));
    // Words are rated in the order of their numbers, and the candidates have the lowest.
    let unrated_candidates = ratings.len() as WordId..problem.weights.len() as WordId;
    ratings.into_iter().map(|(word, _)| word).chain(unrated_candidates).collect()
}
