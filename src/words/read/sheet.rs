//! A list as rows of cells, whatever form it came in.

use crate::words::text::is_word;

/// Cells hold neither this nor a line break, so a sheet is one string, no larger than its file.
pub const CELL_END: char = '\0';
/// Columns beyond these can be asked for, but are never chosen.
pub const MAX_COLUMNS: usize = 64;

#[derive(Default)]
pub struct Sheet {
    pub text: String,
    pub form: Form,
    /// What was guessed in splitting the text.
    pub guesses: Vec<String>,
}

/// What the file's own syntax says about its rows.
#[derive(Default, PartialEq)]
pub enum Form {
    #[default]
    Unknown,
    /// An array in a program: every cell is an entry.
    Array,
    /// JSON: a table with nothing above or below it, and this row of names.
    Table(String),
}

/// Adds a row to a sheet's text. One with nothing in it becomes a blank line.
pub fn push_row<'a>(text: &mut String, cells: impl IntoIterator<Item = &'a str>) {
    let (start, mut is_blank) = (text.len(), true);
    for cell in cells {
        is_blank &= cell.is_empty();
        if cell.bytes().any(|byte| byte <= b'\n') {
            text.push_str(&cell.replace([CELL_END, '\n'], " "));
        } else {
            text.push_str(cell);
        }
        text.push(CELL_END);
    }
    text.truncate(if is_blank { start } else { text.len() - 1 });
    text.push('\n');
}

/// Some of a sheet's rows.
#[derive(Clone, Copy)]
pub struct Rows<'a>(pub &'a str);

#[derive(Clone, Copy, Default)]
pub struct Row<'a>(pub &'a str);

impl<'a> Rows<'a> {
    /// The rows that are not blank.
    pub fn iter(self) -> impl Iterator<Item = Row<'a>> {
        self.0.split('\n').filter(|line| !line.is_empty()).map(Row)
    }

    pub fn first(self) -> Row<'a> {
        self.iter().next().unwrap_or_default()
    }

    /// The first row, and the others if there are any.
    pub fn split_first(self) -> Option<(Row<'a>, Self)> {
        self.0.trim_matches('\n').split_once('\n').map(|(first, below)| (Row(first), Self(below)))
    }

    /// The last row, and the others if there are any.
    pub fn split_last(self) -> Option<(Row<'a>, Self)> {
        self.0.trim_matches('\n').rsplit_once('\n').map(|(above, last)| (Row(last), Self(above)))
    }
}

impl<'a> Row<'a> {
    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        self.0.split(CELL_END)
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub fn is_lone(self) -> bool {
        self.filled().nth(1).is_none()
    }

    pub fn cell(self, column: usize) -> &'a str {
        self.cells().nth(column).unwrap_or_default()
    }

    /// The first cell that is neither empty nor a figure.
    pub fn lead(self) -> &'a str {
        self.filled().find(|cell| !is_figure(cell)).unwrap_or_default()
    }
}

/// Whether a cell is a number, a date, a price or the like.
pub fn is_figure(cell: &str) -> bool {
    cell.trim_start_matches(['-', '+', '.', '#', '$', '€', '£']).starts_with(|c: char| c.is_ascii_digit())
}

/// What a column holds.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub filled: usize,
    pub words: usize,
    pub figures: usize,
}

impl Tally {
    pub fn is_figures(self) -> bool {
        self.figures > 0 && 2 * self.figures >= self.filled
    }
}

/// What all the rows come to.
#[derive(Default)]
pub struct Survey {
    pub columns: Vec<Tally>,
    rows: usize,
    first_row_cells: usize,
    is_ragged: bool,
    /// The rows that end in a delimiter, before any that does not.
    running_on: usize,
}

/// Whether rows are words that run on from line to line, rather than a table.
#[derive(PartialEq)]
pub enum RunOn {
    Surely,
    Probably,
    No,
}

impl Survey {
    pub fn of(rows: Rows) -> Self {
        let mut survey = Self { first_row_cells: rows.first().filled().count(), ..Self::default() };
        let first_width = rows.first().cells().count();
        for row in rows.iter() {
            let mut width = 0;
            for cell in row.cells() {
                width += 1;
                survey.columns.resize(survey.columns.len().max(width.min(MAX_COLUMNS)), Tally::default());
                if let Some(column) = survey.columns.get_mut(width - 1).filter(|_| !cell.is_empty()) {
                    let is_word = is_word(cell);
                    column.filled += 1;
                    column.words += usize::from(is_word);
                    column.figures += usize::from(!is_word && is_figure(cell));
                }
            }
            survey.is_ragged |= width != first_width;
            survey.running_on += usize::from(survey.running_on == survey.rows && row.0.ends_with(CELL_END));
            survey.rows += 1;
        }
        survey
    }

    pub fn run_on(&self) -> RunOn {
        let (filled, words) =
            self.columns.iter().fold((0, 0), |sum, column| (sum.0 + column.filled, sum.1 + column.words));
        let is_wordy =
            3 * words >= 2 * filled && !self.columns.iter().any(|column| column.figures > 1 && column.is_figures());
        let cells = self.first_row_cells.max(filled / self.rows.max(1));
        if self.rows == 1 || is_wordy && self.is_ragged && self.running_on + 1 >= self.rows {
            RunOn::Surely
        } else if is_wordy && (cells > 8 || cells > 2 && self.is_ragged) {
            RunOn::Probably
        } else {
            RunOn::No
        }
    }
}
