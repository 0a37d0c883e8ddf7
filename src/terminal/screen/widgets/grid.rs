//! Wordle's grid of guesses, with a keyboard or a card beside it, in the roomiest layout that fits the window.

use super::keyboard::{self, KeyCap, KeyboardSize};
use super::tiles::{Tile, TileRenderer, TileSize};
use crate::terminal::screen::drawing::canvas::Canvas;
use crate::terminal::screen::drawing::palette::FAINT;
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::input::Key;

/// In a larger window, the grid and its messages keep to an area of this size.
pub const MAX_WIDTH: u16 = 120;
pub const MAX_HEIGHT: u16 = 34;

/// The rows of an ordinary game. The roomier layouts are used only where this many fit.
pub const USUAL_ROWS: usize = 6;
/// The fewest rows that are worth showing: the last guess, and the one being typed.
pub const FEWEST_USEFUL_ROWS: usize = 2;
/// Each row has a column on its right for a scroll arrow, and one on its left to balance that.
pub const ARROW_COLUMNS: usize = 2;
/// The columns between the grid and a sidebar.
const SIDEBAR_GAP: usize = 3;
const COMPACT_CARD_WIDTH: usize = 30;
/// Only an area with more rows than this can spare a blank line above or within a sidebar.
pub const CRAMPED_HEIGHT: usize = 10;
/// So wide that no word wraps. Halved, so that arithmetic on it cannot overflow.
const UNLIMITED_WIDTH: usize = usize::MAX / 2;

/// The guesses of a game, and the empty rows after them.
pub struct GuessGrid<'a> {
    pub renderer: TileRenderer,
    /// Gives the tiles of the row with this index.
    pub tiles_of_row: &'a dyn Fn(usize) -> Vec<Tile>,
    /// The row that stays in view, unless the player has scrolled back.
    pub current_row: usize,
    /// `None` is no limit.
    pub attempts: Option<usize>,
    /// How many rows the player has scrolled back.
    pub scrolled_back: usize,
}

/// What is shown beside or below the grid.
#[derive(Clone, Copy)]
pub enum Sidebar<'a> {
    /// With a picture that goes above it where there is room.
    Keyboard(&'a [KeyCap], Option<&'a TextBlock>),
    /// A panel of text, such as the share grid.
    Card {
        preferred_width: usize,
        /// Lays the card out for a width and a height.
        render: &'a dyn Fn(usize, usize) -> TextBlock,
    },
}

/// One way to show the grid.
pub struct GridLayout {
    pub block: TextBlock,
    /// The grid's own value, reduced if it went past the first row.
    pub scrolled_back: usize,
}

/// How the rows of the grid are drawn.
#[derive(Clone, Copy)]
struct RowStyle {
    tile_size: TileSize,
    /// The blank lines between two rows.
    gap: usize,
}

const LARGE_ROWS: RowStyle = RowStyle { tile_size: TileSize::Large, gap: 0 };
const SPACED_ROWS: RowStyle = RowStyle { tile_size: TileSize::Small, gap: 1 };
const SMALL_ROWS: RowStyle = RowStyle { tile_size: TileSize::Small, gap: 0 };
const TIGHT_ROWS: RowStyle = RowStyle { tile_size: TileSize::Tight, gap: 0 };

/// The row that is being typed after `guesses` guesses, or the last guess of a game that is over.
pub fn current_row(guesses: usize, is_over: bool) -> usize {
    if is_over { guesses.saturating_sub(1) } else { guesses }
}

/// How many rows are scrolled back after `key`. Any key that does not scroll returns to the current row. A layout limits
/// the result.
pub fn scrolled_back_after(key: Key, scrolled_back: usize) -> usize {
    match key {
        Key::Up | Key::PageUp => scrolled_back.saturating_add(1),
        Key::Down | Key::PageDown => scrolled_back.saturating_sub(1),
        Key::Home => usize::MAX,
        _ => 0,
    }
}

impl Sidebar<'_> {
    fn roomy(self, canvas: &Canvas, renderer: TileRenderer) -> TextBlock {
        match self {
            Self::Keyboard(keys, picture) => {
                let keyboard = keyboard::render(keys, renderer, KeyboardSize::Roomy);
                let picture = picture.filter(|picture| picture.height() + keyboard.height() < canvas.height());
                TextBlock::spaced_centred_column(picture.cloned().into_iter().chain([keyboard]), 1)
            }
            Self::Card { preferred_width, render } => render(preferred_width, canvas.height()),
        }
    }

    fn compact(self, max_keyboard_rows: usize, canvas: &Canvas, renderer: TileRenderer) -> TextBlock {
        match self {
            Self::Keyboard(keys, _) => {
                keyboard::render(keys, renderer, KeyboardSize::Compact { max_rows: max_keyboard_rows })
            }
            Self::Card { preferred_width, render } => render(preferred_width.min(COMPACT_CARD_WIDTH), canvas.height()),
        }
    }

    /// Whatever can still be shown in `width` columns.
    fn minimal(self, width: usize, canvas: &Canvas) -> TextBlock {
        match self {
            Self::Keyboard(keys, _) => keyboard::placeholder(keys),
            Self::Card { render, .. } => render(width, canvas.height()),
        }
    }
}

impl GuessGrid<'_> {
    /// Tries the layouts from the roomiest to the most cramped, and returns the first that fits the canvas.
    pub fn layout(&self, sidebar: Sidebar, canvas: &Canvas) -> GridLayout {
        let height = canvas.height();
        let usual_rows = self.usual_rows();
        let roomy = sidebar.roomy(canvas, self.renderer);
        let compact_below = sidebar.compact(height / 3, canvas, self.renderer);
        let compact_beside = sidebar.compact(height, canvas, self.renderer);
        let mut layouts = Vec::new();

        // All of the usual rows, and the whole sidebar.
        for style in [LARGE_ROWS, SPACED_ROWS, SMALL_ROWS] {
            layouts.push(self.above(&roomy, style, usual_rows, height));
            layouts.push(self.beside(&roomy, style, height));
            layouts.push(self.above(&compact_below, style, usual_rows, height));
            layouts.push(self.beside(&compact_beside, style, height));
        }
        // The keyboard is worth more than the earlier rows, which can be scrolled back to.
        if let Sidebar::Keyboard(..) = sidebar {
            for style in [SMALL_ROWS, TIGHT_ROWS] {
                layouts.push(self.above(&compact_below, style, usual_rows.min(FEWEST_USEFUL_ROWS), height));
            }
        }
        // As much of the sidebar as there is room for, and then none of it.
        layouts.push(self.beside_minimal(sidebar, canvas));
        layouts.push(self.rows(LARGE_ROWS, UNLIMITED_WIDTH, height, usual_rows));
        layouts.push(self.rows(SMALL_ROWS, UNLIMITED_WIDTH, height, 1));

        let fitting = layouts.into_iter().find(|layout| layout.block.fits(canvas.area));
        // As a last resort, each word wraps over several lines.
        fitting.unwrap_or_else(|| self.rows(TIGHT_ROWS, canvas.width() - ARROW_COLUMNS, height, 1))
    }

    /// The grid without a sidebar, with as many rows as fit. Words wrap if they must.
    pub fn alone(&self, tile_size: TileSize, max_width: usize, height: usize) -> GridLayout {
        self.rows(RowStyle { tile_size, gap: 0 }, max_width - ARROW_COLUMNS, height, 1)
    }

    /// The width of the grid alone, if no word wraps.
    pub fn width_with(&self, tile_size: TileSize) -> usize {
        self.first_row(tile_size).width() + ARROW_COLUMNS
    }

    /// The same for the height, with so many `rows` in view, or all.
    pub fn height_with(&self, tile_size: TileSize, rows: Option<usize>) -> usize {
        self.first_row(tile_size).height().saturating_mul(rows.unwrap_or(self.row_count()))
    }

    /// The rows up to the current one, and no fewer than an ordinary game has.
    pub fn rows_in_use(&self) -> usize {
        self.usual_rows().max(self.current_row + 1)
    }

    fn first_row(&self, tile_size: TileSize) -> TextBlock {
        self.renderer.word(&(self.tiles_of_row)(0), tile_size, UNLIMITED_WIDTH)
    }

    /// All of the rows, in view or not.
    fn row_count(&self) -> usize {
        self.attempts.unwrap_or(USUAL_ROWS).max(self.current_row + 1)
    }

    fn usual_rows(&self) -> usize {
        self.row_count().min(USUAL_ROWS)
    }

    fn above(&self, sidebar: &TextBlock, style: RowStyle, min_rows: usize, height: usize) -> GridLayout {
        let has_room_for_gap = min_rows == self.usual_rows() && height > CRAMPED_HEIGHT;
        let below = TextBlock::column([TextBlock::blank_if(has_room_for_gap), sidebar.clone()]);
        let grid = self.rows(style, UNLIMITED_WIDTH, height.saturating_sub(below.height()), min_rows);
        GridLayout { block: TextBlock::centred_column([grid.block, below]), ..grid }
    }

    fn beside(&self, sidebar: &TextBlock, style: RowStyle, height: usize) -> GridLayout {
        let grid = self.rows(style, UNLIMITED_WIDTH, height, self.usual_rows());
        GridLayout { block: TextBlock::row([grid.block, sidebar.clone()], SIDEBAR_GAP), ..grid }
    }

    fn beside_minimal(&self, sidebar: Sidebar, canvas: &Canvas) -> GridLayout {
        const GAP: usize = 1;
        let grid = self.rows(SMALL_ROWS, UNLIMITED_WIDTH, canvas.height(), 1);
        let sidebar = sidebar.minimal(canvas.width().saturating_sub(grid.block.width() + GAP), canvas);
        GridLayout { block: TextBlock::row([grid.block, sidebar], GAP), ..grid }
    }

    /// As many rows as fit in `height`, with arrows where there are more. It never has fewer than `min_rows`, so it
    /// may come out too tall, and the layout is then passed over. Words wrap at `width`.
    fn rows(&self, style: RowStyle, width: usize, height: usize, min_rows: usize) -> GridLayout {
        let word = |row| self.renderer.word(&(self.tiles_of_row)(row), style.tile_size, width);
        // The last row needs no gap after it.
        let rows_that_fit = (height + style.gap) / (word(0).height() + style.gap);
        let rows_shown = rows_that_fit.max(min_rows).min(self.row_count());
        let max_scrolled_back = (self.current_row + 1).saturating_sub(rows_shown);
        let scrolled_back = self.scrolled_back.min(max_scrolled_back);
        let first = max_scrolled_back - scrolled_back;
        let end = first + rows_shown;

        let mut rows = Vec::new();
        for row in first..end {
            let arrow = if row == first && first > 0 {
                "↑"
            } else if row + 1 == end && end < self.row_count() {
                "↓"
            } else {
                " "
            };
            rows.push(TextBlock::row([TextBlock::text(" ", FAINT), word(row), TextBlock::text(arrow, FAINT)], 0));
        }
        GridLayout { block: TextBlock::spaced_column(rows, style.gap), scrolled_back }
    }
}
