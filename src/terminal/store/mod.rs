//! Saved data: finished games, the daily games, and the menu's settings. `docs/saved-data.md` gives the format.

mod journal;
mod ordinary_file;
mod records;
mod settings_file;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use etcetera::BaseStrategy;
use jiff::civil::Date;
pub use journal::SkippedRecords;
pub use records::{DailyProgress, Record};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::words::printable;

const GAMES_FILE: &str = "games.jsonl";
const SETTINGS_FILE: &str = "settings.json";

/// The data folder. A failure to save never stops a game: the first one is kept, to be shown as a warning.
///
/// Clones share that failure, so the player is warned only once.
#[derive(Clone)]
pub struct Store(Arc<SharedStore>);

struct SharedStore {
    /// `None` if the system has no home folder.
    folder: Option<PathBuf>,
    first_failure: OnceLock<String>,
    has_warned: AtomicBool,
}

impl Store {
    /// The store in `WEASEL_HOME`, or else in the platform's data folder. Nothing is created until it is needed.
    pub fn open() -> Self {
        match std::env::var_os("WEASEL_HOME") {
            Some(folder) if !folder.is_empty() => Self::at(Some(folder.into())),
            _ => Self::at(platform_folder()),
        }
    }

    pub fn at(folder: Option<PathBuf>) -> Self {
        Self(Arc::new(SharedStore { folder, first_failure: OnceLock::new(), has_warned: AtomicBool::new(false) }))
    }

    /// Adds a finished game, and returns whether it was saved.
    pub fn add_game(&self, record: &Record) -> bool {
        let outcome = self.with_file(GAMES_FILE, |path| journal::append(path, record)?.sync_data());
        self.remember_failure(&outcome);
        outcome.is_ok()
    }

    /// This is not synced to disk, which would delay every reply. It survives a kill, but perhaps not a power cut.
    pub fn add_daily_progress(&self, progress: &DailyProgress) {
        let outcome = self.with_file(&day_file(progress.day), |path| journal::append(path, progress));
        self.remember_failure(&outcome);
    }

    /// Calls `found` with every finished game, oldest first.
    pub fn games(&self, found: impl FnMut(Record)) -> io::Result<SkippedRecords> {
        self.with_file(GAMES_FILE, |path| journal::read(path, found))
    }

    /// The game of `day` so far. If two terminals played it, this is the one that was counted first or got furthest.
    pub fn daily_progress(&self, day: Date) -> Option<DailyProgress> {
        let mut furthest: Option<DailyProgress> = None;
        let keep_furthest = |next: DailyProgress| {
            if next.day == day && furthest.as_ref().is_none_or(|earlier| supersedes(&next, earlier)) {
                furthest = Some(next);
            }
        };
        let outcome = self.with_file(&day_file(day), |path| journal::read(path, keep_furthest));
        self.remember_failure(&outcome);
        furthest
    }

    /// The saved settings, or the defaults if none have been saved.
    pub fn settings<T: DeserializeOwned + Default>(&self) -> io::Result<T> {
        self.with_file(SETTINGS_FILE, settings_file::read)
    }

    /// Saves the settings that differ between `before` and `after`. It never writes over a later release's format.
    pub fn update_settings<T: Serialize + DeserializeOwned>(&self, before: &T, after: &T) -> io::Result<()> {
        self.with_file(SETTINGS_FILE, |path| settings_file::update(path, before, after))
    }

    /// Whether any game has failed to be saved or read.
    pub fn has_failed(&self) -> bool {
        self.0.first_failure.get().is_some()
    }

    /// The warning for the first failure. It is returned only once.
    pub fn take_warning(&self) -> Option<String> {
        let failure = self.0.first_failure.get()?;
        let has_warned_before = self.0.has_warned.swap(true, Ordering::Relaxed);
        if has_warned_before { None } else { Some(format!("warning: this game is not being saved: {failure}")) }
    }

    /// Runs `action` on a file of the folder, and names that file in any error.
    fn with_file<T>(&self, name: &str, action: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let Some(folder) = &self.0.folder else {
            return Err(io::Error::other("there is no home folder; set WEASEL_HOME"));
        };
        let path = folder.join(name);
        action(&path).map_err(|error| io::Error::other(format!("{}: {error}", printable(&path.to_string_lossy()))))
    }

    fn remember_failure<T>(&self, outcome: &io::Result<T>) {
        if let Err(error) = outcome {
            self.0.first_failure.get_or_init(|| error.to_string());
        }
    }
}

fn platform_folder() -> Option<PathBuf> {
    let strategy = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(strategy.data_dir().join("weasel"))
}

/// Whether a `later` line of a day's file takes the place of an `earlier` one.
fn supersedes(later: &DailyProgress, earlier: &DailyProgress) -> bool {
    if earlier.counted {
        return false;
    }
    later.counted || later.guesses.len() >= earlier.guesses.len()
}

/// Each day has a file of its own, so that starting a game never reads the history.
fn day_file(day: Date) -> String {
    format!("daily/{day}.jsonl")
}
