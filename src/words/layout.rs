//! Finding a list's entries in its text: one a line, a spreadsheet's first column, a separated line, or JSON.

use super::{heading, json, totals};

/// How many leading lines are enough to tell a layout by.
const SAMPLE_LINES: usize = 200;
/// Rows of more words than this are not a table, and a header is judged by no more of its cells.
pub(super) const MAX_COLUMNS: usize = 16;
const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// Hands each entry to `found`, as written. `is_export` says that the file is named like a spreadsheet's.
pub(super) fn entries(text: &str, is_export: bool, found: &mut dyn FnMut(&str)) -> serde_json::Result<()> {
    let text = text.trim_start_matches('\u{feff}');
    if let Some(array) = as_json(text) {
        return json::entries(array, found);
    }
    let text = heading::skip_titles(text);
    let sample: Vec<&str> = lines(text).take(SAMPLE_LINES).collect();
    if is_separated_words(&sample) {
        lines(text).flat_map(cells).for_each(found);
        return Ok(());
    }
    let has_header = heading::has_header(&sample, is_export);
    match delimiter_of(&sample, has_header || is_export) {
        Some(delimiter) => word_column(text, delimiter, has_header, found),
        None => lines(text).skip(has_header.into()).map(unquote).for_each(found),
    }
    Ok(())
}

/// The lines that say something, trimmed and without comments. A sheet's empty row says nothing.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(content).filter(|line| !line.chars().all(|c| c == ' ' || DELIMITERS.contains(&c)))
}

/// A `#` opens a comment only at the start or after a space: `c#` is an entry, though not a word.
pub(super) fn content(line: &str) -> &str {
    if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return line;
    }
    // A list pasted from a chat or a web page keeps its code fence.
    if line.starts_with("```") {
        return "";
    }
    let opens_comment = |&at: &usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    let end = line.match_indices('#').map(|(at, _)| at).find(opens_comment).unwrap_or(line.len());
    line[..end].trim()
}

pub(super) fn cells(line: &str) -> impl Iterator<Item = &str> {
    // A list printed by Python is a separated line in brackets.
    let inside = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
    inside.unwrap_or(line).split(DELIMITERS).map(unquote).filter(|cell| !cell.is_empty())
}

pub(super) fn unquote(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(cell).trim()
}

/// The text, if it opens as JSON does. `[Animals]` is a title.
fn as_json(text: &str) -> Option<&str> {
    let first_line = lines(text).next()?;
    let json = text[offset_in(text, first_line)..].trim_end().trim_end_matches('`');
    let inside = json.strip_prefix(['[', '{'])?.trim_start();
    (inside.is_empty()
        || inside.starts_with(['"', '[', '{', ']'])
        || serde_json::from_str::<serde::de::IgnoredAny>(json).is_ok())
    .then_some(json)
}

/// One line of words, or several that are too ragged and wordy to be a table.
fn is_separated_words(sample: &[&str]) -> bool {
    let [first, rest @ ..] = sample else { return false };
    let width = |line: &str| line.split(DELIMITERS).count();
    let all_words = || sample.iter().flat_map(|line| cells(line)).all(|cell| cell.chars().all(char::is_alphabetic));
    let is_ragged = || width(first) > MAX_COLUMNS || rest.iter().any(|line| width(line) != width(first));
    let runs_on = cells(first).count() + usize::from(first.ends_with(',')) > 2;
    rest.is_empty() || runs_on && !heading::names_a_column(first) && is_ragged() && all_words()
}

/// A sheet's later columns may be mostly empty, so where the file is surely a sheet, one row is enough.
fn delimiter_of(sample: &[&str], is_sheet: bool) -> Option<char> {
    let first_in = |line: &str| line.chars().find(|c| DELIMITERS.contains(c));
    let rows_split_by = |delimiter| sample.iter().filter(|line| first_in(line) == Some(delimiter)).count();
    let (rows, delimiter) = DELIMITERS.into_iter().map(|delimiter| (rows_split_by(delimiter), delimiter)).max()?;
    (rows > 0 && (is_sheet || delimiter == '\t' || 2 * rows >= sample.len())).then_some(delimiter)
}

/// The column headed `word`, or else the first that is not empty.
fn word_column(text: &str, delimiter: char, has_header: bool, found: &mut dyn FnMut(&str)) {
    // With comments gone first, a quote inside one cannot open a cell.
    let rows: String = lines(text).flat_map(|line| [leading_tabs(text, line), line, "\n"]).collect();
    // An unclosed quote would swallow the rest of the file, so then quotes bind nothing.
    let quotes_pair_up = rows.matches('"').count().is_multiple_of(2);
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8).quoting(quotes_pair_up);
    let all_records = || builder.from_reader(rows.as_bytes()).into_records().flatten();
    let mut records = all_records().peekable();
    let header = if has_header { records.next() } else { None };
    let is_word_column = |name| unquote(name).eq_ignore_ascii_case("word");
    let column = header.as_ref().and_then(|names| names.iter().position(is_word_column)).unwrap_or_else(|| {
        let empty_cells = |row: &str| row.len() - row.trim_start_matches(delimiter).len();
        rows.lines().map(empty_cells).min().unwrap_or(0)
    });
    let mut rows_above = 0;
    while let Some(row) = records.next() {
        let above = || all_records().skip(has_header.into()).take(rows_above);
        if records.peek().is_none() && totals::is_totals_row(&row, above()) {
            break;
        }
        found(unquote(row.get(column).unwrap_or_default()));
        rows_above += 1;
    }
}

/// The empty cells that trimming took from the front of a row.
fn leading_tabs<'a>(text: &'a str, line: &str) -> &'a str {
    let before = &text[..offset_in(text, line)];
    &before[before.trim_end_matches('\t').len()..]
}

/// Where `part`, a slice of `text`, begins.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
