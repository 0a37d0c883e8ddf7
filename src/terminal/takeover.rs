//! Changing the terminal's state, and putting it back however the program ends.
//!
//! The full screen and the hidden secret both change the terminal, through a [`Takeover`].

use std::io;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type TerminalAction = Box<dyn Fn() -> io::Result<()> + Send>;

/// How to make one change to the terminal, and how to take it back.
struct Change {
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix can suspend and resume"))]
    apply: TerminalAction,
    undo: TerminalAction,
}

/// The change that is in force. It is global because the signal thread and the panic hook must reach it.
static ACTIVE_CHANGE: Mutex<Option<Change>> = Mutex::new(None);

fn lock_active_change() -> MutexGuard<'static, Option<Change>> {
    // The terminal must be restored even after a panic has poisoned the lock.
    ACTIVE_CHANGE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A guard for a change to the terminal. The change is undone when the guard is dropped, on a panic, on a fatal
/// signal, and for as long as the program is suspended. There is one at a time.
pub struct Takeover(());

impl Takeover {
    /// Runs `apply` as soon as the program is in the foreground, and again whenever it resumes from a Ctrl-Z.
    pub fn begin(
        apply: impl Fn() -> io::Result<()> + Send + 'static,
        undo: impl Fn() -> io::Result<()> + Send + 'static,
    ) -> io::Result<Self> {
        #[cfg(unix)]
        {
            // The order matters. Until signals are watched, `kill` can end a job that is waiting in the background.
            wait_for_the_foreground();
            signals::start_watching()?;
        }
        install_panic_hook();

        // The guard comes first, so that a change which fails halfway is undone too.
        let takeover = Self(());
        let mut active = lock_active_change();
        let outcome = apply();
        *active = Some(Change { apply: Box::new(apply), undo: Box::new(undo) });
        drop(active);
        outcome?;
        Ok(takeover)
    }

    /// Runs `write` unless the change has been undone. A signal cannot undo the change while `write` runs.
    pub fn while_active(&self, write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let active = lock_active_change();
        if active.is_some() { write() } else { Ok(()) }
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        undo_for_good(&mut lock_active_change());
    }
}

fn undo_for_good(active: &mut Option<Change>) {
    if let Some(change) = active.take() {
        // This fails after a hang-up, when there is no terminal left to restore.
        let _ = (change.undo)();
    }
}

/// Makes a panic undo the change before its message is printed. Unwinding would undo it too, but only after the
/// message had gone to a screen that is then wiped.
fn install_panic_hook() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let print_message = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Waiting for the lock could deadlock, since the thread that panicked may be the one that holds it.
            if let Ok(mut active) = ACTIVE_CHANGE.try_lock() {
                undo_for_good(&mut active);
            }
            print_message(panic);
        }));
    });
}

/// Suspends the program as Ctrl-Z usually does. A terminal in raw mode sends Ctrl-Z as a key, and no signal.
pub fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    Ok(())
}

/// Stops a program that is in the background, after `&` or `bg`, until `fg`. Meanwhile the terminal's modes are those
/// of the shell's line editor, and must not be taken for the ones to restore.
#[cfg(unix)]
pub fn wait_for_the_foreground() {
    use rustix::process::getpgrp;
    use rustix::termios::{tcdrain, tcgetpgrp};

    let is_in_the_background = tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp());
    if is_in_the_background {
        // This call changes nothing, but the system stops a background job that makes it.
        let _ = tcdrain(io::stdin());
    }
}

#[cfg(unix)]
pub use signals::is_ignored;

/// A thread that restores the terminal before a signal ends or suspends the program.
#[cfg(unix)]
mod signals {
    use std::io;
    use std::sync::atomic::{AtomicBool, Ordering};

    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::{lock_active_change, undo_for_good, wait_for_the_foreground};

    /// A signal, and what is to happen when it comes.
    struct Disposition {
        signal: i32,
        action: libc::sigaction,
    }

    /// Starts the thread, unless it is running already.
    pub fn start_watching() -> io::Result<()> {
        static IS_WATCHING: AtomicBool = AtomicBool::new(false);
        if IS_WATCHING.swap(true, Ordering::Relaxed) {
            return Ok(());
        }

        let mut defaults = Vec::new();
        for signal in [SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP] {
            if !is_ignored(signal) {
                defaults.push(Disposition { signal, action: swap_action(signal, None) });
            }
        }

        let mut watched = Signals::new(defaults.iter().map(|default| default.signal).chain([SIGCONT]))?;
        std::thread::Builder::new().spawn(move || {
            for signal in watched.forever() {
                match signal {
                    SIGTSTP => suspend_until_resumed(&defaults),
                    SIGCONT => take_the_terminal_back(),
                    _ => die_of(signal),
                }
            }
        })?;
        Ok(())
    }

    /// Whoever started the program may have asked for some signals to be ignored, as `nohup` does.
    pub fn is_ignored(signal: i32) -> bool {
        swap_action(signal, None).sa_sigaction == libc::SIG_IGN
    }

    fn die_of(signal: i32) {
        let mut active = lock_active_change();
        undo_for_good(&mut active);
        let _ = emulate_default_handler(signal);
    }

    /// SIGSTOP cannot be caught, so the program learns of it only when it goes on. By then the shell has reset the terminal.
    fn take_the_terminal_back() {
        use rustix::termios::{LocalModes, tcgetattr};

        let active = lock_active_change();
        let Some(change) = &*active else { return };
        wait_for_the_foreground();
        // Every change turns the echo off. If it is still off, nothing was reset, or Ctrl-Z's own handling has mended it.
        if tcgetattr(io::stdin()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ECHO)) {
            let _ = (change.undo)();
            let _ = (change.apply)();
        }
    }

    /// Gives the terminal back for the length of a Ctrl-Z. Errors are dropped, since there is nobody to report them to.
    fn suspend_until_resumed(defaults: &[Disposition]) {
        // The lock is held throughout, so that nothing is drawn on the shell's screen.
        let active = lock_active_change();
        // A handler would never run in a job that keeps being stopped, so `kill` must work without one.
        let handlers = swap_dispositions(defaults);
        if let Some(change) = &*active {
            let _ = (change.undo)();
        }

        // The system discards a real SIGTSTP where no shell could continue the program. signal-hook's emulation
        // raises SIGSTOP instead, which would freeze it there for good.
        let _ = raise(SIGTSTP);
        wait_for_the_foreground();

        swap_dispositions(&handlers);
        if let Some(change) = &*active {
            let _ = (change.apply)();
        }
    }

    /// Installs the dispositions, and returns those that they replace.
    fn swap_dispositions(dispositions: &[Disposition]) -> Vec<Disposition> {
        let mut replaced = Vec::new();
        for new in dispositions {
            replaced.push(Disposition { signal: new.signal, action: swap_action(new.signal, Some(&new.action)) });
        }
        replaced
    }

    /// Returns the action that `signal` has, and replaces it with `new` if that is given. `new` must be an action that
    /// this function returned.
    #[expect(unsafe_code, reason = "no safe call reads a signal's action or puts it back")]
    fn swap_action(signal: i32, new: Option<&libc::sigaction>) -> libc::sigaction {
        // SAFETY: zeros are a valid `sigaction`, both pointers outlive the call, and `new` was installed before.
        unsafe {
            let mut old = std::mem::zeroed();
            libc::sigaction(signal, new.map_or(std::ptr::null(), std::ptr::from_ref), &raw mut old);
            old
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_panic_on_any_thread_undoes_the_change_once_and_stops_further_writes() {
        let (sender, undone) = mpsc::channel();
        let takeover = Takeover::begin(|| Ok(()), move || sender.send(()).map_err(io::Error::other)).unwrap();
        assert!(std::thread::spawn(|| panic!("on purpose")).join().is_err());
        assert_eq!(undone.try_iter().count(), 1);
        assert!(takeover.while_active(|| Err(io::Error::other("written"))).is_ok());
        drop(takeover);
        assert_eq!(undone.try_iter().count(), 0);
    }
}
