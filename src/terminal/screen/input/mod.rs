//! Turning what the terminal sends into the app's events, on a thread of its own.
//!
//! An `EventSource` decodes the terminal's bytes into events. `forward_events` joins letters to their accents, and sends
//! the result to the app.

pub mod bindings;
mod decoder;
mod source;

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

pub use decoder::{InputEvent, Key};
use source::EventSource;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::compose;

/// How long a letter waits for a combining accent, which some keyboards send just after it.
const ACCENT_TIMEOUT: Duration = Duration::from_millis(10);

/// The letter keys of other scripts' keyboards, in the order of [`LATIN_KEYS`]: Russian, Ukrainian, Greek, Hebrew, Persian.
const OTHER_LAYOUTS: [&str; 5] = [
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "/'קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسیبلاتنمظطزرذدپ",
];
const LATIN_KEYS: &str = "qwertyuiopasdfghjklzxcvbnm";

/// The letter of a-z whose key types `symbol` in another script's layout.
pub fn latin_letter_in_place_of(symbol: char) -> Option<char> {
    let small = symbol.to_lowercase().next()?;
    let place = OTHER_LAYOUTS.iter().find_map(|layout| layout.chars().position(|key| key == small))?;
    LATIN_KEYS.chars().nth(place)
}

impl Key {
    /// The key in the same place on a Latin keyboard, for a scene whose letters are shortcuts.
    pub fn on_latin_keyboard(self) -> Self {
        if let Self::Char(symbol) = self {
            Self::Char(latin_letter_in_place_of(symbol).unwrap_or(symbol))
        } else {
            self
        }
    }

    pub fn scrolls(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::PageUp | Self::PageDown | Self::Home | Self::End)
    }
}

/// Starts sending the terminal's input to `events`.
pub fn listen(events: Sender<InputEvent>) -> io::Result<()> {
    source::watch_for_resizes(events.clone())?;
    thread::Builder::new().spawn(move || {
        // This returns only when the terminal or the app has gone.
        let _ = forward_events(&events);
        let _ = events.send(InputEvent::Closed);
    })?;
    Ok(())
}

fn forward_events(events: &Sender<InputEvent>) -> anyhow::Result<()> {
    let mut source = EventSource::start()?;
    let mut next = None;
    loop {
        match next.take() {
            None => next = Some(source.read()?),
            Some(InputEvent::Key(Key::Char(letter))) => {
                next = source.read_within(ACCENT_TIMEOUT)?;
                match with_accent(letter, next.as_ref()) {
                    // It goes round again, since a second accent may follow.
                    Some(accented) => next = Some(InputEvent::Key(Key::Char(accented))),
                    None => events.send(InputEvent::Key(Key::Char(letter)))?,
                }
            }
            Some(other) => events.send(other)?,
        }
    }
}

/// The accented form of `letter`, if the event that follows it is an accent that it can take.
fn with_accent(letter: char, following: Option<&InputEvent>) -> Option<char> {
    match following {
        Some(InputEvent::Key(Key::Char(accent))) => compose(letter, *accent),
        _ => None,
    }
}

/// The keys that would type `text`. A line break is Enter, and other control characters are left out.
pub fn keys_of(text: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    for character in text.replace("\r\n", "\n").nfc() {
        if matches!(character, '\r' | '\n') {
            keys.push(Key::Enter);
        } else if !character.is_control() {
            keys.push(Key::Char(character));
        }
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_text_is_composed_and_loses_its_control_characters() {
        assert_eq!(keys_of("n\u{303}\x1b\r\n"), [Key::Char('ñ'), Key::Enter]);
    }
}
