//! Hangman's board at any size: the picture, the misses and the keyboard above, and the word below.

mod picture;

pub use picture::Picture;
use ratatui::style::Style;
use ratatui::text::Span;

use super::keyboard::{self, KeyCap, KeyboardSize};
use super::tiles::{Tile, TileRenderer, TileSize};
use crate::prose::count;
use crate::terminal::screen::drawing::canvas::Canvas;
use crate::terminal::screen::drawing::palette::{self, BOLD, FAINT};
use crate::terminal::screen::drawing::text_block::{TextBlock, first_to_fit};
use crate::terminal::session::event::Board;
use crate::terminal::theme::Theme;
use crate::wordle::Mark;

/// In a larger window, the board and its messages keep to an area of this size.
pub const MAX_WIDTH: u16 = 120;
pub const MAX_HEIGHT: u16 = 28;

/// Each miss that is allowed has a dot, unless there are more than this.
const MAX_DOTS: usize = 12;

/// The roomiest layout that fits the canvas. The word is made smaller before anything above it is.
pub fn layout(
    board: &Board,
    picture: Picture,
    alphabet: impl Iterator<Item = char>,
    tiles: &[Tile],
    renderer: TileRenderer,
    canvas: &Canvas,
) -> TextBlock {
    let keys: Vec<KeyCap> = alphabet.map(|letter| key_cap(letter, board)).collect();
    let large_word = renderer.phrase(tiles, TileSize::Large, canvas.width());
    let small_word = renderer.phrase(tiles, TileSize::Small, canvas.width());
    let tight_word = renderer.word(tiles, TileSize::Tight, canvas.width());
    let words_and_gaps = [(&large_word, 1), (&small_word, 1), (&tight_word, 1), (&small_word, 0), (&tight_word, 0)];

    let upper_parts = upper_parts(board, picture, &keys, renderer, canvas.width());
    let layouts = upper_parts.iter().flat_map(|upper_part| {
        let above_word = |&(word, gap): &(&TextBlock, usize)| {
            TextBlock::spaced_centred_column([upper_part.clone(), word.clone()], gap)
        };
        words_and_gaps.iter().map(above_word)
    });
    first_to_fit(layouts, canvas.area)
}

fn key_cap(letter: char, board: &Board) -> KeyCap {
    let mark = if board.ruled_out.contains(&letter) {
        Some(Mark::Absent)
    } else if !board.guessed.contains(&letter) {
        None
    } else if board.hint.contains(letter) {
        Some(Mark::Right)
    } else {
        Some(Mark::Absent)
    };
    KeyCap { letter, mark }
}

/// The ways to show everything above the word, from the roomiest to the most cramped.
fn upper_parts(
    board: &Board,
    picture: Picture,
    keys: &[KeyCap],
    renderer: TileRenderer,
    width: usize,
) -> Vec<TextBlock> {
    let theme = renderer.theme;
    let (large_picture, small_picture) = (picture.large(board, theme), picture.small(board, theme));

    let misses_left = misses_left(board, theme);
    let meter = |width| match picture {
        Picture::Weasel(_, meter) => meter.render(width, theme),
        Picture::Gallows | Picture::Snowman => TextBlock::default(),
    };
    let misses =
        |width| TextBlock::centred_column([meter(width), misses_left.clone(), wrong_guesses(board, renderer, width)]);
    let misses_and_keyboard = |size, gap| {
        let keyboard = keyboard::render(keys, renderer, size);
        // The meter takes the place of a blank line.
        let gap = usize::saturating_sub(gap, meter(0).height());
        TextBlock::spaced_centred_column([misses(keyboard.width()), keyboard], gap)
    };
    let compact = |max_rows| KeyboardSize::Compact { max_rows };
    let key_count = keyboard::placeholder(keys);
    let width_beside_small_picture = width.saturating_sub(small_picture.width() + 2);
    let misses_and_key_count = TextBlock::centred_column([misses(width_beside_small_picture), key_count.clone()]);

    vec![
        TextBlock::row([large_picture.clone(), misses_and_keyboard(KeyboardSize::Roomy, 2)], 7),
        TextBlock::row([large_picture.clone(), misses_and_keyboard(compact(7), 2)], 3),
        TextBlock::spaced_centred_column([large_picture, misses_and_keyboard(KeyboardSize::Roomy, 1)], 1),
        TextBlock::row([small_picture.clone(), misses_and_keyboard(compact(3), 1)], 2),
        TextBlock::spaced_centred_column([small_picture.clone(), misses_and_keyboard(compact(5), 1)], 1),
        TextBlock::row([small_picture, misses_and_key_count], 2),
        misses_and_keyboard(compact(3), 0),
        TextBlock::centred_column([meter(width), TextBlock::row([misses_left.clone(), key_count.clone()], 2)]),
        TextBlock::row([misses_left.clone(), key_count], 2),
    ]
}

/// `●●●○○  3 misses left`
fn misses_left(board: &Board, theme: Theme) -> TextBlock {
    let is_in_danger = board.misses_left <= 1 && board.won != Some(true);
    let style = if is_in_danger { palette::error(theme) } else { BOLD };
    let text = TextBlock::text(count(board.misses_left, "miss left", "misses left"), style);
    if board.misses + board.misses_left > MAX_DOTS {
        return text;
    }
    let dots = TextBlock::line([
        Span::styled("●".repeat(board.misses_left), palette::shape(theme, Mark::Right)),
        Span::styled("○".repeat(board.misses), FAINT),
    ]);
    TextBlock::row([dots, text], 2)
}

/// `Missed: E A`, or a blank line before the first miss.
fn wrong_guesses(board: &Board, renderer: TileRenderer, width: usize) -> TextBlock {
    let wrong_letters = board.guessed.iter().filter(|&&letter| !board.hint.contains(letter));
    let mut guesses: Vec<String> = wrong_letters.map(|&letter| renderer.capital(letter)).collect();
    guesses.extend_from_slice(&board.wrong_words);
    if guesses.is_empty() {
        return TextBlock::blank(1);
    }
    let label = TextBlock::text("Missed:", Style::new());
    let width_after_label = width.saturating_sub(label.width() + 1);
    let guesses = TextBlock::wrapped(&guesses.join(" "), palette::error(renderer.theme), width_after_label);
    TextBlock::row([label, guesses], 1)
}
