//! Hangman's pictures, each in two sizes. The small gallows is the dialogue's.

use ratatui::style::Style;

use crate::terminal::screen::drawing::palette;
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::widgets::weasel::{self, Meter};
use crate::terminal::session::event::Board;
use crate::terminal::theme::Theme;
use crate::terminal::wording::gallows::{self, GallowsArt};
use crate::terminal::wording::weasel::Mood;

#[rustfmt::skip]
const LARGE_GALLOWS: GallowsArt<11> = GallowsArt {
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

#[rustfmt::skip]
const LARGE_SNOWMAN: GallowsArt<11> = GallowsArt {
    complete: [
        "      ┌───┐     ",
        "     ─┴───┴─    ",
        "     ╭─────╮    ",
        "     │ • • │    ",
        " ╲   ╰──▾──╯   ╱",
        "  ╲ ╭───────╮ ╱ ",
        "   ╲│   •   │╱  ",
        "   ╭┴───────┴╮  ",
        "   │    •    │  ",
        "   ╰─────────╯  ",
        "~~~~~~~~~~~~~~~~",
    ],
    strokes: [
        "      kkkkk     ",
        "     kkkkkkk    ",
        "     fffffff    ",
        "     f g g f    ",
        " i   fffhfff   j",
        "  i ddddddddd j ",
        "   id   e   dj  ",
        "   bbbbbbbbbbb  ",
        "   b    c    b  ",
        "   bbbbbbbbbbb  ",
        "aaaaaaaaaaaaaaaa",
    ],
    freed: [
        "    ╲  │  ╱     ",
        "     ╭───╮      ",
        "  ── │^ ^│ ──   ",
        "     ╰───╯      ",
        "    ╱  │  ╲     ",
        "                ",
        "                ",
        "                ",
        "      ┌───┐     ",
        "     ─┴───┴─    ",
        "~~~~~~~~~~~~~~~~",
    ],
};

#[rustfmt::skip]
const SMALL_SNOWMAN: GallowsArt<6> = GallowsArt {
    complete: [
        r"  _[]_  ",
        r"  (..)  ",
        r"\( :  )/",
        r"(  :   )",
        r" `----' ",
        r"~~~~~~~~",
    ],
    strokes: [
        "  kkkk  ",
        "  fghf  ",
        "id e  dj",
        "b  c   b",
        " bbbbbb ",
        "aaaaaaaa",
    ],
    freed: [
        r"  \ | / ",
        r" -(^^)- ",
        r"  / | \ ",
        r"        ",
        r"  _[]_  ",
        r"~~~~~~~~",
    ],
};

const OPEN_EYES: &str = "o o";
const CLOSED_EYES: &str = "x x";

/// What stands beside the keyboard.
#[derive(Clone, Copy)]
pub enum Picture {
    Gallows,
    /// It is built as the gallows is, for those who want no hanging.
    Snowman,
    Weasel(Mood, Meter),
}

impl Picture {
    /// For a game whose host keeps a straight face.
    pub fn gallows_or_snowman(is_snowman: bool) -> Self {
        if is_snowman { Self::Snowman } else { Self::Gallows }
    }

    pub(super) fn large(self, board: &Board, theme: Theme) -> TextBlock {
        let eyes = if board.misses_left == 0 { CLOSED_EYES } else { OPEN_EYES };
        match self {
            Self::Gallows => styled(LARGE_GALLOWS.draw(board).map(|row| row.replace(OPEN_EYES, eyes)), board, theme),
            Self::Snowman => styled(LARGE_SNOWMAN.draw(board), board, theme),
            Self::Weasel(mood, _) => weasel::large(mood, theme),
        }
    }

    pub(super) fn small(self, board: &Board, theme: Theme) -> TextBlock {
        match self {
            Self::Gallows => styled(gallows::SMALL.draw(board), board, theme),
            Self::Snowman => styled(SMALL_SNOWMAN.draw(board), board, theme),
            Self::Weasel(mood, _) => weasel::small(mood, theme),
        }
    }
}

fn styled(rows: impl IntoIterator<Item = String>, board: &Board, theme: Theme) -> TextBlock {
    let style = if board.won == Some(false) { palette::error(theme) } else { Style::new() };
    TextBlock::column(rows.into_iter().map(|row| TextBlock::text(row, style)))
}
