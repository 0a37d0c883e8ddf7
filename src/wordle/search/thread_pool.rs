//! Spreading work over threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::search::OutOfBudget;

/// More threads than this only use up memory.
const MAX_THREADS: usize = 64;

const STACK_BYTES: usize = 16 << 20;

/// The threads of one search. With one thread, all the work is done on the caller's own.
pub struct ThreadPool(Option<rayon::ThreadPool>);

impl ThreadPool {
    pub fn new(threads: usize) -> Self {
        if threads <= 1 {
            return Self(None);
        }
        // If the system refuses the threads, the caller's own gives the same totals.
        Self(rayon::ThreadPoolBuilder::new().num_threads(threads.min(MAX_THREADS)).stack_size(STACK_BYTES).build().ok())
    }

    pub fn size(&self) -> usize {
        self.0.as_ref().map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// What `task` gives for each index below `count`.
    pub fn map<T: Send>(
        &self,
        count: usize,
        task: impl Fn(usize) -> Result<T, OutOfBudget> + Sync,
    ) -> Result<Vec<T>, OutOfBudget> {
        match &self.0 {
            Some(pool) => pool.install(|| (0..count).into_par_iter().map(&task).collect()),
            None => (0..count).map(task).collect(),
        }
    }

    /// Runs `task` on each index below `count`, until one breaks or fails. Tasks start in order, since the earlier ones
    /// often make the later ones needless.
    pub fn for_each(
        &self,
        count: usize,
        is_worth_threads: bool,
        task: impl Fn(usize) -> Result<ControlFlow<()>, OutOfBudget> + Sync,
    ) -> Result<(), OutOfBudget> {
        match &self.0 {
            Some(pool) if is_worth_threads && count > 1 => for_each_in_parallel(pool, count, &task),
            _ => {
                for index in 0..count {
                    if task(index)?.is_break() {
                        break;
                    }
                }
                Ok(())
            }
        }
    }
}

fn for_each_in_parallel(
    pool: &rayon::ThreadPool,
    count: usize,
    task: &(dyn Fn(usize) -> Result<ControlFlow<()>, OutOfBudget> + Sync),
) -> Result<(), OutOfBudget> {
    let next_index = AtomicUsize::new(0);
    let has_failed = AtomicBool::new(false);
    let work = || {
        loop {
            let index = next_index.fetch_add(1, Relaxed);
            if index >= count {
                return;
            }
            let outcome = task(index);
            if outcome.is_err() {
                has_failed.store(true, Relaxed);
            }
            if outcome != Ok(ControlFlow::Continue(())) {
                // Skipping to the end keeps every thread from starting another task.
                next_index.store(count, Relaxed);
            }
        }
    };
    pool.scope(|scope| {
        for _ in 1..pool.current_num_threads().min(count) {
            scope.spawn(|_| work());
        }
        work();
    });
    if has_failed.into_inner() { Err(OutOfBudget) } else { Ok(()) }
}
