//! The options that the menu edits. Each game has one set, which all of its modes and its assistant share.
//!
//! What the player changes in the menu is saved for the next run. Flags are never saved, and a game that the command
//! line asks for never takes a saved setting.

mod saved;

use anyhow::Result;
use saved::{SavedGameSettings, SavedSettings};

use super::scene::GameChoice;
use crate::request::game::{GameKind, Mode, Options, Terms};
use crate::request::{ListRequest, ListSource};
use crate::terminal::flags::lists::PastFlag;
use crate::terminal::session::details::Details;
use crate::terminal::session::setup::Setup;
use crate::terminal::store::Store;
use crate::words::{GameLists, Language};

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
    /// Its mode is of no account, and its terms are not checked until a game starts.
    setup: Setup,
    /// The level or host that is chosen on the game's shared line of the menu. With `None`, it is the line's first.
    opponent: Option<Mode>,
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
        let store = if first.mode().is_assistant() { Some(Store::open()) } else { first.store.clone() };
        let mut settings = Self::defaults(store.clone());
        settings.next_game_is_from_flags = true;

        let other_game = match first.mode().game() {
            GameKind::Hangman => GameKind::Wordle,
            GameKind::Wordle => GameKind::Hangman,
        };
        // A seed must give the same games, whatever has been saved.
        if first.terms.options.seed.is_none() {
            settings.restore(&[other_game]);
        }
        // The other game takes over only these flags, and `--no-save`.
        let other = &mut settings.of_game_mut(other_game).setup;
        other.details = other.details.max(first.details);
        other.terms.options.seed = first.terms.options.seed;

        *settings.of_game_mut(first.mode().game()) =
            GameSettings { setup: Setup { store, ..first.clone() }, opponent: None };
        settings
    }

    fn defaults(store: Option<Store>) -> Self {
        let lists = GameLists::built_in(Language::default());
        let terms = Terms { mode: Mode::RandomWordle, options: Options::default(), lists };
        let game = GameSettings { setup: Setup { store, ..Setup::new(terms) }, opponent: None };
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
            saved.apply_to(&mut settings.setup);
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
        let saved = |game: &GameSettings| SavedGameSettings::new(&game.setup, game.opponent);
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

    /// The settings as they are for `mode`.
    pub fn setup(&self, mode: Mode) -> Setup {
        let mut setup = self.of_game(mode.game()).setup.clone();
        setup.terms.mode = mode;
        setup
    }

    pub fn options_mut(&mut self, mode: Mode) -> &mut Options {
        &mut self.of_game_mut(mode.game()).setup.terms.options
    }

    /// The level or host that the player has chosen for `game`, if any.
    pub fn opponent(&self, game: GameKind) -> Option<Mode> {
        self.of_game(game).opponent
    }

    pub fn set_opponent(&mut self, mode: Mode) {
        self.of_game_mut(mode.game()).opponent = Some(mode);
    }

    /// The details are one setting for both games.
    pub fn set_details(&mut self, details: Details) {
        self.hangman.setup.details = details;
        self.wordle.setup.details = details;
    }

    /// Both games have the same store. It is `None` with `--no-save`.
    fn store(&self) -> Option<Store> {
        self.wordle.setup.store.clone()
    }

    /// Where to read the finished games. With `--no-save`, those of earlier runs are still shown.
    pub fn history(&self) -> Store {
        self.store().unwrap_or_else(Store::open)
    }

    /// The length on offer in `mode` that is nearest to the one asked for. `None` where the secret or a level decides.
    pub fn length(&self, mode: Mode) -> Option<usize> {
        let terms = self.setup(mode).terms;
        let wanted = match terms.options.length {
            Some(length) => length,
            None if mode.is_level() => return None,
            None => terms.default_length(),
        };
        terms.lengths().into_iter().min_by_key(|length| length.abs_diff(wanted))
    }

    /// The set-up for a new game.
    pub fn next_game(&mut self, choice: GameChoice) -> Result<Setup> {
        let mode = choice.mode;
        let mut setup = self.setup(mode);
        let is_several_boards = setup.boards() > 1;
        let limit = setup.terms.limit();
        let options = &mut setup.terms.options;
        options.day = choice.day.or(options.day);
        // The menu has shown a length and a limit. They are filled in, so that the set-up does not ask for them.
        options.length = self.length(mode);
        if mode.is_two_player() {
            options.limit = limit;
        }
        // A game must not take a setting that the menu shows only for other modes.
        let is_from_flags = std::mem::take(&mut self.next_game_is_from_flags);
        if (mode.is_daily() || is_several_boards) && !is_from_flags {
            options.scoring = None;
            setup.details = Details::Off;
        }
        if is_several_boards {
            options.hard = false;
            setup.review_after_game = false;
        }
        if mode == Mode::WordleAssistant && setup.lists().past().is_none() {
            setup.terms.lists = with_past_from_environment(setup.terms.lists)?;
        }

        // A date, a friend's code, or a game brought from elsewhere, is played only once.
        let kept = self.options_mut(mode);
        kept.day = None;
        kept.secret = None;
        kept.game_so_far = Default::default();
        // Each game takes the next seed, so that it is new and yet can be replayed.
        for kept in [&mut self.hangman.setup.terms.options, &mut self.wordle.setup.terms.options] {
            kept.seed = kept.seed.map(|seed| seed.wrapping_add(1));
        }
        Ok(Setup { terms: setup.terms.checked()?, ..setup })
    }
}

/// The full screen has no standard error for notices. The assistant shows the number of past answers instead.
fn with_past_from_environment(lists: GameLists) -> Result<GameLists> {
    let past = PastFlag::default().file().map(ListSource::File);
    let read = ListRequest { past, language: Some(lists.language()), ..ListRequest::default() }.read(&|_| {})?;
    Ok(lists.with_past(read.past().cloned()))
}
