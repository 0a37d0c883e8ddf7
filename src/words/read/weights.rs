//! Whether the numbers beside the words are weights, and reading them as spreadsheets write them.

use unicode_normalization::UnicodeNormalization;

/// These can only set off thousands.
const SPACES_AND_APOSTROPHES: [char; 3] = [' ', '\'', '’'];
/// Fewer numbers could be each of 1 to n by chance.
const FEWEST_SHUFFLED: usize = 20;

/// What a column of numbers shows about itself.
#[derive(Default)]
pub struct Numbers {
    count: usize,
    last: f64,
    greatest: f64,
    sum: f64,
    steps_up: usize,
    steps_down: usize,
    rises: usize,
    /// The decimal mark of the first number that leaves no doubt about it.
    decimal_mark: Option<char>,
}

impl Numbers {
    #[inline]
    pub fn add(&mut self, text: &str) {
        let Some(value) = self.value(text, false) else { return };
        self.decimal_mark = self.decimal_mark.or_else(|| decimal_mark_in(text));
        if self.count > 0 {
            self.steps_up += usize::from(value == self.last + 1.0);
            self.steps_down += usize::from(value == self.last - 1.0);
            self.rises += usize::from(value > self.last);
        }
        self.count += 1;
        self.last = value;
        self.greatest = self.greatest.max(value);
        self.sum += value;
    }

    /// Whether the numbers count the rows: up, down, or shuffled, as in a history that was sorted by word.
    pub fn count_the_rows(&self) -> bool {
        let steps = self.count.saturating_sub(1);
        let rows = self.count as f64;
        let sum_of_a_run = rows * self.greatest - rows * (rows - 1.0) / 2.0;
        let is_shuffled_run = self.count >= FEWEST_SHUFFLED && self.sum == sum_of_a_run;
        2 * self.steps_up > steps || (steps > 1 && 2 * self.steps_down > steps) || is_shuffled_run
    }

    pub fn always_rise(&self) -> bool {
        self.count > 1 && self.rises + 1 == self.count
    }

    /// Whether `text` could be read in two ways, and no other number decides which.
    pub fn leave_in_doubt(&self, text: &str) -> bool {
        self.decimal_mark.is_none() && is_ambiguous(text)
    }

    /// The value of a number that is finite and not negative.
    ///
    /// Where nothing else decides, a comma sets off thousands. So does a point in a table that `has_semicolons`, since
    /// spreadsheets use those where the comma is decimal.
    #[inline]
    pub fn value(&self, text: &str, has_semicolons: bool) -> Option<f64> {
        if let Ok(whole) = text.parse::<u32>() {
            return Some(whole.into());
        }
        let usual_mark = if has_semicolons && text.contains('.') { ',' } else { '.' };
        let decimal_mark = decimal_mark_in(text).or(self.decimal_mark).unwrap_or(usual_mark);
        let value: f64 = in_plain_form(text, decimal_mark)?.parse().ok()?;
        (value.is_finite() && value.is_sign_positive()).then_some(value)
    }
}

/// Whether the one point or comma in a number could be decimal or set off thousands, as in `1.200`.
fn is_ambiguous(text: &str) -> bool {
    let Some((before, after)) = text.split_once(['.', ',']) else { return false };
    let has_only_digits = before.bytes().chain(after.bytes()).all(|byte| byte.is_ascii_digit());
    has_only_digits && (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
}

/// The decimal mark that a number shows by itself: `2,5` and `1.200.000` both show a comma.
fn decimal_mark_in(text: &str) -> Option<char> {
    let last = char::from(text.bytes().rfind(|byte| b".,".contains(byte))?);
    let is_repeated = text.matches(last).count() > 1;
    (!is_ambiguous(text)).then_some(if is_repeated { other_mark(last) } else { last })
}

fn other_mark(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

/// Writes `1.200,5 %` as `1200.5`. Returns `None` if the digits are not grouped as thousands are, as in a date.
fn in_plain_form(text: &str, decimal_mark: char) -> Option<String> {
    // This turns full-width digits and no-break spaces into plain ones.
    let text: String = text.nfkc().collect();
    let text = text.trim_end_matches('%').trim_end();
    let (whole, fraction) = text.split_once(decimal_mark).unwrap_or((text, ""));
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
