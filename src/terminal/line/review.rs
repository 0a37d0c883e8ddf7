//! A Wordle review as lines. A game of six guesses of five letters fits 80 columns by 24 rows.

use unicode_width::UnicodeWidthStr;

use super::{WIDTH, wordle, wrapped};
use crate::request::review::typo_sentence;
use crate::terminal::theme::Theme;
use crate::terminal::wording::review::{self, ChartedGuess};
use crate::wordle::{GameReview, Review};
use crate::words::GameLists;

const INDENT: &str = "    ";
const CHART_WIDTH: usize = 16;

/// Up to three lines for each guess, and then the whole game.
pub fn review_lines(review: &GameReview, lists: &GameLists, theme: Theme) -> Vec<String> {
    let mut lines = vec!["Review: each bar is a group of words that give the same reply. Low is good.".to_owned()];
    for (number, guess) in (1..).zip(review.guesses()) {
        lines.push(first_line(number, guess, lists, theme));
        lines.extend(chart_line(guess, lists));
        lines.extend(typo_sentence(guess, lists).map(|typo| format!("{INDENT}{typo}")));
        lines.extend(wrapped(guess.why(), INDENT, INDENT));
    }
    lines.push(format!("Whole game: {} (both run from 0 to 99)", review::scores_of_game(review)));
    lines.extend(wrapped(&review::pool(review, lists), "", INDENT));
    if let Some(own_game) = review::own_game(review, lists) {
        lines.extend(wrapped(&own_game, "", INDENT));
    }
    lines
}

/// The tiles, the scores, and as many of the words that were left as there is room for.
fn first_line(number: usize, guess: &Review, lists: &GameLists, theme: Theme) -> String {
    let tiles = wordle::tiles_line(guess.clue(), lists.secrets().language(), theme);
    let scores = review::scores_of_guess(guess);
    let line = format!("{number}.{tiles}  {scores}  {}", review::count_of_words_left(guess));
    let room = WIDTH.saturating_sub(anstream::adapter::strip_str(&line).to_string().width());

    let words = review::likely_words_left(guess, lists, false);
    let naming = |count: usize| {
        let more = if count < guess.likely_words_after() { " …" } else { "" };
        format!(": {}{more}", words[..count].join(" "))
    };
    let named = (1..=words.len()).rev().map(naming).find(|named| named.width() <= room);
    line + &named.unwrap_or_default()
}

/// The guess beside the best one, each with its groups.
fn chart_line(guess: &Review, lists: &GameLists) -> Option<String> {
    let chart = |charted: &ChartedGuess| {
        format!("{} {} {}", lists.spelling(charted.word), charted.chart(CHART_WIDTH, 1).concat(), charted.group_count())
    };
    match &review::charted_guesses(guess)[..] {
        [played] => Some(format!("{INDENT}{}", chart(played))),
        [played, best] => {
            // The best guesses line up down the page, however short a chart is.
            let column_width = played.word.width() + CHART_WIDTH + " 100 groups".len() + 1;
            let padding = " ".repeat(column_width.saturating_sub(chart(played).width()));
            Some(format!("{INDENT}{}{padding}  best: {}", chart(played), chart(best)))
        }
        _ => None,
    }
}
