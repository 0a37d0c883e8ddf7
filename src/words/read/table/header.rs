//! Dividing a table into its titles, its header and its rows.

use super::{Origin, Profile, Table, cell, cells, has_several_cells, is_figure};
use crate::words::read::headings::Capitals;
use crate::words::read::line::{is_underline, word_of_cell};
use crate::words::read::names::{HEADINGS, MISSING, WORDS};
use crate::words::read::options::Column;
use crate::words::text::is_letter;

/// The header is looked for in so many rows, and judged against at least as many below it.
const TOP_ROWS: usize = 20;

pub struct Body<'a> {
    pub table: &'a Table,
    /// The titles and the header, as lines.
    pub top: &'a str,
    pub header: Option<&'a str>,
    pub rows: &'a str,
    /// The first row, if nothing shows it to be the header.
    pub first_row: Option<&'a str>,
    /// Whether that row is unlike the others, though not enough to settle it.
    pub first_row_is_in_doubt: bool,
}

#[derive(PartialEq, Eq)]
enum Verdict {
    Entry,
    InDoubt,
    Header,
}

impl<'a> Body<'a> {
    pub fn of(table: &'a Table, wanted: Option<&Column>) -> Self {
        let rows = table.text.as_str();
        let mut body = Self { table, top: "", header: None, rows, first_row: None, first_row_is_in_doubt: false };
        let top_rows: Vec<&str> = rows.lines().take(2 * TOP_ROWS).collect();
        let first_wide = top_rows.iter().position(|row| has_several_cells(row));
        let Some(first_wide) = first_wide.filter(|_| table.headings.is_empty()) else { return body };
        if matches!(table.origin, Origin::Anki(_)) {
            return body;
        }

        // The last of the top rows that is no entry is the header. Those above it are titles.
        let mut header_index = None;
        for (index, row) in top_rows.iter().enumerate().take(TOP_ROWS).filter(|(_, row)| has_several_cells(row)) {
            let may_follow_titles = index == first_wide || top_rows[index - 1].is_empty();
            if wanted.is_some_and(|wanted| cells(row).any(|cell| wanted.is_named(cell))) {
                header_index = Some(index);
                break;
            }
            let below = &top_rows[index + 1..];
            let may_be_header = may_follow_titles || cells(row).any(|cell| HEADINGS.has(cell));
            match judge(row, below, may_follow_titles) {
                // `word,meaning` is surely no title, so even `answer,solution` below it is an entry.
                Verdict::Header if has_only_usual_headings(row) => {
                    header_index = Some(index);
                    break;
                }
                Verdict::Header if may_be_header => header_index = Some(index),
                // `Spelling, week 3` above a blank line is a title, whatever follows it.
                _ if index == first_wide && is_title(row, below) => header_index = Some(index),
                verdict => {
                    if header_index.is_none() {
                        body.first_row = Some(row);
                        body.first_row_is_in_doubt = verdict == Verdict::InDoubt;
                    }
                    break;
                }
            }
        }
        if let Some(index) = header_index {
            let length: usize = top_rows[..=index].iter().map(|row| row.len() + 1).sum();
            (body.top, body.rows) = rows.split_at(length);
            body.header = Some(top_rows[index]);
        }
        body
    }

    pub fn heading(&self, column: usize) -> &'a str {
        let heading = match self.header {
            Some(header) => cell(header, column),
            None => self.table.headings.get(column).map_or("", String::as_str),
        };
        heading.trim_matches(['*', '`', '_', ':', '"'])
    }
}

fn has_only_usual_headings(row: &str) -> bool {
    cells(row).all(|cell| cell.is_empty() || HEADINGS.has(cell))
}

fn is_title(row: &str, below: &[&str]) -> bool {
    let is_set_apart = below.first().is_some_and(|next| next.is_empty());
    let is_above_a_block = is_set_apart && below.iter().skip(1).take(2).all(|row| !row.is_empty());
    is_above_a_block && (opens_with_a_header_of_words(&below[1..]) || has_the_only_capital(row, below))
}

/// `word,count` is such a header, but `word,5` is an entry.
fn opens_with_a_header_of_words(rows: &[&str]) -> bool {
    let Some((first, below)) = rows.split_first() else { return false };
    cells(first).any(|cell| WORDS.has(cell)) && judge(first, below, true) == Verdict::Header
}

/// Whether the first cell of `row` has a capital, and none below it has, but for a header's.
fn has_the_only_capital(row: &str, below: &[&str]) -> bool {
    let has_capital = |row: &str| Capitals::of(cell(row, 0)) != Capitals::None;
    let mut entries = below.iter().filter(|row| row.starts_with(is_letter) && !HEADINGS.has(cell(row, 0))).peekable();
    has_capital(row) && entries.peek().is_some() && !entries.any(|row| has_capital(row))
}

fn judge(row: &str, below: &[&str], may_follow_titles: bool) -> Verdict {
    let filled = || cells(row).filter(|cell| !cell.is_empty());
    let profiles = Profile::of_columns(below.iter().copied().filter(|row| has_several_cells(row)));
    let columns = || cells(row).zip(profiles.iter().copied()).filter(|(_, profile)| profile.filled > 0);
    if columns().any(|(cell, profile)| is_figure(cell) && profile.has_figures()) {
        return Verdict::Entry;
    }
    let is_name = |cell: &str| cell.starts_with(is_letter) && !MISSING.has(cell);
    let names_figures = columns().any(|(cell, profile)| is_name(cell) && profile.has_figures());
    let is_underlined = below.first().is_some_and(|next| is_underline(cell(next, 0)));
    if names_figures || is_underlined || has_only_usual_headings(row) {
        return Verdict::Header;
    }
    if !may_follow_titles {
        return Verdict::Entry;
    }

    let words_above_other_text = || {
        let words = columns().filter(|&(cell, profile)| profile.words == 0 && word_of_cell(cell).is_some());
        words.map(|(cell, _)| cell)
    };
    let stands_out = has_the_only_capital(row, below);
    let all_have_capitals = filled().all(|cell| Capitals::of(cell) != Capitals::None);
    if filled().any(|cell| WORDS.has(cell))
        || words_above_other_text().any(|cell| HEADINGS.has(cell))
        || (stands_out && all_have_capitals)
    {
        Verdict::Header
    } else if stands_out || words_above_other_text().next().is_some() || filled().any(|cell| HEADINGS.has(cell)) {
        Verdict::InDoubt
    } else {
        Verdict::Entry
    }
}
