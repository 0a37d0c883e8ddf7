//! The picture of the gallows, in two sizes. The small one is the dialogue's.

use ratatui::style::Style;

use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::session::event::Board;
use crate::terminal::wording::gallows::{self, GallowsArt};

#[rustfmt::skip]
const LARGE: GallowsArt<11> = GallowsArt {
    complete: [
        "  ┏━━━━━━━━━┑   ",
        "  ┃ ╱       │   ",
        "  ┃╱      ╭─┴─╮ ",
        "  ┃       │o o│ ",
        "  ┃       ╰─┬─╯ ",
        "  ┃        ╱│╲  ",
        "  ┃       ╱ │ ╲ ",
        "  ┃         │   ",
        "  ┃        ╱ ╲  ",
        "  ┃       ╱   ╲ ",
        "━━┻━━━━━━━      ",
    ],
    strokes: [
        "  bcccccccccc   ",
        "  b d       e   ",
        "  bd      fffff ",
        "  b       fffff ",
        "  b       fffff ",
        "  b        hgi  ",
        "  b       h g i ",
        "  b         g   ",
        "  b        j k  ",
        "  b       j   k ",
        "aaaaaaaaaa      ",
    ],
    freed: [
        "  ┏━━━━━━━━━┑   ",
        "  ┃ ╱           ",
        "  ┃╱            ",
        "  ┃             ",
        "  ┃       ╭───╮ ",
        "  ┃       │^ ^│ ",
        "  ┃      ╲╰─┬─╯╱",
        "  ┃       ╲─┼─╱ ",
        "  ┃         │   ",
        "  ┃        ╱ ╲  ",
        "━━┻━━━━━━ ╱   ╲ ",
    ],
};

const OPEN_EYES: &str = "o o";
const CLOSED_EYES: &str = "x x";

pub fn large(board: &Board, style: Style) -> TextBlock {
    let eyes = if board.misses_left == 0 { CLOSED_EYES } else { OPEN_EYES };
    TextBlock::column(LARGE.draw(board).map(|row| TextBlock::text(row.replace(OPEN_EYES, eyes), style)))
}

pub fn small(board: &Board, style: Style) -> TextBlock {
    TextBlock::column(gallows::SMALL.draw(board).map(|row| TextBlock::text(row, style)))
}
