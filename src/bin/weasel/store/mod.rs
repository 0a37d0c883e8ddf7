//! Saved data: finished games, and the daily games. `docs/saved-data.md` gives the format.

mod journal;
mod records;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use etcetera::BaseStrategy;
use jiff::civil::Date;
pub use journal::Unread;
pub use records::{Progress, Record};

const GAMES: &str = "games.jsonl";

/// The data folder. A failure to save never stops a game; the first one is kept as a warning.
#[derive(Clone)]
pub struct Store(Arc<Inner>);

struct Inner {
    folder: Option<PathBuf>,
    failure: OnceLock<String>,
    warned: AtomicBool,
}

impl Store {
    /// Touches nothing on disk until there is something to save.
    pub fn open() -> Self {
        let platform = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("weasel"));
        let chosen = std::env::var_os("WEASEL_HOME").filter(|folder| !folder.is_empty());
        Self::at(chosen.map(PathBuf::from).or_else(platform))
    }

    pub fn at(folder: Option<PathBuf>) -> Self {
        Self(Arc::new(Inner { folder, failure: OnceLock::new(), warned: AtomicBool::new(false) }))
    }

    /// Returns whether the game was saved.
    pub fn add_game(&self, record: &Record) -> bool {
        self.or_warn(self.with_file(GAMES, |path| journal::append(path, record)?.sync_data())).is_some()
    }

    /// Not synced, since that would delay every reply. A kill cannot undo it; only a power cut can.
    pub fn add_progress(&self, progress: &Progress) {
        self.or_warn(self.with_file(&day_file(progress.day), |path| journal::append(path, progress)));
    }

    /// Hands over every finished game, oldest first.
    pub fn games(&self, found: impl FnMut(Record)) -> io::Result<Unread> {
        self.with_file(GAMES, |path| journal::read(path, found))
    }

    /// The day's game. If two terminals played it, the one that was counted first or got furthest.
    pub fn progress(&self, day: Date) -> Option<Progress> {
        let mut furthest: Option<Progress> = None;
        let keep_furthest = |next: Progress| {
            let is_further =
                |kept: &Progress| !kept.counted && (next.counted || next.guesses.len() >= kept.guesses.len());
            if next.day == day && furthest.as_ref().is_none_or(is_further) {
                furthest = Some(next);
            }
        };
        self.or_warn(self.with_file(&day_file(day), |path| journal::read(path, keep_furthest)));
        furthest
    }

    pub fn take_warning(&self) -> Option<String> {
        let failure = self.0.failure.get()?;
        (!self.0.warned.swap(true, Ordering::Relaxed))
            .then(|| format!("warning: this game is not being saved: {failure}"))
    }

    /// Runs `action` on a file of the folder, and names that file in any error.
    fn with_file<T>(&self, name: &str, action: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let folder =
            self.0.folder.as_ref().ok_or_else(|| io::Error::other("there is no home folder; set WEASEL_HOME"))?;
        let path = folder.join(name);
        let shown = || weasel_words::words::printable(&path.to_string_lossy());
        action(&path).map_err(|error| io::Error::other(format!("{}: {error}", shown())))
    }

    fn or_warn<T>(&self, outcome: io::Result<T>) -> Option<T> {
        outcome.inspect_err(|error| drop(self.0.failure.set(error.to_string()))).ok()
    }
}

/// A file for each day, so that starting a game never reads the history.
fn day_file(day: Date) -> String {
    format!("daily/{day}.jsonl")
}
