//! Python's `input` and `print` as a reader and a writer, for the library's prompts.
//!
//! Going through those two, and not the process's own streams, works in notebooks and under a test's patches.
//! An exception from either travels inside the `io::Error`, and PyO3 takes it out again.

use std::cell::RefCell;
use std::io::{self, BufReader, Cursor, Read, Write};

use pyo3::prelude::*;

/// Text that has been written but has no line break yet. It becomes the prompt of the next `input`.
type OpenLine = RefCell<Vec<u8>>;

pub struct Keyboard<'a, 'py> {
    py: Python<'py>,
    open_line: &'a OpenLine,
    unread: Cursor<String>,
}

pub struct Screen<'a, 'py> {
    py: Python<'py>,
    open_line: &'a OpenLine,
}

/// Runs one of the library's dialogues.
pub fn converse<T>(
    py: Python<'_>,
    dialogue: impl FnOnce(&mut BufReader<Keyboard>, &mut Screen) -> io::Result<T>,
) -> PyResult<T> {
    let open_line = &OpenLine::default();
    let mut keyboard = BufReader::new(Keyboard { py, open_line, unread: Cursor::default() });
    Ok(dialogue(&mut keyboard, &mut Screen { py, open_line })?)
}

fn call_builtin<'py>(py: Python<'py>, name: &str, text: &[u8]) -> io::Result<Bound<'py, PyAny>> {
    // PyO3 would turn InterruptedError into ErrorKind::Interrupted, which `read_line` retries. This lets it reach the caller.
    py.import("builtins")?.call_method1(name, (String::from_utf8_lossy(text),)).map_err(io::Error::other)
}

impl Keyboard<'_, '_> {
    /// The line that was typed last.
    pub fn last_line(&self) -> &str {
        self.unread.get_ref()
    }
}

impl Read for Keyboard<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_all_read = self.unread.position() == self.unread.get_ref().len() as u64;
        if is_all_read {
            let typed: String = call_builtin(self.py, "input", &self.open_line.take())?.extract()?;
            self.unread = Cursor::new(typed + "\n");
        }
        self.unread.read(buffer)
    }
}

impl Write for Screen<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            if byte == b'\n' {
                call_builtin(self.py, "print", &self.open_line.take())?;
            } else {
                self.open_line.borrow_mut().push(byte);
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
