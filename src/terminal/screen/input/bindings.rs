//! Key bindings. A scene lists its bindings once, and the key handler, the hint line and the help all read that list.

use super::Key;

/// What a key does. Each scene gives these their exact meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyAction {
    /// Types or erases text.
    Type,
    Submit,
    Advice,
    Nudge,
    GiveUp,
    Undo,
    /// Takes a correction that the Wordle assistant has offered.
    Fix,
    ListWords,
    RankGuesses,
    ToggleDetails,
    Scroll,
    PlayAgain,
    Review,
    Copy,
    /// Selects another menu item, setting or tile.
    MoveSelection,
    /// Changes the value of the selected setting or tile.
    ChangeValue,
    EditSettings,
    /// Goes back one step within a scene, or closes a page.
    Back,
    OpenMenu,
    OpenCalendar,
    OpenHelp,
    Quit,
}

/// One or more keys, the action that they perform, and how the hint line and the help describe that.
#[derive(Clone, Copy)]
pub struct KeyBinding {
    pub action: KeyAction,
    /// The name of the key, such as "Ctrl-U".
    pub label: &'static str,
    matches: fn(Key) -> bool,
    /// What the hint line at the bottom of the screen says. With `None`, the line leaves the key out.
    hint: Option<&'static str>,
    /// A shorter hint, for a narrow window.
    narrow_hint: Option<&'static str>,
    /// The narrowest window whose hint line has this key.
    hint_min_width: u16,
    /// What the help page says.
    pub help: &'static str,
}

/// A window with at least this many columns is wide. Any other is narrow.
pub const WIDE_WINDOW: u16 = 72;
/// A window with fewer columns than this has room for only the most important hints.
pub const MEDIUM_WINDOW: u16 = 52;

pub const TYPE: KeyBinding =
    KeyBinding::new(KeyAction::Type, "a-z", |key| matches!(key, Key::Char(_) | Key::Backspace)).help("type");
pub const CLEAR: KeyBinding =
    KeyBinding::new(KeyAction::Type, "Ctrl-U", |key| key == Key::ClearEntry).hint("clear").help("clear the word");
pub const SCROLL: KeyBinding =
    KeyBinding::new(KeyAction::Scroll, "↑↓", Key::scrolls).hint("scroll").help("scroll; also Home and End");
pub const PLAY_AGAIN: KeyBinding =
    KeyBinding::new(KeyAction::PlayAgain, "Enter", |key| key == Key::Enter).hint_and_help("play again");
pub const MENU: KeyBinding =
    KeyBinding::new(KeyAction::OpenMenu, "Esc", |key| key == Key::Escape).hint("menu").help("the menu; a game waits");
pub const HELP: KeyBinding = KeyBinding::new(KeyAction::OpenHelp, "F1", |key| key == Key::Help)
    .hint("help")
    .hint_min_width(WIDE_WINDOW)
    .help("this page");
pub const ADVICE: KeyBinding =
    KeyBinding::new(KeyAction::Advice, "?", |key| key == Key::Char('?')).hint("advice").help("the best next guess");
pub const NUDGE: KeyBinding = KeyBinding::new(KeyAction::Nudge, "!", |key| key == Key::Char('!'))
    .hint("clue")
    .hint_min_width(MEDIUM_WINDOW)
    .help("a clue that stops short of the answer");
pub const GIVE_UP: KeyBinding = KeyBinding::new(KeyAction::GiveUp, "Ctrl-G", |key| key == Key::GiveUp)
    .hint("give up")
    .hint_min_width(WIDE_WINDOW)
    .help("give up, and see the word");

pub const REVIEW: KeyBinding = KeyBinding::new(KeyAction::Review, "r", |key| matches!(key, Key::Char('r' | 'R' | '?')))
    .hint("review")
    .help("weigh each guess");

pub const COPY: KeyBinding = KeyBinding::new(KeyAction::Copy, "c", |key| matches!(key, Key::Char('c' | 'C')))
    .hint("copy")
    .help("copy the grid; it is also printed when you quit");

/// Enter, as the key that submits. `purpose` says what that does in the scene.
pub const fn enter(purpose: &'static str) -> KeyBinding {
    KeyBinding::new(KeyAction::Submit, "Enter", |key| key == Key::Enter).hint_and_help(purpose)
}

impl KeyBinding {
    /// Binds every key that `matches` to `action`. The other methods add the descriptions.
    pub const fn new(action: KeyAction, label: &'static str, matches: fn(Key) -> bool) -> Self {
        Self { action, label, matches, hint: None, narrow_hint: None, hint_min_width: 0, help: "" }
    }

    pub const fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub const fn narrow_hint(self, hint: &'static str) -> Self {
        Self { narrow_hint: Some(hint), ..self }
    }

    pub const fn hint_min_width(self, hint_min_width: u16) -> Self {
        Self { hint_min_width, ..self }
    }

    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub const fn hint_and_help(self, text: &'static str) -> Self {
        self.hint(text).help(text)
    }

    /// Leaves the key out of the hint line. It still works, and is still in the help.
    pub const fn without_hint(self) -> Self {
        Self { hint: None, ..self }
    }

    pub const fn hint_only_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { self.without_hint() }
    }

    /// What the hint line says of this key in a window of `width` columns, if anything.
    pub fn hint_at(&self, width: u16) -> Option<&'static str> {
        let hint = self.hint?;
        if width < self.hint_min_width {
            None
        } else if width < WIDE_WINDOW {
            Some(self.narrow_hint.unwrap_or(hint))
        } else {
            Some(hint)
        }
    }

    /// No keyboard has the last character of Unicode, so only a binding for every character matches it.
    fn matches_any_character(&self) -> bool {
        (self.matches)(Key::Char(char::MAX))
    }
}

/// What `key` does. The first binding that names the key wins, and only then one that takes any character.
pub fn action_for(key: Key, bindings: &[KeyBinding]) -> Option<KeyAction> {
    let matching = || bindings.iter().filter(|binding| (binding.matches)(key));
    let specific = matching().find(|binding| !binding.matches_any_character());
    let binding = specific.or_else(|| matching().next())?;
    Some(binding.action)
}
