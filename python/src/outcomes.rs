//! The exceptions and warnings that go back to Python. Their own classes are written in Python.

use std::fmt::Display;
use std::path::Path;

use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;
use weasel_words::RefusalCode;
use weasel_words::request::{Notice, NoticeKind, RequestError};

pyo3::import_exception!(weasel_words._errors, Refused);
pyo3::import_exception!(weasel_words._errors, ListWarning);

/// Any Python object.
pub type Object<'py> = Bound<'py, PyAny>;

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn refused(reason: impl Display, code: RefusalCode) -> PyErr {
    Refused::new_err((reason.to_string(), code.as_str()))
}

pub fn request_error(py: Python<'_>, error: &RequestError) -> PyErr {
    error.file().and_then(|path| os_error(py, path)).unwrap_or_else(|| value_error(error.with_keywords()))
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

/// Fails only if the user has turned warnings into errors. `stack_level` is as for `warnings.warn`.
pub fn warn(py: Python<'_>, notice: &Notice, stack_level: u8) -> PyResult<()> {
    let category = match notice.kind() {
        NoticeKind::Confirmation => return Ok(()),
        NoticeKind::List => py.get_type::<ListWarning>(),
        _ => py.get_type::<PyUserWarning>(),
    };
    py.import("warnings")?.call_method1("warn", (notice.with_keywords(), category, stack_level))?;
    Ok(())
}
