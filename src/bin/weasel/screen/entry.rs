//! Text being typed.

use unicode_normalization::char::compose;
use weasel_words::words::{MAX_LENGTH, normalize};

use super::input::Key;
use super::tiles::Tile;

/// A word with `length` tiles. Letters beyond them are kept, so that a longer word is refused and not cut short.
pub struct Entry {
    letters: Vec<char>,
    length: usize,
}

impl Entry {
    pub fn new(length: usize) -> Self {
        Self { letters: Vec::new(), length }
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Backspace => self.letters.truncate(self.letters.len().min(self.length).saturating_sub(1)),
            Key::ClearEntry => self.clear(),
            Key::Char(typed) => self.add(typed),
            _ => {}
        }
    }

    fn add(&mut self, typed: char) {
        if let Some(last) = self.letters.last_mut()
            && let Some(accented) = compose(*last, typed)
        {
            *last = accented;
        } else if typed.is_alphabetic() {
            self.letters.extend(normalize(&typed.to_string()).chars());
            self.letters.truncate(MAX_LENGTH + 1);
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
        normalize(&self.letters.iter().collect::<String>()).into_owned()
    }

    /// A tile for each letter, then the cursor, then empty ones.
    pub fn tiles(&self, tile: impl Fn(char) -> Tile) -> Vec<Tile> {
        let rest = std::iter::once(Tile::Cursor).chain(std::iter::repeat(Tile::Empty));
        self.letters.iter().copied().map(tile).chain(rest).take(self.length).collect()
    }
}
