//! Running slow work without the GIL, so that other threads go on and Ctrl-C is heard.

use std::cell::RefCell;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::PyClass;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::pyclass::boolean_struct::False;
use pyo3::types::PyDict;
use weasel_words::Monitor;
use weasel_words::request::{Notice, Notify, RequestError};
use weasel_words::words::GameLists;

use crate::outcomes::{request_error, warn};
use crate::played::Played;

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
    let outcome = match pace {
        Pace::Quick => {
            let notices = RefCell::new(Vec::new());
            let outcome = work(&|notice| notices.borrow_mut().push(notice), &Monitor::default());
            notices.take().iter().try_for_each(|notice| warn(py, notice, caller as u8))?;
            outcome
        }
        Pace::Slow => run_on_a_thread(py, caller, work)?,
    };
    outcome.map_err(|error| request_error(py, &error))
}

/// Runs `start`, which makes the round that the `keywords` ask for.
pub fn start_game<G: Send + 'static>(
    keywords: &Bound<'_, PyDict>,
    pace: Pace,
    lists_of: fn(&G) -> &GameLists,
    start: impl FnOnce(Notify) -> Result<G, RequestError> + Send + 'static,
) -> PyResult<Played<G>> {
    let round = run_request(keywords.py(), Caller::PythonWrapper, pace, |notify, _| start(notify))?;
    Played::new(round, lists_of, keywords)
}

/// Makes a `guess` in the game of a Python `object`. The inner result is the reply, or the game's refusal.
///
/// A slow one is made on a copy. So Ctrl-C leaves the game as it was, and other threads can read it meanwhile.
pub fn make_guess<C, G, T, E>(
    object: &Bound<'_, C>,
    pace: Pace,
    guess: String,
    guess_in: fn(&mut G, &str) -> Result<T, E>,
) -> PyResult<Result<T, E>>
where
    C: PyClass<Frozen = False> + AsMut<Played<G>>,
    G: Clone + Send + 'static,
    T: Send + 'static,
    E: Send + 'static,
{
    let play =
        move |game: &mut Played<G>| guess_in(&mut game.round, &guess).inspect(|_| game.moves.push(Some(guess.clone())));
    if pace == Pace::Quick {
        return Ok(play(object.try_borrow_mut()?.as_mut()));
    }
    loop {
        let mut copy = object.try_borrow_mut()?.as_mut().clone();
        let moves_before = copy.moves.len();
        let play = play.clone();
        let (outcome, after_the_guess) =
            run_on_a_thread(object.py(), Caller::User, move |_, _| (play(&mut copy), copy))?;
        // If another thread has moved meanwhile, the guess is made again after that move.
        let mut game = object.try_borrow_mut()?;
        if game.as_mut().moves.len() == moves_before {
            *game.as_mut() = after_the_guess;
            return Ok(outcome);
        }
    }
}

/// Slow `work` runs on a thread of its own, because Python handles a signal only when its main thread asks.
///
/// If a handler raises, as Ctrl-C's does, the monitor is stopped and the exception is returned at once. The thread owns
/// all that it uses, so it can be left to finish: a cheating host's search ignores the monitor, and may run for another second.
fn run_on_a_thread<T: Send + 'static>(
    py: Python<'_>,
    caller: Caller,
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
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(worker)?;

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
