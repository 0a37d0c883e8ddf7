//! Step 2: recognising the format. That never depends on the column asked for, so a refusal's offers hold.

mod anki;
mod delimited;
pub mod hunspell;
mod json;
mod program;

use std::path::Path;

use hunspell::{Affixes, Dictionary};

use super::collect::Collector;
use super::line::{self, Line, is_comment};
use super::lines::{self, Lines, content_lines, every_word};
use super::names::HEADINGS;
use super::options::Column;
use super::report::Refusal;
use super::survey::Known;
use super::table::{self, Table};
use crate::words::text::trim;

/// The format of plain text is judged by so many lines. Each later line is still read rightly, skipped or refused.
const OPENING_LINES: usize = 1000;

pub enum Document<'a> {
    Lines(Lines<'a>),
    /// The only line of a list, with spaces between its words.
    SpacedWords(&'a str),
    Tables(Vec<Table>),
    Hunspell(Dictionary<'a>),
}

pub fn recognise<'a>(
    text: &'a str,
    path: Option<&Path>,
    affixes: Option<&'a Affixes>,
) -> Result<Document<'a>, Refusal> {
    let extension = path.and_then(Path::extension).unwrap_or_default().to_string_lossy().to_lowercase();
    if let Some(dictionary) = Dictionary::recognise(text, &extension, affixes) {
        return Ok(Document::Hunspell(dictionary));
    }
    if let Some(notes) = anki::table(text) {
        return Ok(Document::Tables(vec![notes?]));
    }
    let text = without_preamble(text);
    if text.starts_with('<') && text.ends_with('>') {
        return Err(Refusal::new("this is XML or HTML, not a word list; save the list as text, CSV or JSON"));
    }
    if text.starts_with("{\\rtf") {
        return Err(Refusal::new("this is rich text (RTF), not a word list; save the list as plain text"));
    }
    if json::is_likely(text) {
        return json::tables(text).map(Document::Tables);
    }
    let opening: Vec<&str> =
        content_lines(text).take(OPENING_LINES).map(|line| trim(line::without_comment(line))).collect();
    if program::is_likely(&extension, &opening) {
        return json::tables(&program::arrays_as_json(text)?).map(Document::Tables);
    }

    let is_spreadsheet = ["csv", "tsv"].contains(&extension.as_str());
    // `word,meaning` opens a table, but `Vocabulary` alone may be the title of any list.
    let is_header =
        |line: &&str| line.contains(line::SEPARATORS) && line::fields(line).all(|field| HEADINGS.has(field));
    let runs_on = !opening.first().is_some_and(is_header) && lines::runs_on(&opening);
    if !runs_on && let Some(delimiter) = delimited::delimiter(&opening, is_spreadsheet) {
        return Ok(Document::Tables(vec![delimited::table(text, delimiter)?]));
    }
    Ok(match opening[..] {
        [only] if runs_on && !only.contains(line::SEPARATORS) => Document::SpacedWords(only),
        _ => Document::Lines(Lines::new(text, &opening, runs_on, is_spreadsheet)),
    })
}

/// Without the comments and blank lines at the top, the settings of a Markdown page, or the end of its code fence.
fn without_preamble(mut text: &str) -> &str {
    if let Some((settings, page)) = text.strip_prefix("---").and_then(|rest| rest.split_once("\n---"))
        && settings
            .lines()
            .nth(1)
            .is_some_and(|first| matches!(line::read(first), Line::Entry(_)) && first.contains(':'))
    {
        text = page;
    }
    let preamble = text.split_inclusive('\n').take_while(|line| trim(line).is_empty() || is_comment(line));
    let length: usize = preamble.map(str::len).sum();
    text[length..].trim_end().trim_end_matches("```").trim_end()
}

impl Document<'_> {
    /// Reads up to `limit` lines or rows.
    pub fn read(&self, column: Option<&Column>, limit: usize, collector: &mut Collector) -> Result<(), Refusal> {
        match (self, column) {
            (Self::Lines(lines), _) => lines.read(column, limit, collector),
            (Self::Tables(tables), _) => table::read(tables, column, limit, collector),
            (Self::SpacedWords(line), Some(Column::Number(_))) => {
                Lines::new(line, &[], false, false).read(column, limit, collector)
            }
            (Self::SpacedWords(line), None | Some(Column::All)) => {
                collector.collect(every_word(line, true), Known::default())
            }
            (Self::Hunspell(dictionary), None | Some(Column::All | &Column::FIRST)) => dictionary.read(collector),
            (_, Some(column)) => Err(Refusal::no_such_column(column)),
        }
    }
}
