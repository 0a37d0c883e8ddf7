//! The options that the menu edits. Each game has one set, which all of its modes and its assistant share.

use anyhow::Result;
use weasel_words::words::Language;

use crate::lists::Lists;
use crate::past::PastFile;
use crate::play::mode::{GameKind, Mode};
use crate::play::options::{Details, Options};
use crate::play::setup::Setup;
use crate::play::{daily, modes};
use crate::store::Store;

pub struct Settings {
    hangman: Options,
    wordle: Options,
}

impl Settings {
    /// The defaults, changed by the flags of the `first` game if the app was started in one.
    pub fn new(first: Option<&Setup>) -> Self {
        let mut defaults = Options::new(Lists::built_in(Language::default()));
        defaults.store = match first {
            Some(first) if !first.mode.is_assistant() => first.options.store.clone(),
            // An assistant has no store, but the games that follow it are saved.
            _ => Some(Store::open()),
        };
        let Some(first) = first else { return Self { hangman: defaults.clone(), wordle: defaults } };

        // The other game takes over only these flags, and `--no-save`.
        defaults.details = first.options.details;
        defaults.seed = first.options.seed;
        let from_flags = Options { store: defaults.store.clone(), ..options_for_later_games(first) };
        match first.mode.game() {
            GameKind::Hangman => Self { hangman: from_flags, wordle: defaults },
            GameKind::Wordle => Self { hangman: defaults, wordle: from_flags },
        }
    }

    pub fn options(&self, mode: &Mode) -> &Options {
        match mode.game() {
            GameKind::Hangman => &self.hangman,
            GameKind::Wordle => &self.wordle,
        }
    }

    pub fn options_mut(&mut self, mode: &Mode) -> &mut Options {
        match mode.game() {
            GameKind::Hangman => &mut self.hangman,
            GameKind::Wordle => &mut self.wordle,
        }
    }

    /// The details are one setting for both games.
    pub fn set_details(&mut self, details: Details) {
        self.hangman.details = details;
        self.wordle.details = details;
    }

    /// Both games have the same store.
    pub fn store(&self) -> Option<Store> {
        self.wordle.store.clone()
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

    /// The set-up for a new game of `mode`.
    pub fn next_game(&mut self, mode: &'static Mode) -> Result<Setup> {
        let mut options = self.options(mode).clone();
        // The menu has shown a length and a limit. They are filled in, so that the set-up does not ask for them.
        options.length = self.length(mode);
        if mode.is_two_player() {
            options.limit = options.limit_for(mode);
        }

        if mode == &modes::WORDLE_ASSISTANT
            && options.past.is_none()
            && let Some(file) = PastFile::from_environment()
        {
            options.past = Some(file.read_quietly(options.lists.secrets.language())?);
        }

        // A friend's code, or a game brought from elsewhere, is played only once.
        let kept = self.options_mut(mode);
        kept.secret = None;
        kept.game_so_far = Default::default();
        // Each game takes the next seed, so that it is new and yet can be replayed.
        for kept in [&mut self.hangman, &mut self.wordle] {
            kept.seed = kept.seed.map(|seed| seed.wrapping_add(1));
        }
        Setup::new(mode, options)
    }
}

/// The options of `first`, without what its set-up filled in for that one game.
fn options_for_later_games(first: &Setup) -> Options {
    let mut options = first.options.clone();
    // Today's date is not kept, so that the daily word changes at midnight.
    options.day = options.day.filter(|&day| day != daily::today());
    // The mode may have widened the built-in secrets to every accepted word.
    if options.lists.file.is_none() {
        options.lists = Lists::built_in(first.language());
    }
    options
}
