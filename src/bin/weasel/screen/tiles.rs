//! Letters as tiles. Brackets say what the colours do: `[A]` is right, and `(A)` is misplaced.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;
use weasel_words::wordle::Mark;
use weasel_words::words::Language;

use super::palette::{self, BOLD, FAINT, INVERSE};
use super::sketch::Sketch;
use crate::play::wording::{brackets, standalone_letter};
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
    /// The one that the keys will change.
    Chosen(char, Option<Mark>),
    /// A space or a punctuation mark in a phrase.
    Gap(char),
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
        let letter_width = alphabet.into_iter().map(|letter| standalone_letter(letter).width()).fold(1, usize::max);
        Self { theme, language, letter_width }
    }

    /// For the letters a-z.
    pub fn plain(theme: Theme) -> Self {
        Self::new(theme, Language::default(), [])
    }

    pub fn capital(self, letter: char) -> String {
        standalone_letter(self.language.capital(letter))
    }

    /// A word or phrase, over several lines if it is wider than `width`.
    pub fn word(self, tiles: &[Tile], size: Size, width: usize) -> Sketch {
        let most = self.tiles_in(width, size);
        Sketch::column(
            lines(tiles, most).into_iter().flat_map(|line| line.chunks(most)).map(|line| self.line(line, size)),
        )
    }

    /// The same, broken only at spaces, so that a long word is too wide.
    pub fn phrase(self, tiles: &[Tile], size: Size, width: usize) -> Sketch {
        Sketch::stack(lines(tiles, self.tiles_in(width, size)).into_iter().map(|line| self.line(line, size)))
    }

    fn tiles_in(self, width: usize, size: Size) -> usize {
        let gap = usize::from(size != Size::Tight);
        ((width + gap) / (self.tile(Tile::Empty, size).width() + gap)).max(1)
    }

    fn line(self, tiles: &[Tile], size: Size) -> Sketch {
        Sketch::row(tiles.iter().map(|&tile| self.tile(tile, size)), usize::from(size != Size::Tight))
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
            Tile::Chosen(letter, mark) => (letter, mark, mark.map_or(BOLD, |mark| palette::tile(self.theme, mark))),
            Tile::Gap(symbol) => return Sketch::text(self.label(symbol, None), BOLD),
        };
        let label = self.label(letter, mark);
        let pointers = matches!(tile, Tile::Chosen(..)).then_some(["▸", "◂"]);
        if !large {
            let is_inverse = style.add_modifier.contains(Modifier::REVERSED) != pointers.is_some();
            return Sketch::text(
                label,
                if is_inverse { style.patch(INVERSE) } else { style.remove_modifier(Modifier::REVERSED) },
            );
        }
        let inside = self.letter_width + 2;
        let fill = if let Tile::Plain(_, mark) = tile { Some(mark) } else { mark };
        if let Some(mark) = fill.filter(|&mark| self.theme.color || mark == Mark::Right) {
            let edge = |block: &str| Sketch::text(block.repeat(inside + 2), palette::ink(self.theme, mark));
            let [left, right] = pointers.unwrap_or([" "; 2]);
            return Sketch::column([edge("▄"), Sketch::text(format!("{left}{label}{right}"), style), edge("▀")]);
        }
        let ([top_left, top_right, bottom_left, bottom_right, across, down], pen) = match fill {
            Some(Mark::Misplaced) => (["╔", "╗", "╚", "╝", "═", "║"], style),
            Some(_) => (["┌", "┐", "└", "┘", "─", "│"], FAINT),
            None => (["┌", "┐", "└", "┘", "─", "│"], style),
        };
        let edge = |left, right| Sketch::text(format!("{left}{}{right}", across.repeat(inside)), pen);
        let [left, right] = pointers
            .map_or([down; 2].map(|side| Span::styled(side, pen)), |sides| sides.map(|side| Span::styled(side, BOLD)));
        let middle = Sketch::line([left, Span::styled(label, style), right]);
        Sketch::column([edge(top_left, top_right), middle, edge(bottom_left, bottom_right)])
    }
}

/// As many whole words to a line as come to `most` tiles.
fn lines(mut tiles: &[Tile], most: usize) -> Vec<&[Tile]> {
    let mut lines = Vec::new();
    while tiles.len() > most {
        let spaces = || (0..tiles.len()).filter(|&at| tiles[at] == Tile::Gap(' '));
        let Some(end) = spaces().rfind(|&at| at <= most).or(spaces().next()) else { break };
        lines.push(&tiles[..end]);
        tiles = &tiles[end + 1..];
    }
    lines.push(tiles);
    lines
}

/// `length` tiles: those typed, then the cursor, then empty ones.
pub fn being_typed(typed: impl Iterator<Item = Tile>, length: usize) -> Vec<Tile> {
    typed.chain([Tile::Cursor]).chain(std::iter::repeat(Tile::Empty)).take(length).collect()
}
