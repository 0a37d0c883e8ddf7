//! Running a search under a progress bar, with Ctrl-C to cut it short.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;
use weasel_words::{Effort, Monitor};

const TICK: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;

/// Turns the first Ctrl-C into "give the best answer so far". A second one ends the program.
pub struct Watch {
    interrupted: Arc<AtomicBool>,
}

impl Watch {
    pub fn new() -> std::io::Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&interrupted))?;
        signal_hook::flag::register(SIGINT, Arc::clone(&interrupted))?;
        Ok(Self { interrupted })
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    /// Runs `search`. The bar shows only on a terminal, and only once the search has taken a moment.
    pub fn run<T>(&self, label: &str, effort: Effort, search: impl FnOnce(&Effort) -> T) -> T {
        let monitor = Monitor::default();
        let effort = effort.monitor(&monitor);
        let (running, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent}% {elapsed} (Ctrl-C stops)");
                let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
                let bar = ProgressBar::new(STEPS).with_style(style).with_message(label.to_owned());
                while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    if self.was_interrupted() {
                        monitor.stop();
                    }
                    bar.set_position((monitor.progress() * STEPS as f32) as u64);
                }
                bar.finish_and_clear();
            });
            let _running = running;
            search(&effort)
        })
    }
}
