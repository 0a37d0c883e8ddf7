//! The board of a game of Hangman at any size: the gallows, the keyboard and the word.

mod picture;

use ratatui::style::Style;
use ratatui::text::Span;
use weasel_words::wordle::Mark;

use crate::play::event::Board;
use crate::play::wording::count;
use crate::screen::canvas::Canvas;
use crate::screen::keyboard;
use crate::screen::palette::{self, BOLD, FAINT};
use crate::screen::sketch::{Sketch, first_to_fit};
use crate::screen::tiles::{Size, Tile, Tiler};
use crate::theme::Theme;

/// More misses than this are given as a number alone.
const MOST_PIPS: usize = 12;

/// The roomiest layout that fits.
pub fn layout(
    board: &Board,
    alphabet: impl Iterator<Item = char>,
    tiles: &[Tile],
    tiler: Tiler,
    canvas: &Canvas,
) -> Sketch {
    let (theme, width) = (canvas.theme, canvas.width());
    let mark = |letter| if board.hint.contains(letter) { Mark::Right } else { Mark::Absent };
    let keys: Vec<_> = alphabet.map(|letter| (letter, board.guessed.contains(&letter).then(|| mark(letter)))).collect();
    let keyboard = |gap, most_rows| keyboard::draw(&keys, tiler, gap, most_rows);
    let score = |width| Sketch::stack([misses_left(board, theme), missed(board, tiler, width)]);
    let ink = if board.won == Some(false) { palette::alarm(theme) } else { Style::new() };
    let (large, small) = (picture::large(board, ink), picture::small(board, ink));

    let side = |gap, space, most_rows| {
        let keyboard = keyboard(gap, most_rows);
        Sketch::stack([score(keyboard.width()), Sketch::blank(space), keyboard])
    };
    let tops = [
        Sketch::row([large.clone(), side(1, 2, 7)], 7),
        Sketch::row([large.clone(), side(0, 2, 7)], 3),
        Sketch::stack([large, Sketch::blank(1), side(1, 1, 7)]),
        Sketch::row([small.clone(), side(0, 1, 3)], 2),
        Sketch::stack([small.clone(), Sketch::blank(1), side(0, 1, 5)]),
        Sketch::row([small, Sketch::stack([score(width.saturating_sub(10)), keyboard::sign(&keys)])], 2),
        side(0, 0, 3),
        Sketch::row([misses_left(board, theme), keyboard::sign(&keys)], 2),
    ];
    let unbroken = |size| tiler.phrase(tiles, size, width);
    let words = [unbroken(Size::Large), unbroken(Size::Small), tiler.word(tiles, Size::Tight, width)];
    let layouts = tops.iter().flat_map(|top| {
        let with = move |word: &Sketch, gap| Sketch::stack([top.clone(), Sketch::blank(gap), word.clone()]);
        words.iter().map(move |word| with(word, 1)).chain(words[1..].iter().map(move |word| with(word, 0)))
    });
    first_to_fit(layouts, canvas.area)
}

fn misses_left(board: &Board, theme: Theme) -> Sketch {
    let (left, used) = (board.misses_left, board.misses);
    let text = Span::styled(
        count(left, "miss left", "misses left"),
        if left <= 1 && board.won != Some(true) { palette::alarm(theme) } else { BOLD },
    );
    if left + used > MOST_PIPS {
        return Sketch::line([text]);
    }
    let pips =
        [Span::styled("●".repeat(left), palette::ink(theme, Mark::Right)), Span::styled("○".repeat(used), FAINT)];
    Sketch::row([Sketch::line(pips), Sketch::line([text])], 2)
}

fn missed(board: &Board, tiler: Tiler, width: usize) -> Sketch {
    let wrong = board.guessed.iter().filter(|&&letter| !board.hint.contains(letter));
    let letters: Vec<String> = wrong.map(|&letter| tiler.capital(letter)).chain(board.wrong_words.clone()).collect();
    if letters.is_empty() {
        return Sketch::blank(1);
    }
    let label = Sketch::text("Missed:", Style::new());
    let letters =
        Sketch::wrapped(&letters.join(" "), palette::alarm(tiler.theme), width.saturating_sub(label.width() + 1));
    Sketch::row([label, letters], 1)
}
