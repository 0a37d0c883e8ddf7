//! The two assistants on the screen. In both, the user gives a reply by selecting tiles and changing them.

mod cards;
pub mod hangman;
pub mod wordle;

use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{KeyAction, KeyBinding, MEDIUM_WINDOW};

const SELECT_TILE: KeyBinding =
    KeyBinding::new(KeyAction::MoveSelection, "←→", |key| matches!(key, Key::Left | Key::Right))
        .hint("move")
        .hint_min_width(MEDIUM_WINDOW)
        .help("choose a tile");
/// Each assistant adds a hint that says what changing a tile means.
const CHANGE_TILE: KeyBinding = KeyBinding::new(KeyAction::ChangeValue, "Space", |key| {
    matches!(key, Key::Char(' ' | '1'..='9') | Key::Up | Key::Down)
})
.help("change the chosen tile; 1 to 9 change that tile");
const UNDO: KeyBinding =
    KeyBinding::new(KeyAction::Undo, "Bksp", |key| key == Key::Backspace).hint("undo").help("take the last reply back");

/// The tile to the left or right of `selected`, as the arrow `key` points. It wraps round at the ends.
fn neighbouring_tile(selected: usize, tile_count: usize, key: Key) -> usize {
    if key == Key::Left { (selected + tile_count - 1) % tile_count } else { (selected + 1) % tile_count }
}

/// The tile that `key` changes: the one that a digit names, or else the `selected` one. `None` if the digit is too high.
fn tile_to_change(selected: usize, tile_count: usize, key: Key) -> Option<usize> {
    let Key::Char(digit @ '1'..='9') = key else { return Some(selected) };
    let index = digit as usize - '1' as usize;
    if index < tile_count { Some(index) } else { None }
}
