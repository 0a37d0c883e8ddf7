//! The scene of any game or assistant. It handles the keys that they all share, and leaves the rest to a view.

pub mod assist;
pub mod hangman;
mod runner;
pub mod wordle;

use std::collections::VecDeque;

use runner::{BusyMessages, SessionRunner};

use crate::request::game::Mode;
use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding, action_for};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::widgets::details::DetailsPanel;
use crate::terminal::session::Session;
use crate::terminal::session::command::Command;
use crate::terminal::session::event::{Ending, Event};
use crate::terminal::session::kept::Kept;
use crate::terminal::store::Slot;
use crate::terminal::wording;

/// The part of a [`GameScene`] that differs from game to game: its own keys, and its picture.
pub trait GameView: 'static {
    type Session: Session;
    const BUSY_MESSAGES: BusyMessages;

    /// The game's own keys. The scene adds those for the help, the details and the menu.
    fn key_bindings(&self, runner: &SessionRunner<Self::Session>) -> Vec<KeyBinding>;

    /// Handles a key whose action the scene does not handle itself.
    fn handle_key(
        &mut self,
        action: KeyAction,
        key: Key,
        runner: &mut SessionRunner<Self::Session>,
    ) -> Option<AppRequest>;

    /// Handles an event of the session, after the runner has.
    fn handle_event(&mut self, event: &Event, runner: &mut SessionRunner<Self::Session>);

    /// Draws the whole screen. `bindings` are all of the scene's, for the hint line.
    fn draw(&mut self, runner: &mut SessionRunner<Self::Session>, bindings: &[KeyBinding], canvas: &mut Canvas);
}

/// A session with the view that shows it.
pub struct GameScene<V: GameView> {
    view: V,
    runner: SessionRunner<V::Session>,
    /// The keys that were pressed while a reply was being worked out. They are played in order when it comes.
    typed_ahead: VecDeque<Key>,
    /// Set by `--review` and `--reveal`, until the review has been opened.
    should_open_review: bool,
    /// Giving up takes two presses, since it cannot be undone. This is set after the first.
    is_confirming_give_up: bool,
    /// As it was last drawn. A copied grid has the same colours.
    high_contrast: bool,
}

impl<V: GameView> GameScene<V> {
    pub fn new(view: V, session: Kept<V::Session>, details_panel: Option<DetailsPanel>) -> Self {
        let should_open_review = session.setup().review_after_game;
        let mut scene = Self {
            view,
            runner: SessionRunner::new(session, details_panel, V::BUSY_MESSAGES),
            typed_ahead: VecDeque::new(),
            should_open_review,
            is_confirming_give_up: false,
            high_contrast: false,
        };
        scene.runner.send(Command::Begin);
        scene.handle_new_events();
        scene
    }

    fn handle_new_events(&mut self) {
        for event in self.runner.take_events() {
            self.runner.handle_event(&event);
            self.view.handle_event(&event, &mut self.runner);
        }
    }

    /// Handles a key that may send the session a command.
    fn handle_play_key(&mut self, action: KeyAction, key: Key, is_confirming_give_up: bool) -> Option<AppRequest> {
        let runner = &mut self.runner;
        if runner.is_waiting_for_reply() {
            self.typed_ahead.push_back(key);
            return None;
        }
        // The game's keys are still bound while its last reply is revealed, but there is nothing left to play.
        if runner.is_over() && runner.is_revealing() {
            return None;
        }
        match action {
            KeyAction::Advice => runner.send(Command::Advice),
            KeyAction::Nudge => runner.send(Command::Nudge),
            KeyAction::GiveUp if is_confirming_give_up => runner.send(Command::GiveUp),
            KeyAction::GiveUp => {
                runner.message = Some(Message::Important("Ctrl-G again gives up.".to_owned()));
                self.is_confirming_give_up = true;
            }
            _ => return self.view.handle_key(action, key, runner),
        }
        None
    }

    /// Plays the waiting keys, until one of them starts another slow reply or ends the game.
    fn play_typed_ahead(&mut self) {
        while !self.runner.is_over() && !self.runner.is_waiting_for_reply() {
            let Some(key) = self.typed_ahead.pop_front() else { return };
            if let Some(action) = action_for(key, &self.key_bindings()) {
                self.handle_key(action, key);
            }
        }
    }

    fn copy_share_grid(&mut self) -> Option<AppRequest> {
        let ending = self.runner.revealed_ending()?;
        let text = ending.share_grid.as_ref()?.lines(self.high_contrast).join("\n");
        let message = format!("{} Copied, if your terminal allows it.", wording::the_word_was(ending));
        self.runner.message = Some(Message::Plain(message));
        Some(AppRequest::CopyToClipboard(text))
    }

    fn review(&self) -> AppRequest {
        self.runner.page_for(Command::Review)
    }
}

impl<V: GameView> Scene for GameScene<V> {
    fn key_bindings(&self) -> Vec<KeyBinding> {
        let mut all = self.view.key_bindings(&self.runner);
        let view_uses_escape = all.iter().any(|binding| binding.action == KeyAction::Back);
        // Scrolling comes late in the hint line, and an open panel takes it over from the view.
        let mut scroll = all.iter().copied().find(|binding| binding.action == KeyAction::Scroll);
        all.retain(|binding| binding.action != KeyAction::Scroll);

        all.push(bindings::HELP.hint_only_if(self.runner.revealed_ending().is_none()));
        if let Some(panel) = &self.runner.details_panel {
            all.push(panel.toggle_binding());
            if panel.is_open {
                scroll = Some(bindings::SCROLL);
            }
        }
        all.extend(scroll);
        all.push(bindings::MENU.hint_only_if(!view_uses_escape));
        all
    }

    fn handle_key(&mut self, action: KeyAction, key: Key) -> Option<AppRequest> {
        // The question about giving up lasts for one key.
        let was_confirming_give_up = std::mem::take(&mut self.is_confirming_give_up);
        if was_confirming_give_up {
            self.runner.message = None;
        }
        if let Some(panel) = &mut self.runner.details_panel {
            if action == KeyAction::ToggleDetails {
                panel.is_open = !panel.is_open;
                return None;
            }
            if action == KeyAction::Scroll && panel.is_open {
                panel.scroll.press(key);
                return None;
            }
        }
        let request = match action {
            KeyAction::PlayAgain => Some(AppRequest::StartGame(self.runner.session.setup().mode().next().into())),
            KeyAction::Copy => self.copy_share_grid(),
            KeyAction::Review => Some(self.review()),
            _ => self.handle_play_key(action, key, was_confirming_give_up),
        };
        self.handle_new_events();
        request
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let bindings = self.key_bindings();
        self.high_contrast = canvas.theme.high_contrast;
        self.view.draw(&mut self.runner, &bindings, canvas);
    }

    fn accepts_text(&self) -> bool {
        !self.runner.is_over()
    }

    fn mode_in_progress(&self) -> Option<Mode> {
        let has_progress = self.runner.session.has_progress() || self.runner.is_waiting_for_reply();
        (has_progress && !self.runner.is_over()).then(|| self.runner.session.setup().mode())
    }

    fn slot(&self) -> Option<Slot> {
        self.runner.session.slot()
    }

    fn needs_ticks(&self) -> bool {
        let review_is_due = self.should_open_review && self.runner.is_over();
        self.runner.needs_ticks() || review_is_due
    }

    fn tick(&mut self) -> Option<AppRequest> {
        self.runner.tick();
        self.handle_new_events();
        self.play_typed_ahead();
        if self.should_open_review && self.runner.revealed_ending().is_some() {
            self.should_open_review = false;
            return Some(self.review());
        }
        None
    }

    fn ending(&self) -> Option<&Ending> {
        self.runner.ending()
    }
}
