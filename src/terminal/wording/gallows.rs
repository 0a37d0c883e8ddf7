//! The picture of the gallows, which grows with each miss and is complete on the last.

use crate::terminal::session::event::Board;

/// Every picture is drawn in this many strokes.
const ALL_STROKES: usize = 11;
/// The last strokes draw the body. The others draw the frame and the rope.
const BODY_STROKES: usize = 6;

/// A picture of the gallows, as rows of equal width.
pub struct GallowsArt<const ROWS: usize> {
    /// The picture when the game is lost.
    pub complete: [&'static str; ROWS],
    /// For each character of `complete`, the stroke that draws it: `a` is the first, and `k` the last.
    pub strokes: [&'static str; ROWS],
    /// The picture when the game is won.
    pub freed: [&'static str; ROWS],
}

/// The picture for the dialogue, and for small windows.
#[rustfmt::skip]
pub const SMALL: GallowsArt<6> = GallowsArt {
    complete: [
        r" +----+ ",
        r" |/   | ",
        r" |    O ",
        r" |   /|\",
        r" |   / \",
        r"=+====  ",
    ],
    strokes: [
        " bccccc ",
        " bd   e ",
        " b    f ",
        " b   hgi",
        " b   j k",
        "aaaaaa  ",
    ],
    freed: [
        r" +----+ ",
        r" |/     ",
        r" |      ",
        r" |   \O/",
        r" |    | ",
        r"=+== / \",
    ],
};

impl<const ROWS: usize> GallowsArt<ROWS> {
    /// The rows of the picture as it stands for `board`.
    pub fn draw(&self, board: &Board) -> [String; ROWS] {
        if board.won == Some(true) {
            return self.freed.map(str::to_owned);
        }
        self.after_misses(board.misses, board.misses + board.misses_left)
    }

    fn after_misses(&self, misses: usize, allowed: usize) -> [String; ROWS] {
        // A game with few misses starts with the frame already standing. A game with many builds the frame too.
        let strokes_for_misses = allowed.clamp(BODY_STROKES, ALL_STROKES);
        let strokes_at_start = ALL_STROKES - strokes_for_misses;
        let strokes_drawn = strokes_at_start + misses * strokes_for_misses / allowed;
        let symbol_or_blank = |(symbol, stroke): (char, u8)| {
            let stroke_index = usize::from(stroke.saturating_sub(b'a'));
            if stroke_index < strokes_drawn { symbol } else { ' ' }
        };
        std::array::from_fn(|row| {
            self.complete[row].chars().zip(self.strokes[row].bytes()).map(symbol_or_blank).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_grows_and_is_whole_only_on_the_last_miss() {
        let picture = |misses, allowed| SMALL.after_misses(misses, allowed);
        for allowed in 1..=30 {
            let ink = |misses| picture(misses, allowed).concat().replace(' ', "").len();
            assert_eq!(picture(allowed, allowed), SMALL.complete);
            assert!(ink(allowed - 1) < ink(allowed));
            assert!((0..allowed).all(|misses| ink(misses) < ink(misses + 1) || allowed > ALL_STROKES));
        }
    }
}
