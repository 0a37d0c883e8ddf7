//! The page that tells the story of a finished Hangman.

use ratatui::style::Style;

use super::page::Page;
use crate::terminal::screen::drawing::palette::BOLD;
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::widgets::weasel::Meter;
use crate::terminal::theme::Theme;
use crate::terminal::wording::story::{Chapter, Story};

const BAR_CELLS: usize = 10;
const INDENT: usize = 4;

/// `result` is the sentence on how the game ended.
pub fn page(story: Story, result: String) -> Page {
    Page::new("Hangman", move |width, theme| {
        let on_one_line = chapters(&story, width, theme, |facts, deed| {
            TextBlock::row([facts, TextBlock::text(deed, Style::new())], 2)
        });
        let on_two_lines = || {
            chapters(&story, width, theme, |facts, deed| {
                TextBlock::column([facts, TextBlock::wrapped(deed, Style::new(), width - INDENT).indented(INDENT)])
            })
        };
        let chapters = if on_one_line.width() <= width { on_one_line } else { on_two_lines() };
        let ending = [&story.moral, &result].map(|sentence| TextBlock::wrapped(sentence, Style::new(), width));
        TextBlock::spaced_column([TextBlock::wrapped(story.title, BOLD, width), chapters, TextBlock::column(ending)], 1)
    })
}

/// `join` puts a guess's facts together with the words on what the host did.
fn chapters(story: &Story, width: usize, theme: Theme, join: impl Fn(TextBlock, &str) -> TextBlock) -> TextBlock {
    let at_start = story.chapters.first().map_or(1, |first| first.words_held);
    let digits = at_start.to_string().len();
    let lines_of = |Chapter { guess, hint, words_held, deed, turning_point }: &Chapter| {
        let bar = Meter { words: *words_held, at_start }.bar(BAR_CELLS, theme);
        let number = TextBlock::text(format!("{words_held:digits$}"), Style::new());
        let move_and_hint = TextBlock::wrapped(&format!("{guess}  {hint}"), BOLD, width);
        let facts = TextBlock::row([move_and_hint.clone(), TextBlock::row([bar, number], 1)], 2);
        let facts = if facts.width() <= width { facts } else { move_and_hint };
        let turn = turning_point.iter().map(|text| TextBlock::wrapped(&format!("▲ {text}"), BOLD, width - INDENT));
        TextBlock::column([join(facts, deed), TextBlock::column(turn).indented(INDENT)])
    };
    TextBlock::column(story.chapters.iter().map(lines_of))
}
