//! What a user can say about a list, to choose among its readings.

use std::fmt;
use std::num::NonZero;
use std::str::FromStr;

use crate::words::text::normalize;

/// Where a table's words are. It parses from a heading, a number, or `all`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// Under this heading, or this key in JSON, whatever its capitals.
    Headed(String),
    /// In this column, counted from 1.
    Number(NonZero<usize>),
    /// In every cell of every row, or every array of words in JSON.
    All,
}

/// A text encoding. It parses from any name that web browsers know, such as `windows-1251` or `koi8-r`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// Text that names no [`Column`] or no [`Encoding`]. It displays with what is expected.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct BadOption(&'static str);

impl Column {
    pub(super) const FIRST: Self = Self::Number(NonZero::<usize>::MIN);

    /// Whether it is this heading or key, whatever its capitals.
    pub(super) fn is_named(&self, name: &str) -> bool {
        matches!(self, Self::Headed(wanted) if normalize(wanted) == normalize(name))
    }
}

/// The text that it parses from.
impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Headed(name) => f.write_str(name),
            Self::Number(number) => number.fmt(f),
            Self::All => f.write_str("all"),
        }
    }
}

impl FromStr for Column {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        match text.trim() {
            all if all.eq_ignore_ascii_case("all") => Ok(Self::All),
            name if name.contains(|c: char| !c.is_ascii_digit()) => Ok(Self::Headed(name.into())),
            digits => digits.parse().map(Self::Number).map_err(|_| BadOption("a heading, a number from 1, or all")),
        }
    }
}

/// Its usual name.
impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

impl FromStr for Encoding {
    type Err = BadOption;

    fn from_str(name: &str) -> Result<Self, BadOption> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or(BadOption("an encoding such as utf-8, windows-1251, iso-8859-7, koi8-r or shift_jis"))
    }
}
