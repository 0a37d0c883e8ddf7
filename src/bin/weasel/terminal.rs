//! Changing the terminal's state, and putting it back however the program ends.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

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

/// A change to the terminal. It is undone on drop, on a fatal signal, and for the length of a Ctrl-Z.
pub struct Takeover(());

impl Takeover {
    pub fn begin(
        apply: impl Fn() -> io::Result<()> + Send + 'static,
        undo: impl Fn() -> io::Result<()> + Send + 'static,
    ) -> io::Result<Self> {
        #[cfg(unix)]
        signals::watch()?;
        let takeover = Self(());
        let mut active = active();
        let applied = apply();
        *active = Some(Changes { apply: Box::new(apply), undo: Box::new(undo) });
        drop(active);
        applied.map(|()| takeover)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        // After a hang-up there is no terminal left to restore.
        let _ = active().take().map(|changes| (changes.undo)());
    }
}

#[cfg(unix)]
mod signals {
    use std::io;
    use std::sync::atomic::{AtomicBool, Ordering};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    pub fn watch() -> io::Result<()> {
        static WATCHING: AtomicBool = AtomicBool::new(false);
        if WATCHING.swap(true, Ordering::Relaxed) {
            return Ok(());
        }
        let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP])?;
        std::thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                let active = super::active();
                let _ = active.as_ref().map(|changes| (changes.undo)());
                // This returns only after a stop, once the program is continued.
                let _ = emulate_default_handler(signal);
                let _ = active.as_ref().map(|changes| (changes.apply)());
            }
        })?;
        Ok(())
    }
}
