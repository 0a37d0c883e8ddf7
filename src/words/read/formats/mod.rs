//! Step 2: recognising a list's format, and splitting its text into rows and cells.

mod anki;
mod delimited;
mod delimiter;
mod glossary;
mod hunspell;
mod json;
mod lines;
mod markdown;
mod program;
mod spaced;
mod worksheet;

use std::path::Path;

use glossary::Glossary;
use lines::LineRules;
use spaced::SpacedColumns;

use super::findings::Findings;
use super::options::{Column, Encoding};
use super::report::{Cause, quoted};
use super::sheet::{Format, Sheet};
use crate::words::text::is_letter;

/// What is known of a list besides its text.
#[derive(Clone, Copy)]
pub struct Hints<'a> {
    pub path: Option<&'a Path>,
    pub encoding: Option<Encoding>,
    pub column: Option<&'a Column>,
}

impl Hints<'_> {
    pub fn is_named_as_table(self) -> bool {
        self.has_extension("csv") || self.has_extension("tsv")
    }

    fn has_extension(self, extension: &str) -> bool {
        self.path.and_then(Path::extension).is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
    }
}

pub fn split(text: String, hints: Hints, findings: &mut Findings) -> Result<Sheet, Cause> {
    // Most long lists are a sheet as they stand.
    if text.chars().all(|c| c == '\n' || is_letter(c)) {
        return Ok(Sheet::of_lines(text, Format::Lines));
    }
    match split_declared_format(&text, hints, findings)? {
        Some(sheet) => Ok(sheet),
        None => Ok(split_free_text(&text, hints, findings)),
    }
}

/// Tries the formats that say what they are.
fn split_declared_format(text: &str, hints: Hints, findings: &mut Findings) -> Result<Option<Sheet>, Cause> {
    if let Some(sheet) = anki::split(text, hints, findings) {
        return Ok(Some(sheet));
    }
    let content = lines::from_first_content(text);
    match json::parse(content) {
        Some(Ok(values)) => return json::split(&values, hints.column, findings).map(Some),
        // A trailing comma or a comment spoils JSON, but not an array in a program.
        Some(Err(error)) => {
            return match split_program(content, hints, findings)? {
                Some(sheet) => Ok(Some(sheet)),
                None => Err(Cause::Json(error)),
            };
        }
        None => {}
    }
    if let Some(sheet) = split_program(content, hints, findings)? {
        return Ok(Some(sheet));
    }
    Ok(hunspell::split(content, hints, findings))
}

fn split_program(content: &str, hints: Hints, findings: &mut Findings) -> Result<Option<Sheet>, Cause> {
    let Some(rewritten) = program::arrays_as_json(content, findings) else { return Ok(None) };
    let Some(values) = json::parse(&rewritten) else { return Ok(None) };
    json::split(&values?, hints.column, findings).map(Some)
}

fn split_free_text(text: &str, hints: Hints, findings: &mut Findings) -> Sheet {
    let text = lines::without_front_matter(text, findings);
    let rewritten = worksheet::with_one_item_a_line(text, findings);
    let text = rewritten.as_deref().unwrap_or(text);
    let (rules, sample) = LineRules::learn(text);
    let mut sheet = split_lines(text, rules, &sample, hints, findings);
    sheet.had_bullets = rules.has_bullets;
    sheet
}

/// Splits the lines in the way that most of them ask for.
fn split_lines(text: &str, rules: LineRules, sample: &[&str], hints: Hints, findings: &mut Findings) -> Sheet {
    if markdown::is_table(sample) {
        return markdown::split(text, findings);
    }
    if let Some(line) = rules.first_regularly_indented_line(text) {
        findings.add_fixed_assumption(format!("took indented lines for entries too, such as {}", quoted(line)));
    }
    if let Some(delimiter) = delimiter::choose(sample, hints) {
        return delimited::split(text, delimiter, rules, sample, findings);
    }
    if let Some(columns) = SpacedColumns::learn(sample, hints) {
        return columns.split(rules.contents(text, findings));
    }
    if spaced::are_words(sample, hints) {
        return spaced::split_words(rules.contents(text, findings), sample);
    }
    Glossary::learn(sample).split(rules.contents(text, findings))
}
