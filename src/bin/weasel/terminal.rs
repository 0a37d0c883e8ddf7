//! Changing the terminal's state, and putting it back however the program ends.

use std::io;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Change = Box<dyn Fn() -> io::Result<()> + Send>;

struct Changes {
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix can suspend and resume"))]
    apply: Change,
    undo: Change,
}

/// Global, because signals are.
static ACTIVE: Mutex<Option<Changes>> = Mutex::new(None);

fn active() -> MutexGuard<'static, Option<Changes>> {
    ACTIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A change to the terminal. It is undone on drop, on a panic or a fatal signal, and for the length of a Ctrl-Z.
pub struct Takeover(());

impl Takeover {
    pub fn begin(
        apply: impl Fn() -> io::Result<()> + Send + 'static,
        undo: impl Fn() -> io::Result<()> + Send + 'static,
    ) -> io::Result<Self> {
        #[cfg(unix)]
        signals::watch()?;
        undo_before_a_panic_is_reported();
        let takeover = Self(());
        let mut active = active();
        let applied = apply();
        *active = Some(Changes { apply: Box::new(apply), undo: Box::new(undo) });
        drop(active);
        applied.map(|()| takeover)
    }

    /// Runs `write` unless the change has been undone, and keeps a signal from undoing it halfway.
    pub fn while_active(&self, write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        active().as_ref().map_or(Ok(()), |_| write())
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        undo(active());
    }
}

fn undo(mut active: MutexGuard<Option<Changes>>) {
    // After a hang-up there is no terminal left to restore.
    let _ = active.take().map(|changes| (changes.undo)());
}

/// Unwinding would undo the change too, but only after the message had gone to a screen that is then wiped.
fn undo_before_a_panic_is_reported() {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // The lock is not waited for, since the thread that panicked may be the one holding it.
            let _ = ACTIVE.try_lock().map(undo);
            report(panic);
        }));
    });
}

/// Does what Ctrl-Z would, for a terminal in raw mode, where it is only a key.
pub fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    Ok(())
}

#[cfg(unix)]
mod signals {
    use std::io;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::time::Duration;

    use rustix::termios::{tcdrain, tcgetpgrp};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::flag::register_conditional_default;
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    const FATAL: [i32; 4] = [SIGINT, SIGQUIT, SIGTERM, SIGHUP];

    pub fn watch() -> io::Result<()> {
        static WATCHING: AtomicBool = AtomicBool::new(false);
        if WATCHING.swap(true, Ordering::Relaxed) {
            return Ok(());
        }
        // Whoever started the program may have asked for some of them to be ignored.
        let is_heeded = |&signal: &i32| exchange_action(signal, None).sa_sigaction != libc::SIG_IGN;
        let fatal: Vec<i32> = FATAL.into_iter().filter(is_heeded).collect();
        let usual_stop = exchange_action(SIGTSTP, None);
        let mut signals = Signals::new(fatal.iter().copied().chain(Some(SIGTSTP).filter(is_heeded)))?;
        // With nothing to undo, a fatal signal need not wait for the thread, which may be stopped.
        let is_undone = Arc::new(AtomicBool::new(false));
        for signal in fatal {
            register_conditional_default(signal, Arc::clone(&is_undone))?;
        }
        std::thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                let active = super::active();
                let _ = active.as_ref().map(|changes| (changes.undo)());
                is_undone.store(true, Ordering::SeqCst);
                let _ = if signal == SIGTSTP { stop(&usual_stop) } else { emulate_default_handler(signal) };
                wait_for_the_foreground();
                is_undone.store(false, Ordering::SeqCst);
                let _ = active.as_ref().map(|changes| (changes.apply)());
            }
        })?;
        Ok(())
    }

    /// Returns once the program is continued. The system discards a real SIGTSTP where no shell could
    /// continue it, whereas signal-hook's emulation raises SIGSTOP, which would freeze it for good.
    fn stop(usual: &libc::sigaction) -> io::Result<()> {
        let ours = exchange_action(SIGTSTP, Some(usual));
        let raised = raise(SIGTSTP);
        exchange_action(SIGTSTP, Some(&ours));
        raised
    }

    /// Returns what `signal` does now, and makes it do `new`, which must have come from here.
    #[expect(unsafe_code, reason = "no safe call reads a signal's action or puts it back")]
    fn exchange_action(signal: i32, new: Option<&libc::sigaction>) -> libc::sigaction {
        // SAFETY: zeros are a valid `sigaction`, both pointers outlive the call, and `new` was installed before.
        unsafe {
            let mut old = std::mem::zeroed();
            libc::sigaction(signal, new.map_or(std::ptr::null(), std::ptr::from_ref), &raw mut old);
            old
        }
    }

    /// After `bg` the terminal's modes are the shell's, and must not be taken for the ones to restore.
    fn wait_for_the_foreground() {
        if tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp()) {
            // `kill` continues a stopped job too, and its signal needs a moment to take effect.
            std::thread::sleep(Duration::from_millis(200));
            // In the background this stops the program, until `fg`.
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
