//! Running slow work without the GIL, so that other threads go on and Ctrl-C is heard.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use weasel_words::Monitor;

const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// What a main thread usually has. The searches recurse.
const STACK_BYTES: usize = 8 << 20;

/// Runs `work` on a thread of its own, because Python handles a signal only when its main thread asks.
///
/// If a handler raises, as Ctrl-C's does, the monitor is stopped and the exception is returned at once. The thread owns
/// all that it uses, so it can be left to finish: a cheating host's search ignores the monitor, and may run for another second.
pub fn interruptible<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Monitor) -> T + Send + 'static,
) -> PyResult<T> {
    let monitor = Monitor::default();
    let workers_monitor = monitor.clone();
    let (sender, mut receiver) = mpsc::channel();
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        // After an interrupt, nobody is waiting for the answer.
        let _ = sender.send(work(&workers_monitor));
    })?;

    loop {
        // `detach` needs a closure that is `Send`. A shared reference to a receiver is not, but a mutable one is.
        let waiting = &mut receiver;
        let received = py.detach(move || waiting.recv_timeout(SIGNAL_CHECK_INTERVAL));
        // Signals are checked first, so that an interrupted guess leaves the game unchanged.
        py.check_signals().inspect_err(|_| monitor.stop())?;
        match received {
            Ok(answer) => return Ok(answer),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the search ended without an answer; this is a bug in weasel"));
            }
        }
    }
}
