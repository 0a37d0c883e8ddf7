//! Cells in columns, for a dialogue and a screen alike.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Default)]
pub struct Table {
    pub columns: &'static [Column],
    pub rows: Vec<Vec<String>>,
}

pub struct Column {
    /// A table whose columns have no names has no header.
    name: &'static str,
    is_flush_right: bool,
    /// The spaces before it, and its least width, where there is room.
    gap: usize,
    least: usize,
}

impl Column {
    pub const fn left(name: &'static str, gap: usize, least: usize) -> Self {
        Self { name, is_flush_right: false, gap, least }
    }

    pub const fn right(name: &'static str, gap: usize, least: usize) -> Self {
        Self { name, is_flush_right: true, gap, least }
    }
}

impl Table {
    /// A line for each row. If any would be wider than `width`, the columns close up.
    pub fn lines(&self, width: usize) -> Vec<String> {
        let roomy = self.laid_out(true);
        if roomy.iter().all(|line| line.width() <= width) { roomy } else { self.laid_out(false) }
    }

    fn laid_out(&self, is_roomy: bool) -> Vec<String> {
        let header: Vec<String> = self.columns.iter().map(|column| column.name.to_owned()).collect();
        let has_header = header.iter().any(|name| !name.is_empty());
        let rows: Vec<&Vec<String>> = has_header.then_some(&header).into_iter().chain(&self.rows).collect();
        let mut lines = vec![String::new(); rows.len()];
        for (at, column) in self.columns.iter().enumerate() {
            let widest = rows.iter().map(|row| row[at].width()).max().unwrap_or(0);
            let (gap, width) = match is_roomy {
                true => (column.gap, widest.max(column.least)),
                false => (usize::from(at > 0 && widest > 0).min(column.gap), widest),
            };
            let is_last = at + 1 == self.columns.len();
            for (line, row) in lines.iter_mut().zip(&rows) {
                let spare = width - row[at].width();
                let (before, after) = if column.is_flush_right { (gap + spare, 0) } else { (gap, spare) };
                line.extend(
                    [&" ".repeat(before), &row[at], &" ".repeat(if is_last { 0 } else { after })].map(String::as_str),
                );
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }
}
