//! Words, word lists, and reading both.

mod built_in;
mod entry;
mod language;
mod likelihood;
mod list;
mod read;
mod shelf;
mod text;

pub use built_in::NOTICES;
pub use entry::{ask, read_line};
pub use language::{Language, UnknownLanguage};
pub use list::{NoWords, WordList};
pub(crate) use read::read_words;
pub use read::{BadOption, Column, Encoding, ReadError, Reader, Remark, Skipped};
pub use text::{MAX_LENGTH, is_letter, is_word, normalize, printable};
