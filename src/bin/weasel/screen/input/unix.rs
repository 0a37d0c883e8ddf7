//! Reading keys from a Unix terminal.
//!
//! crossterm's own reader waits for ever for the end of an escape sequence, and takes Ctrl-C for part of it. It also
//! reads nothing for ever from a terminal that has vanished without a signal.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use anstyle_parse::{Params, Parser, Perform};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

const ESCAPE: u8 = 0x1b;
/// A sequence that pauses for longer was typed, such as Alt-[, and a paste has lost its end.
const SEQUENCE_WAIT: Duration = Duration::from_millis(50);
const PASTE_WAIT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Reader {
    parser: Parser,
    keys: Keys,
}

#[derive(Default)]
struct Keys {
    ready: VecDeque<Event>,
    is_mid_sequence: bool,
    /// The letter that ended a prefix, after which the next letter names a key.
    prefix: Option<u8>,
    paste: Option<String>,
}

impl Reader {
    /// The next event, unless none comes within `patience`.
    pub fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        while self.keys.ready.is_empty() {
            let unfinished =
                self.keys.paste.as_ref().map(|_| PASTE_WAIT).or(self.keys.is_mid_sequence.then_some(SEQUENCE_WAIT));
            if is_readable(unfinished.or(patience))? {
                let mut bytes = [0; 4096];
                match retry_on_intr(|| rustix::io::read(io::stdin(), &mut bytes))? {
                    0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                    count => self.take(&bytes[..count], is_readable(Some(Duration::ZERO))?),
                }
            } else if unfinished.is_some() {
                self.keys.end_paste();
                self.start_afresh();
            } else {
                break;
            }
        }
        Ok(self.keys.ready.pop_front())
    }

    fn take(&mut self, bytes: &[u8], has_more: bool) {
        for (at, &byte) in bytes.iter().enumerate() {
            let stands_alone = bytes.get(at + 1).map_or(!has_more, u8::is_ascii_control);
            if byte == ESCAPE && (!stands_alone || self.keys.paste.is_some()) {
                self.keys.is_mid_sequence = true;
            } else if byte.is_ascii_control() {
                self.start_afresh();
                self.keys.control(byte);
                continue;
            }
            self.parser.advance(&mut self.keys, byte);
        }
    }

    fn start_afresh(&mut self) {
        (self.parser, self.keys.is_mid_sequence, self.keys.prefix) = (Parser::default(), false, None);
    }
}

fn is_readable(patience: Option<Duration>) -> io::Result<bool> {
    let (stdin, patience) = (io::stdin(), patience.and_then(|patience| Timespec::try_from(patience).ok()));
    Ok(retry_on_intr(|| poll(&mut [PollFd::new(&stdin, PollFlags::IN)], patience.as_ref()))? > 0)
}

impl Keys {
    fn control(&mut self, byte: u8) {
        match (&mut self.paste, byte) {
            (Some(paste), _) => paste.push(byte.into()),
            (_, b'\r') => self.press(KeyCode::Enter),
            (_, b'\t') => self.press(KeyCode::Tab),
            (_, ESCAPE) => self.press(KeyCode::Esc),
            (_, 0x7f) => self.press(KeyCode::Backspace),
            _ => self
                .ready
                .push_back(Event::Key(KeyEvent::new(KeyCode::Char((byte | 0x60).into()), KeyModifiers::CONTROL))),
        }
    }

    fn press(&mut self, code: KeyCode) {
        self.ready.push_back(Event::Key(code.into()));
    }

    /// The key that a sequence stands for, by its last letter and its first number.
    fn named(&mut self, letter: u8, number: u16) {
        self.is_mid_sequence = false;
        let code = match (letter, number) {
            (b'~', 200) => return self.paste = Some(String::new()),
            (b'~', 201) => return self.end_paste(),
            _ if self.paste.is_some() => return,
            (b'A', _) => KeyCode::Up,
            (b'B', _) => KeyCode::Down,
            (b'C', _) => KeyCode::Right,
            (b'D', _) => KeyCode::Left,
            (b'H', _) | (b'~', 1 | 7) => KeyCode::Home,
            (b'F', _) | (b'~', 4 | 8) => KeyCode::End,
            (b'P', _) | (b'~', 11) => KeyCode::F(1),
            (b'Z', _) => KeyCode::BackTab,
            (b'~', 3) => KeyCode::Delete,
            (b'~', 5) => KeyCode::PageUp,
            (b'~', 6) => KeyCode::PageDown,
            _ => return,
        };
        self.press(code);
    }

    fn end_paste(&mut self) {
        self.ready.extend(self.paste.take().map(Event::Paste));
    }
}

impl Perform for Keys {
    fn print(&mut self, typed: char) {
        match (self.prefix.take(), &mut self.paste) {
            (Some(b'O'), _) => self.named(typed as u8, 0),
            // The Linux console's F1 to F5.
            (Some(_), _) => self.named(if typed == 'A' { b'P' } else { 0 }, 0),
            (None, Some(paste)) => paste.push(typed),
            (None, None) => self.press(KeyCode::Char(typed)),
        }
    }

    fn csi_dispatch(&mut self, numbers: &Params, _: &[u8], _: bool, letter: u8) {
        match letter {
            b'[' => self.prefix = Some(letter),
            _ => self.named(letter, numbers.iter().flatten().next().copied().unwrap_or(0)),
        }
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, letter: u8) {
        self.prefix = (letter == b'O').then_some(letter);
        self.is_mid_sequence = self.prefix.is_some();
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Event, Key, translate};
    use super::*;

    fn read(bytes: &str) -> Vec<Event> {
        let mut reader = Reader::default();
        reader.take(bytes.as_bytes(), false);
        reader.keys.ready.into_iter().filter_map(translate).collect()
    }

    #[test]
    fn each_terminals_sequences_name_the_same_keys() {
        use Key::*;
        let keys = [Up, Up, Left, Home, PageDown, Help, Help, Help, Char('ñ'), Backspace, Enter, Escape, Escape];
        assert_eq!(
            read("\x1b[A\x1bOA\x1b[1;5D\x1b[1~\x1b[6~\x1bOP\x1b[[A\x1b[11~\x1bx\x1b[24~ñ\x7f\r\x1b\x1b"),
            keys.map(Event::Key)
        );
        assert_eq!(read("\x1b[200~a\x1b[A\x03\r\x1b[201~"), [Event::Paste(vec![Char('a'), Enter])]);
    }

    #[test]
    fn no_unfinished_sequence_swallows_ctrl_c() {
        for start in ["\x1b[", "\x1b[1", "\x1b[1;", "\x1b[<0", "\x1b[?", "\x1b[[", "\x1b]", "\x1bO", "\x1bP1", "\x1b_"]
        {
            assert_eq!(read(&format!("{start}\x03a")), [Event::Interrupt, Event::Key(Key::Char('a'))], "{start:?}");
        }
    }
}
