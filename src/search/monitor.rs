//! Watching and stopping a search from another thread.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

/// Watches a search from another thread, and can stop it. Clones watch the same search.
#[derive(Debug, Clone, Default)]
pub struct Monitor(Arc<State>);

#[derive(Debug, Default)]
struct State {
    stopped: AtomicBool,
    progress_bits: AtomicU32,
    leader: Mutex<Option<(String, f64)>>,
}

impl Monitor {
    /// Makes the search return soon, with the best answer so far, marked unproven.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// A rough share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.0.progress_bits.load(Relaxed))
    }

    /// The best Wordle guess found so far, with the guesses that it takes on average.
    pub fn leader(&self) -> Option<(String, f64)> {
        self.0.leader.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn report_leader(&self, guess: &str, expected: f64) {
        *self.0.leader.lock().unwrap_or_else(PoisonError::into_inner) = Some((guess.to_owned(), expected));
    }

    pub(crate) fn report(&self, progress: f32) {
        self.0.progress_bits.store(progress.clamp(0.0, 1.0).to_bits(), Relaxed);
    }
}
