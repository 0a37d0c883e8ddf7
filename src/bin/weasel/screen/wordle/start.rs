//! The steps before some games of Wordle: a hidden secret, the hand-over, and a friend's code.

use ratatui::style::Style;

use super::Wordle;
use crate::play::challenge;
use crate::play::wordle::{Mode, Session, Setup};
use crate::screen::app::{Action, Scene};
use crate::screen::canvas::{Canvas, News};
use crate::screen::entry::Entry;
use crate::screen::input::Key;
use crate::screen::palette::{BOLD, FAINT};
use crate::screen::sketch::{Sketch, first_to_fit};
use crate::screen::tiles::{Size, Tile, Tiler};
use crate::theme::Theme;

const MASK: char = '●';
/// Room for a whole shared grid, pasted with its command.
const LONGEST_CODE: usize = 4096;

/// The first of two players hides a word.
pub struct Secret {
    setup: Setup,
    theme: Theme,
    entry: Entry,
    refusal: Option<String>,
}

impl Secret {
    pub fn new(setup: Setup, theme: Theme) -> Self {
        Self { entry: Entry::new(setup.length), setup, theme, refusal: None }
    }

    fn hide(&self) -> Result<HandOver, String> {
        let secret = self.entry.text();
        self.setup.check_secret(&secret)?;
        let attempts = self.setup.rules().attempts.unwrap_or(usize::MAX);
        let session = Session::for_two(&self.setup, secret, attempts).map_err(|error| error.to_string())?;
        Ok(HandOver(Some(Wordle::new(session, &self.setup, self.theme))))
    }
}

impl Scene for Secret {
    fn press(&mut self, key: Key) -> Option<Action> {
        self.refusal = None;
        self.entry.press(key);
        if key == Key::Enter && !self.entry.is_empty() {
            match self.hide() {
                Ok(hand_over) => return Some(Action::Show(Box::new(hand_over))),
                Err(reason) => self.refusal = Some(reason),
            }
            // Nobody can correct what they cannot see.
            self.entry.clear();
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.frame("Wordle · Two players", "", &[("Enter", "hide it"), ("Esc", "menu")]);
        let (width, tiles) = (canvas.width(), self.entry.tiles(|_| Tile::Typed(MASK)));
        let prompt = || News::Prompt("It is hidden as you type it.".to_owned());
        let news = canvas.news(&self.refusal.clone().map_or_else(prompt, News::Refused)).at_least(0, 3);
        let ask = Sketch::centred(&format!("Player 1, type a {}-letter secret word.", self.setup.length), BOLD, width);
        let layout = |size| {
            let word = Tiler::new(canvas.theme, []).word(&tiles, size, width);
            Sketch::stack([ask.clone(), Sketch::blank(1), word, Sketch::blank(1), news.clone()])
        };
        canvas.draw_centred(first_to_fit([Size::Large, Size::Small, Size::Tight].map(layout), canvas.area));
    }
}

/// Holds the game until the second player is at the keyboard.
struct HandOver(Option<Wordle>);

impl Scene for HandOver {
    fn press(&mut self, key: Key) -> Option<Action> {
        self.0.take_if(|_| key == Key::Enter).map(|game| Action::Show(Box::new(game)))
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.frame("Wordle · Two players", "", &[("Enter", "start guessing"), ("Esc", "menu")]);
        let next = Sketch::centred("Hand the keyboard to player 2.", Style::new(), canvas.width());
        canvas.draw_centred(Sketch::stack([Sketch::text("The secret is safe.", BOLD), Sketch::blank(1), next]));
    }

    fn takes_text(&self) -> bool {
        false
    }

    fn is_under_way(&self) -> bool {
        true
    }
}

/// Asks for the code from a friend's shared grid.
pub struct Code {
    setup: Setup,
    theme: Theme,
    typed: String,
    refusal: Option<String>,
}

impl Code {
    pub fn new(setup: Setup, theme: Theme) -> Self {
        Self { setup, theme, typed: String::new(), refusal: None }
    }

    fn open(&self) -> Result<Box<dyn Scene>, String> {
        let secret = challenge::decode(&self.typed).map_err(|reason| format!("Sorry, {reason}."))?;
        super::open(Setup { mode: Mode::Challenge(secret), ..self.setup.clone() }, self.theme)
            .map_err(|error| error.to_string())
    }
}

impl Scene for Code {
    fn press(&mut self, key: Key) -> Option<Action> {
        self.refusal = None;
        match key {
            Key::Char(typed) if typed.is_ascii() && self.typed.len() < LONGEST_CODE => self.typed.push(typed),
            Key::Backspace => drop(self.typed.pop()),
            Key::ClearEntry => self.typed.clear(),
            Key::Enter if !self.typed.is_empty() => match self.open() {
                Ok(game) => return Some(Action::Show(game)),
                Err(reason) => self.refusal = Some(reason),
            },
            _ => {}
        }
        // People paste all that they were sent, and the code comes last.
        if self.typed.ends_with("--challenge ") {
            self.typed.clear();
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.frame("Wordle · Friend's code", "", &[("Enter", "play"), ("Ctrl-U", "clear"), ("Esc", "menu")]);
        const FIELD: usize = 34;
        let shown = format!("{}_", &self.typed[self.typed.len().saturating_sub(FIELD - 1)..]);
        let field = Sketch::column([Sketch::text(shown, BOLD), Sketch::text("─".repeat(FIELD), FAINT)]);
        let prompt = || News::Prompt("It is on the last line of a shared grid.".to_owned());
        let news = canvas.news(&self.refusal.clone().map_or_else(prompt, News::Refused)).at_least(0, 3);
        canvas.draw_centred(Sketch::stack([
            Sketch::text("Type or paste the code.", BOLD),
            Sketch::blank(1),
            field,
            news,
        ]));
    }
}
