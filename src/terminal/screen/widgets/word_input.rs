//! A word that is being typed into a row of tiles.

use super::tiles::{Tile, with_cursor};
use crate::terminal::screen::input::Key;
use crate::terminal::session::setup::Setup;
use crate::words::{Language, MAX_LENGTH, is_letter};

pub struct WordInput {
    /// These can outnumber the tiles, so that a word that is too long is refused, and not silently cut short.
    letters: Vec<char>,
    tile_count: usize,
    language: Language,
}

impl WordInput {
    pub fn new(setup: &Setup) -> Self {
        Self { letters: Vec::new(), tile_count: setup.length(), language: setup.language() }
    }

    pub fn press(&mut self, key: Key) {
        match key {
            // The player sees only the tiles, so it is the last tile's letter that goes.
            Key::Backspace => {
                self.drop_overflow();
                self.letters.pop();
            }
            Key::ClearEntry => self.clear(),
            Key::Char(typed) if is_letter(typed) => {
                // The whole word is folded again, since an accent joins the letter before it.
                let longer = format!("{}{typed}", self.text());
                self.letters = self.language.fold(&longer).chars().take(MAX_LENGTH + 1).collect();
            }
            _ => {}
        }
    }

    /// Whether there are more letters than tiles.
    pub fn overflows(&self) -> bool {
        self.letters.len() > self.tile_count
    }

    /// Drops the letters that have no tile.
    pub fn drop_overflow(&mut self) {
        self.letters.truncate(self.tile_count);
    }

    pub fn clear(&mut self) {
        self.letters.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    pub fn text(&self) -> String {
        self.letters.iter().collect()
    }

    /// The row, with each letter made into a tile by `tile_for`.
    pub fn tiles(&self, tile_for: impl Fn(char) -> Tile) -> Vec<Tile> {
        with_cursor(self.letters.iter().copied().map(tile_for), self.tile_count)
    }
}
