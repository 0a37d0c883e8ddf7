//! How the program ends: its exit codes, and its lines on standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use weasel_words::words::printable;

/// Flags that cannot be obeyed. Any other error is about a file or the input.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadFlags(pub String);

/// Prints one line on standard error. With that closed there is nobody left to tell.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "weasel: {}", printable(&message.to_string()));
}

pub fn report(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    let mut io_causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if io_causes.any(|cause| cause.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("{error:#}"));
    ExitCode::from(if error.is::<BadFlags>() { 2 } else { 1 })
}

/// Prints help or a flag error. An error quotes what was typed, so it is made printable first.
pub fn report_flags(error: clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return report(error.print().map_err(Into::into));
    }
    for line in error.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
    ExitCode::from(2)
}
