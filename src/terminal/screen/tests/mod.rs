//! The app without a terminal. `tests/program/full_screen.rs` plays it on a real one.

mod behaviour;
mod boards;
mod keeping;
mod looks;
#[cfg(unix)]
mod panic;
mod remembering;
mod weasel;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::input::{Key, keys_of};
use super::settings::Settings;
use crate::request::game::{Mode, Options, Terms};
use crate::request::values::{HangmanCheat, LevelName, WordleCheat};
use crate::terminal::modes::MENU;
use crate::terminal::session::details::Details;
use crate::terminal::session::setup::Setup;
use crate::terminal::store::Store;
use crate::terminal::theme::Theme;
use crate::words::GameLists;

const HANGMAN_GREEDY: Mode = Mode::ClassicHangman(HangmanCheat::Greedy);
const HANGMAN_PERFECT: Mode = Mode::ClassicHangman(HangmanCheat::Perfect);
const HANGMAN_HONEST: Mode = Mode::ClassicHangman(HangmanCheat::Off);
const EASY: Mode = Mode::HangmanLevel(LevelName::Easy);
const WORDLE_GREEDY: Mode = Mode::DodgingHost(WordleCheat::Greedy);
const WORDLE_PERFECT: Mode = Mode::DodgingHost(WordleCheat::Perfect);
const THEME: Theme = Theme { color: true, high_contrast: false, has_256_colors: true };
const WORDS: &str = "world hello crane slate light might night right sight tight fight moist weigh";

struct Player {
    app: App,
    home: TempDir,
}

impl Player {
    /// Has a seed and an empty data folder.
    fn new(theme: Theme, mode: Mode, lists: GameLists, adjust: impl FnOnce(&mut Setup)) -> Self {
        let home = tempfile::tempdir().unwrap();
        let first = lists.has_own_secrets().then_some(mode);
        let store = Store::at(Some(home.path().to_owned()));
        let settings = settings_from_flags(mode, lists, store, |setup| {
            setup.terms.options.seed = Some(1);
            adjust(setup);
        });
        Self { app: App::new(settings, first, theme), home }
    }

    fn in_menu() -> Self {
        Self::new(THEME, Mode::RandomWordle, GameLists::built_in(Default::default()), |_| {})
    }

    /// In the menu, with the line of `mode` selected.
    fn on_line(mode: Mode) -> Self {
        let mut player = Self::in_menu();
        player.selects(mode);
        player
    }

    /// Counts up from the end of the menu, since a waiting game adds a line at the top.
    fn selects(&mut self, mode: Mode) -> &mut Self {
        self.presses(&[Key::End, Key::Up, Key::Up]).presses(&vec![Key::Up; MENU.len() - mode.place_in_menu()])
    }

    fn opens(&mut self, mode: Mode) -> &mut Self {
        self.selects(mode).presses(&[Key::Enter])
    }

    fn store(&self) -> Store {
        Store::at(Some(self.home.path().to_owned()))
    }

    /// Starts `weasel` alone, with the same data folder.
    fn restarts(&mut self) -> &mut Self {
        self.app = App::new(Settings::saved_in(self.store()), None, THEME);
        self
    }

    /// Starts a game with `--full-screen`, and the same data folder.
    fn restarts_in(&mut self, mode: Mode, flags: impl FnOnce(&mut Setup)) -> &mut Self {
        let settings = settings_from_flags(mode, GameLists::built_in(Default::default()), self.store(), flags);
        self.app = App::new(settings, Some(mode), THEME);
        self
    }

    fn in_mode(words: &str, mode: Mode, adjust: impl FnOnce(&mut Setup)) -> Self {
        Self::new(THEME, mode, own(words), adjust)
    }

    /// Plays Wordle against `secret`, as if from a friend's code.
    fn challenge(words: &str, secret: &str, adjust: impl FnOnce(&mut Setup)) -> Self {
        Self::in_mode(words, Mode::Challenge, |setup| {
            setup.terms.options.secret = Some(secret.to_owned());
            adjust(setup);
        })
    }

    /// Types faster than anything can move.
    fn rush(&mut self, text: &str) -> &mut Self {
        keys_of(text).into_iter().for_each(|key| self.app.press(key));
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        self.rush(text).settle()
    }

    fn presses(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().for_each(|&key| self.app.press(key));
        self.settle()
    }

    fn settle(&mut self) -> &mut Self {
        while self.app.needs_ticks() {
            self.app.tick();
            std::thread::yield_now();
        }
        self
    }

    fn sees_at(&mut self, columns: u16, rows: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.app.draw(&mut buffer);
        let line = |row| {
            let mut line = String::new();
            while line.width() < columns.into() {
                line += buffer[(line.width() as u16, row)].symbol();
            }
            line.trim_end().to_owned() + "\n"
        };
        (0..rows).map(line).collect()
    }

    fn sees(&mut self) -> String {
        self.sees_at(80, 24)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.sees();
        assert!(screen.contains(text), "expected {text:?}:\n{screen}");
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        let screen = self.sees();
        assert!(!screen.contains(text), "did not expect {text:?}:\n{screen}");
        self
    }
}

fn own(words: &str) -> GameLists {
    GameLists::new(Some(words.split(' ').collect()), None, Default::default())
}

fn settings_from_flags(mode: Mode, lists: GameLists, store: Store, flags: impl FnOnce(&mut Setup)) -> Settings {
    let mut setup = Setup { store: Some(store), ..Setup::new(Terms { mode, options: Options::default(), lists }) };
    flags(&mut setup);
    Settings::from_flags(&Setup { terms: setup.terms.checked().unwrap(), ..setup })
}
