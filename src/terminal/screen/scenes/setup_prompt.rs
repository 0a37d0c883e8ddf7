//! The scenes before some games: asking for a hidden secret, a friend's code or a length, and changing players.

use ratatui::style::Style;

use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::drawing::palette::{BOLD, FAINT};
use crate::terminal::screen::drawing::text_block::{TextBlock, first_to_fit};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::widgets::tiles::{self, Tile, TileRenderer, TileSize};
use crate::terminal::session::question::Question;
use crate::terminal::session::setup::Setup;
use crate::terminal::session::share::TEXT_BEFORE_CODE;
use crate::terminal::wording::SIMPLE_SCORING;

/// What is shown for each character of a secret.
const MASK: char = '●';
/// Enough for a whole share grid to be pasted.
const MAX_TYPED_BYTES: usize = 4096;
const FIELD_WIDTH: usize = 34;
/// The lines kept for the message, so that a long refusal does not move the field.
const MESSAGE_LINES: usize = 3;

/// Asks one of the set-up's questions. The menu's settings have already answered the one about attempts.
pub struct SetupPrompt {
    setup: Setup,
    question: Question,
    typed: String,
    /// Why the last answer was refused. The next key clears it.
    refusal: Option<String>,
}

impl SetupPrompt {
    pub fn new(setup: Setup, question: Question) -> Self {
        Self { setup, question, typed: String::new(), refusal: None }
    }

    fn asks_for_a_secret(&self) -> bool {
        self.setup.mode().is_two_player()
    }

    fn type_character(&mut self, typed: char) {
        // A code or a length is ASCII, so the squares of a pasted share grid are dropped.
        let is_wanted = typed.is_ascii() || self.asks_for_a_secret();
        if is_wanted && self.typed.len() < MAX_TYPED_BYTES {
            self.typed.push(typed);
        }
        // People paste the whole share grid that they were sent. Only the code and its flags are kept.
        if self.typed.ends_with(TEXT_BEFORE_CODE) {
            self.typed.clear();
        }
    }

    fn submit(&mut self) -> Option<AppRequest> {
        if let Err(rejection) = self.setup.answer(&self.typed) {
            self.refusal = Some(rejection.short_reason().to_owned());
            // Nobody can correct what they cannot see, so a secret is typed afresh.
            if self.asks_for_a_secret() {
                self.typed.clear();
            }
            return None;
        }
        Some(AppRequest::ContinueSetup(Box::new(self.setup.clone())))
    }

    fn question_text(&self) -> String {
        match &self.question {
            Question::Secret(dictionary) => format!("Player 1, type a {}-letter secret word.", dictionary.length),
            Question::Phrase => "Player 1, type a secret word or phrase.".to_owned(),
            Question::Code => "Type or paste the code.".to_owned(),
            _ => "Think of a word. How many letters has it?".to_owned(),
        }
    }

    /// The line below the field: a refusal, or else a word of help.
    fn message(&self) -> Message {
        if let Some(reason) = &self.refusal {
            return Message::Error(reason.clone());
        }
        let help = match self.question {
            Question::Secret(_) | Question::Phrase => "It is hidden as you type it.",
            Question::Code => "It is on the last line of a shared grid.",
            _ => "Keep the word itself in your head.",
        };
        Message::Plain(help.to_owned())
    }

    /// What has been typed: as tiles for a word of known length, and otherwise on a line.
    fn field(&self, tile_size: TileSize, canvas: &Canvas) -> TextBlock {
        let shown: Vec<char> =
            self.typed.chars().map(|typed| if self.asks_for_a_secret() { MASK } else { typed }).collect();
        if let Question::Secret(dictionary) = &self.question {
            let tiles = tiles::with_cursor(shown.into_iter().map(Tile::Typed), dictionary.length);
            let word = TileRenderer::english(canvas.theme).word(&tiles, tile_size, canvas.width());
            return TextBlock::column([word, TextBlock::blank(1)]);
        }
        // A long line scrolls, so that its end and the cursor stay in view.
        let scrolled_out = shown.len().saturating_sub(FIELD_WIDTH - 1);
        let in_view = String::from_iter(&shown[scrolled_out..]);
        TextBlock::column([
            TextBlock::text(format!("{in_view}_"), BOLD),
            TextBlock::text("─".repeat(FIELD_WIDTH), FAINT),
        ])
    }
}

impl Scene for SetupPrompt {
    fn key_bindings(&self) -> Vec<KeyBinding> {
        vec![
            bindings::TYPE,
            bindings::enter(if self.asks_for_a_secret() { "hide it" } else { "play" }),
            bindings::CLEAR.hint_only_if(!self.asks_for_a_secret()),
            bindings::HELP.without_hint(),
            bindings::MENU,
        ]
    }

    fn handle_key(&mut self, _: KeyAction, key: Key) -> Option<AppRequest> {
        self.refusal = None;
        match key {
            Key::Enter if !self.typed.is_empty() => return self.submit(),
            Key::Char(typed) => self.type_character(typed),
            Key::Backspace => {
                self.typed.pop();
            }
            Key::ClearEntry => self.typed.clear(),
            _ => {}
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.draw_frame(&self.setup.mode().heading(), None, &self.key_bindings());
        let question = TextBlock::wrapped_centred(&self.question_text(), BOLD, canvas.width());
        let message = canvas.padded_message(&self.message()).min_height(MESSAGE_LINES);
        let layouts = [TileSize::Large, TileSize::Small, TileSize::Tight].map(|tile_size| {
            let field = self.field(tile_size, canvas);
            TextBlock::centred_column([question.clone(), TextBlock::blank(1), field, message.clone()])
        });
        canvas.draw_centred(first_to_fit(layouts, canvas.area));
    }

    fn accepts_text(&self) -> bool {
        true
    }
}

/// Waits for the second player to take the keyboard. It is a page over their game.
pub struct HandOver {
    pub setup: Setup,
}

impl Scene for HandOver {
    fn key_bindings(&self) -> Vec<KeyBinding> {
        vec![bindings::enter("start guessing"), bindings::MENU]
    }

    fn handle_key(&mut self, _: KeyAction, _: Key) -> Option<AppRequest> {
        Some(AppRequest::ClosePage)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.draw_frame(&self.setup.mode().heading(), None, &self.key_bindings());
        let heading = TextBlock::text("The secret is safe.", BOLD);
        let instruction = TextBlock::wrapped_centred("Hand the keyboard to player 2.", Style::new(), canvas.width());
        let mut parts = vec![heading, instruction];
        if self.setup.is_scored_as_in_the_brief() {
            parts.push(TextBlock::wrapped_centred(SIMPLE_SCORING, Style::new(), canvas.width()));
        }
        canvas.draw_centred(TextBlock::spaced_centred_column(parts, 1));
    }
}
