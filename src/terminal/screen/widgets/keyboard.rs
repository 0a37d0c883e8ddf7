//! The on-screen keyboard, in the language's own layout. It shows what is known of each letter.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ratatui::style::Style;

use super::tiles::TileRenderer;
use crate::terminal::screen::drawing::palette::{self, BOLD, FAINT};
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::wording::standalone_letter;
use crate::wordle::{Letters, Mark};

/// Letters that the layout lacks are added after it, in rows of at least this many.
const MIN_ROW_LENGTH: usize = 10;
/// An alphabet that needs more rows than this, as Chinese does, is shown only in part.
const MAX_ROWS: usize = 8;
const SMALL_KEYBOARD_ROWS: usize = 3;
/// The count of letters that were left out takes the place of this many keys.
const KEYS_FOR_THE_COUNT: usize = 2;

/// One key of the on-screen keyboard.
#[derive(Clone, Copy)]
pub struct KeyCap {
    pub letter: char,
    /// The best mark that the letter has had, or `None` if it has not been tried.
    pub mark: Option<Mark>,
}

/// How much room the keyboard may take.
#[derive(Clone, Copy)]
pub enum KeyboardSize {
    /// The keys have gaps between them.
    Roomy,
    /// The keys touch. Letters beyond the layout's own are left out if they would take it past `max_rows`.
    Compact { max_rows: usize },
}

/// The keys in rows.
struct Arrangement {
    rows: Vec<Vec<KeyCap>>,
    /// How many letters that may still be in the word found no room.
    left_out: usize,
}

impl KeyCap {
    fn is_ruled_out(self) -> bool {
        self.mark == Some(Mark::Absent)
    }
}

/// A key for each letter in a game of Wordle.
pub fn wordle_keys(letters: &Letters) -> Vec<KeyCap> {
    let mut alphabet: BTreeSet<char> = BTreeSet::new();
    alphabet.extend(&letters.in_secret_word_correct_spot);
    alphabet.extend(&letters.in_secret_word_somewhere);
    alphabet.extend(&letters.not_in_secret_word);
    alphabet.extend(&letters.remaining_alphabet);
    alphabet.into_iter().map(|letter| KeyCap { letter, mark: letters.best_mark(letter) }).collect()
}

pub fn render(keys: &[KeyCap], renderer: TileRenderer, size: KeyboardSize) -> TextBlock {
    let layout = renderer.language.keyboard_for(keys.iter().map(|key| key.letter));
    let max_rows = match size {
        KeyboardSize::Roomy => MAX_ROWS,
        KeyboardSize::Compact { max_rows } => max_rows.min(MAX_ROWS),
    };
    let arrangement = arrange(keys, layout, max_rows);

    let mut rows: Vec<Vec<TextBlock>> = Vec::new();
    for row in arrangement.rows {
        rows.push(row.into_iter().map(|key| render_key(key, renderer, size)).collect());
    }
    if arrangement.left_out > 0
        && let Some(last_row) = rows.last_mut()
    {
        last_row.push(TextBlock::text(format!("+{}", arrangement.left_out), BOLD));
    }
    let gap = match size {
        KeyboardSize::Roomy => 1,
        KeyboardSize::Compact { .. } => 0,
    };
    TextBlock::spaced_centred_column(rows.into_iter().map(|row| TextBlock::row(row, gap)), gap)
}

/// A letter that is ruled out becomes a dot, so that the others stand out even without colour.
fn render_key(key: KeyCap, renderer: TileRenderer, size: KeyboardSize) -> TextBlock {
    if key.is_ruled_out() {
        return TextBlock::text(renderer.label('·', None), FAINT);
    }
    let style = match key.mark {
        Some(mark) => palette::tile(renderer.theme, mark),
        None if matches!(size, KeyboardSize::Roomy) => palette::untried_key(renderer.theme),
        // Keys that touch get no background, which would merge them into one block.
        None => Style::new(),
    };
    TextBlock::text(renderer.label(key.letter, key.mark), style)
}

/// A keyboard for one of several boards, with one character for a key. A letter that is in the word is a capital, and
/// one that is ruled out is a dot. The keys have gaps between them if `width` allows.
pub fn render_small(keys: &[KeyCap], renderer: TileRenderer, width: usize) -> TextBlock {
    let layout = renderer.language.keyboard_for(keys.iter().map(|key| key.letter));
    let Arrangement { rows, .. } = arrange(keys, layout, SMALL_KEYBOARD_ROWS);
    let render_key = |key: &KeyCap| match key.mark {
        None => TextBlock::text(standalone_letter(key.letter), Style::new()),
        Some(Mark::Absent) => TextBlock::text("·", FAINT),
        Some(mark) => TextBlock::text(renderer.capital(key.letter), palette::tile(renderer.theme, mark)),
    };
    let with_gap =
        |gap| TextBlock::centred_column(rows.iter().map(|row| TextBlock::row(row.iter().map(render_key), gap)));
    let spaced = with_gap(1);
    if spaced.width() <= width { spaced } else { with_gap(0) }.min_height(SMALL_KEYBOARD_ROWS)
}

/// The number of keys that are still in play, for a window with no room for the keyboard.
pub fn placeholder(keys: &[KeyCap]) -> TextBlock {
    let in_play = keys.iter().filter(|key| !key.is_ruled_out()).count();
    TextBlock::text(format!("+{in_play} keys"), FAINT)
}

/// Puts the keys in the rows of `layout`, and then adds the other letters as far as `max_rows` allows.
fn arrange(keys: &[KeyCap], layout: &[&str], max_rows: usize) -> Arrangement {
    let key_for = |letter| keys.iter().copied().find(|key| key.letter == letter);
    let mut rows: Vec<Vec<KeyCap>> = layout.iter().map(|row| row.chars().filter_map(key_for).collect()).collect();
    rows.retain(|row| !row.is_empty());
    let is_in_layout = |key: &KeyCap| layout.iter().any(|row| row.contains(key.letter));
    let mut extras: Vec<KeyCap> = keys.iter().copied().filter(|key| !is_in_layout(key)).collect();

    let row_length = rows.iter().map(Vec::len).fold(MIN_ROW_LENGTH, usize::max);
    let room_in_last_row = rows.last().map_or(0, |last| row_length - last.len());
    let rows_to_spare = max_rows.max(1).saturating_sub(rows.len());
    let room = room_in_last_row + rows_to_spare * row_length;

    // When room is short, the letters that are ruled out are dropped first, and those known to be in the word last.
    if extras.len() > room {
        extras.retain(|key| !key.is_ruled_out());
    }
    let mut left_out = 0;
    if extras.len() > room {
        extras.sort_by_key(|key| Reverse(key.mark));
        let kept = room.saturating_sub(KEYS_FOR_THE_COUNT);
        left_out = extras.len() - kept;
        extras.truncate(kept);
    }
    for extra in extras {
        match rows.last_mut() {
            Some(row) if row.len() < row_length => row.push(extra),
            _ => rows.push(vec![extra]),
        }
    }
    Arrangement { rows, left_out }
}

#[cfg(test)]
mod tests {
    use crate::words::Language;

    use super::*;

    #[test]
    fn every_letter_is_shown_or_counted() {
        let alphabets =
            [('a'..='z').chain('à'..='ö').collect(), Vec::from_iter('а'..='џ'), Vec::from_iter('一'..='侀')];
        for (alphabet, most_rows) in alphabets.iter().flat_map(|alphabet| (0..10).map(move |rows| (alphabet, rows))) {
            let keys = Vec::from_iter(alphabet.iter().map(|&letter| KeyCap { letter, mark: None }));
            let Arrangement { rows, left_out } =
                arrange(&keys, Language::default().keyboard_for(alphabet.clone()), most_rows);
            assert_eq!(rows.concat().len() + left_out, keys.len());
            assert!((1..=most_rows.max(3)).contains(&rows.len()));
        }
    }
}
