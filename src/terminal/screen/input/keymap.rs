//! What the terminal's keys mean to the app, on every system.

use crossterm::event::{Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::{InputEvent, Key, keys_of};

/// The app's event for one of the terminal's, or `None` if the app has no use for it.
pub fn translate(event: TerminalEvent) -> Option<InputEvent> {
    match event {
        // Windows also reports each key's release.
        TerminalEvent::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        TerminalEvent::Paste(text) => Some(InputEvent::Paste(keys_of(&text))),
        TerminalEvent::Resize(..) => Some(InputEvent::Repaint),
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<InputEvent> {
    let KeyCode::Char(character) = key.code else {
        return special_key(key.code).map(InputEvent::Key);
    };
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = key.modifiers.contains(KeyModifiers::ALT);
    match (has_control, has_alt) {
        (true, false) => control_shortcut(character),
        (false, true) => None,
        _ if character.is_control() => None,
        // Both together are AltGr, with which Windows types accented letters.
        (false, false) | (true, true) => Some(InputEvent::Key(Key::Char(character))),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_when_pressed_and_not_when_released() {
        let event = |kind| TerminalEvent::Key(KeyEvent::new_with_kind(KeyCode::Char('e'), KeyModifiers::NONE, kind));
        assert_eq!(translate(event(KeyEventKind::Press)), Some(InputEvent::Key(Key::Char('e'))));
        assert_eq!(translate(event(KeyEventKind::Release)), None);
    }

    #[test]
    fn alt_gr_types_a_letter_and_a_shortcut_does_not() {
        let with = |modifiers| translate_key(KeyEvent::new(KeyCode::Char('ż'), modifiers));
        assert_eq!(with(KeyModifiers::CONTROL | KeyModifiers::ALT), Some(InputEvent::Key(Key::Char('ż'))));
        assert_eq!(with(KeyModifiers::CONTROL), None);
        assert_eq!(with(KeyModifiers::ALT), None);
    }
}
