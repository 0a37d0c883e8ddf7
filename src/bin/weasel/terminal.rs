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
    /// Runs `apply` at once, and again whenever the program resumes from a Ctrl-Z.
    pub fn begin(
        apply: impl Fn() -> io::Result<()> + Send + 'static,
        undo: impl Fn() -> io::Result<()> + Send + 'static,
    ) -> io::Result<Self> {
        #[cfg(unix)]
        signals::start_watching()?;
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

/// A thread that restores the terminal before a signal ends or suspends the program.
#[cfg(unix)]
mod signals {
    use std::io;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::time::Duration;

    use rustix::process::getpgrp;
    use rustix::termios::{tcdrain, tcgetpgrp};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::flag::register_conditional_default;
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::lock_active_change;

    const FATAL_SIGNALS: [i32; 4] = [SIGINT, SIGQUIT, SIGTERM, SIGHUP];

    /// Starts the thread, unless it is running already.
    pub fn start_watching() -> io::Result<()> {
        static IS_WATCHING: AtomicBool = AtomicBool::new(false);
        if IS_WATCHING.swap(true, Ordering::Relaxed) {
            return Ok(());
        }

        // Whoever started the program may have asked for some signals to be ignored, as `nohup` does.
        let fatal_signals: Vec<i32> = FATAL_SIGNALS.into_iter().filter(|&signal| !is_ignored(signal)).collect();
        let default_stop_action = swap_action(SIGTSTP, None);
        let mut watched = Signals::new(&fatal_signals)?;
        if !is_ignored(SIGTSTP) {
            watched.add_signal(SIGTSTP)?;
        }

        // While the terminal is restored, a fatal signal ends the program without waiting for the thread, which may
        // be stopped.
        let is_restored = Arc::new(AtomicBool::new(false));
        for signal in fatal_signals {
            register_conditional_default(signal, Arc::clone(&is_restored))?;
        }

        std::thread::Builder::new().spawn(move || {
            for signal in watched.forever() {
                handle(signal, &is_restored, &default_stop_action);
            }
        })?;
        Ok(())
    }

    /// Restores the terminal, and lets `signal` take its usual course. If the program lives on, it takes the terminal
    /// over again. Errors are dropped, since this thread has nobody to report them to.
    fn handle(signal: i32, is_restored: &AtomicBool, default_stop_action: &libc::sigaction) {
        // The lock is held throughout, so that nothing is drawn on the shell's screen.
        let active = lock_active_change();
        if let Some(change) = &*active {
            let _ = (change.undo)();
        }
        is_restored.store(true, Ordering::SeqCst);

        if signal == SIGTSTP {
            let _ = stop_until_continued(default_stop_action);
        } else {
            let _ = emulate_default_handler(signal);
        }

        wait_for_the_foreground();
        is_restored.store(false, Ordering::SeqCst);
        if let Some(change) = &*active {
            let _ = (change.apply)();
        }
    }

    /// Stops the program with a real SIGTSTP, which the system discards where no shell could continue the program.
    /// signal-hook's emulation raises SIGSTOP instead, which would freeze it there for good.
    fn stop_until_continued(default_stop_action: &libc::sigaction) -> io::Result<()> {
        let our_action = swap_action(SIGTSTP, Some(default_stop_action));
        let outcome = raise(SIGTSTP);
        swap_action(SIGTSTP, Some(&our_action));
        outcome
    }

    fn is_ignored(signal: i32) -> bool {
        swap_action(signal, None).sa_sigaction == libc::SIG_IGN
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

    /// After `bg` the terminal's modes are the shell's, and must not be taken for the ones to restore.
    fn wait_for_the_foreground() {
        let is_in_the_background = tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp());
        if is_in_the_background {
            // `kill` continues a stopped job too, and its signal needs a moment to take effect.
            std::thread::sleep(Duration::from_millis(200));
            // In the background this call stops the program, until `fg`.
            let _ = tcdrain(io::stdin());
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
