//! Escape sequences: where each kind ends, and which key it stands for.
//!
//! Keys stray from ECMA-48's grammar, which is why a parser of terminal output can't read them. rxvt ends a sequence
//! with `$`, the Linux console puts a letter after `ESC [ [`, and Konsole puts digits after `ESC O`.

use super::event::Key;

/// An escape sequence that has begun.
pub struct Sequence {
    introducer: Introducer,
    /// What has come since the introducer, such as `1;5` in `ESC [ 1 ; 5 D`.
    parameters: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Introducer {
    /// `ESC [`, the control sequence introducer.
    Csi,
    /// `ESC O`, single shift three.
    Ss3,
}

/// What a sequence is after one more byte.
pub enum SequenceState {
    Unfinished,
    Key(Key),
    /// Ctrl with a letter.
    Control(char),
    PasteStart,
    PasteEnd,
    /// Three more bytes follow, which give a mouse button and its place.
    MouseReport,
    /// A key that the app does not use, or the terminal's reply to another program.
    Unused,
}

impl Sequence {
    pub fn new(introducer: Introducer) -> Self {
        Self { introducer, parameters: String::new() }
    }

    /// Takes the next byte, which is printable ASCII.
    pub fn advance(&mut self, byte: u8) -> SequenceState {
        if self.ends_with(byte) {
            return self.meaning(byte);
        }
        self.parameters.push(char::from(byte));
        SequenceState::Unfinished
    }

    fn ends_with(&self, byte: u8) -> bool {
        match byte {
            // The Linux console's F1 to F5 are `ESC [ [ A` to `ESC [ [ E`.
            b'[' => !self.parameters.is_empty(),
            // rxvt's Shift-Delete is `ESC [ 3 $`. After anything but one number, a letter is still to come.
            b'$' => self.parameters.parse::<u16>().is_ok(),
            _ => byte >= b'@',
        }
    }

    fn meaning(&self, final_byte: u8) -> SequenceState {
        match (self.introducer, self.parameters.as_str(), final_byte) {
            (Introducer::Csi, "200", b'~') => SequenceState::PasteStart,
            (Introducer::Csi, "201", b'~') => SequenceState::PasteEnd,
            (Introducer::Csi, "", b'M') => SequenceState::MouseReport,
            (Introducer::Csi, "[", b'A') => SequenceState::Key(Key::Help),
            (Introducer::Ss3, "", b'M') => SequenceState::Key(Key::Enter),
            (Introducer::Csi, _, b'u') => self.kitty_key().unwrap_or(SequenceState::Unused),
            _ => self.key(final_byte).map_or(SequenceState::Unused, SequenceState::Key),
        }
    }

    /// A key as `ESC [ code ; modifiers : event u`, from a terminal that another program has left in kitty's protocol.
    fn kitty_key(&self) -> Option<SequenceState> {
        const ALT: u32 = 2;
        const CONTROL: u32 = 4;
        const RELEASE: u32 = 3;
        let number = |field: usize, part: usize| {
            self.parameters.split(';').nth(field)?.split(':').nth(part)?.parse::<u32>().ok()
        };
        let modifiers = number(1, 0).unwrap_or(1).saturating_sub(1);
        if number(1, 1) == Some(RELEASE) || modifiers & ALT != 0 {
            return None;
        }
        Some(SequenceState::Key(match char::from_u32(number(0, 0)?)? {
            '\x1b' => Key::Escape,
            '\r' => Key::Enter,
            '\t' => Key::Tab,
            '\x7f' => Key::Backspace,
            letter if modifiers & CONTROL != 0 => return Some(SequenceState::Control(letter)),
            // Keys such as Shift have codes in a private range, which holds no letter.
            letter if letter.is_alphabetic() => Key::Char(letter),
            _ => return None,
        }))
    }

    /// Most keys are named by their last letter or their first number. The rest of the sequence says whether Shift,
    /// Ctrl or Alt was held, which makes no difference to the app.
    fn key(&self, final_byte: u8) -> Option<Key> {
        let has_only_numbers = self.parameters.bytes().all(|byte| byte.is_ascii_digit() || byte == b';');
        if !has_only_numbers {
            return None;
        }
        match final_byte {
            // The small letters are rxvt's, with Shift or Ctrl.
            b'A' | b'a' => Some(Key::Up),
            b'B' | b'b' => Some(Key::Down),
            b'C' | b'c' => Some(Key::Right),
            b'D' | b'd' => Some(Key::Left),
            b'H' => Some(Key::Home),
            b'F' => Some(Key::End),
            b'P' => Some(Key::Help),
            b'Z' => Some(Key::Tab),
            // All but the tilde are rxvt's, with Shift, Ctrl or both.
            b'~' | b'$' | b'^' | b'@' => numbered_key(self.parameters.split(';').next()?),
            _ => None,
        }
    }
}

fn numbered_key(number: &str) -> Option<Key> {
    match number {
        "1" | "7" => Some(Key::Home),
        "4" | "8" => Some(Key::End),
        "3" => Some(Key::Backspace),
        "5" => Some(Key::PageUp),
        "6" => Some(Key::PageDown),
        "11" => Some(Key::Help),
        _ => None,
    }
}
