//! Lining text up in columns, for the dialogue and the full screen alike.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Default)]
pub struct TextTable {
    pub columns: &'static [TableColumn],
    /// Each row has one cell for each column.
    pub rows: Vec<Vec<String>>,
}

/// How a column is aligned, and its title. The table has a header row unless every title is empty.
#[derive(Clone, Copy)]
pub enum TableColumn {
    Left(&'static str),
    Right(&'static str),
}

impl TextTable {
    /// A line for the header, if there is one, and a line for each row.
    pub fn lines(&self) -> Vec<String> {
        self.lines_with_gap("  ")
    }

    /// The same lines, with the columns closed up if any line would be wider than `width`.
    pub fn lines_within(&self, width: usize) -> Vec<String> {
        let lines = self.lines();
        if lines.iter().all(|line| line.width() <= width) { lines } else { self.lines_with_gap(" ") }
    }

    fn lines_with_gap(&self, gap: &str) -> Vec<String> {
        let title = |&(TableColumn::Left(title) | TableColumn::Right(title)): &TableColumn| title.to_owned();
        let titles: Vec<String> = self.columns.iter().map(title).collect();
        let header = titles.iter().any(|title| !title.is_empty()).then_some(titles);
        let rows: Vec<&Vec<String>> = header.iter().chain(&self.rows).collect();
        let mut lines = vec![String::new(); rows.len()];
        for (index, column) in self.columns.iter().enumerate() {
            let widest_cell = rows.iter().map(|row| row[index].width()).max().unwrap_or(0);
            for (line, row) in lines.iter_mut().zip(&rows) {
                let cell = &row[index];
                let padding = || " ".repeat(widest_cell - cell.width());
                *line += &match column {
                    // The last column can hold thousands of words, and padding after it would only be trimmed again.
                    TableColumn::Left(_) if index + 1 == self.columns.len() => cell.clone(),
                    TableColumn::Left(_) => format!("{cell}{}{gap}", padding()),
                    TableColumn::Right(_) => format!("{}{cell}{gap}", padding()),
                };
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }
}
