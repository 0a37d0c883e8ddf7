//! Letters as tiles. Brackets repeat what the colours say: `[A]` is in the right spot, and `(A)` is misplaced.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::terminal::screen::drawing::palette::{self, BOLD, FAINT, INVERSE};
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::theme::Theme;
use crate::terminal::wording::{brackets, standalone_letter};
use crate::wordle::{Clue, Mark};
use crate::words::Language;

/// These take the place of the two sides of a large tile that is selected.
const LEFT_POINTER: &str = "▸";
const RIGHT_POINTER: &str = "◂";

/// What one place in a word shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Empty,
    /// The empty tile that the next letter will go into.
    Cursor,
    /// A letter of Hangman's word that has not been found.
    Hidden,
    /// A letter that has no mark yet.
    Typed(char),
    /// A letter of a refused word, or one that was never found in Hangman.
    Error(char),
    /// A letter with its mark, shown by colour and brackets.
    Marked(char, Mark),
    /// A letter in a mark's colour but without its brackets, for Hangman's word and the logo.
    Colored(char, Mark),
    /// The tile that the keys will change, in an assistant.
    Selected(char, Option<Mark>),
    /// A space or a punctuation mark in a phrase. It has no border.
    Punctuation(char),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TileSize {
    /// Three rows high, with a border.
    Large,
    /// One row high, with a column between tiles.
    Small,
    /// One row high, with nothing between tiles.
    Tight,
}

impl TileSize {
    /// The columns between two tiles.
    fn gap(self) -> usize {
        if self == Self::Tight { 0 } else { 1 }
    }
}

/// Draws tiles for one alphabet, all of the same width.
#[derive(Clone, Copy)]
pub struct TileRenderer {
    pub theme: Theme,
    pub language: Language,
    /// The columns that the alphabet's widest letter takes.
    letter_width: usize,
}

/// What a tile looks like, at any size.
struct TileAppearance {
    /// The letter, with its brackets or spaces.
    label: String,
    style: Style,
    /// The mark whose colour the tile has.
    fill: Option<Mark>,
    is_selected: bool,
}

/// The characters of a large tile's outline.
struct Outline {
    top_left: &'static str,
    top_right: &'static str,
    bottom_left: &'static str,
    bottom_right: &'static str,
    horizontal: &'static str,
    vertical: &'static str,
}

const SINGLE_OUTLINE: Outline =
    Outline {
        top_left: "┌", top_right: "┐", bottom_left: "└", bottom_right: "┘", horizontal: "─", vertical: "│"
    };
const DOUBLE_OUTLINE: Outline =
    Outline {
        top_left: "╔", top_right: "╗", bottom_left: "╚", bottom_right: "╝", horizontal: "═", vertical: "║"
    };

impl TileRenderer {
    pub fn new(theme: Theme, language: Language, alphabet: impl IntoIterator<Item = char>) -> Self {
        let letter_width = alphabet.into_iter().map(|letter| standalone_letter(letter).width()).fold(1, usize::max);
        Self { theme, language, letter_width }
    }

    /// A renderer for the letters a-z.
    pub fn english(theme: Theme) -> Self {
        Self { theme, language: Language::default(), letter_width: 1 }
    }

    pub fn capital(self, letter: char) -> String {
        standalone_letter(self.language.capital(letter))
    }

    /// A capital letter between its mark's brackets, or between spaces.
    pub fn label(self, letter: char, mark: Option<Mark>) -> String {
        let (open, close) = mark.map_or((' ', ' '), brackets);
        let letter = self.capital(letter);
        let padding = " ".repeat(self.letter_width.saturating_sub(letter.width()));
        format!("{open}{letter}{padding}{close}")
    }

    /// A word or phrase, wrapped to `width`. It breaks at spaces where it can, and otherwise inside a word.
    pub fn word(self, tiles: &[Tile], size: TileSize, width: usize) -> TextBlock {
        let tiles_per_line = self.tiles_per_line(size, width);
        let lines = break_at_spaces(tiles, tiles_per_line).into_iter().flat_map(|line| line.chunks(tiles_per_line));
        TextBlock::column(lines.map(|line| self.line(line, size)))
    }

    /// A word or phrase that breaks only at spaces, with each line centred. A long word makes it wider than `width`.
    pub fn phrase(self, tiles: &[Tile], size: TileSize, width: usize) -> TextBlock {
        let lines = break_at_spaces(tiles, self.tiles_per_line(size, width));
        TextBlock::centred_column(lines.into_iter().map(|line| self.line(line, size)))
    }

    fn tiles_per_line(self, size: TileSize, width: usize) -> usize {
        let tile_width = self.tile(Tile::Empty, size).width();
        // The last tile needs no gap after it.
        ((width + size.gap()) / (tile_width + size.gap())).max(1)
    }

    fn line(self, tiles: &[Tile], size: TileSize) -> TextBlock {
        TextBlock::row(tiles.iter().map(|&tile| self.tile(tile, size)), size.gap())
    }

    fn tile(self, tile: Tile, size: TileSize) -> TextBlock {
        let appearance = self.appearance(tile, size);
        if size != TileSize::Large || matches!(tile, Tile::Punctuation(_)) {
            return one_row_tile(appearance);
        }
        let style = appearance.style;
        // Without colour, the marks differ in shape: solid, double-edged, and faint.
        match appearance.fill {
            Some(mark) if self.theme.color => self.solid_tile(appearance, mark),
            Some(Mark::Right) => self.solid_tile(appearance, Mark::Right),
            Some(Mark::Misplaced) => self.outlined_tile(appearance, &DOUBLE_OUTLINE, style),
            Some(Mark::Absent) => self.outlined_tile(appearance, &SINGLE_OUTLINE, FAINT),
            None => self.outlined_tile(appearance, &SINGLE_OUTLINE, style),
        }
    }

    fn appearance(self, tile: Tile, size: TileSize) -> TileAppearance {
        let unmarked =
            |letter, style| TileAppearance { label: self.label(letter, None), style, fill: None, is_selected: false };
        let marked = |letter, mark| TileAppearance {
            label: self.label(letter, Some(mark)),
            style: palette::tile(self.theme, mark),
            fill: Some(mark),
            is_selected: false,
        };
        // A large tile shows by its outline that it is there. A small one needs a symbol for that.
        let is_large = size == TileSize::Large;
        match tile {
            Tile::Empty => unmarked(if is_large { ' ' } else { '·' }, FAINT),
            Tile::Hidden => unmarked(if is_large { ' ' } else { '_' }, BOLD),
            Tile::Cursor => unmarked('_', Style::new()),
            Tile::Typed(letter) | Tile::Punctuation(letter) => unmarked(letter, BOLD),
            Tile::Error(letter) => unmarked(letter, palette::error(self.theme)),
            Tile::Marked(letter, mark) => marked(letter, mark),
            Tile::Colored(letter, mark) => TileAppearance { label: self.label(letter, None), ..marked(letter, mark) },
            Tile::Selected(letter, Some(mark)) => TileAppearance { is_selected: true, ..marked(letter, mark) },
            Tile::Selected(letter, None) => TileAppearance { is_selected: true, ..unmarked(letter, BOLD) },
        }
    }

    /// The columns of a label: the letter, and its two brackets.
    fn label_width(self) -> usize {
        self.letter_width + 2
    }

    /// A large tile filled with the colour of `mark`. Half blocks above and below leave a gap between rows.
    fn solid_tile(self, appearance: TileAppearance, mark: Mark) -> TextBlock {
        let TileAppearance { label, style, is_selected, .. } = appearance;
        let width_with_sides = self.label_width() + 2;
        let edge = |block: &str| TextBlock::text(block.repeat(width_with_sides), palette::shape(self.theme, mark));
        let middle = if is_selected { format!("{LEFT_POINTER}{label}{RIGHT_POINTER}") } else { format!(" {label} ") };
        TextBlock::column([edge("▄"), TextBlock::text(middle, style), edge("▀")])
    }

    fn outlined_tile(self, appearance: TileAppearance, outline: &Outline, outline_style: Style) -> TextBlock {
        let horizontal = outline.horizontal.repeat(self.label_width());
        let edge = |left, right| TextBlock::text(format!("{left}{horizontal}{right}"), outline_style);
        let label = Span::styled(appearance.label, appearance.style);
        let middle = if appearance.is_selected {
            TextBlock::line([Span::styled(LEFT_POINTER, BOLD), label, Span::styled(RIGHT_POINTER, BOLD)])
        } else {
            let side = Span::styled(outline.vertical, outline_style);
            TextBlock::line([side.clone(), label, side])
        };
        TextBlock::column([
            edge(outline.top_left, outline.top_right),
            middle,
            edge(outline.bottom_left, outline.bottom_right),
        ])
    }
}

/// One row has no room for pointers, so a selected tile has its foreground and background swapped.
fn one_row_tile(appearance: TileAppearance) -> TextBlock {
    let style = appearance.style;
    let style = if !appearance.is_selected {
        style
    } else if style.add_modifier.contains(Modifier::REVERSED) {
        style.remove_modifier(Modifier::REVERSED)
    } else {
        style.patch(INVERSE)
    };
    TextBlock::text(appearance.label, style)
}

/// Breaks a phrase into lines of whole words, each within `tiles_per_line` unless one word is longer than that.
fn break_at_spaces(mut tiles: &[Tile], tiles_per_line: usize) -> Vec<&[Tile]> {
    let is_space = |tile: &Tile| *tile == Tile::Punctuation(' ');
    let mut lines = Vec::new();
    while tiles.len() > tiles_per_line {
        let last_space_that_fits = tiles[..=tiles_per_line].iter().rposition(is_space);
        let Some(space) = last_space_that_fits.or_else(|| tiles.iter().position(is_space)) else { break };
        lines.push(&tiles[..space]);
        tiles = &tiles[space + 1..];
    }
    lines.push(tiles);
    lines
}

/// The tiles of a guess that has its marks.
pub fn of_clue(clue: &Clue) -> Vec<Tile> {
    clue.tiles().map(|(letter, mark)| Tile::Marked(letter, mark)).collect()
}

/// A row of `length` tiles: those that were typed, then the cursor, and then empty ones.
pub fn with_cursor(typed: impl Iterator<Item = Tile>, length: usize) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = typed.collect();
    tiles.push(Tile::Cursor);
    tiles.resize(length, Tile::Empty);
    tiles
}
