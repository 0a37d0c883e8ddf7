//! Watching and stopping a search from another thread.

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

/// Watches a search from another thread, and can stop it. Clones watch the same search.
#[derive(Debug, Clone, Default)]
pub struct Monitor(Arc<SharedStatus>);

#[derive(Debug, Default)]
struct SharedStatus {
    stopped: AtomicBool,
    /// The bits of an `f32`, since there is no atomic float.
    progress_bits: AtomicU32,
    /// Zero until a proof reports it.
    guesses_left: AtomicUsize,
    leader: Mutex<Option<Leader>>,
}

/// The best Wordle guess that a running search has found so far.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Leader {
    /// The word.
    pub guess: String,
    /// The guesses that it takes on average.
    pub expected: f64,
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

    /// How many first guesses a Wordle proof has yet to start on. `None` unless it is comparing them.
    pub fn guesses_left(&self) -> Option<usize> {
        Some(self.0.guesses_left.load(Relaxed)).filter(|&guesses| guesses > 0)
    }

    /// The best Wordle guess found so far.
    pub fn best_so_far(&self) -> Option<Leader> {
        self.0.leader.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn report_leader(&self, guess: &str, expected: f64) {
        let leader = Leader { guess: guess.to_owned(), expected };
        *self.0.leader.lock().unwrap_or_else(PoisonError::into_inner) = Some(leader);
    }

    pub(crate) fn report_guesses_left(&self, guesses: usize) {
        self.0.guesses_left.store(guesses, Relaxed);
    }

    pub(crate) fn report(&self, progress: f32) {
        self.0.progress_bits.store(progress.clamp(0.0, 1.0).to_bits(), Relaxed);
    }
}
