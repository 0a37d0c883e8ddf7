//! Step 4: finding where the words are, in one column or in every cell.

use std::num::NonZero;

use super::cell::{is_figure, is_phrase};
use super::findings::Findings;
use super::names::{GROUPS, MONTHS_AND_WEEKDAYS, SURELY_WORDS, is_same_name, names_words};
use super::notes::word_within;
use super::options::Column;
use super::report::{Cause, quoted, quoted_at_length};
use super::sample::{count, count_different, most};
use super::sheet::{Body, CELL_END, Format, SheetRow};
use crate::words::text::{is_letter, is_word};

/// Equal rows of more words than this are not a table.
const WIDEST_TABLE_OF_WORDS: usize = 8;
/// Uneven rows that start with fewer words than this are a table with some cells missing.
const FEWEST_WORDS_IN_A_WRAPPED_LINE: usize = 3;
/// A column of labels has no more different words than there are months.
const MOST_LABELS: usize = 12;

pub enum WordPlace {
    EveryCell,
    /// Counted from 0.
    Column(usize),
}

pub fn find_words(body: &Body, wanted: Option<&Column>, findings: &mut Findings) -> Result<WordPlace, Cause> {
    let column = match wanted {
        None => return Ok(guess_place(body, findings)),
        Some(Column::All) => return Ok(WordPlace::EveryCell),
        Some(Column::Headed(name)) => body.header.cells().position(|heading| is_same_name(heading, name)),
        // The count in `120 otter`, or the `id` of an object, is not thought of as the first column.
        Some(Column::Number(NonZero::<usize>::MIN))
            if matches!(body.sheet.format, Format::SpacedColumns | Format::Json) =>
        {
            Some(likeliest_column(body))
        }
        Some(Column::Number(number)) => Some(number.get() - 1),
    };
    match column {
        Some(column) if body.rows.iter().any(|row| !row.cell(column).is_empty()) => Ok(WordPlace::Column(column)),
        _ => Err(no_such_column(body)),
    }
}

fn no_such_column(body: &Body) -> Cause {
    match body.sheet.rows().iter().next() {
        _ if !body.header.is_empty() => Cause::NoHeading(quoted_at_length(body.header.text)),
        Some(first) => Cause::NoColumn(quoted_at_length(first.text)),
        None => Cause::Empty,
    }
}

fn guess_place(body: &Body, findings: &mut Findings) -> WordPlace {
    let format = body.sheet.format;
    if body.header.has_one_cell() {
        match run_on(&body.sample, format) {
            RunOn::No => {}
            RunOn::Surely => return WordPlace::EveryCell,
            RunOn::Likely if format == Format::SpacedWords => {
                findings.add_guess_of_word_place("took every word between spaces".into());
                return WordPlace::EveryCell;
            }
            RunOn::Likely => {
                findings.add_guess_of_word_place("took every cell for a word".into());
                return WordPlace::EveryCell;
            }
        }
    }
    let column = likeliest_column(body);
    if format == Format::Lines && column == 0 {
        let clear_example = body.sample.iter().copied().find(|row| !row.has_one_cell() && is_word(row.cell(0)));
        if let Some(row) = clear_example.or_else(|| body.rows.first_with_several_cells()) {
            let word = quoted(row.cell(0));
            let note = quoted(row.cell(1));
            findings.add_guess_of_word_place(format!("took the first word of each line, so {word} without {note}"));
        }
    } else if body.sample.iter().any(|&row| has_text_beside(row, column)) {
        findings.add_guess_of_word_place(format!("took the words of {}", describe(column, body)));
    }
    WordPlace::Column(column)
}

fn has_text_beside(row: SheetRow, column: usize) -> bool {
    // `1e3` has a letter, and `7 dwarfs` opens as a figure does.
    let is_text = |cell: &str| cell.contains(is_letter) && (!is_figure(cell) || is_phrase(cell));
    row.cells().enumerate().any(|(other, cell)| other != column && is_text(cell))
}

/// Whether rows are words that run on from line to line, and not a table.
pub enum RunOn {
    No,
    Likely,
    Surely,
}

pub fn run_on(rows: &[SheetRow], format: Format) -> RunOn {
    match format {
        Format::SpacedWords => RunOn::Likely,
        Format::Delimited(_) => delimited_run_on(rows),
        _ => RunOn::No,
    }
}

fn delimited_run_on(rows: &[SheetRow]) -> RunOn {
    let [first, ..] = rows else { return RunOn::No };
    if rows.len() == 1 && first.width() > 1 {
        return RunOn::Surely;
    }
    if !are_mostly_words(rows) {
        return RunOn::No;
    }
    let words_in_first_row = first.filled_cells().count();
    if rows.iter().all(|row| row.width() == first.width()) {
        return if words_in_first_row > WIDEST_TABLE_OF_WORDS { RunOn::Likely } else { RunOn::No };
    }
    // A list that wraps has a comma at the end of every line but the last.
    let above_last = &rows[..rows.len() - 1];
    if above_last.iter().all(|row| row.text.ends_with(CELL_END)) {
        return RunOn::Surely;
    }
    if words_in_first_row >= FEWEST_WORDS_IN_A_WRAPPED_LINE { RunOn::Likely } else { RunOn::No }
}

/// Whether three quarters of the cells are words, and hardly any are figures.
fn are_mostly_words(rows: &[SheetRow]) -> bool {
    let cells: Vec<&str> = rows.iter().flat_map(|row| row.filled_cells()).collect();
    let words = count(&cells, is_word);
    4 * words >= 3 * cells.len() && count(&cells, is_figure) <= words.div_ceil(10)
}

/// The column headed `word`, or else the first with a fair share of the words that is not a column of labels.
fn likeliest_column(body: &Body) -> usize {
    let mut candidates: Vec<WordColumn> = body.columns().map(|column| WordColumn::new(column, body)).collect();
    if let Some(named) = named_as_words(&candidates, body.sheet.format) {
        return named;
    }
    let most_words = candidates.iter().map(|candidate| candidate.words.len()).max().unwrap_or(0);
    candidates.retain(|candidate| 4 * candidate.words.len() >= most_words);
    let unlabelled = candidates.iter().find(|candidate| !candidate.holds_figures && !candidate.holds_labels());
    unlabelled.or(candidates.first()).map_or(0, |candidate| candidate.column)
}

fn named_as_words(candidates: &[WordColumn], format: Format) -> Option<usize> {
    let first_headed = |is_name: fn(&str) -> bool| {
        let named = candidates.iter().find(|candidate| !candidate.words.is_empty() && is_name(candidate.heading));
        named.map(|candidate| candidate.column)
    };
    match first_headed(|heading| SURELY_WORDS.has(heading)) {
        // Keys in JSON come in any order, so there a weaker name such as `answer` counts for more than its place.
        None if format == Format::Json => first_headed(names_words),
        column => column,
    }
}

/// A column that might hold the words.
struct WordColumn<'a> {
    column: usize,
    heading: &'a str,
    /// The words among its sampled cells.
    words: Vec<&'a str>,
    holds_figures: bool,
}

impl<'a> WordColumn<'a> {
    fn new(column: usize, body: &Body<'a>) -> Self {
        let word_in = |cell| if is_word(cell) { Some(cell) } else { word_within(cell) };
        let cells = body.cells_in(column);
        let holds_figures = most(&cells, is_figure);
        let words = cells.into_iter().filter_map(word_in).collect();
        Self { column, heading: body.header.cell(column), words, holds_figures }
    }

    /// Whether the column says what kind each row is, as `noun`, `Basic` or `June` do.
    fn holds_labels(&self) -> bool {
        let different = count_different(&self.words);
        let are_few_and_repeated = different <= MOST_LABELS && self.words.len() >= 3 * different;
        let are_all_the_same = different == 1 && self.words.len() > 1;
        are_few_and_repeated || are_all_the_same || GROUPS.has(self.heading) || are_parts_of_dates(&self.words)
    }
}

/// Whether the cells name months or weekdays, and one of them twice. A list of the months to learn has each once.
pub fn are_parts_of_dates(cells: &[&str]) -> bool {
    cells.iter().all(|cell| MONTHS_AND_WEEKDAYS.has(cell.trim_matches(['(', '.', ','])))
        && count_different(cells) < cells.len()
}

/// A column as a remark names it, such as `column 2, "Animal"`.
pub fn describe(column: usize, body: &Body) -> String {
    match body.header.cell(column) {
        "" => format!("column {}", column + 1),
        key if body.sheet.format == Format::Json => format!("the key {}", quoted(key)),
        heading => format!("column {}, {}", column + 1, quoted(heading)),
    }
}
