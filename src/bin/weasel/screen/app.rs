//! Which screen is showing, and the moves between screens.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::ask::Ask;
use super::canvas::Canvas;
use super::input::Key;
use super::keys::{Deed, deed_of};
use super::menu::Menu;
use super::scene::{Action, Scene};
use super::settings::Settings;
use super::sketch::Sketch;
use super::{assist, hangman, help, wordle};
use crate::play::mode::{GameKind, Mode, ModeKind};
use crate::play::setup::Setup;
use crate::play::share::ShareGrid;
use crate::theme::Theme;

const SMALLEST: (u16, u16) = (40, 12);

pub struct App {
    theme: Theme,
    menu: Menu,
    is_in_menu: bool,
    /// Kept behind the menu, so that a slip onto Esc costs nothing.
    scene: Option<Box<dyn Scene>>,
    /// Covers the menu or the scene.
    page: Option<Box<dyn Scene>>,
    keepsake: Option<ShareGrid>,
    copied: Option<String>,
    has_room: bool,
    has_quit: bool,
    ticks: usize,
}

impl App {
    /// Starts in the `first` game, or else in the menu.
    pub fn new(settings: Settings, first: Option<&'static Mode>, theme: Theme) -> Self {
        let mut app = Self {
            theme,
            menu: Menu::new(settings, first),
            is_in_menu: true,
            scene: None,
            page: None,
            keepsake: None,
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
        let scene = self.showing();
        let keys = scene.keys();
        let action = match deed_of(key, &keys) {
            None => None,
            Some(Deed::Help) => Some(Action::Cover(Box::new(help::page(keys)))),
            Some(Deed::Menu) => {
                let can_resume = scene.is_under_way();
                self.menu.reopen(can_resume);
                self.is_in_menu = true;
                None
            }
            Some(deed) => scene.act(deed, key),
        };
        self.act(action);
    }

    fn showing(&mut self) -> &mut dyn Scene {
        match (&mut self.page, &mut self.scene) {
            (Some(page), _) => &mut **page,
            (None, Some(scene)) if !self.is_in_menu => &mut **scene,
            (None, _) => &mut self.menu,
        }
    }

    /// Pasted text is only ever typed. What is left when a game ends must not start another.
    pub fn paste(&mut self, keys: Vec<Key>) {
        for key in keys {
            if !self.showing().takes_text() {
                return;
            }
            self.press(key);
        }
    }

    fn act(&mut self, action: Option<Action>) {
        match action {
            None => {}
            Some(Action::Play(mode)) => {
                let setup = self.menu.settings.next_game(mode);
                self.open(setup);
            }
            Some(Action::Open(setup)) => self.open(Ok(*setup)),
            Some(Action::Show(scene)) => {
                self.keepsake = self.last_share();
                self.scene = Some(scene);
                self.is_in_menu = false;
            }
            Some(Action::Resume) => self.is_in_menu = false,
            Some(Action::Cover(page)) => self.page = Some(page),
            Some(Action::Uncover) => self.page = None,
            Some(Action::Copy(text)) => self.copied = Some(text),
            Some(Action::Quit) => self.has_quit = true,
        }
    }

    fn open(&mut self, setup: anyhow::Result<Setup>) {
        let scene = setup.and_then(|setup| match (setup.question(), &setup.mode.kind) {
            (Some(question), _) => Ok(Box::new(Ask::new(setup, question)) as Box<dyn Scene>),
            (None, ModeKind::Hangman(_)) => hangman::open(setup),
            (None, ModeKind::Wordle(_)) => wordle::open(setup, self.theme),
            (None, ModeKind::Assistant(GameKind::Hangman)) => assist::hangman::open(setup),
            (None, ModeKind::Assistant(GameKind::Wordle)) => assist::wordle::open(setup),
        });
        match scene {
            Ok(scene) => self.act(Some(Action::Show(scene))),
            Err(error) => {
                self.menu.refuse(error.to_string());
                self.is_in_menu = true;
            }
        }
    }

    pub fn is_moving(&self) -> bool {
        self.page.iter().chain(&self.scene).any(|scene| scene.is_moving())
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
        if self.has_room {
            return self.showing().draw(canvas);
        }
        let plea =
            format!("More room, please: {columns}x{rows} at least, not {}x{}. Ctrl-C quits.", area.width, area.height);
        canvas.draw_centred(Sketch::centred(&plea, Style::new(), canvas.width()));
    }

    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The share grid of the last game of Wordle that was finished.
    pub fn keepsake(&self) -> Vec<String> {
        self.last_share().map(|share| share.lines(self.theme.high_contrast)).unwrap_or_default()
    }

    fn last_share(&self) -> Option<ShareGrid> {
        self.scene.as_ref().and_then(|scene| scene.keepsake()).or_else(|| self.keepsake.clone())
    }
}
