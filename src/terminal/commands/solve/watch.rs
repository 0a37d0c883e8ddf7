//! Running a search under a progress bar, with Ctrl-C or a signal to cut it short.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

use crate::Monitor;
use crate::words::GameLists;

const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
/// The length of the progress bar, which counts in whole steps.
const STEPS: u64 = 1000;

/// Watches searches: it shows their progress, and stops them on Ctrl-C, SIGTERM or a hang-up so that they give the best
/// answer so far. A second Ctrl-C ends the program.
pub struct Watch<'a> {
    interrupted: Arc<AtomicBool>,
    /// For the spelling of the best guess so far.
    lists: &'a GameLists,
}

impl<'a> Watch<'a> {
    pub fn new(lists: &'a GameLists) -> std::io::Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        // The handlers run in this order, so the first sees the flag set only on the second Ctrl-C.
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&interrupted))?;
        signal_hook::flag::register(SIGINT, Arc::clone(&interrupted))?;
        // These often come twice, as `timeout` signals both the program and its group. So a second one ends nothing.
        #[cfg(unix)]
        for signal in [signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP] {
            if !crate::terminal::takeover::is_ignored(signal) {
                signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
            }
        }
        Ok(Self { interrupted, lists })
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    /// Runs `search`. The bar shows only on a terminal, and only once the search has taken a moment.
    pub fn run<T>(&self, label: &str, search: impl FnOnce(&Monitor) -> T) -> T {
        self.run_with_bar(|bar, monitor| draw(bar, label, monitor, self.lists), search)
    }

    /// The same for a search that counts how many of its `openers` are `done`.
    pub fn run_counting<T>(&self, done: &AtomicUsize, openers: usize, search: impl FnOnce(&Monitor) -> T) -> T {
        let draw = |bar: &ProgressBar, _: &Monitor| {
            let done = done.load(Relaxed);
            bar.update(|state| state.set_pos(STEPS * done as u64 / openers.max(1) as u64));
            bar.set_prefix(format!(
                "Openers: {} done, {} left",
                HumanCount(done as u64),
                HumanCount((openers - done) as u64)
            ));
        };
        self.run_with_bar(draw, search)
    }

    fn run_with_bar<T>(&self, draw: impl Fn(&ProgressBar, &Monitor) + Send, search: impl FnOnce(&Monitor) -> T) -> T {
        let monitor = &Monitor::default();
        // Nothing is ever sent. Dropping the sender, even by a panic, tells the bar's thread to finish.
        let (running, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let template = "{prefix} [{wide_bar}] {percent}% {elapsed}{msg} (Ctrl-C stops)";
                let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
                let bar = ProgressBar::new(STEPS).with_style(style.progress_chars("=> "));
                while finished.recv_timeout(REDRAW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    if self.was_interrupted() {
                        monitor.stop();
                    }
                    draw(&bar, monitor);
                }
                bar.finish_and_clear();
            });
            let _running = running;
            search(monitor)
        })
    }
}

fn draw(bar: &ProgressBar, label: &str, monitor: &Monitor, lists: &GameLists) {
    let done = (monitor.progress() * STEPS as f32) as u64;
    bar.update(|state| state.set_pos(done));
    // No time left is shown: one guess can take a thousand times as long as the next, so any estimate swings wildly.
    let guesses_left = monitor.guesses_left().map(|guesses| format!(", {} to try", HumanCount(guesses as u64)));
    bar.set_message(guesses_left.unwrap_or_default());
    bar.set_prefix(match monitor.best_so_far().filter(|leader| !lists.is_offensive(&leader.guess)) {
        Some(leader) => format!("Best so far: {} {:.3}", lists.spelling(&leader.guess), leader.expected),
        None => label.to_owned(),
    });
}
