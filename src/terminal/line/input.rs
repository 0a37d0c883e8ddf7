//! Reading the lines that the player types, including a secret that must not be shown.

use std::io::{self, BufRead, IsTerminal, Read, StdinLock, Write, stdin, stdout};

use crate::terminal::hidden_input::without_echo;
use crate::words::read_line;

/// Standard input, which also prints a newline after each prompt when no terminal echoes the Enter key.
/// A script can then rely on each reply starting on a line of its own.
pub struct LineInput {
    stdin: StdinLock<'static>,
    enter_is_echoed: bool,
    /// Whether the next bytes to be read begin a line, and so answer a new prompt.
    at_start_of_line: bool,
}

impl LineInput {
    pub fn new() -> Self {
        let enter_is_echoed = stdin().is_terminal() && stdout().is_terminal();
        Self { stdin: stdin().lock(), enter_is_echoed, at_start_of_line: true }
    }

    /// Whether both the input and the output are a terminal.
    pub fn is_on_a_terminal(&self) -> bool {
        self.enter_is_echoed
    }

    /// Runs `ask` with the terminal's echo turned off, if the input is a terminal.
    pub fn hidden<W: Write, T>(
        &mut self,
        out: &mut W,
        ask: impl FnOnce(&mut dyn BufRead, &mut W) -> io::Result<T>,
    ) -> io::Result<T> {
        if !self.stdin.is_terminal() {
            return ask(self, out);
        }
        without_echo(self, |input| {
            writeln!(out, "The secret is hidden as you type it.")?;
            ask(input, out)
        })
    }
}

impl BufRead for LineInput {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let bytes = self.stdin.fill_buf()?;
        let input_has_ended = bytes.is_empty();
        let terminal_ends_the_line = self.enter_is_echoed && !input_has_ended;
        if self.at_start_of_line && !terminal_ends_the_line {
            stdout().write_all(b"\n")?;
        }
        self.at_start_of_line = input_has_ended || bytes.contains(&b'\n');
        Ok(bytes)
    }

    fn consume(&mut self, amount: usize) {
        self.stdin.consume(amount);
    }
}

impl Read for LineInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stdin.read(buffer)
    }
}

/// Prints `prompt`, and returns the reply as it was typed.
pub fn ask(prompt: &str, mut input: &mut dyn BufRead, out: &mut impl Write) -> io::Result<String> {
    write!(out, "{prompt}")?;
    out.flush()?;
    read_line(&mut input)
}
