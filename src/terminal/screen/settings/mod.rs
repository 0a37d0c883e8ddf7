//! The options that the menu edits. Each line of the menu has its own.
//!
//! What the player changes in the menu is saved for the next run. Flags are never saved, and a game that the command
//! line asks for takes no saved setting but the choice of gallows or snowman.

mod saved;

use anyhow::Result;
use saved::SavedEntry;
use serde::Deserialize;

use super::scene::GameChoice;
use crate::request::game::{GameSoFar, Mode, Options, Terms};
use crate::request::{ListRequest, ListSource};
use crate::terminal::flags::lists::PastFlag;
use crate::terminal::modes::{MENU, MenuEntry};
use crate::terminal::session::details::Details;
use crate::terminal::session::setup::Setup;
use crate::terminal::store::Store;
use crate::words::{GameLists, Language, printable};

pub struct Settings {
    /// One for each line of [`MENU`], in the mode that is chosen there. Its terms are not checked until a game starts.
    entries: Vec<Setup>,
    /// `None` with `--no-save`.
    store: Option<Store>,
    /// Each game takes the next seed, so that it is new and yet can be replayed.
    next_seed: Option<u64>,
    /// The words that have come up since the app started, oldest first.
    played: Vec<String>,
    /// Why the settings could not be read or saved, until the menu takes it.
    warning: Option<String>,
}

impl Settings {
    /// For an app that opens on the menu: the settings that were saved in `store`.
    pub fn saved_in(store: Store) -> Self {
        let mut settings = Self::defaults(Some(store));
        settings.restore(|saved, setup| saved.apply_to(setup));
        settings
    }

    /// For an app that starts in a game. That game's line takes its flags, and the other lines of its kind its lists.
    pub fn from_flags(first: &Setup) -> Self {
        // An assistant has no `--no-save` and so brings no store, but the app saves it like any game.
        let store = first.store.clone().or_else(|| first.mode().is_assistant().then(Store::open));
        let mut settings = Self { next_seed: first.terms.options.seed, ..Self::defaults(store) };
        // A seed must give the same games, whatever has been saved.
        let has_seed = settings.next_seed.is_some();
        settings.restore(|saved, setup| if has_seed { setup.snowman = saved.snowman } else { saved.apply_to(setup) });
        for setup in settings.entries.iter_mut().filter(|setup| setup.mode().game() == first.mode().game()) {
            setup.take_lists_of(first);
        }
        let own_entry = settings.entry_mut(first.mode());
        *own_entry = Setup { snowman: own_entry.snowman, ..first.clone() };
        settings
    }

    fn defaults(store: Option<Store>) -> Self {
        let lists = GameLists::built_in(Language::default());
        let setup = |entry: &MenuEntry| {
            Setup::new(Terms { mode: entry.modes[0], options: Options::default(), lists: lists.clone() })
        };
        Self { entries: MENU.iter().map(setup).collect(), store, next_seed: None, played: Vec::new(), warning: None }
    }

    fn restore(&mut self, apply: impl Fn(SavedEntry, &mut Setup)) {
        let mut file = match self.store.as_ref().map(Store::settings) {
            None => return,
            Some(Ok(file)) => file,
            Some(Err(error)) => return self.warning = Some(format!("warning: your settings were not read: {error}")),
        };
        if let Some(damaged) = saved::tidy(&mut file).first() {
            self.warning = Some(format!("warning: the setting {} is damaged, and was not read", printable(damaged)));
        }
        for (entry, setup) in MENU.iter().zip(&mut self.entries) {
            if let Some(Ok(saved)) = file.get(entry.key).map(SavedEntry::deserialize) {
                apply(saved, setup);
            }
        }
    }

    /// Makes a `change` that the player asked for on the line of `mode`, and saves whatever it alters.
    pub fn change_and_save(&mut self, mode: Mode, change: impl FnOnce(&mut Setup)) {
        let setup = self.entry_mut(mode);
        let before = SavedEntry::new(setup);
        change(setup);
        let after = SavedEntry::new(setup);
        let Some(store) = &self.store else { return };
        let mut damaged = Vec::new();
        let saving = store.update_settings(|file| {
            damaged = saved::tidy(file);
            after.write_changes(&before, mode.menu_entry().key, file);
        });
        self.warning = match saving {
            Ok(()) => damaged.first().map(|name| format!("warning: the damaged setting {} was reset", printable(name))),
            Err(error) => Some(format!("warning: this setting lasts only until you quit: {error}")),
        };
    }

    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// The settings of each line of the menu.
    pub fn entries(&self) -> &[Setup] {
        &self.entries
    }

    /// The settings of the line that `mode` is on.
    pub fn entry(&self, mode: Mode) -> &Setup {
        &self.entries[mode.place_in_menu()]
    }

    fn entry_mut(&mut self, mode: Mode) -> &mut Setup {
        &mut self.entries[mode.place_in_menu()]
    }

    pub fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    /// Where to read the finished games. With `--no-save`, those of earlier runs are still shown.
    pub fn history(&self) -> Store {
        self.store.clone().unwrap_or_else(Store::open)
    }

    /// Notes the words of a game that has ended, so that a list of the user's own gives its others first.
    pub fn note_played(&mut self, words: &[String]) {
        self.played.retain(|word| !words.contains(word));
        self.played.extend_from_slice(words);
    }

    /// The set-up for a new game.
    pub fn next_game(&mut self, GameChoice { mode, day }: GameChoice) -> Result<Setup> {
        let entry = self.entry_mut(mode);
        entry.terms.mode = mode;
        let mut setup = entry.clone();
        // A date, a friend's code, or a game brought from elsewhere, is played only once.
        let next_time = &mut entry.terms.options;
        (next_time.day, next_time.secret, next_time.game_so_far) = (None, None, GameSoFar::default());

        // The menu has shown a length and a limit. They are filled in, so that the set-up does not ask for them.
        setup.terms.options.length = setup.terms.nearest_length();
        if mode.is_two_player() {
            setup.terms.options.limit = setup.terms.limit();
        }
        // The menu hides these while there are several boards.
        if setup.boards() > 1 {
            (setup.terms.options.hard, setup.terms.options.scoring) = (false, None);
            (setup.details, setup.review_after_game) = (Details::Off, false);
        }
        if mode == Mode::WordleAssistant {
            add_past_from_environment(&mut setup)?;
        }
        setup.terms.options.day = day.or(setup.terms.options.day);
        setup.terms.options.seed = self.next_seed;
        self.next_seed = self.next_seed.map(|seed| seed.wrapping_add(1));

        let mut terms = setup.terms.checked()?;
        terms.avoid_repeating(&mut self.played);
        Ok(Setup {
            terms,
            store: self.store.clone(),
            waiting_as: Some(crate::Random::from_entropy().next_u64()),
            ..setup
        })
    }

    /// The lists and rules of the Wordle assistant, which a review from the menu shares.
    pub fn for_a_review(&self) -> Result<Setup> {
        let mut setup = self.entry(Mode::WordleAssistant).clone();
        add_past_from_environment(&mut setup)?;
        Ok(setup)
    }

    /// The set-up of a game that has been waiting, with its line's picture. Playing again goes on with its lists.
    pub fn resumed_game(&mut self, saved: Setup, number: u64) -> Setup {
        let entry = self.entry_mut(saved.mode());
        entry.take_lists_of(&saved);
        let snowman = entry.snowman;
        self.note_played(&saved.terms.options.played);
        Setup { snowman, store: self.store.clone(), waiting_as: Some(number), ..saved }
    }
}

/// Gives `setup` the answers that `WEASEL_PAST` names, unless a flag gave it others.
fn add_past_from_environment(setup: &mut Setup) -> Result<()> {
    if setup.lists().past().is_some() {
        return Ok(());
    }
    let past = PastFlag::default().file().map(ListSource::File);
    let request = ListRequest { past, language: Some(setup.language()), ..ListRequest::default() };
    // The full screen has no standard error for notices. The assistant shows the number of past answers instead.
    let past_answers = request.read(&|_notice| {})?.past().cloned();
    setup.terms.lists = setup.lists().clone().with_past(past_answers);
    // A game that waits reads its lists again from this.
    setup.list_request.past = request.past;
    Ok(())
}
