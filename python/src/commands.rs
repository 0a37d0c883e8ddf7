//! The program, and the commands of it that one report answers. `_commands.py` has their signatures.

use std::ffi::OsString;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use weasel_words::request::{
    AssistHangman, AssistWordle, Request, RequestError, ReviewWordle, SolveHangman, SolveWordle,
};

use crate::interrupt::{Caller, Pace, run_request};
use crate::keywords;
use crate::outcomes::value_error;

/// Returns the report as JSON.
fn answer<R: Request + Send + 'static>(keywords: &Bound<'_, PyDict>) -> PyResult<String> {
    let (request, lists) = keywords::parse::<R>(keywords)?;
    let as_json = run_request(keywords.py(), Caller::PythonWrapper, Pace::Slow, move |notify, monitor| {
        Ok::<_, RequestError>(serde_json::to_string(&request.answer(&lists, notify, monitor)?))
    })?;
    as_json.map_err(value_error)
}

#[pyfunction]
pub fn assist_hangman(keywords: &Bound<'_, PyDict>) -> PyResult<String> {
    answer::<AssistHangman>(keywords)
}

#[pyfunction]
pub fn assist_wordle(keywords: &Bound<'_, PyDict>) -> PyResult<String> {
    answer::<AssistWordle>(keywords)
}

#[pyfunction]
pub fn review(keywords: &Bound<'_, PyDict>) -> PyResult<String> {
    answer::<ReviewWordle>(keywords)
}

#[pyfunction]
pub fn solve_hangman(keywords: &Bound<'_, PyDict>) -> PyResult<String> {
    answer::<SolveHangman>(keywords)
}

#[pyfunction]
pub fn solve_wordle(keywords: &Bound<'_, PyDict>) -> PyResult<String> {
    answer::<SolveWordle>(keywords)
}

/// Runs the `weasel` program, and returns its exit code.
#[pyfunction]
pub fn run_program(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| weasel_words::terminal::run(arguments))
}
