//! The app without a terminal. `tests/full_screen.rs` plays it on a real one.

mod behaviour;
mod boards;
mod looks;
#[cfg(unix)]
mod panic;
mod remembering;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::input::{Key, keys_of};
use super::settings::Settings;
use crate::terminal::flags::lists::Lists;
use crate::terminal::session::mode::Mode;
use crate::terminal::session::modes::*;
use crate::terminal::session::options::{Details, Options};
use crate::terminal::session::setup::Setup;
use crate::terminal::store::Store;
use crate::terminal::theme::Theme;

const THEME: Theme = Theme { color: true, high_contrast: false, has_256_colors: true };
const WORDS: &str = "world hello crane slate light might night right sight tight fight moist weigh";

struct Player {
    app: App,
    home: TempDir,
}

impl Player {
    /// Has a seed and an empty data folder.
    fn new(theme: Theme, mode: &'static Mode, lists: Lists, adjust: impl FnOnce(&mut Options)) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut options = Options::new(lists);
        options.seed = Some(1);
        options.store = Some(Store::at(Some(home.path().to_owned())));
        let first = options.lists.file.is_some().then_some(mode);
        adjust(&mut options);
        let settings = Settings::from_flags(&Setup::new(mode, options).unwrap());
        Self { app: App::new(settings, first, theme), home }
    }

    fn in_menu() -> Self {
        Self::new(THEME, &WORDLE_SOLO, Lists::built_in(Default::default()), |_| {})
    }

    fn in_mode(words: &str, mode: &'static Mode, adjust: impl FnOnce(&mut Options)) -> Self {
        Self::new(THEME, mode, own(words), adjust)
    }

    /// Plays Wordle against `secret`, as if from a friend's code.
    fn challenge(words: &str, secret: &str, adjust: impl FnOnce(&mut Options)) -> Self {
        Self::in_mode(words, &WORDLE_CHALLENGE, |options| {
            options.secret = Some(secret.to_owned());
            adjust(options);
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

fn own(words: &str) -> Lists {
    Lists { accepted: words.split(' ').collect(), secrets: words.split(' ').collect(), file: Some("words".to_owned()) }
}
