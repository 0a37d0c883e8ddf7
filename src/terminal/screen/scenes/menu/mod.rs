//! The menu: every mode of both games, each with its settings. This file has its state and its keys.

mod fields;
mod items;
mod layout;
mod today;

use fields::{Direction, SettingField};
use items::MenuItem;
use today::TodayStatus;

use super::calendar::Calendar;
use super::review_prompt::ReviewPrompt;
use super::{help, stats};
use crate::request::game::{GameKind, Mode, daily};
use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding, MEDIUM_WINDOW};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::settings::Settings;
use crate::terminal::stats::daily_history::DailyHistory;
use crate::terminal::store::Slot;

/// The pointer already suggests the arrow keys, so a small window leaves this hint out.
const CHOOSE: KeyBinding =
    KeyBinding::new(KeyAction::MoveSelection, "↑↓", |key| key.scrolls() || matches!(key, Key::Char('j' | 'k')))
        .hint_and_help("choose")
        .hint_min_width(MEDIUM_WINDOW);
const CHANGE: KeyBinding =
    KeyBinding::new(KeyAction::ChangeValue, "←→", |key| matches!(key, Key::Left | Key::Right))
        .hint("change")
        .help("change the setting");
const SETTINGS: KeyBinding =
    KeyBinding::new(KeyAction::EditSettings, "Tab", |key| matches!(key, Key::Tab | Key::Right))
        .hint("settings")
        .help("a mode's settings");
const CALENDAR: KeyBinding = KeyBinding::new(KeyAction::OpenCalendar, "c", |key| matches!(key, Key::Char('c' | 'C')))
    .hint("past days")
    .narrow_hint("days")
    .help("the calendar of the daily games");
const BACK: KeyBinding =
    KeyBinding::new(KeyAction::Back, "Esc", |key| matches!(key, Key::Tab | Key::Escape)).hint("back").help("the modes");
const HELP: KeyBinding = KeyBinding::new(KeyAction::OpenHelp, "F1", |key| matches!(key, Key::Help | Key::Char('?')))
    .help("this page; in a game, with its keys");
const QUIT: KeyBinding =
    KeyBinding::new(KeyAction::Quit, "q", |key| matches!(key, Key::Char('q' | 'Q'))).hint_and_help("quit");

pub struct Menu {
    pub settings: Settings,
    items: Vec<MenuItem>,
    /// An index into `items`.
    selected: usize,
    /// An index into the selected mode's fields, while its settings are being edited.
    selected_field: Option<usize>,
    /// Why a game could not start, or the settings could not be read or saved. The next key clears it.
    error: Option<Message>,
    /// This is read when the menu is first drawn, so that starting in a game never reads the history.
    today: Option<TodayStatus>,
}

impl Menu {
    /// Starts with the `first` mode selected, if there is one.
    pub fn new(mut settings: Settings, first: Option<Mode>) -> Self {
        let error = settings.take_warning().map(Message::Error);
        let mut items: Vec<MenuItem> = settings.entries().iter().map(|setup| MenuItem::Play(setup.mode())).collect();
        items.extend([MenuItem::Review, MenuItem::Statistics, MenuItem::Help]);
        let selected = first.map_or(0, Mode::place_in_menu);
        Self { settings, items, selected, selected_field: None, error, today: None }
    }

    /// Gets ready to be shown. The game behind it, if it `can_resume`, and a game that waits on disk each get a line at
    /// the top. `open_slot` is where the first of those is saved.
    pub fn reopen(&mut self, can_resume: bool, open_slot: Option<&Slot>) {
        self.selected_field = None;
        self.today = None;
        let old_lines = self.items.iter().take_while(|item| item.mode().is_none()).count();
        let waiting =
            self.settings.store().and_then(|store| store.waiting_game(open_slot)).and_then(|(number, saved)| {
                Some(MenuItem::Waiting {
                    number,
                    mode: Mode::saved_as(&saved.game, &saved.mode)?,
                    is_the_only_one: !can_resume,
                })
            });
        let new_lines: Vec<MenuItem> = can_resume.then_some(MenuItem::Resume).into_iter().chain(waiting).collect();
        self.selected = if new_lines.is_empty() { self.selected.saturating_sub(old_lines) } else { 0 };
        self.items.splice(..old_lines, new_lines);
        // A game may have been started in another mode of its line.
        for item in &mut self.items {
            if let MenuItem::Play(mode) = item {
                *mode = self.settings.entry(*mode).mode();
            }
        }
    }

    /// The number and the mode of the game on disk that the menu offers.
    pub fn waiting_game(&self) -> Option<(u64, Mode)> {
        self.items.iter().find_map(|item| match *item {
            MenuItem::Waiting { number, mode, .. } => Some((number, mode)),
            _ => None,
        })
    }

    /// Says why a game could not start.
    pub fn show_error(&mut self, reason: String) {
        self.error = Some(Message::Error(reason));
    }

    fn selected_item(&self) -> MenuItem {
        self.items[self.selected]
    }

    /// The settings of the selected item. Only a mode has any.
    fn fields(&self) -> Vec<SettingField> {
        match self.selected_item().mode() {
            Some(mode) => SettingField::all_for(self.settings.entry(mode)),
            None => Vec::new(),
        }
    }

    fn open_selected_item(&mut self) -> Option<AppRequest> {
        Some(match self.selected_item() {
            MenuItem::Resume => AppRequest::ResumeScene,
            MenuItem::Waiting { number, .. } => AppRequest::ResumeSavedGame(number),
            MenuItem::Play(mode) => AppRequest::AskForGame(mode.into()),
            MenuItem::Review => {
                let setup = self.settings.for_a_review().map_err(|error| self.show_error(format!("{error:#}"))).ok()?;
                AppRequest::OpenPage(Box::new(ReviewPrompt::new(setup)))
            }
            MenuItem::Statistics => AppRequest::OpenPage(Box::new(stats::page(&self.settings.history()))),
            MenuItem::Help => AppRequest::OpenPage(Box::new(help::page(self.key_bindings()))),
        })
    }

    fn move_selection(&mut self, key: Key) {
        match self.selected_field {
            Some(field) => self.selected_field = Some(index_after_key(field, self.fields().len(), key)),
            None => self.selected = index_after_key(self.selected, self.items.len(), key),
        }
    }

    fn change_selected_field(&mut self, key: Key) {
        let Some(index) = self.selected_field else { return };
        let field = self.fields()[index];
        let direction = if key == Key::Right { Direction::Next } else { Direction::Previous };
        if let MenuItem::Play(mode) = &mut self.items[self.selected] {
            self.settings.change_and_save(*mode, |setup| field.change(setup, direction));
            *mode = self.settings.entry(*mode).mode();
            self.error = self.settings.take_warning().map(Message::Error);
        }
    }

    /// The daily game that goes with the selected line, and its boards: the line's own, or else that of its section.
    fn daily_game(&self) -> (Mode, usize) {
        let is_hangman = self.selected_item().related_mode().is_none_or(|mode| mode.game() == GameKind::Hangman);
        let mode = if is_hangman { Mode::DailyHangman } else { Mode::DailyWordle };
        (mode, self.settings.entry(mode).boards())
    }

    fn daily_history(&self) -> DailyHistory {
        let (mode, boards) = self.daily_game();
        DailyHistory::read(self.settings.history(), mode, boards, daily::today())
    }

    /// Reads today's status again if it is for another game, a game has been played since, or midnight has passed.
    fn refresh_today(&mut self) {
        if self.today.as_ref().is_none_or(|today| today.day != daily::today() || today.game != self.daily_game()) {
            self.today = Some(TodayStatus::new(&self.daily_history()));
        }
    }
}

impl Scene for Menu {
    fn key_bindings(&self) -> Vec<KeyBinding> {
        let is_on_a_mode = self.selected_item().mode().is_some();
        let enter = bindings::enter(if is_on_a_mode { "play" } else { "open" });
        if self.selected_field.is_some() {
            vec![CHOOSE, CHANGE, enter, BACK, HELP, QUIT.without_hint()]
        } else {
            let is_on_a_daily_game = self.selected_item().mode().is_some_and(Mode::is_daily);
            vec![
                CHOOSE,
                enter,
                SETTINGS.hint_only_if(is_on_a_mode),
                CALENDAR.hint_only_if(is_on_a_daily_game),
                HELP,
                QUIT,
            ]
        }
    }

    fn handle_key(&mut self, action: KeyAction, key: Key) -> Option<AppRequest> {
        self.error = None;
        match action {
            KeyAction::Submit => return self.open_selected_item(),
            KeyAction::OpenCalendar => {
                return Some(AppRequest::OpenPage(Box::new(Calendar::new(self.daily_history()))));
            }
            KeyAction::Quit => return Some(AppRequest::Quit),
            KeyAction::MoveSelection => self.move_selection(key),
            KeyAction::EditSettings if !self.fields().is_empty() => self.selected_field = Some(0),
            KeyAction::ChangeValue => self.change_selected_field(key),
            KeyAction::Back => self.selected_field = None,
            _ => {}
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.refresh_today();
        let game = if canvas.is_narrow() { "today" } else { self.daily_game().0.menu_entry().label };
        let status = self.today.as_ref().map(|today| format!("{game}: {}", today.summary));
        canvas.draw_frame("weasel", status.as_deref(), &self.key_bindings());
        if let Some(error) = &self.error {
            canvas.draw_at_bottom(canvas.padded_message(error));
        }
        layout::draw(self, canvas);
    }
}

/// Where `key` moves the selection from `index`, in a list of `count` lines. It wraps round at the ends.
fn index_after_key(index: usize, count: usize, key: Key) -> usize {
    match key {
        Key::Up | Key::Char('k') => (index + count - 1) % count,
        Key::Down | Key::Char('j') => (index + 1) % count,
        Key::Home | Key::PageUp => 0,
        Key::End | Key::PageDown => count - 1,
        _ => index,
    }
}
