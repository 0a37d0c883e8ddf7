//! Step 3 for text that is no table: a word a line, or many.

use std::num::NonZero;

use super::collect::Collector;
use super::decode::lines_of;
use super::line::{self, Form, Item, Line, NOT_A_WORD, SEPARATORS, has_label, is_list, without_label};
use super::names::LABELS;
use super::options::Column;
use super::report::Refusal;
use super::survey::Known;
use crate::words::text::{is_letter, is_word, trim};

/// These are bullets with no space after them only if most lines have one, since `-ing` is no word.
const TIGHT_BULLETS: [char; 2] = ['-', '*'];

/// Text that is no table.
pub struct Lines<'a> {
    text: &'a str,
    /// Whether a line may be a list of words, such as `otter, heron,`.
    runs_on: bool,
    has_tight_bullets: bool,
    /// Whether a spreadsheet saved it, so that it may have a header.
    is_spreadsheet: bool,
}

impl<'a> Lines<'a> {
    /// `opening` has the first lines of `text`.
    pub fn new(text: &'a str, opening: &[&str], runs_on: bool, is_spreadsheet: bool) -> Self {
        let is_tight_bullet = |line: &&&str| line.strip_prefix(TIGHT_BULLETS).is_some_and(is_word);
        let has_tight_bullets = 2 * opening.iter().filter(is_tight_bullet).count() > opening.len();
        Self { text, runs_on, has_tight_bullets, is_spreadsheet }
    }

    pub fn read(&self, column: Option<&Column>, limit: usize, collector: &mut Collector) -> Result<(), Refusal> {
        let without_bullet =
            |line: &'a str| if self.has_tight_bullets { line.trim_start_matches(TIGHT_BULLETS) } else { line };
        let mut lines = content_lines(self.text).map(without_bullet).take(limit);
        let known = Known { refuses_doubts: column.is_none(), is_spreadsheet: self.is_spreadsheet, ..Known::default() };
        match column {
            Some(Column::All) => {
                return collector.collect(lines.flat_map(|line| every_word(line, true)).take(limit), known);
            }
            Some(column @ &Column::Number(number)) if !self.runs_on => {
                if lines.clone().all(|line| matches!(field(line, number), Line::Blank)) && number.get() > 1 {
                    return Err(Refusal::no_such_column(column));
                }
                return collector.collect(lines.map(|line| field(line, number)), known);
            }
            Some(column) => {
                // A heading is named. It and all above it are passed over.
                let first_entry = lines.find(|line| matches!(line::read(line), Line::Entry(_)));
                if !first_entry.is_some_and(|line| column.is_named(line)) {
                    return Err(Refusal::no_such_column(column));
                }
            }
            None if has_only_letters(self.text) => {
                let bare = |line: &'a str| if line.is_empty() { Line::Blank } else { Line::Entry(Item::bare(line)) };
                return collector.collect(lines_of(self.text).map(bare), known);
            }
            None => {}
        }
        if self.runs_on {
            let mut is_continued = false;
            let entries = lines.flat_map(move |line| {
                let continues = trim(line::without_comment(line)).ends_with(SEPARATORS);
                let follows_a_comma = std::mem::replace(&mut is_continued, continues);
                words_of_list(line, follows_a_comma || continues || is_list(line, 2))
            });
            collector.collect(entries.take(limit), known)
        } else {
            collector.collect(lines.map(line::read), known)
        }
    }
}

/// Most long lists have nothing but a-z on their lines, which then need no parsing.
fn has_only_letters(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphabetic() | (byte == b'\n') | (byte == b'\r');
    // Unlike `all`, a fold can be vectorised.
    text.as_bytes().chunks(4096).all(|chunk| chunk.iter().fold(true, |all, &byte| all & is_plain(byte)))
}

/// The lines that are not comments.
pub fn content_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines_of(text).filter(|line| !line::is_comment(line))
}

/// Whether the words go many to a line: on the only line, or between commas that run on from line to line.
pub fn runs_on(lines: &[&str]) -> bool {
    if let [only] = lines {
        // `otter - heron - vole`. With only two words, the second is a meaning.
        let is_dashed = [" - ", " – "].iter().any(|dash| only.split(dash).filter(|piece| is_word(piece)).count() > 2);
        return matches!(line::read(only), Line::Phrase(_)) || is_list(only, 2) || is_dashed;
    }
    // `Name: Sam` is about the list, and so is no entry here.
    let is_entry = |line: &&str| matches!(line::read(line), Line::Entry(item) if !LABELS.has(item.word));
    let has_entries = lines.iter().filter(|line| !has_label(line)).any(is_entry);
    let has_separator = |line: &&str| line.contains(SEPARATORS);
    let mut has_list = false;
    for (index, &line) in lines.iter().enumerate().filter(|(_, line)| has_separator(line)) {
        let mut later = lines[index + 1..].iter().copied();
        let ends_its_group = later.next().is_none_or(str::is_empty);
        let is_above_a_row = later.find(|line| !line.is_empty()).as_ref().is_some_and(has_separator);
        // `otter, heron,`
        let is_continued = line.ends_with(SEPARATORS);
        // `Spelling, week 3` above a blank line.
        let is_title = ends_its_group && !has_list && !is_list(line, 2);
        // `Look, say, cover` above entries.
        let may_be_the_title = index == 0 && line.starts_with(char::is_uppercase);
        // Among entries, `Brave: bold, daring, fearless` may be one more.
        let is_in_doubt = has_entries && (line::list_may_be_a_meaning(line) || may_be_the_title);
        // `vole, newt` at the end of such lines, or `otter, heron, vole` by itself below a title.
        let ends_a_list = ends_its_group && !is_above_a_row && (has_list || (is_list(line, 3) && !is_in_doubt));
        if !(is_continued || ends_a_list || is_title) {
            return false;
        }
        has_list |= is_list(line, 2);
    }
    has_list && !is_padded_table(lines)
}

/// A spreadsheet with an empty last column also ends its rows in commas, but gives each row as many, and no spaces.
fn is_padded_table(lines: &[&str]) -> bool {
    let mut widths = lines.iter().map(|line| line.matches(SEPARATORS).count()).filter(|&width| width > 0);
    let first_width = widths.next();
    let is_even = widths.clone().count() > 0 && widths.all(|width| Some(width) == first_width);
    is_even && !lines.iter().any(|line| line.contains(", "))
}

/// The entries of a line in a list that runs on. A line that is not to be split may be a title.
fn words_of_list(line: &str, is_split: bool) -> impl Iterator<Item = Line<'_>> + Clone {
    let line = without_label(line::without_comment(line));
    // The commas show that `Tricky - said, was,` is a list, so what is before its dash is a title.
    let parts = line::split_before_list(line).filter(|_| is_split);
    let (title, line) = parts.map_or((None, line), |(head, list)| (Some(Line::Title(head)), list));
    // A list may end as a sentence does.
    let line = if is_split { line.trim_end().trim_end_matches('.') } else { line };
    let pieces = line.split(move |c| is_split && SEPARATORS.contains(&c));
    let pieces = pieces.filter(move |piece| !is_split || !trim(piece).is_empty());
    let entries = pieces.map(move |piece| match line::read(piece) {
        Line::Entry(item) if is_split => Line::Entry(Item { form: Form::Cell, ..item }),
        Line::Phrase(phrase) if is_split => Line::Skipped(phrase, NOT_A_WORD),
        other => other,
    });
    title.into_iter().chain(entries)
}

/// Every word of a line or a row, for `--column all`. If `spaces_may_divide` them, they do so where nothing else does.
pub fn every_word(line: &str, spaces_may_divide: bool) -> impl Iterator<Item = Line<'_>> + Clone {
    let line = without_label(line::without_comment(line));
    let spaces_divide = spaces_may_divide && !line.contains(SEPARATORS);
    // Read whole, the first piece of `brave - bold, daring` would lose `bold` as a meaning.
    let (head, list) = line::split_before_list(line).unwrap_or(("", line));
    let pieces = list.split(move |c| SEPARATORS.contains(&c) || (spaces_divide && c.is_whitespace()));
    std::iter::once(head).chain(pieces).filter(|piece| piece.contains(is_letter)).map(entry_in_cell)
}

/// A piece of a line as an entry that cannot be a heading.
pub fn entry_in_cell(text: &str) -> Line<'_> {
    match line::word_of_cell(text) {
        Some(word) => Line::Entry(Item { form: Form::Cell, ..Item::bare(word) }),
        None => Line::Skipped(text, NOT_A_WORD),
    }
}

/// The field with this `number`. An entry's word is its first field, and its meaning the second.
fn field(line: &str, number: NonZero<usize>) -> Line<'_> {
    let whole = line::read(line);
    let mut fields = line::fields(without_label(line::without_bullet(trim(line::without_comment(line)))));
    let field = fields.nth(number.get() - 1);
    match (whole, number.get(), field) {
        (Line::Entry(_), 1, _) => whole,
        (Line::Entry(item), ..) if field == Some(item.word) => whole,
        (Line::Entry(Item { meaning: Some(meaning), .. }), 2, _) => entry_in_cell(meaning),
        (Line::Phrase(_), _, Some(field)) => match entry_in_cell(field) {
            Line::Entry(item) => {
                let number = fields.find(|field| field.starts_with(|c: char| c.is_ascii_digit()));
                Line::Entry(Item { number, ..item })
            }
            skipped => skipped,
        },
        (Line::Entry(_) | Line::Phrase(_), ..) => Line::Blank,
        _ => whole,
    }
}
