//! The options that the menu edits. Each game has one set, which all of its modes and its assistant share.
//!
//! What the player changes in the menu is saved for the next run. Flags are never saved, and a game that the command
//! line asks for never takes a saved setting.

mod saved;

use anyhow::Result;

use super::scene::GameChoice;
use crate::terminal::flags::lists::Lists;
use crate::terminal::past::PastFile;
use crate::terminal::session::mode::{GameKind, Mode};
use crate::terminal::session::modes;
use crate::terminal::session::options::{Details, Options};
use crate::terminal::session::setup::Setup;
use crate::terminal::store::Store;
use crate::words::Language;
use saved::{SavedGameSettings, SavedSettings};

pub struct Settings {
    hangman: GameSettings,
    wordle: GameSettings,
    /// Whether the next game to start is the one that the command line asked for.
    next_game_is_from_flags: bool,
    /// Why the settings could not be read or saved, until the menu takes it.
    warning: Option<String>,
}

#[derive(Clone)]
struct GameSettings {
    options: Options,
    /// The level or host that is chosen on the game's shared line of the menu. With `None`, it is the line's first.
    opponent: Option<&'static Mode>,
}

impl Settings {
    /// For an app that opens on the menu: the settings that were saved in `store`.
    pub fn saved_in(store: Store) -> Self {
        let mut settings = Self::defaults(Some(store));
        settings.restore(&[GameKind::Hangman, GameKind::Wordle]);
        settings
    }

    /// For an app that starts in a game: the flags of that `first` game, and the saved settings of the other game.
    pub fn from_flags(first: &Setup) -> Self {
        // An assistant has no store, but the games that follow it are saved.
        let store = if first.mode.is_assistant() { Some(Store::open()) } else { first.options.store.clone() };
        let mut settings = Self::defaults(store.clone());
        settings.next_game_is_from_flags = true;

        let other_game = match first.mode.game() {
            GameKind::Hangman => GameKind::Wordle,
            GameKind::Wordle => GameKind::Hangman,
        };
        // A seed must give the same games, whatever has been saved.
        if first.options.seed.is_none() {
            settings.restore(&[other_game]);
        }
        // The other game takes over only these flags, and `--no-save`.
        let other_options = &mut settings.of_game_mut(other_game).options;
        other_options.details = other_options.details.max(first.options.details);
        other_options.seed = first.options.seed;

        let options = Options { store, ..options_for_later_games(first) };
        *settings.of_game_mut(first.mode.game()) = GameSettings { options, opponent: None };
        settings
    }

    fn defaults(store: Option<Store>) -> Self {
        let options = Options { store, ..Options::new(Lists::built_in(Language::default())) };
        let game = GameSettings { options, opponent: None };
        Self { hangman: game.clone(), wordle: game, next_game_is_from_flags: false, warning: None }
    }

    /// Takes the saved settings of these `games`.
    fn restore(&mut self, games: &[GameKind]) {
        let Some(store) = self.store() else { return };
        let saved: SavedSettings = match store.settings() {
            Ok(saved) => saved,
            Err(error) => {
                self.warning = Some(format!("warning: your settings were not read: {error}"));
                return;
            }
        };
        for &game in games {
            let saved = match game {
                GameKind::Hangman => &saved.hangman,
                GameKind::Wordle => &saved.wordle,
            };
            let settings = self.of_game_mut(game);
            saved.apply_to(&mut settings.options);
            settings.opponent = saved.opponent(game);
        }
    }

    /// Makes a `change` that the player asked for in the menu, and saves whatever it alters.
    pub fn change_and_save(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.as_saved();
        change(self);
        let after = self.as_saved();
        if before != after
            && let Some(store) = self.store()
            && let Err(error) = store.update_settings(&before, &after)
        {
            self.warning = Some(format!("warning: this setting lasts only until you quit: {error}"));
        }
    }

    fn as_saved(&self) -> SavedSettings {
        let saved = |game: &GameSettings| SavedGameSettings::new(&game.options, game.opponent);
        SavedSettings { hangman: saved(&self.hangman), wordle: saved(&self.wordle) }
    }

    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    fn of_game(&self, game: GameKind) -> &GameSettings {
        match game {
            GameKind::Hangman => &self.hangman,
            GameKind::Wordle => &self.wordle,
        }
    }

    fn of_game_mut(&mut self, game: GameKind) -> &mut GameSettings {
        match game {
            GameKind::Hangman => &mut self.hangman,
            GameKind::Wordle => &mut self.wordle,
        }
    }

    pub fn options(&self, mode: &Mode) -> &Options {
        &self.of_game(mode.game()).options
    }

    pub fn options_mut(&mut self, mode: &Mode) -> &mut Options {
        &mut self.of_game_mut(mode.game()).options
    }

    /// The level or host that the player has chosen for `game`, if any.
    pub fn opponent(&self, game: GameKind) -> Option<&'static Mode> {
        self.of_game(game).opponent
    }

    pub fn set_opponent(&mut self, mode: &'static Mode) {
        self.of_game_mut(mode.game()).opponent = Some(mode);
    }

    /// The details are one setting for both games.
    pub fn set_details(&mut self, details: Details) {
        self.hangman.options.details = details;
        self.wordle.options.details = details;
    }

    /// Both games have the same store. It is `None` with `--no-save`.
    fn store(&self) -> Option<Store> {
        self.wordle.options.store.clone()
    }

    /// Where to read the finished games. With `--no-save`, those of earlier runs are still shown.
    pub fn history(&self) -> Store {
        self.store().unwrap_or_else(Store::open)
    }

    /// The length on offer in `mode` that is nearest to the one asked for. `None` where the secret or a level decides.
    pub fn length(&self, mode: &Mode) -> Option<usize> {
        let options = self.options(mode);
        let wanted = match options.length {
            Some(length) => length,
            None if mode.is_level() => return None,
            None => options.default_length_for(mode),
        };
        options.lengths_for(mode).into_iter().min_by_key(|length| length.abs_diff(wanted))
    }

    /// The set-up for a new game.
    pub fn next_game(&mut self, choice: GameChoice) -> Result<Setup> {
        let mode = choice.mode;
        let mut options = self.options(mode).clone();
        options.day = choice.day.or(options.day);
        // The menu has shown a length and a limit. They are filled in, so that the set-up does not ask for them.
        options.length = self.length(mode);
        if mode.is_two_player() {
            options.limit = options.limit_for(mode);
        }

        // The menu shows no scoring or details for the daily word, so that game must not take the other modes'.
        let is_from_flags = std::mem::take(&mut self.next_game_is_from_flags);
        if mode.is_daily() && !is_from_flags {
            options.scoring = None;
            options.details = Details::Off;
        }

        if mode == &modes::WORDLE_ASSISTANT
            && options.past.is_none()
            && let Some(file) = PastFile::from_environment()
        {
            options.past = Some(file.read_quietly(options.lists.secrets.language())?);
        }

        // A date, a friend's code, or a game brought from elsewhere, is played only once.
        let kept = self.options_mut(mode);
        kept.day = None;
        kept.secret = None;
        kept.game_so_far = Default::default();
        // Each game takes the next seed, so that it is new and yet can be replayed.
        for kept in [&mut self.hangman.options, &mut self.wordle.options] {
            kept.seed = kept.seed.map(|seed| seed.wrapping_add(1));
        }
        Setup::new(mode, options)
    }
}

/// The options of `first`, without what its set-up filled in for that one game.
fn options_for_later_games(first: &Setup) -> Options {
    let mut options = first.options.clone();
    // The mode may have widened the built-in secrets to every accepted word.
    if options.lists.file.is_none() {
        options.lists = Lists::built_in(first.language());
    }
    options
}
