//! The question that is asked before a game in progress is dropped for another.

use ratatui::style::Style;

use crate::terminal::screen::drawing::canvas::Canvas;
use crate::terminal::screen::drawing::palette::BOLD;
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, GameChoice, Scene};
use crate::terminal::store::Slot;

/// Enter does not drop the game, since it has just been pressed in the menu and may be pressed twice.
const DROP: KeyBinding =
    KeyBinding::new(KeyAction::Submit, "y", |key| matches!(key, Key::Char('y' | 'Y'))).hint("drop it");
const KEEP: KeyBinding =
    KeyBinding::new(KeyAction::Back, "n", |key| matches!(key, Key::Char('n' | 'N') | Key::Escape)).hint("keep it");

pub struct DropPrompt {
    pub next_game: GameChoice,
    /// What the question calls the game that would be dropped.
    pub name: String,
    /// Where the game in progress is saved, if it is.
    pub slot: Option<Slot>,
}

impl Scene for DropPrompt {
    fn key_bindings(&self) -> Vec<KeyBinding> {
        vec![DROP, KEEP]
    }

    fn handle_key(&mut self, action: KeyAction, _: Key) -> Option<AppRequest> {
        match action {
            KeyAction::Submit => Some(AppRequest::ReplaceGame(self.next_game, self.slot.clone())),
            _ => Some(AppRequest::ClosePage),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.draw_frame(&self.next_game.mode.heading(), None, &self.key_bindings());
        let question = TextBlock::wrapped_centred(&format!("Drop {}? (y/n)", self.name), BOLD, canvas.width());
        let consequence = "It will be gone, and will not count in your statistics.";
        let consequence = TextBlock::wrapped_centred(consequence, Style::new(), canvas.width());
        canvas.draw_centred(TextBlock::spaced_centred_column([question, consequence], 1));
    }
}
