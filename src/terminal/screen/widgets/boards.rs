//! Several boards side by side, in one row of boards (a *band*) or two, in the roomiest tiles that fit.
//! Those that find no room are on further pages.

use std::ops::Range;

use super::grid::{self, GuessGrid};
use super::tiles::TileSize;
use crate::terminal::screen::drawing::canvas::Canvas;
use crate::terminal::screen::drawing::palette::{BOLD, FAINT};
use crate::terminal::screen::drawing::text_block::TextBlock;

/// The columns between two boards, besides the grids' own margins.
const GAP: usize = 3;
/// The lines between two bands.
const BAND_GAP: usize = 1;
const HEADING_HEIGHT: usize = 1;

/// One board, with what goes above and below it.
pub struct BoardPanel<'a> {
    /// A word or two that follow the board's number.
    pub status: String,
    pub grid: GuessGrid<'a>,
    /// Lays out what goes below the grid, for a width. Every board's has the same height.
    pub footer: Box<dyn Fn(usize) -> TextBlock + 'a>,
}

/// One way to show the boards.
pub struct SideBySide {
    pub block: TextBlock,
    /// The boards that are in view.
    pub shown: Range<usize>,
    /// The most rows that any grid is scrolled back.
    pub scrolled_back: usize,
}

impl SideBySide {
    /// The page that has `board_in_view`.
    pub fn new(panels: &[BoardPanel], board_in_view: usize, canvas: &Canvas) -> Self {
        let boards_that_fit = |size| (canvas.width() + GAP) / (panels[0].grid.width_with(size) + GAP);
        // A choice fits if it shows every board with all its guesses, but one band of small tiles may scroll.
        let fits = |&(size, bands): &(TileSize, usize)| {
            // Large tiles may leave out the empty rows.
            let rows_in_use = panels.iter().map(|panel| panel.grid.rows_in_use()).max();
            let grid_height = panels[0].grid.height_with(size, rows_in_use.filter(|_| size == TileSize::Large));
            let band_height = HEADING_HEIGHT + grid_height + panels[0].footer(size).height();
            let is_short_enough = bands * band_height + (bands - 1) * BAND_GAP <= canvas.height();
            let may_scroll = size == TileSize::Small && bands == 1;
            boards_that_fit(size) * bands >= panels.len() && (is_short_enough || may_scroll)
        };
        let choices = [(TileSize::Large, 1), (TileSize::Large, 2), (TileSize::Small, 1), (TileSize::Small, 2)];
        let (tile_size, bands) = choices.into_iter().find(fits).unwrap_or((TileSize::Tight, 1));

        // Eight boards are better as two pages of four than as six and two.
        let pages = panels.len().div_ceil(bands * boards_that_fit(tile_size).max(1));
        let boards_per_page = panels.len().div_ceil(pages);
        let first = board_in_view - board_in_view % boards_per_page;
        let shown = first..panels.len().min(first + boards_per_page);

        let other_pages = other_pages(&shown, panels.len());
        let height = canvas.height().saturating_sub(other_pages.height() + (bands - 1) * BAND_GAP) / bands;
        let mut scrolled_back = 0;
        let mut columns = Vec::new();
        for board in shown.clone() {
            let layout = panels[board].layout(board, tile_size, canvas.width(), height);
            scrolled_back = scrolled_back.max(layout.scrolled_back);
            columns.push(layout.block);
        }
        let band_blocks = columns.chunks(columns.len().div_ceil(bands)).map(|band| TextBlock::row(band.to_vec(), GAP));
        let block = TextBlock::centred_column([other_pages, TextBlock::spaced_centred_column(band_blocks, BAND_GAP)]);
        Self { block, shown, scrolled_back }
    }
}

/// A line that says which boards are out of view, if any are.
fn other_pages(shown: &Range<usize>, boards: usize) -> TextBlock {
    if shown.len() == boards {
        return TextBlock::default();
    }
    let left = if shown.start > 0 { '◂' } else { ' ' };
    let right = if shown.end < boards { '▸' } else { ' ' };
    let numbers = if shown.len() > 1 {
        format!("boards {}-{}", shown.start + 1, shown.end)
    } else {
        format!("board {}", shown.end)
    };
    TextBlock::text(format!("{left} {numbers} of {boards} {right}"), FAINT)
}

impl BoardPanel<'_> {
    fn footer(&self, tile_size: TileSize) -> TextBlock {
        (self.footer)(self.grid.width_with(tile_size))
    }

    /// The heading, as many rows as there is room for, and the footer unless it would leave too few.
    fn layout(&self, board: usize, tile_size: TileSize, max_width: usize, height: usize) -> grid::GridLayout {
        let heading = TextBlock::text(format!("#{} {}", board + 1, self.status), BOLD);
        let mut footer = self.footer(tile_size);
        let lines_without_footer = height.saturating_sub(heading.height());
        let lines_with_footer = lines_without_footer.saturating_sub(footer.height());
        if lines_with_footer < grid::FEWEST_USEFUL_ROWS {
            footer = TextBlock::default();
        } else if lines_with_footer > self.grid.height_with(tile_size, None) {
            footer = TextBlock::column([TextBlock::blank(1), footer]);
        }
        let rows = self.grid.alone(tile_size, max_width, lines_without_footer - footer.height());
        let width = rows.block.width();
        grid::GridLayout { block: TextBlock::centred_column([heading, rows.block, footer]).centred_in(width), ..rows }
    }
}
