//! The share grid on the screen. Its squares are block characters here, since many terminals cannot show emoji.

use ratatui::style::Style;

use crate::terminal::screen::drawing::palette::{self, BOLD};
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::widgets::grid::USUAL_ROWS;
use crate::terminal::session::share::ShareGrid;
use crate::terminal::theme::Theme;
use crate::wordle::Mark;

/// Enough for the heading of a daily game that took advice.
pub const CARD_WIDTH: usize = 42;
/// There is one blank line above the squares, and one below.
const BLANK_LINES: usize = 2;

/// For a game of one board: the heading, the squares, and the command for a friend if `height` has room for it.
pub fn card(grid: &ShareGrid, theme: Theme, width: usize, height: usize) -> TextBlock {
    let heading = TextBlock::wrapped_centred(&grid.heading, BOLD, width);
    let command = TextBlock::wrapped_centred(grid.command.as_deref().unwrap_or_default(), Style::new(), width);
    let height_without_squares = heading.height() + command.height() + BLANK_LINES;

    // A very long game shows only its last rows.
    let max_rows = height.saturating_sub(height_without_squares).max(USUAL_ROWS);
    let rows = &grid.boards[0][grid.guesses().saturating_sub(max_rows)..];
    let squares = TextBlock::column(rows.iter().map(|marks| row_of_squares(marks, theme)));

    let card = if height_without_squares + squares.height() <= height {
        TextBlock::spaced_centred_column([heading, squares, command], 1)
    } else {
        TextBlock::centred_column([heading, squares])
    };
    card.centred_in(width)
}

fn row_of_squares(marks: &[Mark], theme: Theme) -> TextBlock {
    let square = |&mark| {
        let symbol = match mark {
            Mark::Misplaced if !theme.color => "▒▒",
            Mark::Absent if !theme.color => "··",
            _ => "▆▆",
        };
        TextBlock::text(symbol, palette::shape(theme, mark))
    };
    TextBlock::row(marks.iter().map(square), 1)
}
