//! What goes back to Python: results, exceptions and warnings. Their classes are written in Python.

use std::fmt::Display;

use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use weasel_words::RefusalCode;
use weasel_words::wordle::{Candidate, Clue};
use weasel_words::words::printable;

use crate::lists::Lists;

pyo3::import_exception!(weasel_words._errors, Refused);
pyo3::import_exception!(weasel_words._errors, ListWarning);

/// Any Python object.
pub type Object<'py> = Bound<'py, PyAny>;

/// Makes one of the dataclasses of `_results.py`: `result!(py, Candidate { word: "horse", chance: 0.12 })`.
macro_rules! result {
    ($py:expr, $class:ident { $($field:ident: $value:expr),* $(,)? }) => {{
        let fields = pyo3::types::PyDict::new($py);
        $(fields.set_item(stringify!($field), $value)?;)*
        $crate::outcomes::new_result(stringify!($class), &fields)
    }};
}
pub(crate) use result;

pub fn new_result<'py>(class: &str, fields: &Bound<'py, PyDict>) -> PyResult<Object<'py>> {
    fields.py().import("weasel_words._results")?.getattr(class)?.call((), Some(fields))
}

/// Words with their chances, as a list of `Candidate`.
pub fn candidates<'py>(py: Python<'py>, words: &[Candidate], lists: &Lists) -> PyResult<Vec<Object<'py>>> {
    let convert = |word: &Candidate| result!(py, Candidate { word: lists.spelling(&word.word), chance: word.chance });
    words.iter().map(convert).collect()
}

/// A clue as `(guess, marks)`, which is also how one is passed in.
pub fn clue_pair(clue: &Clue, lists: &Lists) -> (String, String) {
    (lists.spelling(clue.guess()), clue.marks_text())
}

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn refused(reason: impl Display, code: RefusalCode) -> PyErr {
    Refused::new_err((reason.to_string(), code.as_str()))
}

/// Fails only if the user has turned warnings into errors.
pub fn warn(py: Python<'_>, message: impl Display) -> PyResult<()> {
    warn_as(py.get_type::<PyUserWarning>().as_any(), message)
}

/// As [`warn`], for a remark on a word list.
pub fn warn_of_list(py: Python<'_>, message: impl Display) -> PyResult<()> {
    warn_as(py.get_type::<ListWarning>().as_any(), message)
}

fn warn_as(category: &Object<'_>, message: impl Display) -> PyResult<()> {
    category.py().import("warnings")?.call_method1("warn", (printable(&message.to_string()), category))?;
    Ok(())
}
