//! A table's numbers: the words' weights, and the row that adds them up.

use super::heading::stands_out;
use super::sheet::{Row, Rows, Survey, is_figure};
use crate::words::text::normalize;

const TOTALS: [&str; 7] = ["total", "totals", "grand total", "sum", "summe", "gesamt", "totale"];
const WEIGHTS: [&str; 5] = ["count", "freq", "weight", "prob", "occur"];
const NOT_WEIGHTS: [&str; 9] = ["rank", "rang", "id", "no", "nr", "index", "length", "letters", "year"];
/// A sheet shows its sums rounded.
const ROUNDING: f64 = 0.005;

/// A column of numbers, all written the same way.
#[derive(Clone, Copy)]
pub struct Numbers {
    pub column: usize,
    decimal_mark: char,
}

impl Numbers {
    /// The mark that more cells fit. Where both fit them all, as in `1,234`, it is the one that leaves whole numbers.
    fn of(column: usize, rows: Rows) -> Self {
        let fit = |decimal_mark| {
            let cells = rows.iter().map(|row| row.cell(column)).filter(|cell| cell.contains(['.', ',']));
            let values = cells.filter_map(|cell| parse(cell, decimal_mark));
            values.fold((0, 0), |(all, whole), value| (all + 1, whole + usize::from(value.fract() == 0.0)))
        };
        Self { column, decimal_mark: if fit(',') > fit('.') { ',' } else { '.' } }
    }

    pub fn value(self, row: Row) -> Option<f64> {
        parse(row.cell(self.column), self.decimal_mark)
    }

    /// The likeliest column of weights: one so named, or one after the words, or one before them unless it
    /// only goes up, as ranks do. Also returns whether another could have been meant.
    pub fn weights(words: usize, header: Row, rows: Rows, survey: &Survey) -> Option<(Self, bool)> {
        let name = |at| normalize(header.cell(at));
        let is_named = |at| WEIGHTS.iter().any(|part| name(at).contains(part));
        let values = |at| rows.iter().filter_map(move |row| parse(row.cell(at), '.').or(parse(row.cell(at), ',')));
        let is_rank = |at| at < words && !is_named(at) && values(at).is_sorted_by(|a, b| a < b);
        let mut columns: Vec<usize> = (0..survey.columns.len()).filter(|&at| survey.columns[at].is_figures()).collect();
        columns.sort_by_key(|&at| (!is_named(at), at < words));
        let is_weight = |&at: &usize| !NOT_WEIGHTS.contains(&&*name(at)) && values(at).next().is_some() && !is_rank(at);
        let mut columns = columns.into_iter().filter(is_weight);
        Some((Self::of(columns.next()?, rows), columns.next().is_some()))
    }
}

/// A number of zero or more. Thousands may be set off by spaces, apostrophes or the other mark.
fn parse(cell: &str, decimal_mark: char) -> Option<f64> {
    let cell = cell.trim_end_matches(['%', ' ']);
    let value: f64 = if cell.bytes().all(|byte| byte.is_ascii_digit()) {
        cell.parse().ok()?
    } else {
        let (whole, fraction) = cell.split_once(decimal_mark).unwrap_or((cell, ""));
        let groups: Vec<&str> = whole.splitn(8, ['.', ',', ' ', '\'', '\u{a0}', '\u{202f}']).collect();
        let is_grouped = (1..=3).contains(&groups[0].len())
            && !whole.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        let point = if fraction.is_empty() { "" } else { "." };
        (groups.len() == 1 || is_grouped).then(|| (groups.concat() + point + fraction).parse().ok())??
    };
    (value.is_finite() && value.is_sign_positive()).then_some(value)
}

/// A row near the end that has a figure and is labelled as a total, and the rows above it if it is one.
/// `total` is a word too, so it takes two signs out of three: being last, its capital, and adding up.
pub fn totals(rows: Rows<'_>) -> Option<(Row<'_>, Option<Rows<'_>>)> {
    let is_label = |cell: &str| cell.len() < 16 && TOTALS.contains(&normalize(cell).trim_end_matches(':'));
    let mut last_rows = std::iter::successors(rows.split_last(), |(_, above)| above.split_last()).take(4).enumerate();
    let (rows_below, (row, above)) =
        last_rows.find(|(_, (row, _))| row.filled().any(is_label) && row.filled().any(is_figure))?;
    let adds_up = |(at, cell)| {
        let numbers = Numbers::of(at, above);
        let values = above.iter().filter_map(|row| numbers.value(row));
        let (count, sum) = values.fold((0, 0.0), |(count, sum), value| (count + 1, sum + value));
        // A lone number above, or a column of zeros, matches by chance.
        let is_sum = |total: f64| count > 1 && total > 0.0 && (total - sum).abs() <= ROUNDING * total.min(1.0);
        ['.', ','].into_iter().filter_map(|mark| parse(cell, mark)).any(is_sum)
    };
    let signs = [rows_below == 0, stands_out(row.lead(), above), row.cells().enumerate().take(16).any(adds_up)];
    Some((row, (signs.into_iter().filter(|&sign| sign).count() >= 2).then_some(above)))
}
