//! Spreading work over threads.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::search::Spent;

/// More threads than this only use up memory.
const MAX_THREADS: usize = 64;

const STACK_BYTES: usize = 16 << 20;

/// The threads of one search, if it has more than the caller's own.
pub(super) struct Crew(Option<rayon::ThreadPool>);

impl Crew {
    pub fn new(threads: usize) -> Self {
        // Where threads cannot be had, the caller's own gives the same totals.
        let pool = || rayon::ThreadPoolBuilder::new().num_threads(threads.min(MAX_THREADS)).stack_size(STACK_BYTES);
        Self((threads > 1).then(|| pool().build().ok()).flatten())
    }

    pub fn size(&self) -> usize {
        self.0.as_ref().map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// What `task` gives for each index below `count`.
    pub fn map<T: Send>(&self, count: usize, task: impl Fn(usize) -> Result<T, Spent> + Sync) -> Result<Vec<T>, Spent> {
        match &self.0 {
            Some(threads) => threads.install(|| (0..count).into_par_iter().map(&task).collect()),
            None => (0..count).map(task).collect(),
        }
    }

    /// Runs `task` on each index below `count`, starting them in order, until one returns `false`.
    pub fn for_each(
        &self,
        count: usize,
        is_worth_threads: bool,
        task: impl Fn(usize) -> Result<bool, Spent> + Sync,
    ) -> Result<(), Spent> {
        let Some(threads) = self.0.as_ref().filter(|_| is_worth_threads && count > 1) else {
            for index in 0..count {
                if !task(index)? {
                    break;
                }
            }
            return Ok(());
        };
        let (next, stopped) = (AtomicUsize::new(0), AtomicBool::new(false));
        let take_turns = || {
            for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < count) {
                match task(index) {
                    Ok(true) => continue,
                    Ok(false) => {}
                    Err(Spent) => stopped.store(true, Relaxed),
                }
                next.store(count, Relaxed);
            }
        };
        threads.scope(|scope| {
            for _ in 1..threads.current_num_threads().min(count) {
                scope.spawn(|_| take_turns());
            }
            take_turns();
        });
        if stopped.into_inner() { Err(Spent) } else { Ok(()) }
    }
}
