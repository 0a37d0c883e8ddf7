//! Step 3: telling a list's titles and its header from its entries.

use super::cell::{Capitals, are_figures, is_phrase};
use super::columns::{self, RunOn};
use super::findings::Findings;
use super::formats::Hints;
use super::names::{LANGUAGES, is_same_name, names_a_column, names_words};
use super::options::Column;
use super::report::quoted;
use super::sample::{count_different, most};
use super::sheet::{Body, Format, MAX_COLUMNS, Sheet, SheetRow, SheetRows, cells_in};
use crate::words::text::{is_letter, is_word};

/// Titles and a header are sought in this many rows.
pub const MAX_HEADING_ROWS: usize = 10;

/// Finds the header, if there is one, and the rows below it and any titles.
pub fn trim<'a>(sheet: &'a Sheet, hints: Hints, findings: &mut Findings) -> Body<'a> {
    let mut rows = sheet.rows();
    if !sheet.header().is_empty() || hints.column == Some(&Column::All) {
        return Body::new(sheet, sheet.header(), rows);
    }
    let mut header = SheetRow::default();
    let mut left_out = Vec::new();
    while header.is_empty()
        && left_out.len() < MAX_HEADING_ROWS
        && let Some(top) = TopRow::of(rows, sheet.format)
    {
        match top.role(hints) {
            Role::NamedHeader => header = top.row,
            Role::Header => {
                header = top.row;
                left_out.push(top.row);
            }
            Role::Title => left_out.push(top.row),
            Role::DoubtfulEntry => {
                findings
                    .add_overridable_guess(format!("took {} for a word, not a heading", quoted(top.row.first_text())));
                break;
            }
            Role::DoubtfulHeader => {
                findings.add_overridable_guess(format!("took {} for an entry, not a header", quoted(top.row.text)));
                break;
            }
            Role::Entry => break,
        }
        rows = top.below;
    }
    if header.is_empty() && is_only_a_header(rows) {
        findings.add_overridable_guess("took the only line for words, not a heading".into());
    }
    match left_out[..] {
        [] => {}
        [only] => findings.add_overridable_guess(format!("left out the heading {}", quoted(only.text))),
        [first, ..] => {
            findings.add_overridable_guess(format!(
                "left out {} lines as a heading, from {}",
                left_out.len(),
                quoted(first.text)
            ));
        }
    }
    Body::new(sheet, header, rows)
}

/// Whether `rows` are one row such as `word,count`, as in the export of an empty table.
fn is_only_a_header(rows: SheetRows) -> bool {
    let mut rows = rows.iter();
    match (rows.next(), rows.next()) {
        (Some(only), None) => !only.has_one_cell() && names_words(only.first_text()),
        _ => false,
    }
}

enum Role {
    Title,
    Header,
    /// A header with the heading that the user asked for, so no guess.
    NamedHeader,
    /// A row that looks somewhat like a heading. It is kept as an entry, with a remark.
    DoubtfulEntry,
    /// A row of several cells that looks somewhat like a header. It too is kept, with a remark.
    DoubtfulHeader,
    Entry,
}

/// The first of some rows, and what it is judged against.
struct TopRow<'a> {
    row: SheetRow<'a>,
    below: SheetRows<'a>,
    /// A sample of `below`, which is never empty.
    others: Vec<SheetRow<'a>>,
    format: Format,
}

impl<'a> TopRow<'a> {
    fn of(rows: SheetRows<'a>, format: Format) -> Option<Self> {
        let (row, below) = rows.split_first()?;
        Some(Self { row, below, others: below.sample(), format })
    }

    fn role(&self, hints: Hints) -> Role {
        // The user has named a heading, so whatever stands above the row that has it is a title.
        if let Some(Column::Headed(wanted)) = hints.column {
            let has_heading = self.row.cells().any(|cell| is_same_name(cell, wanted));
            return if has_heading { Role::NamedHeader } else { Role::Title };
        }
        if !self.format.is_free_text() {
            return if self.is_header_of_json_arrays() { Role::Header } else { Role::Entry };
        }
        if self.is_title() {
            Role::Title
        } else if self.is_header(hints) {
            Role::Header
        } else if self.could_be_a_heading() {
            Role::DoubtfulEntry
        } else if self.alone_names_a_language() {
            Role::DoubtfulHeader
        } else {
            Role::Entry
        }
    }

    /// Of the formats that say what they hold, only JSON can leave a header unmarked: `[["word", "count"], ...]`.
    fn is_header_of_json_arrays(&self) -> bool {
        self.format == Format::Json && self.row.cells().all(is_word) && self.has_usual_name() && self.labels_figures()
    }

    fn is_title(&self) -> bool {
        if !self.row.text.contains(is_letter) || self.is_underlined() || self.is_over_a_header() {
            return true;
        }
        if !self.row.has_one_cell() {
            return false;
        }
        let text = self.row.filled_cells().next().unwrap_or_default();
        if !is_word(text) {
            return is_phrase(text) || text.ends_with([':', ']']);
        }
        // A single word could be an entry, so its capitals are not enough.
        let is_over_a_table = !self.others[0].has_one_cell();
        has_more_capitals(text, &self.others) && (is_over_a_table || self.below.follow_the_only_blank_line())
    }

    fn is_underlined(&self) -> bool {
        let next = self.others[0];
        let is_rule = |cell: &str| cell.chars().all(|c| "-=*_~".contains(c));
        next.first_text().len() > 2 && is_rule(next.first_text()) && !next.text.contains(is_letter)
    }

    fn is_over_a_header(&self) -> bool {
        names_words(self.others[0].first_text())
            && Self::of(self.below, self.format).is_some_and(|next| next.labels_figures())
    }

    fn is_header(&self, hints: Hints) -> bool {
        if self.row.has_one_cell() {
            // `word` is a word too, so its name is not enough.
            let name = self.row.first_text();
            return names_words(name) && (hints.is_named_as_table() || self.is_unlike_the_entries(name));
        }
        self.looks_like_a_table_header() && !self.opens_run_on_words()
    }

    /// Whether `name` has capitals or a length of its own, or is the one word out of order.
    fn is_unlike_the_entries(&self, name: &str) -> bool {
        let words: Vec<&str> = self.others.iter().map(|row| row.first_text()).collect();
        let length = |word: &str| word.chars().count();
        let have_one_length = words.len() >= 3 && words.iter().all(|word| length(word) == length(words[0]));
        let are_in_order = words.len() >= 5 && words.is_sorted();
        has_more_capitals(name, &self.others)
            || (have_one_length && length(name) != length(words[0]))
            || (are_in_order && name > words[0])
    }

    fn looks_like_a_table_header(&self) -> bool {
        if self.labels_figures() {
            return true;
        }
        if self.row.has_figure() || self.is_repeated_below() || self.opens_as_most_rows_do() {
            return false;
        }
        let all_have_more_capitals =
            self.row.filled_cells().take(MAX_COLUMNS).all(|cell| has_more_capitals(cell, &self.others));
        if self.format == Format::Lines {
            // `name - what you are called` is an entry, and `word - meaning` is not.
            let word_and_note_are_usual_headings = names_a_column(self.row.cell(0)) && names_a_column(self.row.cell(1));
            return all_have_more_capitals || word_and_note_are_usual_headings;
        }
        all_have_more_capitals || self.has_usual_name() || self.numbers_its_columns()
    }

    /// Whether columns of words have one name with different numbers, as `Spelling 1` and `Spelling 2`.
    fn numbers_its_columns(&self) -> bool {
        let mut names = Vec::new();
        for (column, cell) in self.row.cells().take(MAX_COLUMNS).enumerate() {
            let name = cell.trim_end_matches(|c: char| c.is_ascii_digit());
            if name != cell && most(&cells_in(&self.others, column), is_word) {
                names.push(name);
            }
        }
        count_different(&names) < names.len()
    }

    /// Whether the row is like `animal,french`, with no other language in the column below.
    fn alone_names_a_language(&self) -> bool {
        let has_language_below = |column| self.others.iter().any(|other| LANGUAGES.has(other.cell(column)));
        let mut cells = self.row.cells().take(MAX_COLUMNS).enumerate();
        !self.row.has_one_cell()
            && !self.row.has_figure()
            && cells.any(|(column, cell)| LANGUAGES.has(cell) && !has_language_below(column))
            && !self.opens_run_on_words()
    }

    /// Whether the row has no figure, but a label over a column of figures.
    fn labels_figures(&self) -> bool {
        if self.row.has_one_cell() || self.row.has_figure() || self.format == Format::Lines {
            return false;
        }
        let is_label = |cell: &str| cell.starts_with(is_letter) && !cell.eq_ignore_ascii_case("n/a");
        let mut cells = self.row.cells().take(MAX_COLUMNS).enumerate();
        cells.any(|(column, cell)| is_label(cell) && are_figures(&cells_in(&self.others, column)))
    }

    /// Whether each cell after the first comes again in its column, as `english` does after `otter,english`.
    fn is_repeated_below(&self) -> bool {
        let cells = self.row.cells().take(MAX_COLUMNS).enumerate().filter(|(_, cell)| !cell.is_empty());
        cells.skip(1).all(|(column, cell)| self.others.iter().any(|other| other.cell(column) == cell))
    }

    /// Whether the first cell is a bullet or a label that most rows have, as in `noun,answer` above `noun,otter`.
    fn opens_as_most_rows_do(&self) -> bool {
        let first = self.row.cell(0);
        !first.is_empty() && most(&self.others, |other| other.cell(0) == first && other != self.row)
    }

    fn count_usual_names(&self) -> usize {
        self.row.cells().take(MAX_COLUMNS).filter(|cell| names_a_column(cell)).count()
    }

    fn has_usual_name(&self) -> bool {
        self.count_usual_names() > 0
    }

    /// Whether this is the first line of words that run on, where a `name` or a `count` is one more word.
    fn opens_run_on_words(&self) -> bool {
        let rows = [&[self.row], &self.others[..]].concat();
        let first = self.row.first_text();
        match columns::run_on(&rows, self.format) {
            RunOn::No => false,
            RunOn::Surely => true,
            RunOn::Likely if self.format == Format::SpacedWords => true,
            RunOn::Likely => {
                !names_words(first) && self.count_usual_names() < 2 && !has_more_capitals(first, &self.others)
            }
        }
    }

    /// Whether the row has a name such as `word`, capitals unlike the others, or a capital and a gap below it.
    fn could_be_a_heading(&self) -> bool {
        let first = self.row.first_text();
        if names_words(first) {
            return true;
        }
        if Capitals::of(first) == Capitals::None || self.others.len() < 2 {
            return false;
        }
        let has_capitals_of_its_own =
            self.others.iter().all(|row| Capitals::of(row.first_text()) != Capitals::of(first));
        has_capitals_of_its_own || self.below.follow_the_only_blank_line()
    }
}

/// Whether `text` has more capitals than every entry of `rows`: `Otter` among `heron`, or `OTTER` among `Heron`.
pub fn has_more_capitals(text: &str, rows: &[SheetRow]) -> bool {
    let capitals = Capitals::of(text);
    // A header among the rows does not count.
    let has_fewer = |other: &str| Capitals::of(other) < capitals || names_words(other);
    capitals != Capitals::None && rows.iter().all(|row| has_fewer(row.first_text()))
}
