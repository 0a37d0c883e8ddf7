//! Step 3, at the other end: leaving out a last row that adds up the others.

use super::findings::Findings;
use super::formats::Hints;
use super::headings::has_more_capitals;
use super::names::TOTALS;
use super::numbers::NumberStyle;
use super::options::Column;
use super::report::quoted;
use super::sheet::{Body, MAX_COLUMNS, SheetRow, SheetRows, cells_in};

/// A spreadsheet shows its sums rounded.
const ROUNDING: f64 = 0.005;
/// A row of totals may have a few more rows below it. It is then kept, but remarked on.
const ROWS_SEARCHED: usize = 4;

pub fn trim(body: &mut Body, hints: Hints, findings: &mut Findings) {
    if !body.sheet.format.is_free_text() || hints.column == Some(&Column::All) {
        return;
    }
    let mut rows = body.rows;
    for rows_below in 0..ROWS_SEARCHED {
        let Some((row, above)) = rows.split_last() else { return };
        rows = above;
        if !is_labelled_as_totals(row) {
            continue;
        }
        // `total` is a word too, so its label is not enough.
        if rows_below == 0 && (has_more_capitals(row.first_text(), &above.sample()) || adds_up(row, above, body)) {
            findings.add_overridable_guess(format!("left out the totals {}", quoted(row.text)));
            *body = Body::new(body.sheet, body.header, above);
        } else {
            findings.add_overridable_guess(format!("took {} for a word, not a total", quoted(row.text)));
        }
        return;
    }
}

fn is_labelled_as_totals(row: SheetRow) -> bool {
    let is_label = |cell: &str| TOTALS.has(cell.trim_start_matches("Grand ").trim_start_matches("grand "));
    row.cells().take(MAX_COLUMNS).any(is_label) && row.has_figure()
}

/// Whether any cell of `row` is the sum of its column.
fn adds_up(row: SheetRow, above: SheetRows, body: &Body) -> bool {
    for (column, cell) in row.cells().take(MAX_COLUMNS).enumerate() {
        let style = NumberStyle::of(&cells_in(&body.sample, column), body.sheet.format);
        let Some(total) = style.parse(cell) else { continue };
        let numbers = || above.iter().filter_map(|row| style.parse(row.cell(column)));
        // A single number above, a column of zeros, or rows numbered 1, 2 and 3 would match by chance.
        let is_third_row = numbers().eq([1.0, 2.0]) && column == 0;
        let could_be_chance = total == 0.0 || numbers().nth(1).is_none() || is_third_row;
        if !could_be_chance && (total - numbers().sum::<f64>()).abs() <= ROUNDING * total.min(1.0) {
            return true;
        }
    }
    false
}
