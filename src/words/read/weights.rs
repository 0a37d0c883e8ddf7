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
    has_ambiguous_number: bool,
}

/// How a list writes a number such as `1.200`, which could be read in two ways.
#[derive(Clone, Copy, Default)]
pub struct NumberStyle {
    /// What its other numbers show.
    pub decimal_mark: Option<char>,
    /// Spreadsheets put semicolons between cells where the comma is decimal.
    pub has_semicolons: bool,
}

impl Numbers {
    #[inline]
    pub fn add(&mut self, text: &str) {
        let Some(value) = NumberStyle::default().value(text) else { return };
        self.has_ambiguous_number |= is_ambiguous(text);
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

    /// Whether the last number is the sum of the others, give or take a `share` of itself.
    pub fn end_in_their_sum(&self, share: f64) -> bool {
        let others = self.sum - self.last;
        (self.last - others).abs() < share * self.last
    }

    /// The decimal mark that the numbers show, if any of them needs it.
    pub fn decimal_mark_that_matters(&self) -> Option<char> {
        self.decimal_mark.filter(|_| self.has_ambiguous_number)
    }
}

impl NumberStyle {
    /// The value of a number that is finite and not negative. Where nothing else decides, a comma sets off thousands,
    /// and so does a point between semicolons.
    #[inline]
    pub fn value(self, text: &str) -> Option<f64> {
        if let Ok(whole) = text.parse::<u32>() {
            return Some(whole.into());
        }
        let usual_mark = if self.has_semicolons && text.contains('.') { ',' } else { '.' };
        let decimal_mark = decimal_mark_in(text).or(self.decimal_mark).unwrap_or(usual_mark);
        let value: f64 = in_plain_form(text, decimal_mark)?.parse().ok()?;
        (value.is_finite() && value.is_sign_positive()).then_some(value)
    }
}

/// Whether the one point or comma in a number could be decimal or set off thousands, as in `1.200`.
pub fn is_ambiguous(text: &str) -> bool {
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
