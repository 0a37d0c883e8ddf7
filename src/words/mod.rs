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
#[doc(hidden)]
pub use entry::{ask, read_line};
pub use language::{Language, UnknownLanguage};
pub use likelihood::Likelihood;
pub use list::{NoWords, WordList};
pub(crate) use read::read_words;
pub use read::{BadOption, Column, Encoding, ReadError, Reader, Remark, Skipped};
#[doc(hidden)]
pub use text::printable;
pub use text::{MAX_LENGTH, is_letter, is_word, normalize};
