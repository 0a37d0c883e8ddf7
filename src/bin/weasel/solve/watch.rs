//! Running a search under a progress bar, with Ctrl-C to cut it short.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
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
                let template = "{prefix} [{wide_bar}] {percent}% {elapsed}{msg} (Ctrl-C stops)";
                let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
                let bar = ProgressBar::new(STEPS).with_style(style.progress_chars("=> "));
                while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    if self.was_interrupted() {
                        monitor.stop();
                    }
                    draw(&bar, label, &monitor);
                }
                bar.finish_and_clear();
            });
            let _running = running;
            search(&effort)
        })
    }
}

fn draw(bar: &ProgressBar, label: &str, monitor: &Monitor) {
    let done = (monitor.progress() * STEPS as f32) as u64;
    bar.update(|state| state.set_pos(done));
    let left = (done > 0).then(|| format!(", about {:#} left", HumanDuration(bar.eta())));
    bar.set_message(left.unwrap_or_default());
    let leader = monitor.leader().map(|(guess, expected)| format!("Best so far: {guess} {expected:.3}"));
    bar.set_prefix(leader.unwrap_or_else(|| label.to_owned()));
}
