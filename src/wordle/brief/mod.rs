//! The functions that the Wordle brief names, under the brief's own names.

mod letters;
mod prompts;

pub use letters::{Letters, compare_words};
pub use prompts::{check_word, enter_a_word, enter_and_check, is_it_a_word, read_dictionary};
