//! Reading the arguments of the briefs' functions, with errors that name the one at fault.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use weasel_words::Random;
use weasel_words::wordle::Scoring;

use crate::outcomes::{Object, value_error};

pub fn type_error(name: &str, expected: &str, given: &Object<'_>) -> PyErr {
    match given.get_type().name() {
        Ok(type_name) => PyTypeError::new_err(format!("{name} must be {expected}, not {type_name}")),
        Err(error) => error,
    }
}

/// The items of a collection. A `str` is refused, since its letters would be taken for the items.
pub fn items<'py>(name: &str, expected: &str, collection: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
    if collection.is_instance_of::<PyString>() {
        return Err(type_error(name, expected, collection));
    }
    match collection.try_iter() {
        Ok(iterator) => iterator.collect(),
        Err(error) if error.is_instance_of::<PyTypeError>(collection.py()) => {
            Err(type_error(name, expected, collection))
        }
        Err(error) => Err(error),
    }
}

/// One item of the collection `name`.
pub fn string_item(name: &str, item: &Object<'_>) -> PyResult<String> {
    if !item.is_instance_of::<PyString>() {
        return Err(type_error(&format!("each item of {name}"), "a str", item));
    }
    item.extract()
}

pub fn strings(name: &str, collection: &Object<'_>) -> PyResult<Vec<String>> {
    items(name, "a collection of str", collection)?.iter().map(|item| string_item(name, item)).collect()
}

/// Single letters, from a collection or from one `str`.
pub fn letters(name: &str, collection: &Object<'_>) -> PyResult<Vec<char>> {
    if collection.is_instance_of::<PyString>() {
        return Ok(collection.extract::<String>()?.chars().collect());
    }
    let one_letter = |text: String| {
        text.parse().map_err(|_| value_error(format!("each item of {name} must be one letter, not {text:?}")))
    };
    strings(name, collection)?.into_iter().map(one_letter).collect()
}

/// Refuses a guess, passed as `name`, that cannot be compared with `secret`.
pub fn require_same_length(name: &str, guess: &str, secret: &str) -> PyResult<()> {
    let (guess_length, secret_length) = (guess.chars().count(), secret.chars().count());
    if guess_length != secret_length {
        return Err(value_error(format!("{name} has {guess_length} letters, but secret has {secret_length}")));
    }
    Ok(())
}

/// Without a seed, one comes from Python's `random`. So `random.seed` repeats a run, and forked processes differ.
pub fn random(py: Python<'_>, seed: Option<i128>) -> PyResult<Random> {
    let seed = match seed {
        Some(seed) => seed,
        None => py.import("random")?.call_method1("getrandbits", (u64::BITS,))?.extract()?,
    };
    match u64::try_from(seed) {
        Ok(seed) => Ok(Random::from_seed(seed)),
        Err(_) => Err(value_error(format!("seed must be from 0 to {}, not {seed}", u64::MAX))),
    }
}

pub fn scoring(name: &str) -> PyResult<Scoring> {
    match name {
        "simple" => Ok(Scoring::Simple),
        "standard" => Ok(Scoring::Standard),
        _ => Err(value_error(format!("scoring must be \"simple\" or \"standard\", not {name:?}"))),
    }
}
