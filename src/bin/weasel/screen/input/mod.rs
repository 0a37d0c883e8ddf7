//! Turning what the terminal sends into events, on a thread of its own.

#[cfg(unix)]
mod unix;

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::compose;
#[cfg(unix)]
use unix::Reader;

/// How long a letter waits for a combining accent, which some keyboards send just after it.
const ACCENT_WAIT: Duration = Duration::from_millis(10);

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Paste(Vec<Key>),
    Repaint,
    Suspend,
    Interrupt,
    Closed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Backspace,
    ClearEntry,
    Tab,
    Escape,
    Help,
    GiveUp,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
}

impl Key {
    pub fn scrolls(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::PageUp | Self::PageDown | Self::Home | Self::End)
    }
}

pub fn listen(events: Sender<Event>) -> io::Result<()> {
    #[cfg(unix)]
    watch_for_resizes(events.clone())?;
    let listener = move || {
        let _ = forward(&events);
        let _ = events.send(Event::Closed);
    };
    thread::Builder::new().spawn(listener).map(drop)
}

#[cfg(unix)]
fn watch_for_resizes(events: Sender<Event>) -> io::Result<()> {
    let mut resizes = signal_hook::iterator::Signals::new([signal_hook::consts::SIGWINCH])?;
    thread::Builder::new().spawn(move || resizes.forever().try_for_each(|_| events.send(Event::Repaint))).map(drop)
}

#[cfg(not(unix))]
#[derive(Default)]
struct Reader {}

#[cfg(not(unix))]
impl Reader {
    fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<event::Event>> {
        patience.map_or(Ok(true), event::poll)?.then(event::read).transpose()
    }
}

fn forward(events: &Sender<Event>) -> anyhow::Result<()> {
    let (mut reader, mut held) = (Reader::default(), None);
    loop {
        let next = reader.next(held.map(|_| ACCENT_WAIT))?.and_then(translate);
        if let (Some(letter), Some(Event::Key(Key::Char(accent)))) = (held, &next)
            && let Some(accented) = compose(letter, *accent)
        {
            held = Some(accented);
            continue;
        }
        if let Some(letter) = held.take() {
            events.send(Event::Key(Key::Char(letter)))?;
        }
        match next {
            Some(Event::Key(Key::Char(letter))) => held = Some(letter),
            Some(other) => events.send(other)?,
            None => {}
        }
    }
}

fn translate(event: event::Event) -> Option<Event> {
    match event {
        // Windows also reports each key's release.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        event::Event::Paste(text) => Some(Event::Paste(keys_of(&text))),
        event::Event::Resize(..) => Some(Event::Repaint),
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Event> {
    let held = |modifier| key.modifiers.contains(modifier);
    let key = match (key.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
        (KeyCode::Char('c'), true, false) => return Some(Event::Interrupt),
        (KeyCode::Char('z'), true, false) => return Some(Event::Suspend),
        (KeyCode::Char('l'), true, false) => return Some(Event::Repaint),
        (KeyCode::Char('g'), true, false) => Key::GiveUp,
        (KeyCode::Char('u' | 'w'), true, false) => Key::ClearEntry,
        (KeyCode::Char('h'), true, false) | (KeyCode::Backspace | KeyCode::Delete, ..) => Key::Backspace,
        (KeyCode::Char('j'), true, false) | (KeyCode::Enter, ..) => Key::Enter,
        // Both together are AltGr, with which Windows types accented letters.
        (KeyCode::Char(typed), control, alt) if control == alt && !typed.is_control() => Key::Char(typed),
        (KeyCode::Tab | KeyCode::BackTab, ..) => Key::Tab,
        (KeyCode::Esc, ..) => Key::Escape,
        (KeyCode::F(1), ..) => Key::Help,
        (KeyCode::Up, ..) => Key::Up,
        (KeyCode::Down, ..) => Key::Down,
        (KeyCode::Left, ..) => Key::Left,
        (KeyCode::Right, ..) => Key::Right,
        (KeyCode::PageUp, ..) => Key::PageUp,
        (KeyCode::PageDown, ..) => Key::PageDown,
        (KeyCode::Home, ..) => Key::Home,
        (KeyCode::End, ..) => Key::End,
        _ => return None,
    };
    Some(Event::Key(key))
}

/// The keys that would type `text`.
pub fn keys_of(text: &str) -> Vec<Key> {
    let key = |typed: char| match typed {
        '\r' | '\n' => Some(Key::Enter),
        _ => (!typed.is_control()).then_some(Key::Char(typed)),
    };
    text.replace("\r\n", "\n").nfc().filter_map(key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_when_pressed_and_not_when_released() {
        let event = |kind| event::Event::Key(KeyEvent::new_with_kind(KeyCode::Char('e'), KeyModifiers::NONE, kind));
        assert_eq!(translate(event(KeyEventKind::Press)), Some(Event::Key(Key::Char('e'))));
        assert_eq!(translate(event(KeyEventKind::Release)), None);
    }

    #[test]
    fn alt_gr_types_a_letter_and_a_shortcut_does_not() {
        let with = |modifiers| translate_key(KeyEvent::new(KeyCode::Char('ż'), modifiers));
        assert_eq!(with(KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Event::Key(Key::Char('ż'))));
        assert_eq!([with(KeyModifiers::CONTROL), with(KeyModifiers::ALT)], [None, None]);
    }

    #[test]
    fn pasted_text_is_composed_and_loses_its_control_characters() {
        assert_eq!(keys_of("n\u{303}\x1b\r\n"), [Key::Char('ñ'), Key::Enter]);
    }
}
