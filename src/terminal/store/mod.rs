//! Saved data: finished games, games in progress, and the menu's settings. `docs/saved-data.md` gives the format.

mod journal;
mod ordinary_file;
mod records;
pub mod replacement;
mod settings_file;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use etcetera::BaseStrategy;
pub use journal::SkippedRecords;
use records::GameLine;
pub use records::{Record, SavedGame, SavedLists};
pub use settings_file::{Object, SETTINGS_FORMAT, VERSION_KEY};

use crate::words::printable;

const GAMES_FILE: &str = "games.jsonl";
const SETTINGS_FILE: &str = "settings.json";
const WAITING_FOLDER: &str = "waiting";
const LOCK_FILE: &str = "lock";

/// Where a game in progress is kept. Each has a file of its own, so that starting one never reads the history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Slot {
    /// A daily game, by its day and kind. It stays when the game is over.
    Daily(String),
    /// Any other game of the app, by a random number. It goes when the game is over.
    Waiting(u64),
}

impl Slot {
    fn file(&self) -> String {
        match self {
            Self::Daily(name) => format!("daily/{name}.jsonl"),
            Self::Waiting(number) => format!("{WAITING_FOLDER}/{number}.jsonl"),
        }
    }
}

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
        let outcome = self.with_file(GAMES_FILE, |path| journal::append(path, record.format, record)?.sync_data());
        self.remember_failure(&outcome);
        outcome.is_ok()
    }

    /// Returns whether it was saved. This is not synced to disk, which would delay every reply. It survives a kill, but
    /// perhaps not a power cut.
    pub fn save_game(&self, slot: &Slot, game: &SavedGame) -> bool {
        let outcome = self.with_file(&slot.file(), |path| journal::append(path, SavedGame::FORMAT, game));
        self.remember_failure(&outcome);
        outcome.is_ok()
    }

    /// Removes a game that is over, or that the player has dropped. It may never have been saved.
    pub fn discard(&self, slot: &Slot) {
        _ = self.with_file(&slot.file(), |path| fs::remove_file(path));
    }

    /// Keeps other programs from changing a game or the settings, until the result is dropped.
    pub fn lock(&self) -> Option<File> {
        let outcome = self.locked_file();
        self.remember_failure(&outcome);
        outcome.ok()
    }

    fn locked_file(&self) -> io::Result<File> {
        self.with_file(LOCK_FILE, |path| {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            let file = File::options().read(true).append(true).create(true).open(path)?;
            journal::lock(|| file.try_lock()).map(|_| file)
        })
    }

    /// Calls `found` with every finished game, oldest first.
    pub fn games(&self, found: impl FnMut(Record)) -> io::Result<SkippedRecords> {
        self.with_file(GAMES_FILE, |path| journal::read(path, found))
    }

    /// The game in `slot` so far: the first line that was counted, or else the last of those that got furthest.
    pub fn saved_game(&self, slot: &Slot) -> Option<SavedGame> {
        let mut furthest: Option<SavedGame> = None;
        let keep_furthest = |line: GameLine| {
            let later = SavedGame::from(line);
            let supersedes =
                |earlier: &SavedGame| !earlier.counted && (later.counted || later.moves() >= earlier.moves());
            if furthest.as_ref().is_none_or(supersedes) {
                furthest = Some(later);
            }
        };
        let outcome = self.with_file(&slot.file(), |path| journal::read(path, keep_furthest));
        self.remember_failure(&outcome);
        furthest
    }

    /// The waiting game that was played last, other than the one in `open_slot`, with its number.
    pub fn waiting_game(&self, open_slot: Option<&Slot>) -> Option<(u64, SavedGame)> {
        let time_and_number = |file: fs::DirEntry| {
            let number: u64 = file.file_name().to_str()?.strip_suffix(".jsonl")?.parse().ok()?;
            Some((file.metadata().ok()?.modified().ok()?, number))
        };
        let files = self.with_file(WAITING_FOLDER, |folder| fs::read_dir(folder)).ok()?;
        let mut games: Vec<_> = files.flatten().filter_map(time_and_number).collect();
        games.sort_unstable();
        let mut others = games
            .into_iter()
            .rev()
            .map(|(_, number)| number)
            .filter(|&number| Some(&Slot::Waiting(number)) != open_slot);
        others.find_map(|number| Some((number, self.saved_game(&Slot::Waiting(number))?)))
    }

    pub fn settings(&self) -> io::Result<Object> {
        self.with_file(SETTINGS_FILE, settings_file::read)
    }

    /// Makes a `change` to the saved settings. It never writes over a later release's format.
    pub fn update_settings(&self, change: impl FnOnce(&mut Object)) -> io::Result<()> {
        let _lock = self.locked_file()?;
        self.with_file(SETTINGS_FILE, |path| settings_file::update(path, change))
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
