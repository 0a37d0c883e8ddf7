//! Running slow work without the GIL, so that other threads go on and Ctrl-C is heard.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use weasel_words::Monitor;
use weasel_words::request::{Notice, Notify, RequestError};

use crate::outcomes::{request_error, warn};

const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// What a main thread usually has. The searches recurse.
const STACK_BYTES: usize = 8 << 20;

/// Whether some work may take long enough to be worth a thread.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Quick,
    Slow,
}

impl Pace {
    pub fn slow_if(is_slow: bool) -> Self {
        if is_slow { Self::Slow } else { Self::Quick }
    }
}

/// Who has called the native code. Its number is the `stacklevel` at which a warning names the user's own line.
#[derive(Clone, Copy)]
pub enum Caller {
    User = 1,
    /// One of this package's Python functions, which the user called.
    PythonWrapper = 2,
}

/// What comes from the thread that does the work.
enum News<T> {
    Notice(Notice),
    Done(T),
}

/// Runs a request. Its notices become warnings, and its error an exception.
pub fn run_request<T: Send + 'static>(
    py: Python<'_>,
    caller: Caller,
    pace: Pace,
    work: impl FnOnce(Notify, &Monitor) -> Result<T, RequestError> + Send + 'static,
) -> PyResult<T> {
    run(py, caller, pace, work)?.map_err(|error| request_error(py, &error))
}

/// Makes a move in a game. A slow one is made on a copy, so that Ctrl-C leaves the game as it was.
pub fn make_move<G: Clone + Send + 'static, T: Send + 'static>(
    py: Python<'_>,
    game: &mut G,
    pace: Pace,
    play: impl FnOnce(&mut G) -> T + Send + 'static,
) -> PyResult<T> {
    if pace == Pace::Quick {
        return Ok(play(game));
    }
    let mut copy = game.clone();
    let (outcome, played) = run(py, Caller::User, pace, move |_, _| (play(&mut copy), copy))?;
    *game = played;
    Ok(outcome)
}

/// Slow `work` runs on a thread of its own, because Python handles a signal only when its main thread asks.
///
/// If a handler raises, as Ctrl-C's does, the monitor is stopped and the exception is returned at once. The thread owns
/// all that it uses, so it can be left to finish: a cheating host's search ignores the monitor, and may run for another second.
fn run<T: Send + 'static>(
    py: Python<'_>,
    caller: Caller,
    pace: Pace,
    work: impl FnOnce(Notify, &Monitor) -> T + Send + 'static,
) -> PyResult<T> {
    let monitor = Monitor::default();
    let workers_monitor = monitor.clone();
    let (sender, mut receiver) = mpsc::channel();
    let worker = move || {
        // After an interrupt, nobody is listening.
        let answer = work(&|notice| drop(sender.send(News::Notice(notice))), &workers_monitor);
        drop(sender.send(News::Done(answer)));
    };
    match pace {
        Pace::Quick => worker(),
        Pace::Slow => drop(std::thread::Builder::new().stack_size(STACK_BYTES).spawn(worker)?),
    }

    loop {
        // `detach` needs a closure that is `Send`. A shared reference to a receiver is not, but a mutable one is.
        let waiting = &mut receiver;
        let received = py.detach(move || waiting.recv_timeout(SIGNAL_CHECK_INTERVAL));
        // Signals are checked first, so that an interrupted guess leaves the game unchanged.
        py.check_signals().inspect_err(|_| monitor.stop())?;
        match received {
            Ok(News::Done(answer)) => return Ok(answer),
            Ok(News::Notice(notice)) => warn(py, &notice, caller as u8).inspect_err(|_| monitor.stop())?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the search ended without an answer; this is a bug in weasel"));
            }
        }
    }
}
