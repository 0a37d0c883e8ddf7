//! Anki's text exports, whose opening lines say how the rest is laid out: `#separator:tab`, `#deck column:2`.

use super::delimited::for_each_row;
use crate::words::read::report::Refusal;
use crate::words::read::table::{Origin, Table};

/// These columns are Anki's own, and not fields of a note.
const BOOKKEEPING: [&str; 4] = ["guid column", "notetype column", "deck column", "tags column"];
const SEPARATORS: [(&str, char); 6] =
    [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("colon", ':'), ("space", ' ')];

/// Returns `None` unless `text` opens with Anki's lines. The words are in each note's first field.
pub fn table(text: &str) -> Option<Result<Table, Refusal>> {
    let opening: Vec<&str> = text.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect();
    let settings = || opening.iter().filter_map(|line| line[1..].trim_end_matches(['\r', '\n']).split_once(':'));
    let setting = |wanted: &str| settings().find(|&(name, _)| name == wanted).map(|(_, value)| value);
    let separator = separator_named(setting("separator")?)?;
    let own_columns: Vec<usize> = BOOKKEEPING.iter().filter_map(|name| setting(name)?.trim().parse().ok()).collect();
    let is_field = |column: &usize| !own_columns.contains(&(column + 1));

    let notes = &text[opening.concat().len()..];
    if notes.lines().all(|note| note.is_empty() || note.contains("{{c")) && !notes.trim().is_empty() {
        return Some(Err(Refusal::new("these are cloze notes; export notes that have a word in a field of its own")));
    }
    let mut table = Table::new(Origin::Anki((0..).find(is_field)?), Vec::new());
    table.headings = setting("columns").iter().flat_map(|names| names.split(separator)).map(String::from).collect();
    let reading = for_each_row(notes, separator, |note| {
        let fields = note.into_iter().flatten().enumerate();
        table.push_row(fields.map(|(column, field)| if is_field(&column) { plain_text(field) } else { String::new() }));
    });
    Some(reading.map(|()| table))
}

/// Anki takes a separator's name, or the character itself.
fn separator_named(value: &str) -> Option<char> {
    let is_meant = |name: &str, symbol| value.trim().eq_ignore_ascii_case(name) || value.chars().eq([symbol]);
    SEPARATORS.into_iter().find(|&(name, symbol)| is_meant(name, symbol)).map(|(_, symbol)| symbol)
}

/// A field without its HTML and its sounds.
fn plain_text(field: &str) -> String {
    let with_line_breaks = field.replace("<br", "\n<br").replace("<div", "\n<div");
    let text = without_spans(&without_spans(&with_line_breaks, "<", '>'), "[sound:", ']');
    html_escape::decode_html_entities(&text).into_owned()
}

fn without_spans(text: &str, opening: &str, closing: char) -> String {
    let mut pieces = text.split(opening);
    let before = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(before, |kept, piece| kept + piece.split_once(closing).map_or(piece, |(_, after)| after))
}
