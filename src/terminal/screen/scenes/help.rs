//! The page on how to play. Its examples are scored by the real rules.

use ratatui::style::Style;
use ratatui::text::Span;

use super::page::Page;
use crate::terminal::screen::drawing::palette::BOLD;
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::input::bindings::KeyBinding;
use crate::terminal::screen::widgets::tiles::{self, Tile, TileRenderer, TileSize};
use crate::terminal::theme::Theme;
use crate::wordle::{Clue, Mark, Scoring};

const MAX_WIDTH: usize = 72;
const INDENT: usize = 2;

const WORDLE_RULES: &str = "Find the secret word. Type a guess, press Enter, and read the tiles:";
const STANDARD_SCORING: &str = "Standard scoring: WORLD has one L, and the right spot has claimed it.";
const SIMPLE_SCORING: &str = "Simple scoring, usual for two players: every L is marked, as WORLD has one.";
const HANGMAN_RULES: &str = "\
    Press a letter. If the word has it, every copy is shown. If not, that is a miss. \
    Find the word before your misses run out.";
const HOW_THE_HOST_CHEATS: &str = "\
    It holds no word at all, only every word that still fits, and the meter counts them. \
    For each letter it picks the answer that leaves it the most room. \
    It never lies: the word at the end fits all that you were told. \
    So try common letters, and expect a few misses. The levels always allow enough of them for best play to win. \
    The plain game does not cheat. Wordle's dodging host does, in the same way.";

/// The help, which ends with the `bindings` of the scene that it was opened from.
pub fn page(bindings: Vec<KeyBinding>) -> Page {
    Page::new("How to play", move |width, theme| layout(&bindings, width.min(MAX_WIDTH), theme))
}

fn layout(bindings: &[KeyBinding], width: usize, theme: Theme) -> TextBlock {
    let renderer = TileRenderer::english(theme);
    let section = |heading, text| {
        TextBlock::column([TextBlock::text(heading, BOLD), TextBlock::wrapped(text, Style::new(), width)])
    };
    let legend_line = |letter, mark, meaning| {
        let tile = renderer.word(&[Tile::Marked(letter, mark)], TileSize::Small, width);
        TextBlock::row([tile, TextBlock::text(meaning, Style::new())], 1).indented(INDENT)
    };
    let paragraphs = [
        section("Hangman", HANGMAN_RULES),
        section("How the weasel cheats", HOW_THE_HOST_CHEATS),
        section("Wordle", WORDLE_RULES),
        TextBlock::column([
            legend_line('l', Mark::Right, "is in the right spot"),
            legend_line('o', Mark::Misplaced, "is in the word, somewhere else"),
            legend_line('h', Mark::Absent, "is not in the word"),
        ]),
        section("Repeated letters", "The secret is WORLD, and you guess HELLO:"),
        scoring_example(Scoring::Standard, STANDARD_SCORING, renderer, width),
        scoring_example(Scoring::Simple, SIMPLE_SCORING, renderer, width),
        key_list(bindings),
    ];
    TextBlock::spaced_column(paragraphs, 1)
}

/// The tiles of one guess, with the `caption` beside them, or below them on a narrow page.
fn scoring_example(scoring: Scoring, caption: &str, renderer: TileRenderer, width: usize) -> TextBlock {
    const GAP: usize = 3;
    let tiles = tiles::of_clue(&Clue::new("hello", "world", scoring));
    let word = renderer.word(&tiles, TileSize::Small, width).indented(INDENT);
    if width < MAX_WIDTH {
        let caption = TextBlock::wrapped(caption, Style::new(), width - INDENT).indented(INDENT);
        return TextBlock::column([word, caption]);
    }
    let caption = TextBlock::wrapped(caption, Style::new(), width - word.width() - GAP);
    TextBlock::row([word, caption], GAP)
}

fn key_list(bindings: &[KeyBinding]) -> TextBlock {
    let line = |label: &str, help| TextBlock::line([Span::styled(format!("{label:8}"), BOLD), Span::raw(help)]);
    let mut lines = vec![TextBlock::text("Keys", BOLD)];
    lines.extend(bindings.iter().map(|binding| line(binding.label, binding.help)));
    // The event loop handles these before any scene sees them, so they have no bindings.
    lines.extend([line("Ctrl-L", "redraw"), line("Ctrl-Z", "suspend"), line("Ctrl-C", "quit at once")]);
    TextBlock::column(lines)
}
