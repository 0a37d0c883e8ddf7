//! The class `WordList`, and making a list from a path or from Python's collections.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyIterator, PyList, PyMapping, PyString};
use weasel_words::request::{ListRequest, ListSource};
use weasel_words::words::{Column, Encoding, Language, WordList};

use crate::arguments::{items, string_item, type_error};
use crate::interrupt::{Caller, Pace, run_request};
use crate::outcomes::{Object, value_error};

/// A set of words that is read once, for any number of games and searches.
///
/// `source` is a path, an iterable of words, or a mapping from words to their weights. A str is always a path.
/// `language` is a tag such as "fr". For a file, `encoding` and `column` say how to read it. A file that could be
/// read in two ways raises a ValueError that gives the keyword for each. Whatever was left out is told in a ListWarning.
///
/// It has `len` and `in`, and iterates in the list's own spelling: shortest words first, then in alphabetical order.
#[pyclass(name = "WordList", module = "weasel_words", frozen)]
pub struct PyWordList(pub WordList);

#[pymethods]
impl PyWordList {
    #[new]
    #[pyo3(signature = (source, *, language=None, encoding=None, column=None))]
    fn new(
        source: &Object<'_>,
        language: Option<&Object<'_>>,
        encoding: Option<&Object<'_>>,
        column: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let mut lists = ListRequest::default();
        lists.dictionary = Some(list_source("source", source)?);
        lists.language = language.map(parse_language).transpose()?;
        lists.encoding = encoding.map(parse_encoding).transpose()?;
        lists.column = column.map(parse_column).transpose()?;
        let pace = Pace::slow_if(lists.has_files());
        run_request(source.py(), Caller::User, pace, move |notify, _| Ok(Self(lists.read(notify)?.accepted().clone())))
    }

    /// The broad built-in list: every English word that is accepted as a guess.
    #[staticmethod]
    fn accepted() -> Self {
        Self(WordList::accepted())
    }

    /// The built-in list of familiar, inoffensive words, from which the computer chooses.
    #[staticmethod]
    fn familiar() -> Self {
        Self(WordList::familiar())
    }

    /// The words of `length` letters, in alphabetical order.
    fn of_length(&self, length: isize) -> Vec<&str> {
        let words = usize::try_from(length).map(|length| self.0.of_length(length)).unwrap_or_default();
        words.into_iter().map(|word| self.0.spelling(word)).collect()
    }

    /// The lengths that have a word, shortest first.
    fn lengths(&self) -> Vec<usize> {
        self.0.lengths()
    }

    /// The number that the list gives beside `word`, or None.
    fn weight(&self, word: &str) -> Option<f64> {
        self.0.weight(&self.0.language().fold(word))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __contains__(&self, word: &Object<'_>) -> bool {
        word.extract::<String>().is_ok_and(|word| self.0.contains(&word))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let words = self.0.lengths().into_iter().flat_map(|length| self.0.of_length(length));
        let spellings: Vec<&str> = words.map(|word| self.0.spelling(word)).collect();
        PyList::new(py, spellings)?.try_iter()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, PickledList)> {
        let list = &self.0;
        let entry = |word| (list.spelling(word).to_owned(), list.weight(word));
        // The built-in list has likelihoods, which its entries would not carry.
        let entries = (!list.is_built_in_accepted()).then(|| list.into_iter().map(entry).collect());
        let restore = py.import("weasel_words._native")?.getattr("restore_word_list")?;
        Ok((restore, (entries, list.language().to_string())))
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __deepcopy__(this: Py<Self>, _memo: &Object<'_>) -> Py<Self> {
        this
    }

    fn __repr__(&self) -> String {
        format!("<WordList of size {}, with lengths {}>", self.0.len(), self.0.lengths_on_offer())
    }
}

/// A word as its list spells it, and its weight.
type Entry = (String, Option<f64>);
/// The arguments of [`restore_word_list`].
type PickledList = (Option<Vec<Entry>>, String);

/// Makes a pickled list again. Without `entries`, it is the built-in one.
#[pyfunction]
pub fn restore_word_list(entries: Option<Vec<Entry>>, language: &str) -> PyResult<PyWordList> {
    let language = if language.is_empty() { Language::default() } else { language.parse().map_err(value_error)? };
    Ok(PyWordList(match entries {
        Some(entries) => WordList::from_entries(entries, language),
        None => WordList::accepted().in_language(language),
    }))
}

pub fn parse_language(tag: &Object<'_>) -> PyResult<Language> {
    text_of("language", tag)?.parse().map_err(value_error)
}

pub fn parse_encoding(name: &Object<'_>) -> PyResult<Encoding> {
    let name = text_of("encoding", name)?;
    name.parse().map_err(|error| value_error(format!("encoding {name:?}: {error}")))
}

fn text_of(name: &str, value: &Object<'_>) -> PyResult<String> {
    if value.is_instance_of::<PyString>() { value.extract() } else { Err(type_error(name, "a str", value)) }
}

pub fn parse_column(column: &Object<'_>) -> PyResult<Column> {
    let text = match column.extract::<i64>() {
        // A negative number becomes 0, whose error explains the numbering. "-1" would be read as a heading.
        Ok(number) => number.max(0).to_string(),
        Err(_) => column.extract().map_err(|_| type_error("column", "a str or an int", column))?,
    };
    text.parse().map_err(|error| value_error(format!("column {column}: {error}")))
}

/// The list that the argument `name` stands for.
pub fn list_source(name: &str, source: &Object<'_>) -> PyResult<ListSource> {
    if let Ok(prepared) = source.cast::<PyWordList>() {
        return Ok(ListSource::List(prepared.get().0.clone()));
    }
    if let Some(path) = as_path(source)? {
        return Ok(ListSource::File(path));
    }
    let weights = source.cast::<PyMapping>().ok();
    let mut entries = Vec::new();
    for item in items(name, "a path, a collection of words or a WordList", source)? {
        let text = string_item(name, &item)?;
        let weight = weights.map(|weights| parse_weight(&text, &weights.get_item(&item)?)).transpose()?;
        entries.push((text, weight));
    }
    Ok(ListSource::Entries(entries))
}

/// `None` unless Python's `open` would take `source` for a path.
pub fn as_path(source: &Object<'_>) -> PyResult<Option<PathBuf>> {
    let is_text = source.is_instance_of::<PyString>() || source.is_instance_of::<PyBytes>();
    if !is_text && !source.hasattr("__fspath__")? {
        return Ok(None);
    }
    source.py().import("os")?.call_method1("fsdecode", (source,))?.extract().map(Some)
}

fn parse_weight(word: &str, value: &Object<'_>) -> PyResult<f64> {
    let name = || format!("the weight of {word:?}");
    let weight: f64 = value.extract().map_err(|_| type_error(&name(), "a number", value))?;
    if !weight.is_finite() || weight < 0.0 {
        return Err(value_error(format!("{} must be finite and not negative, but is {weight}", name())));
    }
    Ok(weight)
}
