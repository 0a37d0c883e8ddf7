//! The menu's settings as they are saved: an object for each line of the menu, under its key. Every name here is on
//! users' disks, and must stay readable for good.
//!
//! To save a new setting, give [`SavedEntry`] a field for it, and a line in each of its two methods.

use std::num::NonZero;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::request::game::Mode;
use crate::request::values::ScoringName;
use crate::terminal::modes::MENU;
use crate::terminal::session::details::Details;
use crate::terminal::session::setup::Setup;
use crate::terminal::store::{Object, SETTINGS_FORMAT, VERSION_KEY};
use crate::wordle::BOARD_COUNTS;

/// The settings of one line. A key that is missing leaves the choice to the mode, and one that is unknown is ignored.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedEntry {
    /// The saved name of the level or the host.
    opponent: Option<String>,
    length: Option<usize>,
    limit: Option<NonZero<u16>>,
    /// Left out for one board.
    boards: Option<usize>,
    hard: bool,
    scoring: Option<ScoringName>,
    whole_word: bool,
    details: Details,
    pub snowman: bool,
}

impl SavedEntry {
    pub fn new(setup: &Setup) -> Self {
        let options = &setup.terms.options;
        Self {
            opponent: Some(setup.mode().saved_name(1).name),
            length: options.length,
            // Only a flag can ask for more than this holds, and flags are never saved.
            limit: options.limit.and_then(|limit| u16::try_from(limit).ok()).and_then(NonZero::new),
            boards: options.boards,
            hard: options.hard,
            scoring: options.scoring,
            whole_word: options.whole_word,
            details: setup.details,
            snowman: setup.snowman,
        }
    }

    pub fn apply_to(&self, setup: &mut Setup) {
        // An opponent that only a later release has leaves the line on its first.
        let is_chosen = |mode: &&Mode| Some(mode.saved_name(1).name) == self.opponent;
        setup.terms.mode = *setup.mode().menu_entry().modes.iter().find(is_chosen).unwrap_or(&setup.mode());
        let options = &mut setup.terms.options;
        options.length = self.length;
        options.limit = self.limit.map(|limit| limit.get().into());
        options.boards = self.boards.filter(|boards| BOARD_COUNTS.contains(boards));
        options.hard = self.hard;
        options.scoring = self.scoring;
        options.whole_word = self.whole_word;
        setup.details = self.details;
        setup.snowman = self.snowman;
    }

    /// Puts into `file` only what differs from `before`. The other keys may belong to a later release, or have been
    /// changed in another terminal, or differ from ours only because of a flag.
    pub fn write_changes(&self, before: &Self, key: &str, file: &mut Object) {
        let (Value::Object(after), before) = (json!(self), json!(before)) else { return };
        let entry = file.entry(key).or_insert_with(|| json!({}));
        for (name, value) in after.into_iter().filter(|(name, value)| before[name] != *value) {
            entry[name] = value;
        }
    }
}

/// Brings `file` to today's format, and drops each value that cannot be read. Returns the names of those.
pub fn tidy(file: &mut Object) -> Vec<String> {
    if file[VERSION_KEY] == 1 {
        upgrade_from_format_1(file);
    }
    let mut dropped = Vec::new();
    for key in MENU.iter().map(|entry| entry.key) {
        match file.get_mut(key) {
            Some(Value::Object(settings)) => settings.retain(|name, value| {
                let is_readable = SavedEntry::deserialize(json!({name: value})).is_ok();
                dropped.extend((!is_readable).then(|| format!("{key}.{name}")));
                is_readable
            }),
            Some(_) => dropped.extend(file.shift_remove(key).map(|_| key.to_owned())),
            None => {}
        }
    }
    dropped
}

/// Format 1 had one object for each game, which its modes shared. Each line gets what it used of that.
fn upgrade_from_format_1(file: &mut Object) {
    for entry in MENU.iter().filter(|entry| entry.modes != [Mode::DailyHangman]) {
        let mode = entry.modes[0];
        let Some(Value::Object(shared)) = file.get(mode.game().saved_name()) else { continue };
        let mut own = shared.clone();
        own.retain(|name, _| match name.as_str() {
            "opponent" => entry.modes.len() > 1,
            "boards" => mode.takes_boards() && !mode.is_daily(),
            "scoring" | "details" => !mode.is_daily() && !mode.is_assistant(),
            _ => true,
        });
        file.insert(entry.key.to_owned(), own.into());
    }
    file.retain(|key, _| key != "hangman" && key != "wordle");
    file[VERSION_KEY] = SETTINGS_FORMAT.into();
}
