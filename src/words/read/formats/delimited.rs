//! Tables in plain text: CSV, TSV, and Markdown's.

use std::collections::HashMap;

use crate::words::read::line::{self, Line, is_comment, is_underline};
use crate::words::read::names::{HEADINGS, WORDS};
use crate::words::read::report::{Refusal, quoted};
use crate::words::read::table::{Origin, Table};

/// The likeliest comes last, and wins a tie.
const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];

/// What stands between the cells of these opening lines, if they are a table's.
pub fn delimiter(lines: &[&str], is_spreadsheet: bool) -> Option<char> {
    let lines: Vec<&str> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
    if lines.iter().any(|line| line.contains('|') && is_underline(line)) {
        return Some('|');
    }
    let candidates = DELIMITERS.into_iter().filter_map(|delimiter| {
        let rows: Vec<&str> = lines.iter().copied().filter(|line| divides(delimiter, line)).collect();
        let is_usual = 2 * rows.len() > lines.len() && rows.len() > 1 && !are_mixed_forms(&rows[1..]);
        let is_table =
            is_spreadsheet || is_usual || rows.iter().take(2).any(|row| is_header(row, delimiter, rows.len()));
        // Punctuation in a cell comes unevenly, and mostly has a space after it.
        let mut rows_by_width: HashMap<usize, usize> = HashMap::new();
        for row in &rows {
            *rows_by_width.entry(count_outside_quotes(delimiter, row)).or_default() += 1;
        }
        let even_rows = rows_by_width.into_values().max()?;
        let tight_rows = rows.iter().filter(|row| !row.contains(&format!("{delimiter} "))).count();
        // A tab on most lines settles it, since no cell has one as punctuation.
        let is_settled = delimiter == '\t' && is_usual;
        is_table.then_some(((is_settled, even_rows, tight_rows), delimiter))
    });
    candidates.max_by_key(|&(score, _)| score).map(|(_, delimiter)| delimiter)
}

/// Whether these are lines of an entry each, in which the figures do not always come first, as they would in a table.
fn are_mixed_forms(rows: &[&str]) -> bool {
    let with_figure_first = rows.iter().filter(|row| row.starts_with(line::is_digit)).count();
    (1..rows.len()).contains(&with_figure_first) && rows.iter().all(|row| matches!(line::read(row), Line::Entry(_)))
}

fn is_header(row: &str, delimiter: char, rows: usize) -> bool {
    let mut cells = row.split(delimiter).map(|cell| cell.trim_matches([' ', '"']));
    cells.clone().all(|cell| HEADINGS.has(cell)) || (rows > 1 && cells.any(|cell| WORDS.has(cell)))
}

fn count_outside_quotes(delimiter: char, line: &str) -> usize {
    line.split('"').step_by(2).map(|unquoted| unquoted.matches(delimiter).count()).sum()
}

/// Whether `delimiter` divides `line` into cells. The commas of `brave - bold, daring` and `otter 1,200` do not.
fn divides(delimiter: char, line: &str) -> bool {
    let Some((first_cell, _)) = line.split_once(delimiter) else { return false };
    if !matches!(delimiter, ',' | ';') {
        return line::without_bullet(line).contains(delimiter) || line.starts_with(|c| line::is_digit(c) || c == '|');
    }
    let starts_a_note =
        first_cell.trim_end().contains([' ', '\t', ':', '=', '(', '[', '–', '—']) || line::is_date_name(first_cell);
    let ends_its_note = first_cell.ends_with([')', ']']);
    let is_in_entry = starts_a_note && !ends_its_note && matches!(line::read(line), Line::Entry(_));
    !is_in_entry && !line::has_label(line) && count_outside_quotes(delimiter, line) > 0
}

pub fn table(text: &str, delimiter: char) -> Result<Table, Refusal> {
    let mut table = Table::new(Origin::Delimited(delimiter), Vec::new());
    for_each_row(text, delimiter, |row| match row {
        None => table.push_blank_row(),
        // A cell that is only `#` heads a column of numbers.
        Some(row) if is_comment(&row[0]) && &row[0] != "#" => {}
        // A Markdown row may open with a bar.
        Some(row) => table.push_row(row.iter().skip(usize::from(delimiter == '|' && row[0].trim().is_empty()))),
    })?;
    Ok(table)
}

/// Hands `found` each row, and `None` for the blank lines between rows.
///
/// A quote that is never closed would swallow the rows after it, and is refused.
pub fn for_each_row(
    text: &str,
    delimiter: char,
    mut found: impl FnMut(Option<&csv::StringRecord>),
) -> Result<(), Refusal> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .quoting(delimiter != '|')
        .from_reader(text.as_bytes());
    let mut row = csv::StringRecord::new();
    let mut start = 0;
    let mut usual_width = None;
    while reader.read_record(&mut row).map_err(|error| Refusal::new(error.to_string()))? {
        // The reader stops between `\r` and `\n`, and passes over blank lines at the start of the next row.
        let end = reader.position().byte() as usize;
        let source = &text[start..end];
        let lines = source.trim_matches(['\r', '\n']);
        let breaks_before =
            source[..source.len() - source.trim_start_matches(['\r', '\n']).len()].matches('\n').count();
        if breaks_before > usize::from(text[..start].ends_with('\r')) {
            found(None);
        }
        if lines.as_bytes().contains(&b'\n') && joins_rows(lines, delimiter, usual_width.unwrap_or(row.len())) {
            let line = quoted(lines.lines().next().unwrap_or_default());
            return Err(Refusal::new(format!(
                "a quote in the line {line} is not closed there; remove it, or put its cell in quotes"
            )));
        }
        usual_width = Some(row.len());
        found(Some(&row));
        start = end;
    }
    Ok(())
}

/// Whether the `lines` that one cell spans are rows of their own. A comma with a space after it is a sign of prose.
fn joins_rows(lines: &str, delimiter: char, usual_width: usize) -> bool {
    let is_whole_row = |line: &&str| line.split(delimiter).count() == usual_width && !line.contains(", ");
    let whole_rows = lines.lines().filter(is_whole_row).count();
    lines.matches('"').count() % 2 == 1 || 2 * whole_rows > lines.lines().count()
}
