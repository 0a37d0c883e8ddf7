//! Running a search on a thread of its own, so that the screen never freezes.

use std::thread::{self, JoinHandle};

use crate::Monitor;

/// A search whose result is collected later. The default is idle, with no search. Dropping it stops the search.
pub struct BackgroundTask<T> {
    state: TaskState<T>,
    monitor: Monitor,
}

enum TaskState<T> {
    Idle,
    Running(JoinHandle<T>),
    /// No thread could be started, so the work was done at once.
    Done(T),
}

impl<T> Default for BackgroundTask<T> {
    fn default() -> Self {
        Self { state: TaskState::Idle, monitor: Monitor::default() }
    }
}

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn start(work: impl FnOnce(&Monitor) -> T + Clone + Send + 'static) -> Self {
        let monitor = Monitor::default();
        // A failed spawn does not give its closure back, so the thread gets a copy of the work.
        let thread_work = work.clone();
        let thread_monitor = monitor.clone();
        let state = match thread::Builder::new().spawn(move || thread_work(&thread_monitor)) {
            Ok(thread) => TaskState::Running(thread),
            // A frozen screen for a moment is better than no answer.
            Err(_) => TaskState::Done(work(&monitor)),
        };
        Self { state, monitor }
    }

    /// Whether a search has been started, and its result not yet taken.
    pub fn is_pending(&self) -> bool {
        !matches!(self.state, TaskState::Idle)
    }

    /// The result, if it is ready. The task is idle afterwards.
    pub fn take_result(&mut self) -> Option<T> {
        if matches!(&self.state, TaskState::Running(thread) if !thread.is_finished()) {
            return None;
        }
        match std::mem::replace(&mut self.state, TaskState::Idle) {
            TaskState::Idle => None,
            TaskState::Running(thread) => Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
            TaskState::Done(result) => Some(result),
        }
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.monitor.stop();
    }
}
