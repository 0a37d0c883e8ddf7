//! Letters as tiles. Brackets say what the colours do: `[A]` is right, and `(A)` is misplaced.

use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;
use weasel_words::wordle::Mark;
use weasel_words::words::Language;

use super::palette::{self, BOLD, FAINT};
use super::sketch::Sketch;
use crate::play::wording::{brackets, seated};
use crate::theme::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Empty,
    /// Empty, and next to be typed in.
    Cursor,
    /// A letter of Hangman's word that is still to be found.
    Hidden,
    Typed(char),
    /// A letter to look at again: in a refused word, or one that was never found.
    Faulty(char),
    Marked(char, Mark),
    /// Without brackets, where the colour says nothing: in Hangman's word, and in the logo.
    Plain(char, Mark),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    /// Three rows high.
    Large,
    /// One row high, a column apart.
    Small,
    /// One row high, touching.
    Tight,
}

#[derive(Clone, Copy)]
pub struct Tiler {
    pub theme: Theme,
    pub language: Language,
    /// The columns that the alphabet's widest letter takes. Every tile has room for it.
    letter_width: usize,
}

impl Tiler {
    pub fn new(theme: Theme, language: Language, alphabet: impl IntoIterator<Item = char>) -> Self {
        let letter_width = alphabet.into_iter().map(|letter| seated(letter).width()).fold(1, usize::max);
        Self { theme, language, letter_width }
    }

    /// For the letters a-z.
    pub fn plain(theme: Theme) -> Self {
        Self::new(theme, Language::default(), [])
    }

    pub fn capital(self, letter: char) -> String {
        seated(self.language.capital(letter))
    }

    /// A word, over several lines if it is wider than `width`.
    pub fn word(self, tiles: &[Tile], size: Size, width: usize) -> Sketch {
        let gap = usize::from(size != Size::Tight);
        let each = self.tile(Tile::Empty, size).width() + gap;
        let lines = tiles.chunks(((width + gap) / each).max(1));
        Sketch::column(lines.map(|line| Sketch::row(line.iter().map(|&tile| self.tile(tile, size)), gap)))
    }

    /// A letter between its brackets, or between spaces.
    pub fn label(self, letter: char, mark: Option<Mark>) -> String {
        let (open, close) = mark.map_or((' ', ' '), brackets);
        let letter = self.capital(letter);
        format!("{open}{letter}{}{close}", " ".repeat(self.letter_width.saturating_sub(letter.width())))
    }

    fn tile(self, tile: Tile, size: Size) -> Sketch {
        let large = size == Size::Large;
        let (letter, mark, style) = match tile {
            Tile::Empty => (if large { ' ' } else { '·' }, None, FAINT),
            Tile::Cursor => ('_', None, Style::new()),
            Tile::Hidden => (if large { ' ' } else { '_' }, None, BOLD),
            Tile::Typed(letter) => (letter, None, BOLD),
            Tile::Faulty(letter) => (letter, None, palette::alarm(self.theme)),
            Tile::Marked(letter, mark) => (letter, Some(mark), palette::tile(self.theme, mark)),
            Tile::Plain(letter, mark) => (letter, None, palette::tile(self.theme, mark)),
        };
        let label = self.label(letter, mark);
        if !large {
            return Sketch::text(label, style);
        }
        let inside = self.letter_width + 2;
        let fill = if let Tile::Plain(_, mark) = tile { Some(mark) } else { mark };
        if let Some(mark) = fill.filter(|&mark| self.theme.color || mark == Mark::Right) {
            let edge = |block: &str| Sketch::text(block.repeat(inside + 2), palette::ink(self.theme, mark));
            return Sketch::column([edge("▄"), Sketch::text(format!(" {label} "), style), edge("▀")]);
        }
        let ([top_left, top_right, bottom_left, bottom_right, across, down], pen) = match fill {
            Some(Mark::Misplaced) => (["╔", "╗", "╚", "╝", "═", "║"], style),
            Some(_) => (["┌", "┐", "└", "┘", "─", "│"], FAINT),
            None => (["┌", "┐", "└", "┘", "─", "│"], style),
        };
        let edge = |left, right| Sketch::text(format!("{left}{}{right}", across.repeat(inside)), pen);
        let middle = Sketch::line([Span::styled(down, pen), Span::styled(label, style), Span::styled(down, pen)]);
        Sketch::column([edge(top_left, top_right), middle, edge(bottom_left, bottom_right)])
    }
}
