//! Reading the lines that the player types, including a secret that must not be shown.

use std::io::{self, BufRead, IsTerminal, Read, StdinLock, Write, stdin, stdout};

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

/// Only echo is turned off, so line editing, type-ahead and Ctrl-C still work.
#[cfg(unix)]
fn without_echo<T>(input: &mut LineInput, ask: impl FnOnce(&mut dyn BufRead) -> io::Result<T>) -> io::Result<T> {
    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

    fn set_modes(modes: &Termios) -> io::Result<()> {
        Ok(tcsetattr(stdin(), OptionalActions::Now, modes)?)
    }

    // In the background, the modes would be those of the shell's line editor.
    crate::terminal::takeover::wait_for_the_foreground();
    let original = tcgetattr(stdin())?;
    let mut hidden = original.clone();
    hidden.local_modes = (original.local_modes - LocalModes::ECHO) | LocalModes::ECHONL;
    let has_run_before = std::cell::Cell::new(false);
    let hide = move || {
        set_modes(&hidden)?;
        // This runs again after Ctrl-Z, which has discarded what was typed and scrolled the prompt away.
        if has_run_before.get() {
            write!(io::stderr(), "Type the secret again: ")?;
        }
        has_run_before.set(true);
        Ok(())
    };
    let restore = move || set_modes(&original);
    let _echo_off = crate::terminal::takeover::Takeover::begin(hide, restore)?;
    ask(input)
}

#[cfg(not(unix))]
fn without_echo<T>(_: &mut LineInput, ask: impl FnOnce(&mut dyn BufRead) -> io::Result<T>) -> io::Result<T> {
    struct HiddenLines;

    impl Read for HiddenLines {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (rpassword::read_password()? + "\n").as_bytes().read(buffer)
        }
    }

    ask(&mut io::BufReader::new(HiddenLines))
}

/// Prints `prompt`, and returns the reply as it was typed.
pub fn ask(prompt: &str, mut input: &mut dyn BufRead, out: &mut impl Write) -> io::Result<String> {
    write!(out, "{prompt}")?;
    out.flush()?;
    read_line(&mut input)
}
