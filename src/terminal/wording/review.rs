//! The pieces of a Wordle review that the dialogue and the full screen share.

use super::with_chance;
use crate::prose::count;
use crate::terminal::session::share;
use crate::wordle::{GameReview, Review, Split};
use crate::words::GameLists;

/// Each step is one eighth of a character higher.
const BAR_STEPS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const STEPS_PER_ROW: usize = 8;

/// One guess of a review, with the groups that it makes.
pub struct ChartedGuess<'a> {
    pub word: &'a str,
    pub split: &'a Split,
    /// The group size that fills a chart. It is the same for the guess played and the best one, so that they compare.
    scale: usize,
}

/// The guess that was played, and then the best one if that is really better. None if one likely word was left.
pub fn charted_guesses(review: &Review) -> Vec<ChartedGuess<'_>> {
    if review.split().likely_group_sizes() == [1] {
        return Vec::new();
    }
    let largest_group = |split: &Split| split.likely_group_sizes()[0];
    // Without a least scale, groups of one word would tower as if they were large.
    let scale = largest_group(review.split()).max(largest_group(review.best_split())).max(STEPS_PER_ROW);
    let mut guesses = vec![ChartedGuess { word: review.clue().guess(), split: review.split(), scale }];
    if review.best_guess() != review.clue().guess() && !review.is_about_as_good() {
        guesses.push(ChartedGuess { word: review.best_guess(), split: review.best_split(), scale });
    }
    guesses
}

impl ChartedGuess<'_> {
    /// A bar for each group of likely words, largest first, in `rows` lines of up to `width` characters.
    pub fn chart(&self, width: usize, rows: usize) -> Vec<String> {
        let sizes = self.split.likely_group_sizes();
        let is_cut_short = sizes.len() > width;
        let shown = if is_cut_short { &sizes[..width - 1] } else { sizes };
        let mut lines = Vec::new();
        for rows_below in (0..rows).rev() {
            let bar = |&size: &usize| {
                let steps = (size * rows * STEPS_PER_ROW).div_ceil(self.scale);
                BAR_STEPS[steps.saturating_sub(rows_below * STEPS_PER_ROW).min(STEPS_PER_ROW)]
            };
            let mut line: String = shown.iter().map(bar).collect();
            if is_cut_short && rows_below == 0 {
                line.push('…');
            }
            lines.push(line);
        }
        lines
    }

    /// `12 groups`.
    pub fn group_count(&self) -> String {
        count(self.split.likely_group_sizes().len(), "group", "groups")
    }
}

/// A score from 0 to 99 in two columns. It is unknown where there were too many words to search.
fn score(score: Option<u8>) -> String {
    score.map_or(" ?".to_owned(), |score| format!("{score:2}"))
}

/// `skill 82  luck 61`.
fn scores(skill: Option<u8>, luck: Option<u8>) -> String {
    format!("skill {}  luck {}", score(skill), score(luck))
}

pub fn scores_of_guess(review: &Review) -> String {
    scores(review.skill(), Some(review.luck_score()))
}

pub fn scores_of_game(review: &GameReview) -> String {
    scores(review.skill(), review.luck_score())
}

/// `35 left (+34 rare)`, or `solved`.
pub fn count_of_words_left(review: &Review) -> String {
    let likely = review.likely_words_after();
    match review.words_after() - likely {
        _ if review.clue().is_win() => "solved".to_owned(),
        0 => format!("{likely} left"),
        rare => format!("{likely} left (+{rare} rare)"),
    }
}

/// The likely words that a guess left, with their chances if asked.
///
/// Among a great many, none stands out, and none is named.
pub fn likely_words_left(review: &Review, lists: &GameLists, with_chances: bool) -> Vec<String> {
    if review.clue().is_win() {
        return Vec::new();
    }
    let worth_naming = super::words_worth_naming(review.likeliest_after());
    worth_naming
        .iter()
        .map(|word| if with_chances { with_chance(word, lists) } else { lists.spelling(&word.word) })
        .collect()
}

/// `The assistant would take 3: trace, doubt, prove.` `None` if the secret is not known.
pub fn own_game(review: &GameReview, lists: &GameLists) -> Option<String> {
    let guesses: Vec<String> = review.own_game().iter().map(|clue| lists.spelling(clue.guess())).collect();
    (!guesses.is_empty()).then(|| format!("The assistant would take {}: {}.", guesses.len(), guesses.join(", ")))
}

/// Names the pool of secrets. A game's review and `weasel review` can differ, since only the game knows its own pool.
pub fn pool(review: &GameReview, lists: &GameLists) -> String {
    let size = review.guesses().first().map_or(0, Review::words_before);
    let words = match (lists.has_own_secrets(), review.is_weighted()) {
        (true, _) => format!("{} of {}", count(size, "word", "words"), lists.secrets_name()),
        (false, true) => format!("{size} accepted words"),
        (false, false) => format!("{size} familiar words that the game draws from"),
    };
    format!("Judged on the {words}{}.", if review.is_weighted() { ", by how likely each is" } else { "" })
}

/// The review as a grid to share. It has no letter of any word.
pub fn share_lines(review: &GameReview, high_contrast: bool) -> Vec<String> {
    let guesses = review.guesses();
    let is_won = guesses.last().is_some_and(|last| last.clue().is_win());
    let result = if is_won { guesses.len().to_string() } else { "X".to_owned() };
    let mut lines = vec![format!("weasel review {result}  {}", scores_of_game(review))];
    for guess in guesses {
        let squares = share::squares(guess.clue().marks(), high_contrast);
        let left = match (guess.words_after(), guess.likely_words_after()) {
            _ if guess.clue().is_win() => "solved".to_owned(),
            (all, likely) if all == likely => format!("{all} left"),
            (all, likely) => format!("{all} left, {likely} likely"),
        };
        lines.push(format!("{squares}  {}  {left}", scores_of_guess(guess)));
    }
    lines
}
