//! The options that the menu edits, one set for each game.

use anyhow::Result;
use weasel_words::words::Language;

use crate::lists::Lists;
use crate::play::daily;
use crate::play::mode::{GameKind, Mode};
use crate::play::options::Options;
use crate::play::setup::Setup;
use crate::store::Store;

pub struct Settings {
    hangman: Options,
    wordle: Options,
}

impl Settings {
    /// Starts from the flags of the `first` game, if there is one.
    pub fn new(first: Option<&Setup>) -> Self {
        let mut usual = Options::new(Lists::built_in(Language::default()));
        // An assistant saves nothing, but the games that follow it do.
        usual.store = first
            .filter(|first| !first.mode.is_assistant())
            .map_or_else(|| Some(Store::open()), |first| first.options.store.clone());
        if let Some(Setup { options, .. }) = first {
            (usual.details, usual.seed) = (options.details, options.seed);
        }
        let mut settings = Self { hangman: usual.clone(), wordle: usual };
        if let Some(Setup { mode, options }) = first {
            // Today's date is not kept, so that the daily word moves on at midnight.
            let day = options.day.filter(|&day| day != daily::today());
            let lists = if options.lists.file.is_some() {
                options.lists.clone()
            } else {
                Lists::built_in(options.lists.secrets.language())
            };
            *settings.of_mut(mode) = Options { day, lists, store: settings.store(), ..options.clone() };
        }
        settings
    }

    pub fn of(&self, mode: &Mode) -> &Options {
        if mode.game() == GameKind::Hangman { &self.hangman } else { &self.wordle }
    }

    pub fn of_mut(&mut self, mode: &Mode) -> &mut Options {
        if mode.game() == GameKind::Hangman { &mut self.hangman } else { &mut self.wordle }
    }

    pub fn both(&mut self) -> [&mut Options; 2] {
        [&mut self.hangman, &mut self.wordle]
    }

    pub fn store(&self) -> Option<Store> {
        self.wordle.store.clone()
    }

    /// The length on offer that is nearest to the one asked for. There is none where the word or the dealer decides.
    pub fn length(&self, mode: &Mode) -> Option<usize> {
        let options = self.of(mode);
        let wanted = options.length.or_else(|| (!mode.is_level()).then(|| options.default_length_for(mode)))?;
        options.lengths_for(mode).into_iter().min_by_key(|length| length.abs_diff(wanted))
    }

    /// The menu shows a length and a limit, so the game does not ask for them.
    pub fn next_game(&mut self, mode: &'static Mode) -> Result<Setup> {
        // A friend's code, or a game brought from elsewhere, is played once.
        let asked = self.of_mut(mode);
        let (secret, game_so_far) = (asked.secret.take(), std::mem::take(&mut asked.game_so_far));
        let options = self.of(mode);
        let limit = if mode.is_two_player() { options.limit_for(mode) } else { options.limit };
        let setup =
            Setup::new(mode, Options { length: self.length(mode), limit, secret, game_so_far, ..options.clone() });
        // Each game takes the next seed, so that it is new and yet can be replayed.
        for options in self.both() {
            options.seed = options.seed.map(|seed| seed.wrapping_add(1));
        }
        setup
    }
}
