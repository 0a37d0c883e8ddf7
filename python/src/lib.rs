//! The native part of the Python module `weasel_words`. It only converts: the rules and searches are the library's.
//!
//! The doc comment of anything that Python can see is its docstring, and `weasel_words/_native.pyi` has its types.

// Each keyword of a Python function is an argument here.
#![allow(clippy::too_many_arguments)]

mod arguments;
mod assist;
mod boards;
mod briefs;
mod console;
mod hangman;
mod interrupt;
mod lists;
mod outcomes;
mod review;
mod solve;
mod word_list;
mod wordle;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        assist::{assist_hangman, assist_wordle},
        briefs::{
            compare_words, enter_a_word, enter_and_check, is_it_a_word, mask_word, max_partition, partition,
            read_dictionary,
        },
        hangman::Hangman,
        review::review,
        solve::{solve_hangman, solve_wordle},
        word_list::PyWordList,
        wordle::{Wordle, marks},
    };

    #[pymodule_export]
    const WORD_LENGTH: usize = weasel_words::wordle::WORD_LENGTH;
}
