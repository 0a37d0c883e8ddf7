//! Telling a sheet's totals row from its words.

use csv::StringRecord;

use super::layout::{MAX_COLUMNS, unquote};

const LABELS: [&str; 4] = ["total", "totals", "grand total", "sum"];
/// A sheet shows its sums rounded.
const ROUNDING: f64 = 0.005;

/// Whether `row` adds up the rows above it. `total` is a word too, so the label alone is not enough.
pub(super) fn is_totals_row(row: &StringRecord, above: impl Iterator<Item = StringRecord>) -> bool {
    let is_label = |cell| LABELS.iter().any(|label| unquote(cell).eq_ignore_ascii_case(label));
    if !row.iter().any(is_label) {
        return false;
    }
    let mut columns = [(0, 0.0); MAX_COLUMNS];
    for row in above {
        for ((count, sum), value) in columns.iter_mut().zip(row.iter().map(number)) {
            *count += usize::from(value.is_some());
            *sum += value.unwrap_or(0.0);
        }
    }
    // A lone number above, or a column of zeros, matches by chance.
    let adds_up = |((count, sum), total): ((usize, f64), Option<f64>)| {
        count > 1 && total.is_some_and(|total| total != 0.0 && (total - sum).abs() <= ROUNDING * total.abs().min(1.0))
    };
    columns.into_iter().zip(row.iter().map(number)).any(adds_up)
}

fn number(cell: &str) -> Option<f64> {
    unquote(cell).replace(',', ".").parse().ok()
}
