//! A list as rows of cells, whatever format it came in.

use memchr::memchr;

use super::cell::is_figure;
use super::sample;

/// Cells hold neither this nor a line break, so a sheet is one string, about as large as its file.
pub const CELL_END: char = '\0';
/// Columns beyond these can be asked for, but are never chosen.
pub const MAX_COLUMNS: usize = 32;

pub struct Sheet {
    /// A line for each row. A row with nothing in it is a blank line.
    text: String,
    pub format: Format,
    /// The header, where the format itself marks one.
    header: String,
    /// The columns that the format itself says are not words.
    pub bookkeeping_columns: Vec<usize>,
    /// Whether the user's column picked a list in JSON. The rows are then that list, and have no such column.
    pub has_taken_wanted_column: bool,
    /// Whether the rows had bullets or numbers, which were taken off.
    pub had_bullets: bool,
}

/// What a sheet was split from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// One entry a line, with its note, if any, in a second cell.
    Lines,
    /// Cells with this character between them.
    Delimited(char),
    /// Columns with spaces between them.
    SpacedColumns,
    /// Words with spaces between them.
    SpacedWords,
    Markdown,
    Anki,
    Hunspell,
    Json,
}

impl Format {
    /// Whether titles, a header and totals can only be told from entries by their looks.
    pub fn is_free_text(self) -> bool {
        matches!(self, Self::Lines | Self::Delimited(_) | Self::SpacedColumns | Self::SpacedWords)
    }
}

impl Sheet {
    pub fn new(format: Format) -> Self {
        Self::of_lines(String::new(), format)
    }

    /// A sheet with one cell for each line of `text`.
    pub fn of_lines(text: String, format: Format) -> Self {
        Self {
            text,
            format,
            header: String::new(),
            bookkeeping_columns: Vec::new(),
            has_taken_wanted_column: false,
            had_bullets: false,
        }
    }

    /// Adds a row. No cell may hold a line break or [`CELL_END`]: see [`on_one_line`].
    pub fn push_row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        write_cells(cells, &mut self.text);
        self.text.push('\n');
    }

    /// Removes the first row of each [group](SheetRows::groups) that passes `test`.
    pub fn remove_first_rows_of_groups(&mut self, test: impl Fn(SheetRows) -> bool) {
        let mut kept = String::with_capacity(self.text.len());
        for group in self.rows().groups() {
            for row in group.iter().skip(usize::from(test(group))) {
                kept.push_str(row.text);
                kept.push('\n');
            }
            kept.push('\n');
        }
        self.text = kept;
    }

    pub fn set_header(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>) {
        self.header.clear();
        write_cells(names, &mut self.header);
    }

    pub fn header(&self) -> SheetRow<'_> {
        SheetRow { text: &self.header }
    }

    pub fn rows(&self) -> SheetRows<'_> {
        SheetRows { text: &self.text }
    }
}

/// Writes nothing if every cell is empty.
fn write_cells(cells: impl IntoIterator<Item = impl AsRef<str>>, text: &mut String) {
    let start = text.len();
    let mut is_blank = true;
    for cell in cells {
        is_blank &= cell.as_ref().is_empty();
        text.push_str(cell.as_ref());
        text.push(CELL_END);
    }
    text.truncate(if is_blank { start } else { text.len() - 1 });
}

/// Makes any text fit to be a cell.
pub fn on_one_line(text: &str) -> String {
    text.replace([CELL_END, '\n'], " ")
}

/// The part of a sheet that holds entries, and the header over it, which may be empty.
pub struct Body<'a> {
    pub sheet: &'a Sheet,
    pub header: SheetRow<'a>,
    pub rows: SheetRows<'a>,
    /// A sample of `rows`.
    pub sample: Vec<SheetRow<'a>>,
}

impl<'a> Body<'a> {
    pub fn new(sheet: &'a Sheet, header: SheetRow<'a>, rows: SheetRows<'a>) -> Self {
        let mut body = Self { sheet, header, rows, sample: rows.sample() };
        body.sample.retain(|row| !row.repeats(header));
        body
    }

    /// The columns that may be chosen.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        let width = self.sample.iter().map(|row| row.width()).max().unwrap_or(0);
        (0..width.min(MAX_COLUMNS)).filter(|column| !self.sheet.bookkeeping_columns.contains(column))
    }

    /// The sample's filled cells in `column`.
    pub fn cells_in(&self, column: usize) -> Vec<&'a str> {
        cells_in(&self.sample, column)
    }
}

/// The filled cells that `rows` have in `column`.
pub fn cells_in<'a>(rows: &[SheetRow<'a>], column: usize) -> Vec<&'a str> {
    rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}

/// Consecutive rows of a sheet.
#[derive(Clone, Copy)]
pub struct SheetRows<'a> {
    text: &'a str,
}

impl<'a> SheetRows<'a> {
    /// The rows that are not blank.
    pub fn iter(self) -> impl Iterator<Item = SheetRow<'a>> {
        split_at_byte(self.text, b'\n').filter(|text| !text.is_empty()).map(|text| SheetRow { text })
    }

    /// The runs of rows between blank lines.
    pub fn groups(self) -> impl Iterator<Item = Self> {
        self.text.split("\n\n").map(|text| Self { text }).filter(|group| group.iter().next().is_some())
    }

    pub fn sample(self) -> Vec<SheetRow<'a>> {
        sample::lines_of(self.text).into_iter().map(|text| SheetRow { text }).collect()
    }

    /// The first row and those below it, if there are any below it.
    pub fn split_first(self) -> Option<(SheetRow<'a>, Self)> {
        let (first, below) = self.text.trim_matches('\n').split_once('\n')?;
        Some((SheetRow { text: first }, Self { text: below }))
    }

    /// The last row and those above it, if there are any above it.
    pub fn split_last(self) -> Option<(SheetRow<'a>, Self)> {
        let (above, last) = self.text.trim_matches('\n').rsplit_once('\n')?;
        Some((SheetRow { text: last }, Self { text: above }))
    }

    pub fn first_with_several_cells(self) -> Option<SheetRow<'a>> {
        let first_cell_end = self.text.find(CELL_END)?;
        let start = self.text[..first_cell_end].rfind('\n').map_or(0, |line_break| line_break + 1);
        Self { text: &self.text[start..] }.iter().next()
    }

    /// Whether a blank line comes first, and there is no other.
    pub fn follow_the_only_blank_line(self) -> bool {
        self.text.starts_with('\n') && !self.text.trim_matches('\n').contains("\n\n")
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct SheetRow<'a> {
    /// The cells, with [`CELL_END`] between them.
    pub text: &'a str,
}

impl<'a> SheetRow<'a> {
    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        split_at_byte(self.text, CELL_END as u8)
    }

    pub fn filled_cells(self) -> impl Iterator<Item = &'a str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The cell in `column`, counted from 0. It is empty if the row ends sooner.
    pub fn cell(self, column: usize) -> &'a str {
        self.cells().nth(column).unwrap_or_default()
    }

    pub fn width(self) -> usize {
        self.cells().count()
    }

    /// Whether at most one cell is filled.
    pub fn has_one_cell(self) -> bool {
        self.filled_cells().nth(1).is_none()
    }

    pub fn has_figure(self) -> bool {
        self.cells().any(is_figure)
    }

    /// The first cell that is neither empty nor a figure.
    pub fn first_text(self) -> &'a str {
        self.filled_cells().find(|cell| !is_figure(cell)).unwrap_or_default()
    }

    /// Whether this is a table's header over again, as when two tables were pasted together.
    pub fn repeats(self, header: Self) -> bool {
        self == header && !self.has_one_cell()
    }
}

/// As `str::split`, for an ASCII `separator`. It is much the faster on pieces as short as words.
pub fn split_at_byte(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let Some(end) = memchr(separator, text.as_bytes()) else { return rest.take() };
        rest = Some(&text[end + 1..]);
        Some(&text[..end])
    })
}
