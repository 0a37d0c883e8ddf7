//! Standard input, as the dialogue needs it.

use std::io::{self, BufRead, Cursor, IsTerminal, Read, StdinLock, Write, stdin, stdout};

use weasel_words::words::{Language, read_line};

use crate::play::command::Command;

/// Standard input that finishes the prompt's line when no terminal echoes the Enter key.
/// Scripts can then count on each reply starting a line.
pub struct Keyboard {
    stdin: StdinLock<'static>,
    enter_is_echoed: bool,
    at_new_entry: bool,
}

impl Keyboard {
    pub fn new() -> Self {
        let enter_is_echoed = stdin().is_terminal() && stdout().is_terminal();
        Self { stdin: stdin().lock(), enter_is_echoed, at_new_entry: true }
    }

    /// Whether a person types, and reads the replies.
    pub fn is_on_a_terminal(&self) -> bool {
        self.enter_is_echoed
    }

    /// Runs `ask` on input that a terminal does not show.
    pub fn hidden<W: Write>(
        &mut self,
        out: &mut W,
        ask: impl FnOnce(&mut dyn BufRead, &mut W) -> io::Result<String>,
    ) -> io::Result<String> {
        if !self.stdin.is_terminal() {
            return ask(self, out);
        }
        without_echo(self, |input| {
            writeln!(out, "The secret is hidden as you type it.")?;
            ask(input, out)
        })
    }
}

/// Typed lines for the brief's functions, which know neither languages nor commands.
pub struct Words<'a> {
    input: &'a mut dyn BufRead,
    language: Language,
    takes_commands: bool,
    line: Cursor<String>,
    /// The command that stopped the reading with an error.
    pub command: Option<String>,
}

impl<'a> Words<'a> {
    pub fn new(input: &'a mut dyn BufRead, language: Language, takes_commands: bool) -> Self {
        Self { input, language, takes_commands, line: Cursor::default(), command: None }
    }
}

impl BufRead for Words<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.line.fill_buf()?.is_empty() {
            let typed = read_line(&mut self.input)?;
            if self.takes_commands && !matches!(Command::parse(&typed, self.language), Command::Entry(_)) {
                self.command = Some(typed);
                return Err(io::Error::other("a command was typed"));
            }
            self.line = Cursor::new(format!("{}\n", self.language.fold(&typed)));
        }
        self.line.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.line.consume(amount);
    }
}

impl Read for Words<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.line.read(buffer)
    }
}

impl BufRead for Keyboard {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let bytes = self.stdin.fill_buf()?;
        if self.at_new_entry && (!self.enter_is_echoed || bytes.is_empty()) {
            stdout().write_all(b"\n")?;
        }
        self.at_new_entry = bytes.is_empty() || bytes.contains(&b'\n');
        Ok(bytes)
    }

    fn consume(&mut self, amount: usize) {
        self.stdin.consume(amount);
    }
}

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stdin.read(buffer)
    }
}

/// Only echo is turned off, so line editing, type-ahead and Ctrl-C work as ever.
#[cfg(unix)]
fn without_echo<T>(keyboard: &mut Keyboard, ask: impl FnOnce(&mut dyn BufRead) -> io::Result<T>) -> io::Result<T> {
    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

    let shown = tcgetattr(stdin())?;
    let mut hidden = shown.clone();
    hidden.local_modes = (shown.local_modes - LocalModes::ECHO) | LocalModes::ECHONL;
    let set = |modes: Termios| move || Ok(tcsetattr(stdin(), OptionalActions::Now, &modes)?);
    let (hide, is_resuming) = (set(hidden), std::cell::Cell::new(false));
    let apply = move || {
        hide()?;
        // Ctrl-Z has discarded what was typed, and the prompt has scrolled away.
        if is_resuming.replace(true) { write!(io::stderr(), "Type the secret again: ") } else { Ok(()) }
    };
    let _echo_off = crate::terminal::Takeover::begin(apply, set(shown))?;
    ask(keyboard)
}

#[cfg(not(unix))]
fn without_echo<T>(_: &mut Keyboard, ask: impl FnOnce(&mut dyn BufRead) -> io::Result<T>) -> io::Result<T> {
    struct HiddenLines;

    impl Read for HiddenLines {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (rpassword::read_password()? + "\n").as_bytes().read(buffer)
        }
    }

    ask(&mut io::BufReader::new(HiddenLines))
}

/// Prints `question`, and returns the reply as it was typed.
pub fn ask(question: &str, mut input: &mut dyn BufRead, out: &mut impl Write) -> io::Result<String> {
    write!(out, "{question}")?;
    out.flush()?;
    read_line(&mut input)
}
