//! Words, word lists, and reading both.

mod built_in;
mod entry;
mod file;
mod heading;
mod json;
mod layout;
mod list;
mod text;
mod totals;

pub use built_in::NOTICES;
pub use entry::ask;
pub(crate) use file::read_words;
pub use file::{ReadError, Skipped};
pub use list::{NoWords, WordList};
pub(crate) use text::is_word;
pub use text::{MAX_LENGTH, normalize, printable};
