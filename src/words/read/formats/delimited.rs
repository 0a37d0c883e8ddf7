//! Splitting a table at its delimiter, as CSV has it, but with comments and with quotes that are only text.
//!
//! Frequency lists hold entries such as `"` and `5"`. A CSV parser would read all that lies between two of them as
//! one cell, so here a quote binds lines together only where the result looks like one row.

use memchr::{memchr, memchr_iter};

use super::delimiter::has_title_with_comma;
use super::lines::LineRules;
use crate::words::read::cell::unquote;
use crate::words::read::findings::Findings;
use crate::words::read::report::quoted;
use crate::words::read::sample::{self, commonest};
use crate::words::read::sheet::{Format, Sheet, on_one_line, split_at_byte};
use crate::words::text::trim;

/// `sample` is as [`LineRules::learn`] gives it.
pub fn split(text: &str, delimiter: char, rules: LineRules, sample: &[&str], findings: &mut Findings) -> Sheet {
    if !delimiter.is_ascii() {
        return split(&text.replace(delimiter, ","), ',', rules, sample, findings);
    }
    // In a glossary that is lined up with tabs, the colon before each tab is no part of the word.
    if delimiter == '\t' && sample::most(sample, |line| line.contains(":\t")) {
        let text = text.replace(":\t", "\t");
        return Splitter::new(&text, delimiter, rules).split(&text, Format::Delimited(delimiter), findings);
    }
    let mut splitter = Splitter::new(text, delimiter, rules);
    if has_title_with_comma(sample) {
        splitter.title = Some(sample[0]);
    }
    splitter.split(text, Format::Delimited(delimiter), findings)
}

pub struct Splitter<'a> {
    /// An ASCII character.
    delimiter: u8,
    rules: LineRules,
    /// How many cells most rows have.
    usual_width: usize,
    /// A first line that is not to be split.
    title: Option<&'a str>,
}

impl Splitter<'_> {
    pub fn new(text: &str, delimiter: char, rules: LineRules) -> Self {
        let mut splitter = Self { delimiter: delimiter as u8, rules, usual_width: 0, title: None };
        let mut lines = sample::lines_of(text);
        lines.retain(|line| !line.starts_with('#'));
        splitter.usual_width = commonest(lines.iter().map(|line| splitter.cells(line).count()));
        splitter
    }

    pub fn split(mut self, text: &str, format: Format, findings: &mut Findings) -> Sheet {
        let mut sheet = Sheet::new(format);
        let has_quotes = text.contains('"');
        let mut has_joined_lines = false;
        let mut is_first_row = true;
        let mut rest = text;
        while !rest.is_empty() {
            let line = split_at_byte(rest, b'\n').next().unwrap_or_default();
            let Some(content) = self.rules.without_bullet(self.without_comment(line, is_first_row), findings) else {
                rest = rest.get(line.len() + 1..).unwrap_or_default();
                continue;
            };
            let mut row_bytes = line.len();
            if let Some(title) = self.title.take_if(|title| *title == trim(content)) {
                sheet.push_row([title]);
            } else if !has_quotes || !content.contains('"') {
                sheet.push_row(split_at_byte(self.without_border(content), self.delimiter).map(unquote));
            } else if let Some(row) = self.row_of_several_lines(rest, line, content) {
                if !has_joined_lines {
                    let cell = self.cells(row).find(|cell| cell.contains('\n')).unwrap_or_default();
                    findings.assume(format!("read the lines in quotes as one cell, {}", quoted(unquote(cell))));
                    has_joined_lines = true;
                }
                sheet.push_row(self.cells(row).map(|cell| on_one_line(unquote(cell))));
                row_bytes = row.len();
            } else {
                sheet.push_row(self.cells(self.without_border(content)).map(unquote));
            }
            is_first_row = is_first_row && content.len() <= 1;
            rest = rest.get(row_bytes + 1..).unwrap_or_default();
        }
        sheet
    }

    /// A `#` is part of its cell where a comment would leave a full row short of cells, as in `unit #1,otter`.
    #[inline]
    fn without_comment<'a>(&self, line: &'a str, is_first_row: bool) -> &'a str {
        let content = self.rules.without_comment(line);
        if content.len() == line.len() {
            return line;
        }
        let is_full_row = self.usual_width > 1 && self.cells(line).count() == self.usual_width;
        let hash_is_text = if trim(content).is_empty() {
            // Any row can be kept out with a `#`, but a header may have it as the heading of the row numbers.
            is_first_row && self.cells(line).next().map(trim) == Some("#")
        } else {
            self.cells(content).count() < self.usual_width
        };
        if is_full_row && hash_is_text { line } else { content }
    }

    /// The bar that opens `| otter | river |` has no cell before it.
    #[inline]
    fn without_border<'a>(&self, line: &'a str) -> &'a str {
        if self.delimiter == b'|' { line.trim_start().strip_prefix('|').unwrap_or(line) } else { line }
    }

    /// The cells of a row, with their quotes. A quote that is not closed at the end of a cell is plain text.
    fn cells<'a>(&self, row: &'a str) -> impl Iterator<Item = &'a str> {
        let mut rest = Some(row);
        std::iter::from_fn(move || {
            let text = rest?;
            let end = self.end_of_quoted_cell(text).or_else(|| memchr(self.delimiter, text.as_bytes()));
            let end = end.unwrap_or(text.len());
            rest = text.get(end + 1..);
            Some(&text[..end])
        })
    }

    /// Where the first cell of `text` ends, if it is in quotes.
    fn end_of_quoted_cell(&self, text: &str) -> Option<usize> {
        let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
        loop {
            rest = &rest[memchr(b'"', rest.as_bytes())? + 1..];
            // A doubled quote stands for one.
            match rest.strip_prefix('"') {
                Some(after_pair) => rest = after_pair,
                None => break,
            }
        }
        let rest = rest.trim_start_matches(' ');
        let ends_the_cell = rest.bytes().next().is_none_or(|next| next == self.delimiter);
        ends_the_cell.then_some(text.len() - rest.len())
    }

    /// The row at the start of `text`, if a quote on its first `line` opens a cell that a later line closes.
    fn row_of_several_lines<'a>(&self, text: &'a str, line: &str, content: &str) -> Option<&'a str> {
        if !has_odd_quotes(content) {
            return None;
        }
        let mut end = line.len();
        for later in split_at_byte(text.get(end + 1..)?, b'\n') {
            end += 1 + later.len();
            if has_odd_quotes(later) {
                let row = &text[..end];
                let breaks_are_quoted =
                    self.cells(row).all(|cell| !cell.contains('\n') || self.end_of_quoted_cell(cell).is_some());
                return (breaks_are_quoted && !self.are_rows_by_themselves(row)).then_some(row);
            }
        }
        None
    }

    /// Whether each of the `lines` is a full row, when their quotes are taken as text.
    fn are_rows_by_themselves(&self, lines: &str) -> bool {
        let is_full_row = |line: &str| {
            let cells = || split_at_byte(line, self.delimiter);
            // A comma with a space after it is part of a sentence.
            cells().count() == self.usual_width && cells().skip(1).all(|cell| !cell.starts_with(' '))
        };
        let breaks_after_comma = lines.lines().next().is_some_and(|first| first.ends_with(','));
        self.usual_width > 1 && !breaks_after_comma && lines.lines().all(is_full_row)
    }
}

fn has_odd_quotes(line: &str) -> bool {
    memchr_iter(b'"', line.as_bytes()).count() % 2 == 1
}
