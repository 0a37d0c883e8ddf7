//! The native part of the Python module `weasel_words`. It only converts: every default, check and report is in the
//! library's `request` module.
//!
//! The doc comment of anything that Python can see is its docstring, and `weasel_words/_native.pyi` has its types.

mod arguments;
mod briefs;
mod commands;
mod console;
mod hangman;
mod interrupt;
mod keywords;
mod outcomes;
mod played;
mod word_list;
mod wordle;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        briefs::{
            compare_words, enter_a_word, enter_and_check, is_it_a_word, mask_word, max_partition, partition,
            read_dictionary,
        },
        commands::{assist_hangman, assist_wordle, review, run_program, solve_hangman, solve_wordle},
        hangman::Hangman,
        word_list::{PyWordList, restore_word_list},
        wordle::{Wordle, marks},
    };

    #[pymodule_export]
    const WORD_LENGTH: usize = weasel_words::wordle::WORD_LENGTH;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
