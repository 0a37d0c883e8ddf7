//! A list as rows of cells, whatever form it came in.

/// Cells hold neither this nor a line break, so a sheet is one string, no larger than its file.
pub const CELL_END: char = '\0';
/// Columns beyond these can be asked for, but are never chosen.
pub const MAX_COLUMNS: usize = 16;

#[derive(Default)]
pub struct Sheet {
    pub text: String,
    pub form: Form,
    /// What was guessed in splitting the text.
    pub guess: Option<String>,
}

/// What the file's own syntax says about its rows.
#[derive(Default, PartialEq)]
pub enum Form {
    #[default]
    Text,
    /// Every cell is an entry.
    Array,
    /// Every row is an entry.
    Json,
}

impl Sheet {
    /// A row with nothing in it becomes a blank line.
    pub fn push<'a>(&mut self, cells: impl IntoIterator<Item = &'a str>) {
        let (start, mut is_blank) = (self.text.len(), true);
        for cell in cells {
            is_blank &= cell.is_empty();
            if cell.bytes().any(|byte| byte <= b'\n') {
                self.text.push_str(&cell.replace([CELL_END, '\n'], " "));
            } else {
                self.text.push_str(cell);
            }
            self.text.push(CELL_END);
        }
        self.text.truncate(if is_blank { start } else { self.text.len() - 1 });
        self.text.push('\n');
    }

    pub fn rows(&self) -> Rows<'_> {
        Rows(&self.text)
    }
}

#[derive(Clone, Copy)]
pub struct Rows<'a>(pub &'a str);

#[derive(Clone, Copy, Default)]
pub struct Row<'a>(pub &'a str);

impl<'a> Rows<'a> {
    /// The rows that are not blank.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Row<'a>> {
        self.0.split(['\n']).filter(|line| !line.is_empty()).map(Row)
    }

    pub fn first(self) -> Row<'a> {
        self.iter().next().unwrap_or_default()
    }

    /// The first row and the others, if there are others.
    pub fn split_first(self) -> Option<(Row<'a>, Self)> {
        self.0.trim_matches('\n').split_once('\n').map(|(first, below)| (Row(first), Self(below)))
    }

    /// How many cells of each column pass `test`.
    pub fn count(self, test: impl Fn(&str) -> bool) -> [usize; MAX_COLUMNS] {
        let mut counts = [0; MAX_COLUMNS];
        for row in self.iter() {
            counts.iter_mut().zip(row.cells()).for_each(|(count, cell)| *count += usize::from(test(cell)));
        }
        counts
    }

    /// Which columns have a figure in half of their filled cells.
    pub fn figure_columns(self) -> [bool; MAX_COLUMNS] {
        let mut columns = [(0, 0); MAX_COLUMNS];
        for row in self.iter() {
            for ((figures, filled), cell) in columns.iter_mut().zip(row.cells()) {
                (*figures, *filled) =
                    (*figures + usize::from(is_figure(cell)), *filled + usize::from(!cell.is_empty()));
            }
        }
        columns.map(|(figures, filled)| figures > 0 && 2 * figures >= filled)
    }
}

impl<'a> Row<'a> {
    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        // For text this short, a pattern of several characters is the faster kind.
        self.0.split([CELL_END])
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

/// Whether a cell is a number, a date or the like.
pub fn is_figure(cell: &str) -> bool {
    cell.trim_start_matches(['-', '.']).starts_with(|c: char| c.is_ascii_digit())
}
