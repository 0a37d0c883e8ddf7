//! What a reading has to say: its remarks, and its errors.

use std::fmt;
use std::io;
use std::path::PathBuf;

use super::sheet::SheetRow;
use crate::words::text::printable;

const EXAMPLE_CHARS: usize = 24;
const HEADER_CHARS: usize = 100;
const NON_JOINER: char = '\u{200c}';

/// Something that the list's owner should be told. It displays as one line.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Remark {
    /// The text was not UTF-8. [`Reader::encoding`](super::Reader::encoding) overrides the guess.
    AssumedWindows1252,
    /// What was taken and left out. [`Reader::column`](super::Reader::column) overrides the guess.
    GuessedLayout(String),
    /// Some entries were left out, most often because they were not words.
    Skipped(Skipped),
    /// How something was read that no option changes, such as numbers without a heading.
    Assumed(String),
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AssumedWindows1252 => f.write_str("this is not UTF-8, so it was read as Windows-1252"),
            Self::GuessedLayout(taken) | Self::Assumed(taken) => f.write_str(taken),
            Self::Skipped(skipped) => skipped.fmt(f),
        }
    }
}

/// Entries of a list that were left out. It displays as their count, the reason and an example.
#[derive(Debug, Clone)]
pub struct Skipped {
    pub(super) reason: SkipReason,
    pub(super) count: usize,
    pub(super) example: String,
}

impl Skipped {
    /// One count for entries that were skipped for different reasons, with the example of the `later` reason.
    pub(super) fn merge(self, later: Self) -> Self {
        Self { reason: SkipReason::Several, count: self.count + later.count, example: later.example }
    }
}

/// The reasons are told in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SkipReason {
    OutsideTable,
    CommentedRow,
    MarkedInAffixFile,
    NoBullet,
    NotAString,
    NotAWord,
    /// Made only by [`Skipped::merge`].
    Several,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { reason, count, example } = self;
        let (one, several) = match reason {
            SkipReason::OutsideTable => ("line outside the table", "lines outside the table"),
            SkipReason::CommentedRow => {
                ("row that opens with # as a comment does", "rows that open with # as comments do")
            }
            SkipReason::MarkedInAffixFile => (
                "entry that the .aff file marks as no word by itself",
                "entries that the .aff file marks as no words by themselves",
            ),
            SkipReason::NoBullet => (
                "line without the bullet or number that the others have",
                "lines without the bullet or number that the others have",
            ),
            SkipReason::Several => ("entry", "entries for more than one reason"),
            SkipReason::NotAString => ("value that is not a string", "values that are not strings"),
            SkipReason::NotAWord => (
                "entry that is not a word of letters only (64 at most)",
                "entries that are not words of letters only (64 at most)",
            ),
        };
        write!(f, "skipped {count} {}, such as {example}", if *count == 1 { one } else { several })?;
        // The cause is invisible, so the example would look like a word.
        if *reason == SkipReason::NotAWord && example.contains(NON_JOINER) {
            f.write_str(", which has a zero-width non-joiner (--language fa ignores those)")?;
        }
        Ok(())
    }
}

/// Why a word list could not be read. It displays as one line that names the file, if any, and the cause.
#[derive(Debug, thiserror::Error)]
pub struct ReadError {
    pub(super) path: Option<PathBuf>,
    pub(super) cause: Cause,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", printable(&path.to_string_lossy()))?;
        }
        self.cause.fmt(f)
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("cannot read the word list: {0}")]
    Io(#[from] io::Error),
    #[error("this is a folder, not a word list")]
    Folder,
    #[error("the word list is too large: the limit is 128 MiB")]
    TooLarge,
    #[error("this is a binary file, not a word list; save the list as text or CSV")]
    Binary,
    #[error("this text is not in the encoding {0}")]
    Encoding(&'static str),
    #[error("this is not a JSON list of words: {}", printable(&.0.to_string()))]
    Json(#[from] serde_json::Error),
    #[error("there is no such column; the first row is {0}")]
    NoColumn(String),
    #[error("there is no such column; the headings are {0}")]
    NoHeading(String),
    #[error("there is no such column; the lists are {0}")]
    NoList(String),
    #[error("the word list is empty")]
    Empty,
    #[error("the list has no usable words: {0}")]
    NoWords(Skipped),
}

/// The start of a user's text or of a row, in quotes and safe to print.
pub(super) fn quoted(text: &str) -> String {
    quoted_up_to(text, EXAMPLE_CHARS)
}

/// As [`quoted`], with room for a whole header.
pub(super) fn quoted_at_length(text: &str) -> String {
    quoted_up_to(text, HEADER_CHARS)
}

fn quoted_up_to(text: &str, most_chars: usize) -> String {
    let cut = text.char_indices().nth(most_chars).map_or(text.len(), |(at, _)| at);
    let cells: Vec<&str> = SheetRow { text: &text[..cut] }.filled_cells().collect();
    let ellipsis = if cut < text.len() { "..." } else { "" };
    format!("\"{}{ellipsis}\"", printable(&cells.join(", ")))
}
