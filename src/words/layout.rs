//! Finding a list's entries in its text: one a line, a spreadsheet's first column, a separated line, or JSON.

use super::{heading, json};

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
    let header_rows = usize::from(heading::has_header(&sample, is_export));
    let is_common = |&delimiter: &char| 2 * count_split_by(delimiter, &sample) >= sample.len();
    match DELIMITERS.into_iter().find(is_common) {
        Some(delimiter) => word_column(text, delimiter, header_rows, found),
        None => lines(text).skip(header_rows).map(unquote).for_each(found),
    }
    Ok(())
}

/// The lines that say something, trimmed and without comments.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(content).filter(|line| !line.is_empty())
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

fn unquote(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(cell).trim()
}

/// The text, if it opens as JSON does. `[Animals]` is a title.
fn as_json(text: &str) -> Option<&str> {
    let first_line = lines(text).next()?;
    let json = &text[first_line.as_ptr().addr() - text.as_ptr().addr()..];
    let json = json.trim_end().trim_end_matches('`');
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
    rest.is_empty() || cells(first).count() > 2 && !heading::names_a_column(first) && is_ragged() && all_words()
}

fn count_split_by(delimiter: char, sample: &[&str]) -> usize {
    sample.iter().filter(|line| line.chars().find(|c| DELIMITERS.contains(c)) == Some(delimiter)).count()
}

/// The column headed `word`, or else the first.
fn word_column(text: &str, delimiter: char, header_rows: usize, found: &mut dyn FnMut(&str)) {
    // With comments gone first, a quote inside one cannot open a cell.
    let rows: String = lines(text).flat_map(|line| [line, "\n"]).collect();
    // An unclosed quote would swallow the rest of the file, so then quotes bind nothing.
    let quotes_pair_up = rows.matches('"').count().is_multiple_of(2);
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8).quoting(quotes_pair_up);
    let mut records = builder.from_reader(rows.as_bytes()).into_records().flatten();
    let header = if header_rows > 0 { records.next() } else { None };
    let is_word_column = |name| unquote(name).eq_ignore_ascii_case("word");
    let column = header.as_ref().and_then(|names| names.iter().position(is_word_column)).unwrap_or(0);
    for row in records {
        found(unquote(row.get(column).unwrap_or_default()));
    }
}
