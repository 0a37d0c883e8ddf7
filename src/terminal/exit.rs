//! How the program ends: its exit codes, and its lines on standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use crate::request::{Notice, RequestError};
use crate::words::printable;

const SUCCESS: u8 = 0;
/// The exit code for a bad file, or for input that ends too soon.
const BAD_INPUT: u8 = 1;
const BAD_FLAGS: u8 = 2;

/// Flags that are invalid or contradict each other. Any other error is taken to be about a file or the input.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadFlags(pub String);

/// Prints one line on standard error. A failure to print is ignored, since there is nowhere to report it.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "weasel: {}", printable(&message.to_string()));
}

/// Prints a request's notice on standard error.
pub fn tell(notice: Notice) {
    warn(notice);
}

/// Prints the error, if there is one, and returns the exit code. A closed output pipe is not an error.
pub fn report(outcome: anyhow::Result<()>) -> u8 {
    let Err(error) = outcome else { return SUCCESS };
    let mut io_causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if io_causes.any(|cause| cause.kind() == ErrorKind::BrokenPipe) {
        return SUCCESS;
    }
    warn(format_args!("{error:#}"));
    let is_in_the_flags = error.is::<BadFlags>() || error.downcast_ref().is_some_and(RequestError::is_in_the_options);
    if is_in_the_flags { BAD_FLAGS } else { BAD_INPUT }
}

/// Prints help or a flag error. An error quotes what was typed, so it is made printable first.
pub fn report_flags(error: clap::Error) -> u8 {
    if !error.use_stderr() {
        return report(error.print().map_err(Into::into));
    }
    for line in error.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
    BAD_FLAGS
}
