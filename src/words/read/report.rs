//! What a reading has to say: its remarks, and its errors.

use std::fmt;
use std::io;
use std::path::PathBuf;

use super::sheet::Row;
use crate::words::text::printable;

const EXAMPLE_CHARS: usize = 24;

/// Something that the list's owner should be told. It displays as one line.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Remark {
    /// The text was not UTF-8. [`Reader::encoding`](super::Reader::encoding) overrides the guess.
    AssumedWindows1252,
    /// What was taken and left out. [`Reader::column`](super::Reader::column) overrides the guess.
    GuessedLayout(String),
    /// Some entries were not words.
    Skipped(Skipped),
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AssumedWindows1252 => f.write_str("this is not UTF-8, so it was read as Windows-1252"),
            Self::GuessedLayout(taken) => f.write_str(taken),
            Self::Skipped(skipped) => skipped.fmt(f),
        }
    }
}

/// The entries of a list that were not words. It displays as their count and an example.
#[derive(Debug, Clone)]
pub struct Skipped {
    pub(super) count: usize,
    pub(super) example: String,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, example } = self;
        let entries = if *count == 1 { "entry that is not a word" } else { "entries that are not words" };
        write!(f, "skipped {count} {entries} of letters only (64 at most), such as {example}")
    }
}

/// Why a word list could not be read. It displays as one line that names the file, if any, and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", path.as_ref().map(|path| printable(&path.to_string_lossy()) + ": ").unwrap_or_default())]
pub struct ReadError {
    pub(super) path: Option<PathBuf>,
    pub(super) cause: Cause,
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
    #[error("the word list is empty")]
    Empty,
    #[error("the list has no usable words: {0}")]
    NoWords(Skipped),
}

/// The start of a user's text, in quotes and safe to print.
pub(super) fn quoted(text: &str) -> String {
    let cut = text.char_indices().nth(EXAMPLE_CHARS).map_or(text.len(), |(at, _)| at);
    let shown = printable(&Row(&text[..cut]).filled().collect::<Vec<_>>().join(", "));
    format!("\"{shown}{}\"", if cut < text.len() { "..." } else { "" })
}
