//! The two assistants on the screen.

pub mod hangman;
pub mod wordle;

use super::input::Key;
use super::keys::{Binding, Deed};

const PICK: Binding =
    Binding::new(Deed::Move, |key| matches!(key, Key::Left | Key::Right), "←→", "move", "choose a tile")
        .hinted_from(52);
const UNDO: Binding = Binding::new(Deed::Undo, |key| key == Key::Backspace, "Bksp", "undo", "take the last reply back");

/// `hint` says what changing a tile means.
const fn change(hint: &'static str) -> Binding {
    let takes = |key| matches!(key, Key::Char(' ' | '1'..='9') | Key::Up | Key::Down);
    Binding::new(Deed::Change, takes, "Space", hint, "change the chosen tile; 1 to 9 change that tile")
}

/// The tile that `key` chooses among `count`, if `at` was chosen before.
fn chosen(at: usize, count: usize, key: Key) -> Option<usize> {
    match key {
        Key::Left => Some((at + count - 1) % count),
        Key::Right => Some((at + 1) % count),
        Key::Char(digit @ '1'..='9') => Some(digit as usize - '1' as usize).filter(|&tile| tile < count),
        _ => Some(at),
    }
}
