//! Words, word lists, and reading both.

mod builder;
mod built_in;
mod entry;
mod game_lists;
mod language;
mod length_group;
mod likelihood;
mod list;
mod offensive;
mod prompt;
mod read;
mod text;
mod weighted_word;

pub use built_in::NOTICES;
pub use game_lists::GameLists;
pub use language::{Language, UnknownLanguage};
pub use likelihood::{Familiarity, Likelihood};
pub use list::{NoWords, WordList};
pub(crate) use offensive::may_name;
pub use prompt::ask;
pub(crate) use prompt::read_line;
#[cfg(feature = "terminal")]
pub(crate) use read::RefusalKind;
pub(crate) use read::lower_case_lines;
pub use read::{BadOption, Column, Encoding, ReadError, Reader, Remark, Skipped};
pub use text::{MAX_LENGTH, is_letter, is_word, normalize, printable};
pub(crate) use weighted_word::WeightedWord;
