//! Step 5: finding the column of numbers that says how likely each word is, if there is one.

use super::cell::{are_figures, is_compact_date, is_date};
use super::columns::{are_parts_of_dates, describe};
use super::findings::Findings;
use super::names::{NOT_WEIGHTS, WEIGHTS};
use super::numbers::{NumberStyle, whole_number};
use super::options::Column;
use super::report::quoted;
use super::sample::{count_different, is_nearly_all, most};
use super::sheet::{Body, Format};

/// It takes this many numbers in order, or this many shuffled, to show that they count the rows.
const FEWEST_COUNTED_IN_ORDER: usize = 3;
const FEWEST_COUNTED_SHUFFLED: usize = 20;
const STEPS_CHECKED: usize = 20;
/// A dated history has a row about once a week, or more often.
const MOST_DAYS_BETWEEN_ROWS: u64 = 7;

#[derive(Clone, Copy)]
pub struct WeightColumn {
    pub column: usize,
    pub style: NumberStyle,
}

pub fn find(body: &Body, word_column: usize, wanted: Option<&Column>, findings: &mut Findings) -> Option<WeightColumn> {
    // A number in a note is part of the note.
    if body.sheet.format == Format::Lines {
        return None;
    }
    let mut candidates: Vec<NumberColumn> = body
        .columns()
        .filter(|&column| column != word_column)
        .filter_map(|column| NumberColumn::new(column, body))
        .collect();
    candidates.retain(|candidate| candidate.may_be_weights(body));
    // Named weights come first, then numbers after the words, and then numbers before them.
    candidates.sort_by_key(|candidate| (!candidate.is_named_as_weights(), candidate.column < word_column));
    let candidates = without_ranks_and_strays(candidates, word_column, body, findings);

    for (place, candidate) in candidates.iter().enumerate() {
        let name = describe(candidate.column, body);
        if !candidate.is_named_as_weights() && candidate.counts_the_rows(body) {
            findings.add_fixed_assumption(format!("took no weights from {name}, which counts the rows"));
            continue;
        }
        let has_rivals = place + 1 < candidates.len();
        // A user who names a column knows the table, and needs no telling that its only numbers are the weights.
        let is_evident = wanted.is_some() && !has_rivals && !candidate.heading.is_empty();
        if !candidate.is_named_as_weights() && !is_evident {
            findings.add_fixed_assumption(format!("took the numbers of {name} as weights"));
        }
        return Some(WeightColumn { column: candidate.column, style: candidate.style });
    }
    None
}

/// Drops the columns that only number the words, and those that few lines have.
fn without_ranks_and_strays<'a>(
    candidates: Vec<NumberColumn<'a>>,
    word_column: usize,
    body: &Body,
    findings: &mut Findings,
) -> Vec<NumberColumn<'a>> {
    let is_spaced = body.sheet.format == Format::SpacedColumns;
    let mut kept = Vec::new();
    for candidate in candidates {
        // The number may be part of its entry, as in `12 catch 22`.
        if is_spaced && 3 * candidate.cells.len() < body.sample.len() {
            let example = quoted(candidate.cells[0]);
            findings.add_fixed_assumption(format!("left out numbers that few lines have, such as {example}"));
            continue;
        }
        let may_be_ranks = candidate.column < word_column && !candidate.is_named_as_weights() && candidate.rises();
        // 1, 2, 3 before the words is a plain numbered list. No one means those as weights, so there is no remark.
        if may_be_ranks && candidate.starts_in_steps_of_one() {
            continue;
        }
        // Between spaces they are kept, because `uniq -c | sort -n` writes rising counts before its words.
        if may_be_ranks && !is_spaced {
            findings.add_fixed_assumption(format!(
                "took the rising numbers of {} for ranks",
                describe(candidate.column, body)
            ));
            continue;
        }
        kept.push(candidate);
    }
    kept
}

/// A column of numbers.
struct NumberColumn<'a> {
    column: usize,
    heading: &'a str,
    style: NumberStyle,
    /// Its sampled cells, and the values of those that are numbers.
    cells: Vec<&'a str>,
    values: Vec<f64>,
}

impl<'a> NumberColumn<'a> {
    fn new(column: usize, body: &Body<'a>) -> Option<Self> {
        let cells = body.cells_in(column);
        if !are_figures(&cells) {
            return None;
        }
        let style = NumberStyle::of(&cells, body.sheet.format);
        let values: Vec<f64> = cells.iter().filter_map(|cell| style.parse(cell)).collect();
        (!values.is_empty()).then_some(Self { column, heading: body.header.cell(column), style, cells, values })
    }

    fn is_named_as_weights(&self) -> bool {
        WEIGHTS.has(self.heading)
    }

    fn may_be_weights(&self, body: &Body) -> bool {
        if !self.is_named_as_weights() && self.cells.iter().all(|cell| is_compact_date(cell)) {
            return false;
        }
        if self.heading.is_empty() {
            // Beside a month, as in `Jun 19 2021`, numbers are parts of the date.
            return !body.columns().any(|column| are_parts_of_dates(&body.cells_in(column)));
        }
        // An object in JSON holds all sorts of numbers, so only a usual name makes one a weight.
        if body.sheet.format == Format::Json { self.is_named_as_weights() } else { !NOT_WEIGHTS.has(self.heading) }
    }

    fn rises(&self) -> bool {
        self.values.is_sorted_by(|a, b| a < b)
    }

    /// Only the start is judged, since the rest of a sample skips rows.
    fn starts_in_steps_of_one(&self) -> bool {
        self.values.windows(2).take(STEPS_CHECKED).all(|pair| pair[1] - pair[0] == 1.0)
    }

    /// Whether the numbers are those of rows or puzzles: nearly all different, with hardly a gap in their range.
    fn counts_the_rows(&self, body: &Body) -> bool {
        let sampled: Vec<u64> = self.cells.iter().filter_map(|cell| serial_number(cell)).collect();
        let are_different = is_nearly_all(count_different(&sampled), self.values.len());
        if !are_different || sampled.len() < FEWEST_COUNTED_IN_ORDER {
            return false;
        }
        let is_in_order = sampled.is_sorted() || sampled.iter().rev().is_sorted();
        let is_dated = body.columns().any(|column| most(&body.cells_in(column), is_date));
        if is_in_order && is_dated {
            // A history may leave out some days.
            let span = sampled[0].abs_diff(sampled[sampled.len() - 1]);
            return span <= MOST_DAYS_BETWEEN_ROWS * body.rows.iter().count() as u64;
        }
        (is_in_order || is_dated || sampled.len() >= FEWEST_COUNTED_SHUFFLED) && self.fills_its_range(body)
    }

    /// Gaps do not show in a sample, so this reads the whole column.
    fn fills_its_range(&self, body: &Body) -> bool {
        let mut numbers: Vec<u64> = body.rows.iter().filter_map(|row| serial_number(row.cell(self.column))).collect();
        let count = numbers.len();
        let (Some(&least), Some(&greatest)) = (numbers.iter().min(), numbers.iter().max()) else { return false };
        let range = greatest - least + 1;
        // Real counts are far apart, and need not be sorted to show it.
        if range > 2 * count as u64 {
            return false;
        }
        numbers.sort_unstable();
        numbers.dedup();
        // Even a short list may have one number twice, as `11a` and `11b`.
        let have_few_repeats = is_nearly_all(numbers.len() + 1, count);
        let have_few_gaps = is_nearly_all(numbers.len(), range as usize);
        have_few_repeats && have_few_gaps
    }
}

/// The number in `12`, `#12` or `12b`.
fn serial_number(cell: &str) -> Option<u64> {
    whole_number(cell.trim_start_matches('#').trim_end_matches(|c: char| c.is_ascii_lowercase()))
}
