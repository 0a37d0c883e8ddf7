//! Reading numbers as spreadsheets write them, with a decimal point or a decimal comma.

use unicode_normalization::UnicodeNormalization;

use super::sheet::Format;

/// These can only set off thousands.
const SPACES_AND_APOSTROPHES: [char; 3] = [' ', '\'', '’'];
/// Any whole number with this many digits is exact as an `f64`.
const EXACT_DIGITS: usize = 15;

/// How one column writes its numbers.
#[derive(Clone, Copy)]
pub struct NumberStyle {
    /// `.` or `,`. It decides a number such as `1.200`, which could be read either way.
    decimal_mark: char,
    /// Whether the column's other numbers, or the format, left no doubt about it.
    pub is_certain: bool,
}

impl NumberStyle {
    pub fn of(cells: &[&str], format: Format) -> Self {
        let is_shown =
            |mark| cells.iter().any(|cell| decimal_mark_in(cell) == Some(mark) && parse(cell, mark).is_some());
        let shows_point = is_shown('.') || format == Format::Json;
        let shows_comma = is_shown(',');
        if shows_point != shows_comma {
            return Self { decimal_mark: if shows_point { '.' } else { ',' }, is_certain: true };
        }
        // Spreadsheets put semicolons between cells where the comma is decimal, and there a point sets off thousands.
        let has_doubtful_point = cells.iter().any(|cell| is_ambiguous(cell) && cell.contains('.'));
        let is_comma_likelier = format == Format::Delimited(';') && has_doubtful_point && !shows_point;
        Self { decimal_mark: if is_comma_likelier { ',' } else { '.' }, is_certain: false }
    }

    /// The value of a cell that is a finite number of zero or more.
    #[inline]
    pub fn parse(self, cell: &str) -> Option<f64> {
        if let Some(whole) = whole_number(cell) {
            return Some(whole as f64);
        }
        if self.decimal_mark == '.'
            && let Some(value) = plain_number(cell)
        {
            return Some(value);
        }
        parse(cell, decimal_mark_in(cell).unwrap_or(self.decimal_mark))
    }
}

/// The value of a cell that is digits alone.
#[inline]
pub fn whole_number(cell: &str) -> Option<u64> {
    if cell.is_empty() || cell.len() > EXACT_DIGITS {
        return None;
    }
    let mut value = 0;
    for byte in cell.bytes() {
        value = 10 * value + u64::from(char::from(byte).to_digit(10)?);
    }
    Some(value)
}

/// Whether the one point or comma in a number could be decimal or set off thousands, as in `1.200`.
pub fn is_ambiguous(cell: &str) -> bool {
    let Some((before, after)) = cell.split_once(['.', ',']) else { return false };
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&before.len())
        && !before.starts_with('0')
        && after.len() == 3
        && is_digits(before)
        && is_digits(after)
}

/// The decimal mark that a number shows by itself: `2,5` and `1.200.000` both show a comma.
fn decimal_mark_in(cell: &str) -> Option<char> {
    let last = char::from(cell.bytes().rfind(|byte| b".,".contains(byte))?);
    if is_ambiguous(cell) {
        return None;
    }
    let is_repeated = cell.bytes().filter(|&byte| char::from(byte) == last).count() > 1;
    Some(if is_repeated { other_mark(last) } else { last })
}

fn other_mark(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

fn parse(cell: &str, decimal_mark: char) -> Option<f64> {
    plain_number(&in_plain_form(cell, decimal_mark)?)
}

/// The value of a number as Rust writes one, if it is finite and not negative.
fn plain_number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|value: &f64| value.is_finite() && value.is_sign_positive())
}

/// Writes `1.200,5 %` as `1200.5`. Returns `None` if the digits are not grouped as thousands are, as in a date.
fn in_plain_form(cell: &str, decimal_mark: char) -> Option<String> {
    // This turns full-width digits and no-break spaces into plain ones.
    let cell: String = cell.nfkc().collect();
    let cell = cell.trim_end_matches('%').trim_end();
    let (whole, fraction) = cell.split_once(decimal_mark).unwrap_or((cell, ""));
    let mut groups = whole.split(|c| c == other_mark(decimal_mark) || SPACES_AND_APOSTROPHES.contains(&c));
    let mut plain = groups.next()?.to_owned();
    for group in groups {
        if group.len() != 3 {
            return None;
        }
        plain.push_str(group);
    }
    if !fraction.is_empty() {
        plain.push('.');
        plain.push_str(fraction);
    }
    Some(plain)
}
