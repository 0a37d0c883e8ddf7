//! Lining text up in columns, for the dialogue and the full screen alike.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Default)]
pub struct TextTable {
    pub columns: &'static [TableColumn],
    /// Each row has one cell for each column.
    pub rows: Vec<Vec<String>>,
}

/// How one column is laid out. Start from [`Self::LEFT`] or [`Self::RIGHT`].
pub struct TableColumn {
    /// The table has a header row if any column has a title.
    title: Option<&'static str>,
    is_right_aligned: bool,
    /// The spaces before the column.
    gap: usize,
}

#[derive(Clone, Copy)]
enum Spacing {
    /// Each column has its own gap.
    Normal,
    /// No gap is wider than one space.
    Compact,
}

impl TableColumn {
    pub const LEFT: Self = Self { title: None, is_right_aligned: false, gap: 0 };
    pub const RIGHT: Self = Self { is_right_aligned: true, ..Self::LEFT };

    pub const fn title(self, title: &'static str) -> Self {
        Self { title: Some(title), ..self }
    }

    pub const fn gap(self, gap: usize) -> Self {
        Self { gap, ..self }
    }

    fn pad(&self, cell: &str, width: usize) -> String {
        let padding = " ".repeat(width - cell.width());
        if self.is_right_aligned { padding + cell } else { format!("{cell}{padding}") }
    }
}

impl TextTable {
    /// A line for the header, if there is one, and a line for each row.
    pub fn lines(&self) -> Vec<String> {
        self.lay_out(Spacing::Normal)
    }

    /// The same lines, with the columns closed up if any line would be wider than `width`.
    pub fn lines_within(&self, width: usize) -> Vec<String> {
        let lines = self.lines();
        if lines.iter().all(|line| line.width() <= width) { lines } else { self.lay_out(Spacing::Compact) }
    }

    fn header(&self) -> Option<Vec<String>> {
        if self.columns.iter().all(|column| column.title.is_none()) {
            return None;
        }
        Some(self.columns.iter().map(|column| column.title.unwrap_or_default().to_owned()).collect())
    }

    fn lay_out(&self, spacing: Spacing) -> Vec<String> {
        let header = self.header();
        let rows: Vec<&Vec<String>> = header.iter().chain(&self.rows).collect();
        let mut lines = vec![String::new(); rows.len()];
        for (index, column) in self.columns.iter().enumerate() {
            let widest_cell = rows.iter().map(|row| row[index].width()).max().unwrap_or(0);
            let gap = match spacing {
                Spacing::Normal => column.gap,
                Spacing::Compact if index == 0 || widest_cell == 0 => 0,
                Spacing::Compact => column.gap.min(1),
            };
            let is_last = index + 1 == self.columns.len();
            for (line, row) in lines.iter_mut().zip(&rows) {
                *line += &" ".repeat(gap);
                // The last column can hold thousands of words, and padding after it would only be trimmed again.
                if is_last && !column.is_right_aligned {
                    *line += &row[index];
                } else {
                    *line += &column.pad(&row[index], widest_cell);
                }
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }
}
