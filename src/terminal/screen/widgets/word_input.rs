//! A word that is being typed into a row of tiles. It is edited as in a crossword: a key writes over its tile.

use super::tiles::Tile;
use crate::terminal::screen::input::Key;
use crate::terminal::session::setup::Setup;
use crate::words::{Language, MAX_LENGTH, is_letter};

/// A tile that is left open, to sketch a guess such as `s_n_e`.
const BLANK: char = '_';

pub struct WordInput {
    /// These can outnumber the tiles, so that a word that is too long is refused, and not silently cut short.
    letters: Vec<char>,
    /// The place of the next letter.
    cursor: usize,
    tile_count: usize,
    language: Language,
}

impl WordInput {
    pub fn new(setup: &Setup) -> Self {
        Self { letters: Vec::new(), cursor: 0, tile_count: setup.length(), language: setup.language() }
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Backspace => self.erase(),
            Key::ClearEntry => self.clear(),
            Key::Left => self.cursor = self.cursor.min(self.tile_count).saturating_sub(1),
            Key::Right => self.cursor = (self.cursor + 1).min(self.tile_count),
            // A space before the first letter is only a slip of the thumb.
            Key::Char(' ') if self.is_empty() => {}
            Key::Char(BLANK | ' ' | '.' | '-') if self.cursor < self.tile_count => self.write(BLANK),
            Key::Char(typed) if is_letter(typed) => self.type_letter(typed),
            _ => {}
        }
    }

    fn type_letter(&mut self, typed: char) {
        let previous = self.cursor.checked_sub(1).and_then(|place| self.letters.get(place));
        // A combining accent makes one letter with the one before it, which it then replaces.
        if let Some(&previous) = previous
            && let Ok(accented) = self.language.fold(&format!("{previous}{typed}")).parse::<char>()
        {
            self.letters[self.cursor - 1] = accented;
            return;
        }
        for letter in self.language.fold(&typed.to_string()).chars() {
            // Once a sketch reaches the last tile, further letters fill its blanks.
            match self.letters.iter().position(|&old| old == BLANK).filter(|_| self.cursor >= self.tile_count) {
                Some(blank) => self.letters[blank] = letter,
                None => self.write(letter),
            }
        }
    }

    fn write(&mut self, letter: char) {
        if self.cursor <= MAX_LENGTH {
            self.letters.resize(self.letters.len().max(self.cursor + 1), BLANK);
            self.letters[self.cursor] = letter;
            self.cursor += 1;
        }
    }

    /// Empties the cursor's tile, or the one before it if that is empty already.
    fn erase(&mut self) {
        // The player sees only the tiles, so it is the last tile's letter that goes.
        self.drop_overflow();
        if self.letters.get(self.cursor).is_none_or(|&letter| letter == BLANK) {
            self.cursor = self.cursor.saturating_sub(1);
        }
        if let Some(letter) = self.letters.get_mut(self.cursor) {
            *letter = BLANK;
        }
        while self.letters.len() > self.cursor && self.letters.last() == Some(&BLANK) {
            self.letters.pop();
        }
    }

    /// Whether there are more letters than tiles.
    pub fn overflows(&self) -> bool {
        self.letters.len() > self.tile_count
    }

    /// Drops the letters that have no tile.
    pub fn drop_overflow(&mut self) {
        self.letters.truncate(self.tile_count);
        self.cursor = self.cursor.min(self.tile_count);
    }

    pub fn clear(&mut self) {
        self.letters.clear();
        self.cursor = 0;
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    pub fn has_blanks(&self) -> bool {
        self.letters.contains(&BLANK)
    }

    pub fn text(&self) -> String {
        self.letters.iter().collect()
    }

    /// The row, with each letter made into a tile by `tile_for`.
    pub fn tiles(&self, tile_for: impl Fn(char) -> Tile) -> Vec<Tile> {
        let tile = |place| match self.letters.get(place) {
            Some(&letter) if place == self.cursor => Tile::Selected(letter, None),
            Some(&letter) => tile_for(letter),
            None if place == self.cursor => Tile::Cursor,
            None => Tile::Empty,
        };
        (0..self.tile_count).map(tile).collect()
    }
}
