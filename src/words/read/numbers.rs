//! A table's numbers: the words' weights, and the row that adds them up.

use super::heading::{is_among, stands_out};
use super::sheet::{MAX_COLUMNS, Row, Rows, is_figure};

/// A sheet shows its sums rounded.
const ROUNDING: f64 = 0.005;

/// A number of zero or more. Commas set off thousands where they can, as in `1,200`, and else are decimal.
pub fn number(cell: &str) -> Option<f64> {
    let is_group = |group: &str| group.split('.').next().is_some_and(|digits| digits.len() == 3);
    let comma = || if !cell.starts_with('0') && cell.split(',').skip(1).all(is_group) { "" } else { "." };
    let value: f64 = cell.parse().or_else(|_| cell.replace(',', comma()).parse()).ok()?;
    (value.is_finite() && value.is_sign_positive()).then_some(value)
}

/// The columns that could be weights, those so named first. Numbers that go up before the words are ranks.
pub fn weight_columns(words: usize, header: Row, rows: Rows) -> Vec<usize> {
    let (is_figures, values) = (rows.figure_columns(), |at| rows.iter().filter_map(move |row| number(row.cell(at))));
    let is_rank =
        |at| is_among("rank id length", header.cell(at)) || at < words && values(at).is_sorted_by(|a, b| a < b);
    let mut columns: Vec<usize> =
        (0..MAX_COLUMNS).filter(|&at| is_figures[at] && values(at).next().is_some() && !is_rank(at)).collect();
    columns.sort_by_key(|&at| (!is_among("count frequency freq weight", header.cell(at)), at < words));
    columns
}

pub fn looks_like_totals(row: Row) -> bool {
    row.filled()
        .any(|cell| is_among("total totals total: sum", cell.trim_start_matches("Grand ").trim_start_matches("grand ")))
        && row.filled().any(is_figure)
}

/// The rows above a last row of totals. `total` is a word too, so it must add up a column or alone have a capital.
pub fn above_totals(rows: Rows<'_>) -> Option<Rows<'_>> {
    let (above, last) = rows.0.trim_end().rsplit_once('\n').map(|(above, last)| (Rows(above), Row(last)))?;
    let adds_up = |(at, cell)| {
        let values = || above.iter().filter_map(|row| number(row.cell(at)));
        // A lone number above, or a column of zeros, matches by chance.
        let is_sum = |total: f64| total > 0.0 && (total - values().sum::<f64>()).abs() <= ROUNDING * total.min(1.0);
        number(cell).is_some_and(is_sum) && values().nth(1).is_some()
    };
    let has_second_sign = || stands_out(last.lead(), above) || last.cells().enumerate().take(MAX_COLUMNS).any(adds_up);
    (looks_like_totals(last) && has_second_sign()).then_some(above)
}
