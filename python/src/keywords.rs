//! Filling a request from Python's keywords.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use weasel_words::request::ListRequest;

use crate::arguments::{items, string_item};
use crate::outcomes::{Object, value_error};
use crate::word_list::{list_source, parse_column, parse_encoding, parse_language};

/// The request that the `keywords` fill, and the lists that they name. `None` leaves a keyword to its default.
pub fn parse<R: DeserializeOwned>(keywords: &Bound<'_, PyDict>) -> PyResult<(R, ListRequest)> {
    let mut lists = ListRequest::default();
    let mut options = Map::new();
    for (key, value) in keywords.iter().filter(|(_, value)| !value.is_none()) {
        let name: String = key.extract()?;
        match name.as_str() {
            "dictionary" => lists.dictionary = Some(list_source(&name, &value)?),
            // The dictionary gives the secrets anyway, and a generator can be read only once.
            "answers" if keywords.get_item("dictionary")?.is_some_and(|dictionary| dictionary.is(&value)) => {}
            "answers" => lists.answers = Some(list_source(&name, &value)?),
            "past" => lists.past = Some(list_source(&name, &value)?),
            "language" => lists.language = Some(parse_language(&value)?),
            "encoding" => lists.encoding = Some(parse_encoding(&value)?),
            "column" => lists.column = Some(parse_column(&value)?),
            _ => {
                let option = plain_value(&name, &value)?;
                options.insert(name, option);
            }
        }
    }
    match R::deserialize(&options) {
        Ok(request) => Ok((request, lists)),
        Err(error) => Err(blame_a_keyword::<R>(&options).unwrap_or_else(|| value_error(error))),
    }
}

/// Every option is a truth value, a text, a whole number, or a collection of texts.
fn plain_value(name: &str, value: &Object<'_>) -> PyResult<Value> {
    if let Ok(truth) = value.extract::<bool>() {
        return Ok(truth.into());
    }
    if value.is_instance_of::<PyString>() {
        return Ok(value.extract::<String>()?.into());
    }
    if value.hasattr("__index__")? && !value.hasattr("__len__")? {
        let number = value.extract::<i64>().map(Value::from).or_else(|_| value.extract::<u64>().map(Value::from));
        return number.map_err(|_| value_error(format!("{name} is far out of range")));
    }
    let text = |item| string_item(name, item).map(Value::from);
    items(name, "a bool, an int, a str or a collection of str", value)?.iter().map(text).collect()
}

/// The error of the first keyword that is refused by itself. serde's own error does not say which that is.
fn blame_a_keyword<R: DeserializeOwned>(options: &Map<String, Value>) -> Option<PyErr> {
    options.iter().find_map(|(name, value)| {
        let cause = R::deserialize(json!({name: value})).err()?.to_string();
        let message = format!("{name}: {cause}");
        Some(if cause.starts_with("invalid type") { PyTypeError::new_err(message) } else { value_error(message) })
    })
}
