//! The state of the whole app: which scene is showing, and the moves from one to another.

use anyhow::{Context, Result};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::drawing::canvas::Canvas;
use super::drawing::text_block::TextBlock;
use super::input::bindings::{KeyAction, action_for};
use super::input::{Key, keys_of};
use super::scene::{AppRequest, GameChoice, Scene};
use super::scenes::drop_prompt::DropPrompt;
use super::scenes::game::{assist, hangman, wordle};
use super::scenes::help;
use super::scenes::menu::Menu;
use super::scenes::setup_prompt::{HandOver, SetupPrompt};
use super::settings::Settings;
use crate::request::game::{GameKind, Mode};
use crate::terminal::session::saved_form;
use crate::terminal::session::setup::Setup;
use crate::terminal::session::share::ShareGrid;
use crate::terminal::store::Slot;
use crate::terminal::theme::Theme;

const MIN_COLUMNS: u16 = 40;
const MIN_ROWS: u16 = 12;

/// The app has three layers. An open page is on top, then the menu if it is open, and then the game.
pub struct App {
    theme: Theme,
    /// The help, the statistics, the calendar, a review, or the question before a game is dropped.
    page: Option<Box<dyn Scene>>,
    menu: Menu,
    is_menu_open: bool,
    /// A game, or a question before one. It is kept while the menu is open, so that a stray Esc loses nothing.
    game: Option<Box<dyn Scene>>,
    /// The last share grid of the games before this one.
    earlier_share_grid: Option<ShareGrid>,
    /// Text for the event loop to put on the clipboard.
    text_to_copy: Option<String>,
    /// Whether the window was large enough when it was last drawn.
    window_is_large_enough: bool,
    has_quit: bool,
    /// How many ticks there have been. The spinner turns with this.
    ticks: usize,
}

impl App {
    /// Starts in a game of the `first` mode, or else in the menu.
    pub fn new(settings: Settings, first: Option<Mode>, theme: Theme) -> Self {
        let mut app = Self {
            theme,
            page: None,
            menu: Menu::new(settings, first),
            is_menu_open: true,
            game: None,
            earlier_share_grid: None,
            text_to_copy: None,
            window_is_large_enough: true,
            has_quit: false,
            ticks: 0,
        };
        match first {
            Some(mode) => app.start_game(mode.into()),
            None => app.open_menu(),
        }
        app
    }

    pub fn with_page(self, page: Box<dyn Scene>) -> Self {
        Self { page: Some(page), ..self }
    }

    pub fn press(&mut self, key: Key) {
        // The player cannot see the game, and might spend a guess by accident.
        if !self.window_is_large_enough {
            return;
        }
        let scene = self.top_scene();
        let key = if scene.accepts_text() { key } else { key.on_latin_keyboard() };
        let bindings = scene.key_bindings();
        let Some(action) = action_for(key, &bindings) else { return };
        match action {
            KeyAction::OpenHelp => self.page = Some(Box::new(help::page(bindings))),
            KeyAction::OpenMenu => self.open_menu(),
            _ => {
                if let Some(request) = scene.handle_key(action, key) {
                    self.handle_request(request);
                }
            }
        }
    }

    /// Types pasted text. Whatever is left when a game ends is dropped, so that it cannot start another.
    pub fn paste(&mut self, text: &str) {
        for key in keys_of(text) {
            if !self.top_scene().accepts_text() {
                return;
            }
            self.press(key);
        }
    }

    fn top_scene(&mut self) -> &mut dyn Scene {
        if let Some(page) = &mut self.page {
            return page.as_mut();
        }
        match &mut self.game {
            Some(game) if !self.is_menu_open => game.as_mut(),
            _ => &mut self.menu,
        }
    }

    fn handle_request(&mut self, request: AppRequest) {
        match request {
            AppRequest::AskForGame(next_game) => match self.game_in_the_way_of(next_game) {
                Some(prompt) => self.page = Some(Box::new(prompt)),
                None => self.start_game(next_game),
            },
            AppRequest::StartGame(choice) => self.start_game(choice),
            AppRequest::ReplaceGame(choice, slot) => {
                self.start_game(choice);
                // A game that could not start has opened the menu again, and the old one then stays.
                if let Some((store, slot)) = self.menu.settings.store().zip(slot).filter(|_| !self.is_menu_open) {
                    store.discard(&slot);
                }
            }
            AppRequest::ResumeSavedGame(number) => self.resume_saved_game(number),
            AppRequest::ContinueSetup(setup) => {
                self.continue_setup(Ok((*setup).clone()));
                if setup.mode().is_two_player() && !self.is_menu_open {
                    self.page = Some(Box::new(HandOver { setup: *setup }));
                }
            }
            AppRequest::ResumeScene => self.is_menu_open = false,
            AppRequest::OpenPage(page) => self.page = Some(page),
            AppRequest::ClosePage => self.page = None,
            AppRequest::CopyToClipboard(text) => self.text_to_copy = Some(text),
            AppRequest::Quit => self.has_quit = true,
        }
    }

    fn open_menu(&mut self) {
        let game_in_progress = self.game.as_ref().filter(|game| game.mode_in_progress().is_some());
        self.menu.reopen(game_in_progress.is_some(), game_in_progress.and_then(|game| game.slot()).as_ref());
        self.page = None;
        self.is_menu_open = true;
    }

    /// The question to ask if `next_game` would take the place of one in progress. A daily game has a place of its own.
    fn game_in_the_way_of(&self, next_game: GameChoice) -> Option<DropPrompt> {
        let open_game = self.game.as_ref().and_then(|game| Some((game.mode_in_progress()?, game.slot())));
        let drop = |which: &str, mode: Mode, slot| {
            Some(DropPrompt { next_game, name: format!("{which}, {}", mode.heading()), slot })
        };
        match open_game {
            // It is not being saved, so any other game is the end of it.
            Some((mode, None)) => drop("the game in progress", mode, None),
            _ if next_game.mode.is_daily() => None,
            Some((mode, slot @ Some(Slot::Waiting(_)))) => drop("the game in progress", mode, slot),
            _ => {
                let (number, mode) = self.menu.waiting_game()?;
                drop("your waiting game", mode, Some(Slot::Waiting(number)))
            }
        }
    }

    fn start_game(&mut self, choice: GameChoice) {
        if let Some(ending) = self.game.as_ref().and_then(|game| game.ending()) {
            self.menu.settings.note_played(&ending.words_as_played);
        }
        let setup = self.menu.settings.next_game(choice);
        self.continue_setup(setup);
    }

    fn resume_saved_game(&mut self, number: u64) {
        let settings = &mut self.menu.settings;
        let saved = settings.store().and_then(|store| store.saved_game(&Slot::Waiting(number)));
        let setup = saved.context("it has ended in another terminal").and_then(|saved| saved_form::to_setup(&saved));
        let setup = setup.map(|setup| settings.resumed_game(setup, number)).context("This game cannot go on");
        self.continue_setup(setup);
    }

    fn continue_setup(&mut self, setup: Result<Setup>) {
        match setup.and_then(Self::scene_for) {
            Ok(scene) => {
                self.earlier_share_grid = self.last_share_grid();
                self.game = Some(scene);
                self.page = None;
                self.is_menu_open = false;
            }
            Err(error) => {
                self.open_menu();
                self.menu.show_error(format!("{error:#}"));
            }
        }
    }

    /// The set-up's next question, or its game if none is left.
    fn scene_for(setup: Setup) -> Result<Box<dyn Scene>> {
        if let Some(question) = setup.question() {
            return Ok(Box::new(SetupPrompt::new(setup, question)));
        }
        match setup.mode() {
            Mode::HangmanAssistant => assist::hangman::open(setup),
            Mode::WordleAssistant => assist::wordle::open(setup),
            mode if mode.game() == GameKind::Hangman => hangman::open(setup),
            _ => wordle::open(setup),
        }
    }

    pub fn needs_ticks(&self) -> bool {
        self.page.iter().chain(&self.game).any(|scene| scene.needs_ticks())
    }

    /// A game goes on ticking behind the menu, but cannot open anything over it.
    pub fn tick(&mut self) {
        self.ticks += 1;
        if let Some(request) = self.page.as_mut().and_then(|page| page.tick()) {
            self.handle_request(request);
        }
        let Some(game) = &mut self.game else { return };
        if let Some(request) = game.tick()
            && !self.is_menu_open
        {
            self.handle_request(request);
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area;
        let canvas = &mut Canvas { buffer, area, theme: self.theme, ticks: self.ticks };
        self.window_is_large_enough = area.width >= MIN_COLUMNS && area.height >= MIN_ROWS;
        if self.window_is_large_enough {
            self.top_scene().draw(canvas);
        } else {
            let size = format!("{}x{}", area.width, area.height);
            let text = format!("More room, please: {MIN_COLUMNS}x{MIN_ROWS} at least, not {size}. Ctrl-C quits.");
            canvas.draw_centred(TextBlock::wrapped_centred(&text, Style::new(), canvas.width()));
        }
    }

    pub fn take_text_to_copy(&mut self) -> Option<String> {
        self.text_to_copy.take()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The share grid of the last finished game that has one, or no lines.
    pub fn share_grid_lines(&self) -> Vec<String> {
        self.last_share_grid().map(|grid| grid.lines(self.theme.high_contrast)).unwrap_or_default()
    }

    fn last_share_grid(&self) -> Option<ShareGrid> {
        let current = self.game.as_ref().and_then(|game| game.ending()?.share_grid.clone());
        current.or_else(|| self.earlier_share_grid.clone())
    }
}
