//! The class `WordList`, and making a list from a path or from Python's collections.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyIterator, PyList, PyMapping, PyString};
use weasel_words::words::{Column, Encoding, Language, Reader, Remark, WordList, is_word};

use crate::arguments::{items, string_item, type_error};
use crate::interrupt::interruptible;
use crate::outcomes::{Object, value_error, warn_of_list};

/// A set of words that is read once, for any number of games and searches.
///
/// `source` is a path, an iterable of words, or a mapping from words to their weights. A str is always a path.
/// `language` is a tag such as "fr". For a file, `encoding` and `column` override what the reader would guess.
/// Whatever was guessed or skipped is told in a ListWarning.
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
        language: Option<&str>,
        encoding: Option<&str>,
        column: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let language = match (language, source.cast::<Self>()) {
            (None, Ok(list)) => list.get().0.language(),
            (tag, _) => parse_language(tag)?,
        };
        if encoding.is_none() && column.is_none() {
            return Ok(Self(to_list("source", source, language)?));
        }
        let Some(path) = as_path(source)? else {
            return Err(value_error("encoding and column are only for a list that is read from a file"));
        };
        let mut reader = Reader::new().language(language);
        if let Some(name) = encoding {
            reader = reader.encoding(parse_encoding(name)?);
        }
        if let Some(column) = column {
            reader = reader.column(parse_column(column)?);
        }
        Ok(Self(read_file(source.py(), &path, reader)?))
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

    fn __repr__(&self) -> String {
        format!("<WordList of size {}, with lengths {}>", self.0.len(), self.0.lengths_on_offer())
    }
}

pub fn parse_language(tag: Option<&str>) -> PyResult<Language> {
    tag.map_or(Ok(Language::default()), str::parse).map_err(value_error)
}

fn parse_encoding(name: &str) -> PyResult<Encoding> {
    name.parse().map_err(|error| value_error(format!("encoding {name:?}: {error}")))
}

fn parse_column(column: &Object<'_>) -> PyResult<Column> {
    let text = match column.extract::<i64>() {
        // A negative number becomes 0, whose error explains the numbering. "-1" would be read as a heading.
        Ok(number) => number.max(0).to_string(),
        Err(_) => column.extract().map_err(|_| type_error("column", "a str or an int", column))?,
    };
    text.parse().map_err(|error| value_error(format!("column {column}: {error}")))
}

/// The list that the argument `name` stands for, in `language`.
pub fn to_list(name: &str, source: &Object<'_>, language: Language) -> PyResult<WordList> {
    if let Ok(prepared) = source.cast::<PyWordList>() {
        let list = prepared.get().0.clone();
        return Ok(if list.language() == language { list } else { list.in_language(language) });
    }
    match as_path(source)? {
        Some(path) => read_file(source.py(), &path, Reader::new().language(language)),
        None => collect(name, source, language),
    }
}

/// `None` unless Python's `open` would take `source` for a path.
pub fn as_path(source: &Object<'_>) -> PyResult<Option<PathBuf>> {
    let is_text = source.is_instance_of::<PyString>() || source.is_instance_of::<PyBytes>();
    if !is_text && !source.hasattr("__fspath__")? {
        return Ok(None);
    }
    source.py().import("os")?.call_method1("fsdecode", (source,))?.extract().map(Some)
}

fn read_file(py: Python<'_>, path: &Path, reader: Reader) -> PyResult<WordList> {
    let owned_path = path.to_owned();
    let (list, remarks) = interruptible(py, move |_| reader.open(owned_path))?
        .map_err(|error| os_error(py, path).unwrap_or_else(|| value_error(error)))?;
    warn_of_remarks(py, path, &remarks)?;
    suggest_language(py, &path.display().to_string(), &list)?;
    Ok(list)
}

/// Python's own exception, such as `FileNotFoundError`, if `path` cannot even be opened.
pub fn os_error(py: Python<'_>, path: &Path) -> Option<PyErr> {
    // Opening a named pipe again would block, so there the first error stands.
    if path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return None;
    }
    let open_and_close = || py.import("io")?.call_method1("open", (path.as_os_str(), "rb"))?.call_method0("close");
    open_and_close().err()
}

pub fn warn_of_remarks(py: Python<'_>, path: &Path, remarks: &[Remark]) -> PyResult<()> {
    for remark in remarks {
        let remedy = match remark {
            Remark::AssumedWindows1252 => " (WordList's encoding names another)",
            Remark::GuessedLayout(_) => " (WordList's column chooses a heading, a number or \"all\")",
            _ => "",
        };
        warn_of_list(py, format_args!("{}: {remark}{remedy}", path.display()))?;
    }
    Ok(())
}

fn suggest_language(py: Python<'_>, name: &str, list: &WordList) -> PyResult<()> {
    let Some(tag) = list.suggested_language() else { return Ok(()) };
    warn_of_list(py, format_args!("{name}: language=\"{tag}\" would treat its letters as that language's games do"))
}

/// Each item is one word, so unlike a file it has no layout to guess.
fn collect(name: &str, source: &Object<'_>, language: Language) -> PyResult<WordList> {
    let weights = source.cast::<PyMapping>().ok();
    let mut entries = Vec::new();
    let mut skipped = Vec::new();
    for item in items(name, "a path, a collection of words or a WordList", source)? {
        let text = string_item(name, &item)?;
        let weight = weights.map(|weights| parse_weight(&text, &weights.get_item(&item)?)).transpose()?;
        if is_word(&language.fold(&text)) {
            entries.push((text, weight));
        } else if !text.trim().is_empty() {
            skipped.push(text);
        }
    }

    let remark = skipped.first().map(|example| {
        format!("skipped what is not a word of letters only ({} in all), such as {example:?}", skipped.len())
    });
    match (remark, entries.is_empty()) {
        (None, true) => return Err(value_error(format!("{name}: the word list is empty"))),
        (Some(remark), true) => return Err(value_error(format!("{name}: the list has no usable words: {remark}"))),
        (Some(remark), false) => warn_of_list(source.py(), format_args!("{name}: {remark}"))?,
        (None, false) => {}
    }
    let list = WordList::from_entries(entries, language);
    suggest_language(source.py(), name, &list)?;
    Ok(list)
}

fn parse_weight(word: &str, value: &Object<'_>) -> PyResult<f64> {
    let name = || format!("the weight of {word:?}");
    let weight: f64 = value.extract().map_err(|_| type_error(&name(), "a number", value))?;
    if !weight.is_finite() || weight < 0.0 {
        return Err(value_error(format!("{} must be finite and not negative, but is {weight}", name())));
    }
    Ok(weight)
}
