//! Step 3 for tables, whatever their format: finding the [`header`], and then the [`columns`] of words and weights.

mod columns;
mod header;

pub use columns::read;

use super::line::{BETWEEN_CELLS, is_date, without_comment, word_of_cell};
use super::names::MISSING;
use crate::words::text::trim;

/// Rows of cells, kept as one text so that a long table costs no more than its file.
pub struct Table {
    pub origin: Origin,
    /// In JSON, the keys that lead to it.
    pub path: Vec<String>,
    /// Empty unless the format names the columns itself.
    pub headings: Vec<String>,
    /// A line for each row, without its empty cells at the end.
    text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Text with this delimiter.
    Delimited(char),
    /// An Anki export, whose notes start in this column.
    Anki(usize),
    Array,
    /// What an object holds, under keys that may themselves be the words.
    Map,
    /// The keys of an object whose values are arrays or objects.
    Keys,
}

impl Table {
    pub fn new(origin: Origin, path: Vec<String>) -> Self {
        Self { origin, path, headings: Vec::new(), text: String::new() }
    }

    pub fn push_row(&mut self, cells: impl IntoIterator<Item: AsRef<str>>) {
        let mut filled_end = self.text.len();
        for cell in cells {
            let cell = trim(cell.as_ref());
            if cell.bytes().any(|byte| byte < b' ') {
                // What follows a line break in a cell is a note, as it is after a tab.
                self.text.push_str(&cell.replace(['\n', '\r'], "\t").replace(BETWEEN_CELLS, "\u{fffd}"));
            } else {
                self.text.push_str(cell);
            }
            if !cell.is_empty() {
                filled_end = self.text.len();
            }
            self.text.push(BETWEEN_CELLS);
        }
        self.text.truncate(filled_end);
        self.text.push('\n');
    }

    pub fn push_blank_row(&mut self) {
        self.text.push('\n');
    }
}

fn cells(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split(BETWEEN_CELLS)
}

/// Whether `row` has more than its first cell. One that has not may be a title, or a line in another form.
fn has_several_cells(row: &str) -> bool {
    row.bytes().any(|byte| char::from(byte) == BETWEEN_CELLS)
}

fn cell(row: &str, column: usize) -> &str {
    // This is called for every row, so it looks at bytes and not at characters.
    let mut lengths = row.as_bytes().split(|&byte| char::from(byte) == BETWEEN_CELLS).map(<[u8]>::len);
    let start: usize = lengths.by_ref().take(column).map(|length| length + 1).sum();
    lengths.next().map_or("", |length| &row[start..start + length])
}

/// How many of a column's cells hold what.
#[derive(Clone, Copy, Default)]
struct Profile {
    filled: usize,
    words: usize,
    numbers: usize,
    dates: usize,
    /// Such as `n/a` or `-`.
    missing: usize,
}

impl Profile {
    fn of_columns<'a>(rows: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let mut profiles: Vec<Self> = Vec::new();
        for row in rows {
            profiles.resize(profiles.len().max(cells(row).count()), Self::default());
            for (profile, cell) in profiles.iter_mut().zip(cells(row)).filter(|(_, cell)| !cell.is_empty()) {
                profile.filled += 1;
                profile.words += usize::from(word_of_cell(cell).is_some());
                profile.numbers += usize::from(is_figure(cell));
                profile.missing += usize::from(MISSING.has(cell) || !cell.contains(char::is_alphanumeric));
                profile.dates += usize::from(is_date(cell));
            }
        }
        profiles
    }

    fn is_mostly_words(self) -> bool {
        2 * self.words > self.filled
    }

    fn has_figures(self) -> bool {
        self.numbers > 0 && 10 * self.numbers >= 9 * (self.filled - self.missing)
    }
}

/// Whether `cell` is a number or a date, as far as its first symbols tell.
fn is_figure(cell: &str) -> bool {
    let starts_with_digit = cell.trim_start_matches(['#', '-', '.']).starts_with(char::is_numeric);
    starts_with_digit && without_comment(cell).chars().filter(|symbol| symbol.is_alphabetic()).count() <= 2
}
