//! The share grid on the screen. Its squares are blocks here, since many terminals have no emoji.

use ratatui::style::Style;
use weasel_words::wordle::Mark;

use crate::play::share::ShareGrid;
use crate::screen::grid::USUAL_ROWS;
use crate::screen::palette::{self, BOLD};
use crate::screen::sketch::Sketch;
use crate::theme::Theme;

/// Enough for the heading of a daily game that took advice.
pub const WIDTH: usize = 42;

pub fn card(share: &ShareGrid, theme: Theme, width: usize, height: usize) -> Sketch {
    let heading = Sketch::centred(&share.heading, BOLD, width);
    let command = Sketch::centred(&share.command(), Style::new(), width);
    let square = |&mark| {
        let block = match mark {
            Mark::Misplaced if !theme.color => "▒▒",
            Mark::Absent if !theme.color => "··",
            _ => "▆▆",
        };
        Sketch::text(block, palette::ink(theme, mark))
    };
    // The last rows of a very long game stand for the rest.
    let room = height.saturating_sub(heading.height() + command.height() + 2).max(USUAL_ROWS);
    let rows = share.rows.iter().skip(share.rows.len().saturating_sub(room));
    let squares = Sketch::column(rows.map(|marks| Sketch::row(marks.iter().map(square), 1)));
    let parts = if height > heading.height() + squares.height() + command.height() + 1 {
        vec![heading, Sketch::blank(1), squares, Sketch::blank(1), command]
    } else {
        vec![heading, squares]
    };
    Sketch::stack(parts).centred_in(width)
}
