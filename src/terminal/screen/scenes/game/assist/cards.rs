//! What the Wordle assistant shows beside or below a board.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::prose::{percent, risk};
use crate::request::assist::{BoardOutlook, WordSuggestion};
use crate::terminal::screen::drawing::palette::{self, BOLD};
use crate::terminal::screen::drawing::text_block::{TextBlock, smooth_bar};
use crate::terminal::screen::widgets::grid;
use crate::terminal::theme::Theme;
use crate::terminal::wording;
use crate::wordle::{Candidate, Mark};
use crate::words::GameLists;

pub const CARD_WIDTH: usize = 30;
const BAR_WIDTH: usize = 10;
const WORDS_BELOW_A_BOARD: usize = 3;

/// For a game of one board: the suggested guess, and the likeliest words with their chances.
pub fn suggestion_card(
    suggestion: &WordSuggestion,
    lists: &GameLists,
    theme: Theme,
    width: usize,
    height: usize,
) -> TextBlock {
    let outlook = &suggestion.boards[0];
    let mut parts = vec![TextBlock::text(format!("Try: {}", lists.spelling(suggestion.tip.guess())), BOLD)];
    if let Some(word) = suggestion.tip.obscure() {
        parts.push(TextBlock::wrapped(&format!("or the rare {}", lists.spelling(word)), Style::new(), width));
    }
    if let Some(risk) = risk(suggestion.tip.chance_of_losing()) {
        parts.push(TextBlock::wrapped(&format!("It {risk}."), Style::new(), width));
    }
    parts.push(TextBlock::blank_if(height > grid::CRAMPED_HEIGHT));
    parts.push(TextBlock::wrapped(&wording::count_of_fitting_words(outlook), Style::new(), width));
    for Candidate { word, chance, .. } in wording::words_worth_naming(&outlook.likeliest) {
        let mut spans = vec![Span::raw(format!("{} {:>4} ", lists.spelling(word), percent(*chance)))];
        if width >= CARD_WIDTH {
            let bar = smooth_bar((chance * 100.0) as usize, 100, BAR_WIDTH);
            spans.push(Span::styled(bar, palette::shape(theme, Mark::Right)));
        }
        parts.push(TextBlock::line(spans));
    }
    parts.push(TextBlock::blank_if(height > grid::CRAMPED_HEIGHT));
    let keys = if width >= CARD_WIDTH { "Tab all words   ? best guesses" } else { "Tab words  ? top" };
    parts.push(TextBlock::wrapped(keys, palette::FAINT, width));
    TextBlock::column(parts).max_height(height).min_width(width)
}

/// For one of several boards, which has no `outlook` once it is won. The height is always the same.
pub fn likeliest_words(outlook: Option<&BoardOutlook>, lists: &GameLists) -> TextBlock {
    let words = outlook.map_or(&[][..], |outlook| wording::words_worth_naming(&outlook.likeliest));
    let line = |word| TextBlock::text(wording::with_chance(word, lists), Style::new());
    TextBlock::column(words.iter().take(WORDS_BELOW_A_BOARD).map(line)).min_height(WORDS_BELOW_A_BOARD)
}
