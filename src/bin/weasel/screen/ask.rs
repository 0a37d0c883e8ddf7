//! The steps before some games: a hidden secret, the hand-over, a friend's code, and a length.

use ratatui::style::Style;

use super::canvas::{Canvas, News};
use super::input::Key;
use super::keys::{self, Binding, Deed};
use super::palette::{BOLD, FAINT};
use super::scene::{Action, Scene};
use super::sketch::{Sketch, first_to_fit};
use super::tiles::{self, Size, Tile, Tiler};
use crate::play::question::Question;
use crate::play::setup::Setup;
use crate::play::share::TEXT_BEFORE_CODE;

const MASK: char = '●';
/// Room for a whole shared grid, pasted with its command.
const LONGEST_LINE: usize = 4096;
const FIELD_WIDTH: usize = 34;

/// Asks the set-up's question.
pub struct Ask {
    setup: Setup,
    question: Question,
    typed: String,
    refusal: Option<String>,
}

impl Ask {
    pub fn new(setup: Setup, question: Question) -> Self {
        Self { setup, question, typed: String::new(), refusal: None }
    }

    fn is_hidden(&self) -> bool {
        self.setup.mode.is_two_player()
    }

    fn submit(&mut self) -> Option<Action> {
        self.refusal = self.setup.answer(&self.typed).err();
        if self.is_hidden() {
            // Nobody can correct what they cannot see.
            self.typed.clear();
        }
        let setup = Box::new(self.setup.clone());
        self.refusal
            .is_none()
            .then(|| if self.is_hidden() { Action::Show(Box::new(HandOver(setup))) } else { Action::Open(setup) })
    }

    /// The question, and the line below the answer.
    fn wording(&self) -> (String, &'static str) {
        let hidden = "It is hidden as you type it.";
        match &self.question {
            Question::Secret(words) => (format!("Player 1, type a {}-letter secret word.", words.length), hidden),
            Question::Phrase => ("Player 1, type a secret word or phrase.".to_owned(), hidden),
            Question::Code => ("Type or paste the code.".to_owned(), "It is on the last line of a shared grid."),
            _ => ("Think of a word. How many letters has it?".to_owned(), "Keep the word itself in your head."),
        }
    }

    /// Tiles for a word of known length, and otherwise a line.
    fn field(&self, size: Size, canvas: &Canvas) -> Sketch {
        let typed = self.typed.chars().map(|typed| if self.is_hidden() { MASK } else { typed });
        if let Question::Secret(words) = &self.question {
            let tiles = tiles::being_typed(typed.map(Tile::Typed), words.length);
            return Sketch::column([Tiler::plain(canvas.theme).word(&tiles, size, canvas.width()), Sketch::blank(1)]);
        }
        let shown = typed.skip(self.typed.chars().count().saturating_sub(FIELD_WIDTH - 1)).chain(['_']);
        Sketch::column([Sketch::text(String::from_iter(shown), BOLD), Sketch::text("─".repeat(FIELD_WIDTH), FAINT)])
    }
}

impl Scene for Ask {
    fn keys(&self) -> Vec<Binding> {
        let submit = keys::enter(if self.is_hidden() { "hide it" } else { "play" });
        vec![keys::TYPE, submit, keys::CLEAR.hinted_if(!self.is_hidden()), keys::HELP.unhinted(), keys::MENU]
    }

    fn act(&mut self, _: Deed, key: Key) -> Option<Action> {
        self.refusal = None;
        match key {
            Key::Enter if !self.typed.is_empty() => return self.submit(),
            Key::Char(typed) if (typed.is_ascii() || self.is_hidden()) && self.typed.len() < LONGEST_LINE => {
                self.typed.push(typed)
            }
            Key::Backspace => drop(self.typed.pop()),
            Key::ClearEntry => self.typed.clear(),
            _ => {}
        }
        // People paste all that they were sent, and the code comes last.
        if self.typed.ends_with(TEXT_BEFORE_CODE) {
            self.typed.clear();
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.frame(&self.setup.mode.heading(), "", &self.keys());
        let (question, prompt) = self.wording();
        let news =
            canvas.news(&self.refusal.clone().map_or(News::Prompt(prompt.to_owned()), News::Refused)).at_least(0, 3);
        let question = Sketch::centred(&question, BOLD, canvas.width());
        let layout = |size| Sketch::stack([question.clone(), Sketch::blank(1), self.field(size, canvas), news.clone()]);
        let layouts = [Size::Large, Size::Small, Size::Tight].map(layout);
        canvas.draw_centred(first_to_fit(layouts, canvas.area));
    }

    fn takes_text(&self) -> bool {
        true
    }
}

/// Holds the game until the second player is at the keyboard.
struct HandOver(Box<Setup>);

impl Scene for HandOver {
    fn keys(&self) -> Vec<Binding> {
        vec![keys::enter("start guessing"), keys::HELP.unhinted(), keys::MENU]
    }

    fn act(&mut self, _: Deed, _: Key) -> Option<Action> {
        Some(Action::Open(self.0.clone()))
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
