//! What the text of one cell looks like: a figure, a date, a phrase, a word in quotes or capitals.

use super::sample::count;
use crate::words::text::{is_letter, is_word, trim};

/// The cell without the spaces and quotes around it.
#[inline]
pub fn unquote(cell: &str) -> &str {
    let is_bare_end = |byte: Option<&u8>| byte.is_none_or(u8::is_ascii_alphanumeric);
    if is_bare_end(cell.as_bytes().first()) && is_bare_end(cell.as_bytes().last()) { cell } else { strip_quotes(cell) }
}

fn strip_quotes(cell: &str) -> &str {
    let mut cell = trim(cell);
    loop {
        let mut symbols = cell.chars();
        match (symbols.next(), symbols.next_back()) {
            (Some('"'), Some('"')) | (Some('\''), Some('\'')) | (Some('“'), Some('”')) | (Some('‘'), Some('’')) =>
            {
                cell = trim(symbols.as_str());
            }
            _ => return cell,
        }
    }
}

/// The cell without the emphasis of Markdown or HTML: `**otter**`, `_otter_`, `` `otter` `` or `<b>otter</b>`.
pub fn without_emphasis(cell: &str) -> &str {
    if cell.starts_with(['*', '`']) {
        return cell.trim_matches(['*', '`']);
    }
    let between = |opening, closing| cell.strip_prefix(opening)?.strip_suffix(closing);
    between("_", "_").or_else(|| between("<b>", "</b>")).unwrap_or(cell)
}

/// Whether a cell is a number, a date or the like.
pub fn is_figure(cell: &str) -> bool {
    cell.trim_start_matches(['-', '.', '#']).starts_with(|c| matches!(c, '0'..='9' | '０'..='９'))
}

/// Whether at least half of a column's filled cells are figures.
pub fn are_figures(cells: &[&str]) -> bool {
    !cells.is_empty() && 2 * count(cells, is_figure) >= cells.len()
}

/// Whether a cell opens with a date such as `2024-01-31`, `1/31/24` or `31.1.2024`.
pub fn is_date(cell: &str) -> bool {
    let end = cell.find(|c: char| !c.is_ascii_digit() && !"-/.".contains(c)).unwrap_or(cell.len());
    let mut parts = cell[..end].split(['-', '/', '.']).map(str::len);
    let digit_counts = [parts.next(), parts.next(), parts.next(), parts.next()];
    matches!(digit_counts, [Some(1 | 2 | 4), Some(1 | 2), Some(1 | 2 | 4), None])
}

/// Whether a cell is a date such as `20240131`, which also reads as a number.
pub fn is_compact_date(cell: &str) -> bool {
    let Ok(digits) = cell.parse::<u32>() else { return false };
    let year = digits / 10_000;
    let month = digits / 100 % 100;
    let day = digits % 100;
    (1900..2100).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day)
}

/// Whether `text` has a space in it, as `ice cream` does.
pub fn is_phrase(text: &str) -> bool {
    text.trim().contains(char::is_whitespace)
}

/// What comes before the first space.
pub fn first_token(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

/// Whether `text` is a word, in quotes or not.
pub fn is_bare_word(text: &str) -> bool {
    is_word(unquote(text))
}

/// How many of a text's letters are capitals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Capitals {
    None,
    Some,
    All,
}

impl Capitals {
    pub fn of(text: &str) -> Self {
        if !text.contains(char::is_uppercase) {
            Self::None
        } else if text.chars().all(char::is_uppercase) {
            Self::All
        } else {
            Self::Some
        }
    }
}

/// Whether `text` opens as a sentence or a title does: with a capital, and then a small letter or a space.
pub fn is_capitalised(text: &str) -> bool {
    let mut symbols = text.chars().skip_while(|&symbol| !is_letter(symbol));
    symbols.next().is_some_and(char::is_uppercase) && symbols.next().is_some_and(|next| !next.is_uppercase())
}
