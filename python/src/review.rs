//! Reviewing a game of Wordle.

use pyo3::prelude::*;
use weasel_words::wordle::{Clue, GameReview, PlayedGame, Review};

use crate::arguments::{self, strings};
use crate::interrupt::interruptible;
use crate::lists::{ListArguments, Lists};
use crate::outcomes::{Object, candidates, result, value_error, warn};

/// Weighs each guess of a Wordle against the best one, as `weasel review` does. Returns a list of ReviewedGuess.
///
/// The last of the `guesses` is the secret, unless `secret` names it.
///
/// >>> first = review(["fight", "night"], dictionary=["fight", "light", "might", "night"])[0]
/// >>> first.marks, first.before, first.after
/// ('-gggg', 4, 3)
#[pyfunction]
#[pyo3(signature = (
    guesses, *, secret=None, hard=false, scoring="standard", dictionary=None, answers=None, past=None, language=None,
))]
pub fn review<'py>(
    guesses: &Object<'py>,
    secret: Option<&str>,
    hard: bool,
    scoring: &str,
    dictionary: Option<&Object<'py>>,
    answers: Option<&Object<'py>>,
    past: Option<&Object<'py>>,
    language: Option<&str>,
) -> PyResult<Vec<Object<'py>>> {
    let py = guesses.py();
    let rules = arguments::rules(scoring, hard)?;
    let lists = ListArguments { dictionary, answers, past, language }.read()?;
    let game = PlayedGame::new(strings("guesses", guesses)?, secret, lists.language).map_err(value_error)?;
    if let Some((guess, refusal)) = game.first_refusal(rules) {
        warn(py, format_args!("{} breaks the rules. {refusal}", lists.spelling(guess)))?;
    }

    let Lists { game: game_lists, past, .. } = lists.clone();
    let whole_game = interruptible(py, move |monitor| game.review(&game_lists, rules, past.as_ref(), monitor))?
        .map_err(value_error)?;
    let mut reviewed = Vec::new();
    for (number, guess) in (1..).zip(whole_game.guesses()) {
        let is_last = number == whole_game.guesses().len();
        reviewed.push(reviewed_guess(py, guess, is_last.then_some(&whole_game), &lists)?);
    }
    Ok(reviewed)
}

/// As in the JSON, only the last guess carries what is known of the `whole_game`.
fn reviewed_guess<'py>(
    py: Python<'py>,
    review: &Review,
    whole_game: Option<&GameReview>,
    lists: &Lists,
) -> PyResult<Object<'py>> {
    result!(
        py,
        ReviewedGuess {
            guess: lists.spelling(review.clue().guess()),
            marks: review.clue().marks_text(),
            before: review.words_before(),
            after: review.words_after(),
            best: lists.spelling(review.best_guess()),
            cost: review.cost(),
            skill: review.skill(),
            luck: review.luck(),
            proven: review.is_proven(),
            groups: review.split().groups(),
            best_groups: review.best_split().groups(),
            likely: candidates(py, review.likeliest_after(), lists)?,
            why: review.why(),
            own_game: whole_game.map(|game| lists.spellings(game.own_game().iter().map(Clue::guess))),
            game_skill: whole_game.and_then(GameReview::skill),
            game_luck: whole_game.and_then(GameReview::luck),
        }
    )
}
