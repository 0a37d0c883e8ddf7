//! A search on a thread of its own, so that the screen never freezes.

use std::thread::{self, JoinHandle};

use weasel_words::Monitor;

/// Work in progress, or none. Dropping it stops the search.
pub struct Task<T> {
    state: State<T>,
    monitor: Monitor,
}

enum State<T> {
    Idle,
    Running(JoinHandle<T>),
    Done(T),
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { state: State::Idle, monitor: Monitor::default() }
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce(&Monitor) -> T + Clone + Send + 'static) -> Self {
        let monitor = Monitor::default();
        let (background, watched) = (work.clone(), monitor.clone());
        let state = match thread::Builder::new().spawn(move || background(&watched)) {
            Ok(thread) => State::Running(thread),
            // With no thread to be had, a pause is better than no answer.
            Err(_) => State::Done(work(&monitor)),
        };
        Self { state, monitor }
    }

    pub fn is_pending(&self) -> bool {
        !matches!(self.state, State::Idle)
    }

    /// The result, once, when it is ready.
    pub fn take(&mut self) -> Option<T> {
        if matches!(&self.state, State::Running(thread) if !thread.is_finished()) {
            return None;
        }
        match std::mem::replace(&mut self.state, State::Idle) {
            State::Idle => None,
            State::Running(thread) => Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
            State::Done(result) => Some(result),
        }
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.monitor.stop();
    }
}
