//! Which screen is showing, and the moves between screens.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::input::Key;
use super::menu::Menu;
use super::page::Page;
use super::settings::{Choice, Settings};
use super::sketch::Sketch;
use super::{hangman, help, wordle};
use crate::theme::Theme;

const SMALLEST: (u16, u16) = (40, 12);

/// A game, or a step on the way into one.
pub trait Scene {
    fn press(&mut self, key: Key) -> Option<Action>;
    fn draw(&mut self, canvas: &mut Canvas);

    /// Whether letters go into a word or a guess, and are not commands.
    fn takes_text(&self) -> bool {
        true
    }

    /// Whether there are guesses to come back to from the menu.
    fn is_under_way(&self) -> bool {
        false
    }

    /// Whether it needs ticks.
    fn is_moving(&self) -> bool {
        false
    }

    fn tick(&mut self) -> Option<Action> {
        None
    }

    /// What to leave on the terminal after exit.
    fn keepsake(&self) -> Option<Vec<String>> {
        None
    }
}

pub enum Action {
    Play(Choice),
    Show(Box<dyn Scene>),
    Resume,
    Read(Page),
    Copy(String),
    Quit,
}

pub struct App {
    theme: Theme,
    menu: Menu,
    is_in_menu: bool,
    /// Kept behind the menu, so that a slip onto Esc costs nothing.
    scene: Option<Box<dyn Scene>>,
    /// Covers the menu or the scene.
    page: Option<Page>,
    keepsake: Vec<String>,
    copied: Option<String>,
    has_room: bool,
    has_quit: bool,
    ticks: usize,
}

impl App {
    pub fn new(settings: Settings, theme: Theme) -> Self {
        let first = settings.first;
        let mut app = Self {
            theme,
            menu: Menu::new(settings),
            is_in_menu: true,
            scene: None,
            page: None,
            keepsake: Vec::new(),
            copied: None,
            has_room: true,
            has_quit: false,
            ticks: 0,
        };
        app.act(first.map(Action::Play));
        app
    }

    pub fn press(&mut self, key: Key) {
        // A key pressed blind could spend a guess.
        if !self.has_room {
            return;
        }
        let action = match (&mut self.page, &mut self.scene, key) {
            (Some(_), _, Key::Escape | Key::Enter | Key::Backspace | Key::Help | Key::Char('q')) => {
                self.page = None;
                None
            }
            (Some(page), ..) => return page.scroll.press(key),
            (None, _, Key::Help) => Some(Action::Read(help::page())),
            (None, Some(scene), Key::Escape) if !self.is_in_menu => {
                self.menu.reopen(scene.is_under_way());
                self.is_in_menu = true;
                None
            }
            (None, Some(scene), _) if !self.is_in_menu => scene.press(key),
            (None, ..) => self.menu.press(key),
        };
        self.act(action);
    }

    /// Pasted text is only ever typed. What is left when a game ends must not start another.
    pub fn paste(&mut self, keys: Vec<Key>) {
        for key in keys {
            if self.is_in_menu || self.page.is_some() || !self.scene.as_ref().is_some_and(|scene| scene.takes_text()) {
                return;
            }
            self.press(key);
        }
    }

    fn act(&mut self, action: Option<Action>) {
        match action {
            None => {}
            Some(Action::Play(choice)) => match self.open(choice) {
                Ok(scene) => self.act(Some(Action::Show(scene))),
                Err(error) => {
                    self.menu.refuse(format!("{error}"));
                    self.is_in_menu = true;
                }
            },
            Some(Action::Show(scene)) => {
                self.keepsake = self.keepsake();
                self.scene = Some(scene);
                self.is_in_menu = false;
            }
            Some(Action::Resume) => self.is_in_menu = false,
            Some(Action::Read(page)) => self.page = Some(page),
            Some(Action::Copy(text)) => self.copied = Some(text),
            Some(Action::Quit) => self.has_quit = true,
        }
    }

    fn open(&mut self, choice: Choice) -> anyhow::Result<Box<dyn Scene>> {
        let settings = &mut self.menu.settings;
        match choice {
            Choice::Hangman(host) => hangman::open(settings.next_hangman(host)),
            Choice::Wordle(mode) => wordle::open(settings.next_wordle(mode), self.theme),
        }
    }

    pub fn is_moving(&self) -> bool {
        self.page.as_ref().is_some_and(Page::is_moving) || self.scene.as_ref().is_some_and(|scene| scene.is_moving())
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        if let Some(page) = &mut self.page {
            page.tick();
        }
        let action = self.scene.as_mut().and_then(|scene| scene.tick());
        if !self.is_in_menu {
            self.act(action);
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area;
        let canvas = &mut Canvas { buffer, area, theme: self.theme, ticks: self.ticks };
        let (columns, rows) = SMALLEST;
        self.has_room = area.width >= columns && area.height >= rows;
        match (&mut self.page, &mut self.scene) {
            _ if !self.has_room => {
                let plea = format!(
                    "More room, please: {columns}x{rows} at least, not {}x{}. Ctrl-C quits.",
                    area.width, area.height
                );
                canvas.draw_centred(Sketch::centred(&plea, Style::new(), canvas.width()));
            }
            (Some(page), _) => page.draw(canvas),
            (None, Some(scene)) if !self.is_in_menu => scene.draw(canvas),
            (None, _) => self.menu.draw(canvas),
        }
    }

    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The share grid of the last game of Wordle that was finished.
    pub fn keepsake(&self) -> Vec<String> {
        self.scene.as_ref().and_then(|scene| scene.keepsake()).unwrap_or_else(|| self.keepsake.clone())
    }
}
