//! The app without a terminal. `tests/full_screen.rs` plays it on a real one.

mod behaviour;
mod looks;
#[cfg(unix)]
mod panic;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;
use weasel_words::hangman::Host;

use super::app::App;
use super::input::{Key, keys_of};
use super::settings::Settings;
use crate::lists::WordleLists;
use crate::play::wordle::Mode;
use crate::play::{hangman, wordle};
use crate::store::Store;
use crate::theme::Theme;

const THEME: Theme = Theme { color: true, high_contrast: false, has_256_colors: true };
const WORDS: &str = "world hello crane slate light might night right sight tight fight moist weigh";

struct Player {
    app: App,
    _home: TempDir,
}

impl Player {
    /// `choose` turns the standard settings, with a seed and an empty data folder, into the wanted ones.
    fn new(theme: Theme, choose: impl FnOnce(Settings) -> Settings) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut settings = Settings::standard().unwrap();
        settings.shared.seed = Some(1);
        settings.shared.store = Some(Store::at(Some(home.path().to_owned())));
        Self { app: App::new(choose(settings), theme), _home: home }
    }

    fn in_menu() -> Self {
        Self::new(THEME, |settings| settings)
    }

    fn wordle(words: &str, mode: Mode, adjust: impl FnOnce(&mut wordle::Setup)) -> Self {
        Self::themed_wordle(THEME, words, mode, adjust)
    }

    fn themed_wordle(theme: Theme, words: &str, mode: Mode, adjust: impl FnOnce(&mut wordle::Setup)) -> Self {
        let lists = WordleLists { accepted: words.split(' ').collect(), secrets: words.split(' ').collect() };
        Self::new(theme, |settings| {
            let mut setup = wordle::Setup { mode, lists, shared: settings.shared, ..settings.wordle };
            adjust(&mut setup);
            Settings::from_wordle(setup, true).unwrap()
        })
    }

    fn hangman(words: &str, host: Host, adjust: impl FnOnce(&mut hangman::Setup)) -> Self {
        Self::new(THEME, |settings| {
            let words = words.split(' ').collect();
            let mut setup = hangman::Setup { words, host, shared: settings.shared, ..settings.hangman };
            adjust(&mut setup);
            Settings::from_hangman(setup).unwrap()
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
        while self.app.is_moving() {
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

fn secret(word: &str) -> Mode {
    Mode::Challenge(word.to_owned())
}
