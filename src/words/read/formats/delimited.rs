//! Splitting a table at its delimiter, as CSV has it, but with comments and with quotes that are only text.
//!
//! The `csv` crate cannot do this. Once a quote opens a cell, it reads on to the next quote or the end of the file, and
//! reports nothing. So the entries `"` and `5"` of a frequency list, or one forgotten quote, would lose every row in
//! between. It also splits `a, "b, c"` inside the quotes, because of the space before them.

use memchr::{memchr, memchr_iter};

use super::delimiter::has_title_with_comma;
use super::lines::LineRules;
use crate::words::read::cell::unquote;
use crate::words::read::findings::Findings;
use crate::words::read::report::{SkipReason, quoted};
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
        lines.retain(|line| !rules.without_comment(line).is_empty());
        splitter.usual_width = commonest(lines.iter().map(|line| splitter.cells(line).count()));
        splitter
    }

    pub fn split(mut self, text: &str, format: Format, findings: &mut Findings) -> Sheet {
        let mut sheet = Sheet::new(format);
        let has_quotes = text.contains('"');
        let mut has_told_of_joined_lines = false;
        let mut is_below_a_row = false;
        let mut rest = text;
        while !rest.is_empty() {
            let line = split_at_byte(rest, b'\n').next().unwrap_or_default();
            let uncommented = self.without_comment(line, is_below_a_row, findings);
            is_below_a_row = is_below_a_row || !trim(uncommented).is_empty();
            // A row is one line, unless a cell in quotes goes on below it.
            let mut row = line;
            match self.rules.without_bullet(uncommented, findings) {
                None => {}
                Some(content) if self.title.is_some_and(|title| title == trim(content)) => {
                    sheet.push_row(self.title.take());
                }
                Some(content) if !has_quotes || !content.contains('"') => {
                    sheet.push_row(split_at_byte(self.without_border(content), self.delimiter).map(unquote));
                }
                Some(content) => match self.row_of_several_lines(rest, line, content) {
                    None => sheet.push_row(self.cells(self.without_border(content)).map(unquote)),
                    Some(lines) => {
                        row = lines;
                        sheet.push_row(self.cells(row).map(|cell| on_one_line(unquote(cell))));
                        if !has_told_of_joined_lines {
                            self.tell_of_joined_lines(row, findings);
                            has_told_of_joined_lines = true;
                        }
                    }
                },
            }
            rest = rest.get(row.len() + 1..).unwrap_or_default();
        }
        sheet
    }

    fn tell_of_joined_lines(&self, row: &str, findings: &mut Findings) {
        let cell = self.cells(row).find(|cell| cell.contains('\n')).unwrap_or_default();
        findings.add_fixed_assumption(format!("read the lines in quotes as one cell, {}", quoted(unquote(cell))));
    }

    /// The line without its comment. In a line that is as wide as a row, a `#` may be part of a cell instead.
    #[inline]
    fn without_comment<'a>(&self, line: &'a str, is_below_a_row: bool, findings: &mut Findings) -> &'a str {
        let content = self.rules.without_comment(line);
        if content.len() == line.len() || self.usual_width < 2 || self.cells(line).count() != self.usual_width {
            return content;
        }
        if !trim(content).is_empty() {
            // In `unit #1,otter`, a comment would leave the row short of cells.
            return if self.cells(content).count() < self.usual_width { line } else { content };
        }
        if !is_below_a_row {
            // A header may have `#` as the heading of the row numbers.
            return if self.cells(line).next().map(trim) == Some("#") { line } else { content };
        }
        // `#easy,otter` may be a row with a tag, or one that its owner has put aside.
        if line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric)) {
            findings.skip(SkipReason::CommentedRow, line);
        }
        content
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
        // A sentence in quotes may break after a comma, which would look like an empty last cell.
        let breaks_after_comma = lines.lines().next().is_some_and(|first| first.ends_with(','));
        self.usual_width > 1 && !breaks_after_comma && lines.lines().all(is_full_row)
    }
}

fn has_odd_quotes(line: &str) -> bool {
    memchr_iter(b'"', line.as_bytes()).count() % 2 == 1
}
