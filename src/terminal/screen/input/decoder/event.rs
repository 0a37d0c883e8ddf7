//! What the decoder reports: the keys and other events that the app has a use for.

/// Something that the app must respond to.
#[derive(Debug, PartialEq, Eq)]
pub enum InputEvent {
    Key(Key),
    Paste(String),
    /// What is on the screen can't be trusted, as after a resize.
    Repaint,
    Suspend,
    Interrupt,
    /// The terminal has gone, and no more input will come.
    Closed,
}

impl InputEvent {
    /// What Ctrl with `letter` does, if anything.
    pub(super) fn of_control(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            'c' => Some(Self::Interrupt),
            'z' => Some(Self::Suspend),
            'l' => Some(Self::Repaint),
            'g' => Some(Self::Key(Key::GiveUp)),
            'u' | 'w' => Some(Self::Key(Key::ClearEntry)),
            'h' => Some(Self::Key(Key::Backspace)),
            'j' => Some(Self::Key(Key::Enter)),
            _ => None,
        }
    }
}

/// A key that a scene can act on.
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
