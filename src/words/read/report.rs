//! What a reading has to say: its remarks, and its refusals.

use std::path::PathBuf;
use std::{fmt, io};

use super::line::BETWEEN_CELLS;
use super::options::Column;
use crate::prose::{count, listed, shell_word};
use crate::words::text::printable;

const QUOTED_CHARS: usize = 40;
/// More would not fit on a screen.
const MOST_OFFERS: usize = 8;

/// Something that the list's owner should be told. It displays as one line.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Remark {
    /// The titles, headings or totals that were left out. [`Column::All`] takes them too.
    GuessedLayout(String),
    /// Some entries were left out, most often because they were not words.
    Skipped(Skipped),
    /// How something was read that no option changes, such as the number `1,200`.
    Assumed(String),
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GuessedLayout(text) | Self::Assumed(text) => f.write_str(text),
            Self::Skipped(skipped) => skipped.fmt(f),
        }
    }
}

/// Entries of a list that were left out. It displays as their count, and an example with its reason.
#[derive(Debug, Clone)]
pub struct Skipped {
    pub(super) count: usize,
    pub(super) example: String,
    /// A clause such as "is not a word".
    pub(super) reason: &'static str,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "skipped {}, such as {}, which {}", count(self.count, "entry", "entries"), self.example, self.reason)
    }
}

/// Why a word list could not be read. It displays as one line that names the file, if any, and the cause. Where the
/// list has several readings, the line gives the program's flag for each. [`Reader`](super::Reader) has a method of the
/// same name as the flag.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(|option, value| format!("--{option} {}", shell_word(value))))]
pub struct ReadError {
    pub(super) path: Option<PathBuf>,
    pub(super) refusal: Refusal,
}

impl ReadError {
    /// The message, with each option and its value written by `name`.
    pub(crate) fn describe(&self, name: impl Fn(&str, &str) -> String) -> String {
        let file = self.path.as_ref().map(|path| format!("{}: ", path.display())).unwrap_or_default();
        let mut message = file + &self.refusal.problem;
        let Refusal { offers, heading_offers, .. } = &self.refusal;
        for (opening, offers) in [("Read it with", offers), ("If the top line is a header, use", heading_offers)] {
            let options = offers.iter().map(|offer| format!("{} ({})", name(offer.option, &offer.value), offer.gives));
            if !offers.is_empty() {
                message += &format!(". {opening} {}", listed(options, "or"));
            }
        }
        printable(&message)
    }

    #[cfg(feature = "terminal")]
    pub(crate) fn kind(&self) -> RefusalKind {
        self.refusal.kind
    }
}

#[derive(Debug, Default)]
pub(super) struct Refusal {
    kind: RefusalKind,
    problem: String,
    offers: Vec<Offer>,
    /// The readings in which the first entry is a heading instead.
    heading_offers: Vec<Offer>,
}

/// The refusals that a caller may forgive.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum RefusalKind {
    Empty,
    NoSuchColumn,
    #[default]
    Other,
}

/// A way out: an option with its value, and what that gives.
#[derive(Debug)]
struct Offer {
    option: &'static str,
    value: String,
    gives: String,
}

impl Offer {
    fn of(column: Column) -> Self {
        Self { option: "column", value: column.to_string(), gives: String::new() }
    }
}

impl Refusal {
    pub fn new(problem: impl Into<String>) -> Self {
        Self { problem: problem.into(), ..Self::default() }
    }

    pub fn no_such_column(column: &Column) -> Self {
        Self::new(format!("there is no such column as {}", quoted(&column.to_string()))).of(RefusalKind::NoSuchColumn)
    }

    pub fn of(self, kind: RefusalKind) -> Self {
        Self { kind, ..self }
    }

    pub fn offering(mut self, columns: impl IntoIterator<Item = Column>) -> Self {
        self.offers.extend(columns.into_iter().take(MOST_OFFERS).map(Offer::of));
        self
    }

    pub fn offering_headings(mut self, columns: impl IntoIterator<Item = Column>) -> Self {
        self.heading_offers.extend(columns.into_iter().take(MOST_OFFERS).map(Offer::of));
        self
    }

    /// Each encoding is a name and what it is for.
    pub fn offering_encodings(self, encodings: &[(&str, &str)]) -> Self {
        let offer = |&(name, use_): &(&str, &str)| Offer { option: "encoding", value: name.into(), gives: use_.into() };
        Self { offers: encodings.iter().map(offer).collect(), ..self }
    }

    /// For a caller that has no options to give.
    pub fn without_offers(self) -> Self {
        Self::new(self.problem)
    }

    /// Shows what each offered column gives. One that gives nothing is not offered, so every offer works.
    pub fn with_previews(mut self, preview: impl Fn(&Column) -> Option<String>) -> Self {
        let try_out = |offer: &mut Offer| {
            let can_be_typed = !offer.value.starts_with('-') && printable(&offer.value) == offer.value;
            let column = offer.value.parse().ok().filter(|_| can_be_typed);
            column.and_then(|column| preview(&column)).map(|words| offer.gives = words).is_some()
        };
        self.offers.retain_mut(try_out);
        self.heading_offers.retain_mut(try_out);
        self
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::new(format!("cannot read the word list: {error}"))
    }
}

/// The start of a user's line, or of a table's row, in quotes and safe to print.
pub(super) fn quoted(text: &str) -> String {
    let text = text.trim();
    let start: String = text.chars().take(QUOTED_CHARS).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("\"{}{ellipsis}\"", printable(&start.replace(BETWEEN_CELLS, ", ").replace('\t', " ")))
}
