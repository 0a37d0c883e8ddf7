//! What keys do. A scene lists its bindings once, and the handler, the hint line and the help all read that list.

use super::input::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Type,
    Submit,
    Advise,
    Nudge,
    GiveUp,
    Undo,
    Details,
    Scroll,
    Again,
    LookBack,
    Copy,
    Move,
    Change,
    Settings,
    Back,
    Menu,
    Help,
    Quit,
}

#[derive(Clone, Copy)]
pub struct Binding {
    pub deed: Deed,
    takes: fn(Key) -> bool,
    /// The key's name.
    pub label: &'static str,
    /// What the hint line says of it, in a narrow window and in a wide one.
    hint: [&'static str; 2],
    pub help: &'static str,
    /// The narrowest window whose hint line has it.
    least_width: u16,
}

/// From this many columns, a window is wide.
pub const WIDE: u16 = 72;

pub const AGAIN: Binding = Binding::new(Deed::Again, |key| key == Key::Enter, "Enter", "play again", "play again");
pub const CLEAR: Binding = Binding::new(Deed::Type, |key| key == Key::ClearEntry, "Ctrl-U", "clear", "clear the word");
pub const HELP: Binding = Binding::new(Deed::Help, |key| key == Key::Help, "F1", "help", "this page").hinted_from(WIDE);
pub const MENU: Binding = Binding::new(Deed::Menu, |key| key == Key::Escape, "Esc", "menu", "the menu; a game waits");
pub const SCROLL: Binding = Binding::new(Deed::Scroll, Key::scrolls, "↑↓", "scroll", "scroll; also Home and End");
pub const TYPE: Binding =
    Binding::new(Deed::Type, |key| matches!(key, Key::Char(_) | Key::Backspace), "a-z", "", "type").unhinted();

/// The ways out of trouble in a game. A crowded hint line leaves the last to the help.
pub fn for_help(is_crowded: bool) -> [Binding; 3] {
    let give_up =
        Binding::new(Deed::GiveUp, |key| key == Key::GiveUp, "Ctrl-G", "give up", "give up, and see the word");
    [
        Binding::new(Deed::Advise, |key| key == Key::Char('?'), "?", "advice", "the best next guess"),
        Binding::new(Deed::Nudge, |key| key == Key::Char('!'), "!", "hint", "a clue that stops short of the answer")
            .hinted_from(52),
        give_up.hinted_from(WIDE).hinted_if(!is_crowded),
    ]
}

pub const fn enter(hint: &'static str) -> Binding {
    Binding::new(Deed::Submit, |key| key == Key::Enter, "Enter", hint, hint)
}

/// These reach the program before any scene, and are listed for the help.
pub const EVERYWHERE: [(&str, &str); 3] = [("Ctrl-L", "redraw"), ("Ctrl-Z", "suspend"), ("Ctrl-C", "quit at once")];

impl Binding {
    pub const fn new(
        deed: Deed,
        takes: fn(Key) -> bool,
        label: &'static str,
        hint: &'static str,
        help: &'static str,
    ) -> Self {
        Self { deed, takes, label, hint: [hint; 2], help, least_width: 0 }
    }

    pub const fn hinted_from(self, least_width: u16) -> Self {
        Self { least_width, ..self }
    }

    /// It works, and is in the help, but the hint line leaves it out.
    pub const fn unhinted(self) -> Self {
        self.hinted_from(u16::MAX)
    }

    pub const fn hinted_if(self, is_hinted: bool) -> Self {
        if is_hinted { self } else { self.unhinted() }
    }

    pub const fn when_narrow(self, hint: &'static str) -> Self {
        Self { hint: [hint, self.hint[1]], ..self }
    }

    pub fn hint(&self, width: u16) -> Option<&'static str> {
        (width >= self.least_width).then_some(self.hint[usize::from(width >= WIDE)])
    }
}

/// What `key` does. A binding for one key outranks one for any letter.
pub fn deed_of(key: Key, bindings: &[Binding]) -> Option<Deed> {
    let taking = bindings.iter().filter(|binding| (binding.takes)(key));
    taking.min_by_key(|binding| (binding.takes)(Key::Char(char::MAX))).map(|binding| binding.deed)
}
