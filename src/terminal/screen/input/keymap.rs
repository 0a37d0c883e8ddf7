//! What the terminal's keys mean to the app, on every system.

use crossterm::event::{Event as TerminalEvent, KeyCode, KeyEvent, KeyModifiers};

use super::{InputEvent, Key, keys_of};

/// The app's event for one of the terminal's, or `None` if the app has no use for it.
pub fn translate(event: TerminalEvent) -> Option<InputEvent> {
    match event {
        TerminalEvent::Key(key) => translate_key(key),
        TerminalEvent::Paste(text) => Some(InputEvent::Paste(keys_of(&text))),
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<InputEvent> {
    match key.code {
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
            control_shortcut(letter.to_ascii_lowercase())
        }
        KeyCode::Char(character) => (!character.is_control()).then_some(InputEvent::Key(Key::Char(character))),
        code => special_key(code).map(InputEvent::Key),
    }
}

fn control_shortcut(letter: char) -> Option<InputEvent> {
    match letter {
        'c' => Some(InputEvent::Interrupt),
        'z' => Some(InputEvent::Suspend),
        'l' => Some(InputEvent::Repaint),
        'g' => Some(InputEvent::Key(Key::GiveUp)),
        'u' | 'w' => Some(InputEvent::Key(Key::ClearEntry)),
        'h' => Some(InputEvent::Key(Key::Backspace)),
        'j' => Some(InputEvent::Key(Key::Enter)),
        _ => None,
    }
}

/// A key that is not a character does the same whatever is held with it.
fn special_key(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::Backspace | KeyCode::Delete => Some(Key::Backspace),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Tab | KeyCode::BackTab => Some(Key::Tab),
        KeyCode::Esc => Some(Key::Escape),
        KeyCode::F(1) => Some(Key::Help),
        KeyCode::Up => Some(Key::Up),
        KeyCode::Down => Some(Key::Down),
        KeyCode::Left => Some(Key::Left),
        KeyCode::Right => Some(Key::Right),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        _ => None,
    }
}
