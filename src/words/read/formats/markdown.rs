//! Markdown tables: cells between bars, and a rule such as `| --- | --- |` under each header.

use crate::words::read::cell::{is_bare_word, unquote, without_emphasis};
use crate::words::read::findings::Findings;
use crate::words::read::notes::has_note;
use crate::words::read::report::SkipReason;
use crate::words::read::sample::count;
use crate::words::read::sheet::{Format, Sheet};
use crate::words::text::{is_letter, trim};

/// Whether the sampled `lines` have a table, and no longer list of words outside it. Prose does not count.
pub fn is_table(lines: &[&str]) -> bool {
    if !lines.windows(2).any(|pair| pair[0].contains('|') && is_rule(pair[1])) {
        return false;
    }
    let rows = count(lines, |line| line.contains('|'));
    let entries_outside = count(lines, |line| !line.contains('|') && (is_bare_word(line) || has_note(line)));
    rows >= entries_outside
}

/// The rows of all the tables, under the first one's header.
pub fn split(text: &str, findings: &mut Findings) -> Sheet {
    let mut sheet = Sheet::new(Format::Markdown);
    let mut is_in_table = false;
    let mut lines = text.lines().map(trim).peekable();
    while let Some(line) = lines.next() {
        let is_row = line.contains('|');
        let is_header = is_row && !is_in_table && lines.peek().is_some_and(|next| is_rule(next));
        is_in_table = is_row;
        if is_header {
            if sheet.header().is_empty() {
                sheet.set_header(cells(line).map(without_emphasis));
            }
        } else if holds_no_entry(line) {
            continue;
        } else if is_row {
            sheet.push_row(cells(line));
        } else {
            findings.skip(SkipReason::OutsideTable, line);
        }
    }
    sheet
}

/// Whether `line` is a comment or heading, a code fence, a rule or blank.
fn holds_no_entry(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("```") || !line.contains(is_letter)
}

fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.strip_prefix('|').unwrap_or(line).split('|').map(unquote)
}
