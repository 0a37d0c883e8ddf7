//! Anki's text exports, whose opening lines say how the rest is laid out: `#separator:tab`, `#deck column:2`.

use super::delimited::Splitter;
use super::lines::LineRules;
use super::{Hints, delimiter};
use crate::words::read::cell::unquote;
use crate::words::read::findings::Findings;
use crate::words::read::sheet::{Format, Sheet};

/// These columns are Anki's own, and not fields of a note.
const BOOKKEEPING: [&str; 4] = ["guid column", "notetype column", "deck column", "tags column"];
const SEPARATORS: [(&str, char); 6] =
    [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("colon", ':'), ("space", ' ')];

/// Returns `None` unless `text` opens with Anki's lines.
pub fn split(text: &str, hints: Hints, findings: &mut Findings) -> Option<Sheet> {
    let mut separator = None;
    let mut headings = None;
    let mut bookkeeping_columns = Vec::new();
    let settings = text.lines().map_while(|line| line.strip_prefix('#')).filter_map(|line| line.split_once(':'));
    for (name, value) in settings {
        if name == "separator" {
            separator = separator_named(value);
        } else if name == "columns" {
            headings = Some(value);
        } else if BOOKKEEPING.contains(&name)
            && let Ok(number @ 1..) = value.trim().parse::<usize>()
        {
            bookkeeping_columns.push(number - 1);
        }
    }
    if separator.is_none() && bookkeeping_columns.is_empty() {
        return None;
    }
    // A spreadsheet may have saved the notes again with its own delimiter, and left the opening lines as they were.
    let (_, notes) = LineRules::learn(text);
    let separator = match separator {
        Some(stated) if notes.iter().any(|note| note.contains(stated)) => stated,
        _ => delimiter::choose(&notes, hints).filter(char::is_ascii).unwrap_or('\t'),
    };

    let fields = Splitter::new(text, separator, LineRules::COMMENTS_ONLY).split(text, Format::Anki, findings);
    let mut sheet = Sheet::new(Format::Anki);
    for row in fields.rows().iter() {
        sheet.push_row(row.cells().map(without_html));
    }
    if let Some(headings) = headings {
        sheet.set_header(headings.split(separator).map(unquote));
    }
    sheet.bookkeeping_columns = bookkeeping_columns;
    Some(sheet)
}

/// Anki takes a separator's name, or the character itself.
fn separator_named(value: &str) -> Option<char> {
    let is_meant = |name: &str, symbol| value.trim().eq_ignore_ascii_case(name) || value.chars().eq([symbol]);
    SEPARATORS.into_iter().find(|&(name, symbol)| is_meant(name, symbol)).map(|(_, symbol)| symbol)
}

/// A field without its tags. A line break becomes a tab, which sets off what follows it as a note.
fn without_html(field: &str) -> String {
    let mut text = String::with_capacity(field.len());
    let mut rest = field;
    while let Some((before, opened)) = rest.split_once('<')
        && let Some((tag, after)) = opened.split_once('>')
    {
        text.push_str(before);
        if tag.starts_with("br") || tag.starts_with("div") {
            text.push('\t');
        }
        rest = after;
    }
    text.push_str(rest);
    text.replace("&nbsp;", " ").trim().to_owned()
}
