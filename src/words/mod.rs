//! Words, word lists, and reading both.

mod built_in;
mod entry;
mod file;
mod heading;
mod json;
mod language;
mod layout;
mod list;
mod shelf;
mod text;
mod totals;

pub use built_in::NOTICES;
pub use entry::{ask, read_line};
pub(crate) use file::read_words;
pub use file::{ReadError, Skipped};
pub use language::{Language, UnknownLanguage};
pub use list::{NoWords, WordList};
pub use text::{MAX_LENGTH, is_letter, is_word, normalize, printable};
