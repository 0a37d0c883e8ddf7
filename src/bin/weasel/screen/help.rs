//! The page on how to play. Its examples are scored by the real rules.

use ratatui::style::Style;
use ratatui::text::Span;
use weasel_words::wordle::{Clue, Mark, Scoring};

use super::keys::{Binding, EVERYWHERE};
use super::page::Page;
use super::palette::BOLD;
use super::sketch::Sketch;
use super::tiles::{Size, Tile, Tiler};
use crate::theme::Theme;

const WIDEST: usize = 72;

/// With the keys of the scene that it covers.
pub fn page(bindings: Vec<Binding>) -> Page {
    Page::new("How to play", move |width, theme| layout(&bindings, width.min(WIDEST), theme))
}

fn layout(bindings: &[Binding], width: usize, theme: Theme) -> Sketch {
    let tiler = Tiler::plain(theme);
    let heading = |text| Sketch::text(text, BOLD);
    let prose = |text| Sketch::wrapped(text, Style::new(), width);
    let legend = |letter, mark, meaning| {
        let tile = tiler.word(&[Tile::Marked(letter, mark)], Size::Small, width);
        Sketch::row([tile, Sketch::text(meaning, Style::new())], 1).indented(2)
    };
    let example = |scoring: Scoring, moral| {
        let clue = Clue::new("hello", "world", scoring);
        let tiles: Vec<Tile> = clue.tiles().map(|(letter, mark)| Tile::Marked(letter, mark)).collect();
        let word = tiler.word(&tiles, Size::Small, width).indented(2);
        if width < WIDEST {
            return Sketch::column([word, Sketch::wrapped(moral, Style::new(), width - 2).indented(2)]);
        }
        let moral = Sketch::wrapped(moral, Style::new(), width - word.width() - 3);
        Sketch::row([word, moral], 3)
    };
    let key = |(key, action)| Sketch::line([Span::styled(format!("{key:8}"), BOLD), Span::raw(action)]);
    let keys = bindings.iter().map(|binding| (binding.label, binding.help)).chain(EVERYWHERE);
    let paragraphs = [
        Sketch::column([
            heading("Wordle"),
            prose("Find the secret word. Type a guess, press Enter, and read the tiles:"),
        ]),
        Sketch::column([
            legend('l', Mark::Right, "is in the right spot"),
            legend('o', Mark::Misplaced, "is in the word, somewhere else"),
            legend('h', Mark::Absent, "is not in the word"),
        ]),
        Sketch::column([heading("Repeated letters"), prose("The secret is WORLD, and you guess HELLO:")]),
        example(Scoring::Standard, "Standard scoring: WORLD has one L, and the right spot has claimed it."),
        example(Scoring::Simple, "Simple scoring, usual for two players: every L is marked, as WORLD has one."),
        Sketch::column([
            heading("Hangman"),
            prose(
                "Press a letter. If the word has it, every copy is shown. If not, the gallows grows. Find the word before the picture is whole.",
            ),
        ]),
        Sketch::column([
            heading("How the host cheats"),
            prose(
                "In Hangman the computer usually holds no word at all, only every word that still fits. For each letter it picks the answer that leaves it the most room. It never lies: the word at the end fits all that you were told. So try common letters, and expect a few misses. A fair game always allows enough of them for best play to win. Wordle's greedy and perfect hosts dodge in the same way.",
            ),
        ]),
        Sketch::column([heading("Keys"), Sketch::column(keys.map(key))]),
    ];
    Sketch::column(paragraphs.into_iter().flat_map(|paragraph| [Sketch::blank(1), paragraph]).skip(1))
}
