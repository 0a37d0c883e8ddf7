//! Reading a secret from a terminal without showing it.

use std::io::{self, BufRead};

/// Only echo is turned off, so line editing, type-ahead and Ctrl-C still work.
#[cfg(unix)]
pub fn without_echo<T>(input: &mut dyn BufRead, ask: impl FnOnce(&mut dyn BufRead) -> io::Result<T>) -> io::Result<T> {
    use std::io::{Write, stdin};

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
pub fn without_echo<T>(_: &mut dyn BufRead, ask: impl FnOnce(&mut dyn BufRead) -> io::Result<T>) -> io::Result<T> {
    use std::io::Read;

    struct HiddenLines;

    impl Read for HiddenLines {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (rpassword::read_password()? + "\n").as_bytes().read(buffer)
        }
    }

    ask(&mut io::BufReader::new(HiddenLines))
}
