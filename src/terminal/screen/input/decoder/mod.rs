//! Decoding a terminal's bytes into keys and pastes. The Windows console is asked to send the same bytes.
//!
//! The byte ESC is the Esc key, the prefix that Alt puts before a key, and the start of a special key's escape
//! sequence. Only a pause tells them apart, so the caller reports pauses as well as bytes. The decoder itself has no
//! clock and does no input or output.
//!
//! Two rules keep a player safe. A control byte cancels whatever is unfinished, so nothing but a paste can swallow
//! Ctrl-C. And a doubtful byte is never typed as a letter, since a stray letter would spend a Hangman guess.

mod event;
mod sequence;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

pub use event::{InputEvent, Key};
use sequence::{Introducer, Sequence, SequenceState};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const DELETE: u8 = 0x7f;

/// Bytes that are closer together than this came from one key. It is also how long the Esc key takes to act.
const KEY_TIMEOUT: Duration = Duration::from_millis(50);
/// How long a slow connection may hold up the rest of an escape sequence. There is a limit because Alt-[ and
/// Alt-Shift-O look like the start of one.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(2);
/// A paste that pauses for this long has lost its end marker.
const PASTE_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Decoder {
    pending: Pending,
    /// The text so far of a paste that has begun.
    paste: Option<String>,
    events: VecDeque<InputEvent>,
}

/// What the latest bytes have begun and not finished.
#[derive(Default)]
enum Pending {
    #[default]
    Nothing,
    /// The first bytes of a character in UTF-8.
    Character { bytes: Vec<u8>, has_alt: bool },
    /// One ESC.
    Escape,
    /// Two, which are Esc pressed twice, or Alt with a special key in rxvt and PuTTY.
    DoubleEscape,
    /// An ESC has been reported as the Esc key, but may yet turn out to have begun a sequence.
    ReportedEscape,
    /// An `O` after a reported ESC. It is a typed letter, unless the rest of a sequence comes with it.
    LetterOrSequence,
    /// A sequence is late if its ESC has been reported. Its key is then dropped, since Esc has changed the screen.
    Sequence { sequence: Sequence, is_late: bool },
    /// Text that the terminal sends in reply to a query, perhaps one from the program that ran before.
    ControlString,
    /// An ESC in such a text, which is the start of its end marker unless the Esc key was pressed. It gets the
    /// longer timeout, since that is far likelier.
    ControlStringEscape,
    /// A click, from a terminal that another program has left reporting the mouse.
    MouseReport { bytes_left: u8 },
}

impl Decoder {
    /// Takes bytes from the terminal. They may stop anywhere, even within a character.
    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let pending = mem::take(&mut self.pending);
            self.pending = self.advance(pending, byte);
        }
    }

    /// Takes the oldest event that has been decoded.
    pub fn next_event(&mut self) -> Option<InputEvent> {
        self.events.pop_front()
    }

    /// How long to wait for more bytes before calling `time_out`, or `None` if a pause would change nothing.
    pub fn timeout(&self) -> Option<Duration> {
        if self.paste.is_some() {
            return Some(PASTE_TIMEOUT);
        }
        match self.pending {
            Pending::Nothing | Pending::Character { .. } => None,
            Pending::Escape | Pending::DoubleEscape | Pending::LetterOrSequence => Some(KEY_TIMEOUT),
            _ => Some(SEQUENCE_TIMEOUT),
        }
    }

    /// Settles what is unfinished, since no byte came within `timeout`.
    pub fn time_out(&mut self) {
        let pending = mem::take(&mut self.pending);
        self.pending = match pending {
            Pending::Escape | Pending::ControlStringEscape => {
                self.press(Key::Escape);
                Pending::ReportedEscape
            }
            Pending::DoubleEscape => {
                self.press(Key::Escape);
                self.press(Key::Escape);
                Pending::ReportedEscape
            }
            Pending::LetterOrSequence => {
                self.type_character('O');
                Pending::Nothing
            }
            // It was the paste that timed out. The sequence has a longer timeout, and may still be finished.
            Pending::Sequence { .. } if self.paste.is_some() => pending,
            _ => Pending::Nothing,
        };
        self.end_paste();
    }

    /// Takes one byte, and returns what is pending after it.
    fn advance(&mut self, pending: Pending, byte: u8) -> Pending {
        match pending {
            Pending::Character { bytes, has_alt } => self.continue_character(bytes, has_alt, byte),
            Pending::Escape | Pending::ControlStringEscape => self.follow_escape(byte),
            Pending::DoubleEscape => {
                if !matches!(byte, b'[' | b'O') {
                    self.press(Key::Escape);
                }
                self.follow_escape(byte)
            }
            Pending::ReportedEscape if byte == b'[' => {
                Pending::Sequence { sequence: Sequence::new(Introducer::Csi), is_late: true }
            }
            Pending::ReportedEscape if byte == b']' => Pending::ControlString,
            Pending::ReportedEscape if byte == b'O' => Pending::LetterOrSequence,
            Pending::LetterOrSequence if is_printable(byte) => {
                self.continue_sequence(Sequence::new(Introducer::Ss3), true, byte)
            }
            Pending::LetterOrSequence => {
                self.type_character('O');
                self.start(byte)
            }
            Pending::Sequence { sequence, is_late } if is_printable(byte) => {
                self.continue_sequence(sequence, is_late, byte)
            }
            // The bell ends a string, and is not Ctrl-G. The other ending, `ESC \`, is dropped as if it were Alt-\.
            Pending::ControlString if byte == BELL => Pending::Nothing,
            Pending::ControlString if byte == ESC => Pending::ControlStringEscape,
            Pending::ControlString if !byte.is_ascii_control() => Pending::ControlString,
            Pending::MouseReport { bytes_left } if byte >= b' ' => match bytes_left {
                1 => Pending::Nothing,
                _ => Pending::MouseReport { bytes_left: bytes_left - 1 },
            },
            // Nothing was pending, or the byte can't be part of it.
            _ => self.start(byte),
        }
    }

    /// Takes the first byte of a key.
    fn start(&mut self, byte: u8) -> Pending {
        if byte == ESC {
            Pending::Escape
        } else if byte.is_ascii_control() {
            self.press_control_key(byte);
            Pending::Nothing
        } else {
            self.decode_character(vec![byte], false)
        }
    }

    /// Takes the byte that comes straight after an ESC.
    fn follow_escape(&mut self, byte: u8) -> Pending {
        match byte {
            b'[' => Pending::Sequence { sequence: Sequence::new(Introducer::Csi), is_late: false },
            b'O' => Pending::Sequence { sequence: Sequence::new(Introducer::Ss3), is_late: false },
            b']' | b'P' | b'X' | b'^' | b'_' => Pending::ControlString,
            ESC => Pending::DoubleEscape,
            // This is the Linux console's Shift-Tab.
            b'\t' => {
                self.press(Key::Tab);
                Pending::Nothing
            }
            // A control key does the same with Alt as without.
            _ if byte.is_ascii_control() => self.start(byte),
            _ => self.decode_character(vec![byte], true),
        }
    }

    fn continue_sequence(&mut self, mut sequence: Sequence, is_late: bool, byte: u8) -> Pending {
        match sequence.advance(byte) {
            SequenceState::Unfinished => return Pending::Sequence { sequence, is_late },
            SequenceState::MouseReport => return Pending::MouseReport { bytes_left: 3 },
            SequenceState::Key(key) if !is_late => self.press(key),
            // Ctrl-C must work however late it is.
            SequenceState::Control(letter) => self.press_with_control(letter),
            SequenceState::Key(_) | SequenceState::Unused => {}
            SequenceState::PasteStart => {
                self.paste.get_or_insert_default();
            }
            SequenceState::PasteEnd => self.end_paste(),
        }
        Pending::Nothing
    }

    fn continue_character(&mut self, mut bytes: Vec<u8>, has_alt: bool, byte: u8) -> Pending {
        let is_continuation_byte = (0x80..0xc0).contains(&byte);
        if is_continuation_byte {
            bytes.push(byte);
            return self.decode_character(bytes, has_alt);
        }
        // The character was cut short, and this byte starts the next key.
        if !has_alt {
            self.type_character(char::REPLACEMENT_CHARACTER);
        }
        self.start(byte)
    }

    /// Types the character once `bytes` are all of it. The app has no use for Alt with a character.
    fn decode_character(&mut self, bytes: Vec<u8>, has_alt: bool) -> Pending {
        let is_unfinished = str::from_utf8(&bytes).is_err_and(|error| error.error_len().is_none());
        if is_unfinished {
            return Pending::Character { bytes, has_alt };
        }
        if !has_alt {
            // Invalid bytes become a mark that the game refuses. Dropping them could leave another word.
            for character in String::from_utf8_lossy(&bytes).chars() {
                self.type_character(character);
            }
        }
        Pending::Nothing
    }

    fn type_character(&mut self, character: char) {
        match &mut self.paste {
            Some(paste) => paste.push(character),
            None if character.is_control() => {}
            None => self.press(Key::Char(character)),
        }
    }

    fn press_control_key(&mut self, byte: u8) {
        if let Some(paste) = &mut self.paste {
            paste.push(char::from(byte));
            return;
        }
        match byte {
            b'\r' => self.press(Key::Enter),
            b'\t' => self.press(Key::Tab),
            DELETE => self.press(Key::Backspace),
            // Ctrl-A is 1, Ctrl-B is 2, and so on.
            _ => self.press_with_control(char::from(b'a' - 1 + byte)),
        }
    }

    /// Reports a key, unless it is part of a paste.
    fn press(&mut self, key: Key) {
        if self.paste.is_none() {
            self.events.push_back(InputEvent::Key(key));
        }
    }

    fn press_with_control(&mut self, letter: char) {
        if self.paste.is_none() {
            self.events.extend(InputEvent::of_control(letter));
        }
    }

    fn end_paste(&mut self) {
        if let Some(text) = self.paste.take() {
            self.events.push_back(InputEvent::Paste(text));
        }
    }
}

fn is_printable(byte: u8) -> bool {
    byte == b' ' || byte.is_ascii_graphic()
}
