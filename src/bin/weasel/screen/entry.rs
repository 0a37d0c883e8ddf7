//! Text being typed.

use weasel_words::words::{Language, MAX_LENGTH, is_letter};

use super::input::Key;
use super::tiles::{Tile, being_typed};
use crate::play::setup::Setup;

/// A word with `length` tiles. Letters beyond them are kept, so that a longer word is refused and not cut short.
pub struct Entry {
    letters: Vec<char>,
    length: usize,
    language: Language,
}

impl Entry {
    pub fn new(setup: &Setup) -> Self {
        Self { letters: Vec::new(), length: setup.length(), language: setup.language() }
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Backspace => self.letters.truncate(self.letters.len().min(self.length).saturating_sub(1)),
            Key::ClearEntry => self.clear(),
            // The whole is folded, since an accent joins the letter before it.
            Key::Char(typed) if is_letter(typed) => {
                self.letters =
                    self.language.fold(&format!("{}{typed}", self.text())).chars().take(MAX_LENGTH + 1).collect();
            }
            _ => {}
        }
    }

    /// Drops the letters that have no tile.
    pub fn trim(&mut self) {
        self.letters.truncate(self.length);
    }

    pub fn clear(&mut self) {
        self.letters.clear();
    }

    pub fn overflows(&self) -> bool {
        self.letters.len() > self.length
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    pub fn text(&self) -> String {
        self.letters.iter().collect()
    }

    pub fn tiles(&self, tile: impl Fn(char) -> Tile) -> Vec<Tile> {
        being_typed(self.letters.iter().copied().map(tile), self.length)
    }
}
