//! The steps before some games: a hidden secret, the hand-over, and a friend's code.

use ratatui::style::Style;

use super::canvas::{Canvas, News};
use super::entry::Entry;
use super::input::Key;
use super::keys::{self, Binding, Deed};
use super::palette::{BOLD, FAINT};
use super::scene::{Action, Scene};
use super::sketch::{Sketch, first_to_fit};
use super::tiles::{Size, Tile, Tiler};
use crate::play::event::Question;
use crate::play::setup::Setup;

const MASK: char = '●';
/// Room for a whole shared grid, pasted with its command.
const LONGEST_LINE: usize = 4096;
const FIELD_WIDTH: usize = 34;

/// Asks the set-up's question.
pub struct Ask {
    setup: Setup,
    typed: Typed,
    refusal: Option<String>,
}

enum Typed {
    Secret(Entry),
    Code(String),
}

impl Ask {
    pub fn new(setup: Setup, question: &Question) -> Self {
        let typed = match question {
            Question::Secret(_) => Typed::Secret(Entry::new(&setup)),
            _ => Typed::Code(String::new()),
        };
        Self { setup, typed, refusal: None }
    }

    fn submit(&mut self) -> Option<Action> {
        let text = match &mut self.typed {
            // Nobody can correct what they cannot see.
            Typed::Secret(entry) => std::mem::replace(entry, Entry::new(&self.setup)).text(),
            Typed::Code(line) => line.clone(),
        };
        if text.is_empty() {
            return None;
        }
        self.refusal = self.setup.answer(&text).err();
        self.refusal.is_none().then(|| match self.typed {
            Typed::Secret(_) => Action::Show(Box::new(HandOver(self.setup.clone()))),
            Typed::Code(_) => Action::Open(Box::new(self.setup.clone())),
        })
    }
}

impl Scene for Ask {
    fn keys(&self) -> Vec<Binding> {
        let is_code = matches!(self.typed, Typed::Code(_));
        let submit = keys::enter(if is_code { "play" } else { "hide it" });
        vec![keys::TYPE, submit, keys::CLEAR.hinted_if(is_code), keys::HELP.unhinted(), keys::MENU]
    }

    fn act(&mut self, deed: Deed, key: Key) -> Option<Action> {
        self.refusal = None;
        match (&mut self.typed, key) {
            _ if deed == Deed::Submit => return self.submit(),
            (Typed::Secret(entry), _) => entry.press(key),
            (Typed::Code(line), Key::Char(typed)) if typed.is_ascii() && line.len() < LONGEST_LINE => {
                line.push(typed);
                // People paste all that they were sent, and the code comes last.
                if line.ends_with("--challenge ") {
                    line.clear();
                }
            }
            (Typed::Code(line), Key::Backspace) => drop(line.pop()),
            (Typed::Code(line), Key::ClearEntry) => line.clear(),
            _ => {}
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.frame(&self.setup.mode.heading(), "", &self.keys());
        let width = canvas.width();
        let news = |prompt: &str| {
            let prompt = || News::Prompt(prompt.to_owned());
            canvas.news(&self.refusal.clone().map_or_else(prompt, News::Refused)).at_least(0, 3)
        };
        let sketch = match &self.typed {
            Typed::Secret(entry) => {
                let ask = format!("Player 1, type a {}-letter secret word.", self.setup.length());
                let layout = |size| {
                    let word = Tiler::plain(canvas.theme).word(&entry.tiles(|_| Tile::Typed(MASK)), size, width);
                    let news = news("It is hidden as you type it.");
                    Sketch::stack([Sketch::centred(&ask, BOLD, width), Sketch::blank(1), word, Sketch::blank(1), news])
                };
                first_to_fit([Size::Large, Size::Small, Size::Tight].map(layout), canvas.area)
            }
            Typed::Code(line) => {
                let shown = format!("{}_", &line[line.len().saturating_sub(FIELD_WIDTH - 1)..]);
                let field = Sketch::column([Sketch::text(shown, BOLD), Sketch::text("─".repeat(FIELD_WIDTH), FAINT)]);
                let news = news("It is on the last line of a shared grid.");
                Sketch::stack([Sketch::text("Type or paste the code.", BOLD), Sketch::blank(1), field, news])
            }
        };
        canvas.draw_centred(sketch);
    }

    fn takes_text(&self) -> bool {
        true
    }
}

/// Holds the game until the second player is at the keyboard.
struct HandOver(Setup);

impl Scene for HandOver {
    fn keys(&self) -> Vec<Binding> {
        vec![keys::enter("start guessing"), keys::HELP.unhinted(), keys::MENU]
    }

    fn act(&mut self, _: Deed, _: Key) -> Option<Action> {
        Some(Action::Open(Box::new(self.0.clone())))
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.frame(&self.0.mode.heading(), "", &self.keys());
        let next = Sketch::centred("Hand the keyboard to player 2.", Style::new(), canvas.width());
        canvas.draw_centred(Sketch::stack([Sketch::text("The secret is safe.", BOLD), Sketch::blank(1), next]));
    }

    fn is_under_way(&self) -> bool {
        true
    }
}
