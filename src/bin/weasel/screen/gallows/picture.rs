//! The gallows at full size. It has the same strokes as the dialogue's, which small windows use.

use ratatui::style::Style;

use crate::play::event::Board;
use crate::play::gallows;
use crate::screen::sketch::Sketch;

const PICTURE: [&str; 11] = [
    "  ┏━━━━━━━━━┑   ", //
    "  ┃ ╱       │   ", //
    "  ┃╱      ╭─┴─╮ ", //
    "  ┃       │o o│ ", //
    "  ┃       ╰─┬─╯ ", //
    "  ┃        ╱│╲  ", //
    "  ┃       ╱ │ ╲ ", //
    "  ┃         │   ", //
    "  ┃        ╱ ╲  ", //
    "  ┃       ╱   ╲ ", //
    "━━┻━━━━━━━      ",
];

/// For each character of the picture, the stroke that draws it.
const STROKES: [&str; 11] = [
    "  bcccccccccc   ", //
    "  b d       e   ", //
    "  bd      fffff ", //
    "  b       fffff ", //
    "  b       fffff ", //
    "  b        hgi  ", //
    "  b       h g i ", //
    "  b         g   ", //
    "  b        j k  ", //
    "  b       j   k ", //
    "aaaaaaaaaa      ",
];

const FREED: [&str; 11] = [
    "  ┏━━━━━━━━━┑   ", //
    "  ┃ ╱           ", //
    "  ┃╱            ", //
    "  ┃             ", //
    "  ┃       ╭───╮ ", //
    "  ┃       │^ ^│ ", //
    "  ┃      ╲╰─┬─╯╱", //
    "  ┃       ╲─┼─╱ ", //
    "  ┃         │   ", //
    "  ┃        ╱ ╲  ", //
    "━━┻━━━━━━ ╱   ╲ ",
];

pub fn large(board: &Board, style: Style) -> Sketch {
    let eyes = if board.misses_left == 0 { "x x" } else { "o o" };
    Sketch::column(
        gallows::draw_from(PICTURE, STROKES, FREED, board).map(|row| Sketch::text(row.replace("o o", eyes), style)),
    )
}

pub fn small(board: &Board, style: Style) -> Sketch {
    Sketch::column(gallows::draw(board).map(|row| Sketch::text(row, style)))
}
