//! The gallows, scaled to the number of misses allowed.

use super::event::Board;

const PICTURE: [&str; 6] = [
    r" +----+ ", //
    r" |/   | ", //
    r" |    O ", //
    r" |   /|\", //
    r" |   / \", //
    r"=+====  ",
];

/// For each character of the picture, the stroke that draws it.
const STROKES: [&str; 6] = [
    " bccccc ", //
    " bd   e ", //
    " b    f ", //
    " b   hgi", //
    " b   j k", //
    "aaaaaa  ",
];
/// A winner is not left hanging.
const FREED: [&str; 6] = [
    r" +----+ ", //
    r" |/     ", //
    r" |      ", //
    r" |   \O/", //
    r" |    | ", //
    r"=+== / \",
];
const ALL_STROKES: usize = 11;
const BODY_STROKES: usize = 6;

/// Rows of equal width. The picture is whole on the last miss, and not before.
pub fn draw(board: &Board) -> [String; 6] {
    draw_from(PICTURE, STROKES, FREED, board)
}

/// The same, from another picture of as many strokes.
pub fn draw_from<const ROWS: usize>(
    picture: [&str; ROWS],
    strokes: [&str; ROWS],
    freed: [&str; ROWS],
    board: &Board,
) -> [String; ROWS] {
    if board.won == Some(true) {
        return freed.map(str::to_owned);
    }
    drawn_part(picture, strokes, board.misses, board.misses + board.misses_left)
}

fn drawn_part<const ROWS: usize>(
    picture: [&str; ROWS],
    strokes: [&str; ROWS],
    misses: usize,
    allowed: usize,
) -> [String; ROWS] {
    // A short game starts with the frame standing; a long one builds that too.
    let to_earn = allowed.clamp(BODY_STROKES, ALL_STROKES);
    let drawn = ALL_STROKES - to_earn + misses * to_earn / allowed;
    let show = |(ink, stroke): (char, u8)| if usize::from(stroke.saturating_sub(b'a')) < drawn { ink } else { ' ' };
    std::array::from_fn(|row| picture[row].chars().zip(strokes[row].bytes()).map(show).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_grows_and_is_whole_only_on_the_last_miss() {
        let picture = |misses, allowed| drawn_part(PICTURE, STROKES, misses, allowed);
        for allowed in 1..=30 {
            let ink = |misses| picture(misses, allowed).concat().replace(' ', "").len();
            assert_eq!(picture(allowed, allowed), PICTURE);
            assert!(ink(allowed - 1) < ink(allowed));
            assert!((0..allowed).all(|misses| ink(misses) < ink(misses + 1) || allowed > ALL_STROKES));
        }
    }
}
