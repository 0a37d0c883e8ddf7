//! Asking for the guesses of a Wordle that was played elsewhere, to review them.

use ratatui::style::Style;

use super::page::{LoadingPage, Page};
use super::review::ReviewPage;
use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::drawing::palette::BOLD;
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::session::setup::Setup;
use crate::terminal::wording::report::Report;
use crate::wordle::PlayedGame;
use crate::words::is_letter;

const TITLE: &str = "Review my Wordle";
const MAX_TYPED_BYTES: usize = 200;

/// Takes the guesses, and then the answer.
pub struct ReviewPrompt {
    /// The Wordle assistant's, whose lists and rules the review shares.
    setup: Setup,
    /// With a space after each that is complete.
    guesses: String,
    /// `None` while the guesses are being typed.
    answer: Option<String>,
    /// Why these words cannot be a game. The next key clears it.
    refusal: Option<String>,
}

impl ReviewPrompt {
    pub fn new(setup: Setup) -> Self {
        Self { setup, guesses: String::new(), answer: None, refusal: None }
    }

    fn field(&mut self) -> &mut String {
        self.answer.as_mut().unwrap_or(&mut self.guesses)
    }

    fn is_between_guesses(&self) -> bool {
        self.guesses.is_empty() || self.guesses.ends_with(' ')
    }

    fn end_guess(&mut self) {
        if self.answer.is_none() && !self.is_between_guesses() {
            self.guesses.push(' ');
        }
    }

    /// People press Enter after each guess, as in their game, so only a second Enter moves on to the answer.
    fn submit(&mut self) -> Option<AppRequest> {
        if !self.is_between_guesses() || self.guesses.is_empty() {
            self.end_guess();
            return None;
        }
        let answer = self.answer.as_deref().filter(|answer| !answer.is_empty());
        match PlayedGame::new(self.guesses.split_whitespace(), answer, self.setup.language()) {
            Ok(game) if self.answer.is_some() => return Some(self.review(game)),
            Ok(_) => self.answer = Some(String::new()),
            Err(error) => self.refusal = Some(crate::prose::sorry(&error.to_string())),
        }
        None
    }

    fn review(&self, game: PlayedGame) -> AppRequest {
        let (lists, rules) = (self.setup.lists().clone(), self.setup.terms.wordle_rules());
        let page_lists = lists.clone();
        AppRequest::OpenPage(Box::new(LoadingPage::new(
            TITLE,
            "Looking back over the game",
            move |monitor| game.review(&lists, rules, lists.past(), monitor),
            move |review| match review {
                Ok(review) => Box::new(ReviewPage::new(review, &page_lists)),
                Err(error) => Box::new(Page::of_report(
                    TITLE,
                    Report { heading: format!("No review: {error}."), ..Report::default() },
                )),
            },
        )))
    }

    fn question_and_help(&self) -> (&'static str, String) {
        match (&self.answer, self.guesses.split_whitespace().last()) {
            (Some(_), Some(last)) => ("What was the answer?", format!("Enter alone if it was {last}.")),
            (_, Some(_)) if self.is_between_guesses() => {
                ("Type your next guess.", "Enter again if that was all.".to_owned())
            }
            _ => ("Type your guesses, in order.", "No colours are needed.".to_owned()),
        }
    }
}

impl Scene for ReviewPrompt {
    fn key_bindings(&self) -> Vec<KeyBinding> {
        vec![bindings::TYPE, bindings::enter("next"), bindings::CLEAR, bindings::MENU]
    }

    fn handle_key(&mut self, _: KeyAction, key: Key) -> Option<AppRequest> {
        self.refusal = None;
        match key {
            Key::Enter => return self.submit(),
            Key::Char(letter) if is_letter(letter) && self.field().len() < MAX_TYPED_BYTES => self.field().push(letter),
            Key::Char(_) => self.end_guess(),
            // From an empty answer, it goes back to the guesses.
            Key::Backspace if self.field().pop().is_none() => self.answer = None,
            Key::ClearEntry => self.field().clear(),
            _ => {}
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.draw_frame(TITLE, None, &self.key_bindings());
        let (question, help) = self.question_and_help();
        let typed = match &self.answer {
            Some(answer) => format!("{}→ {answer}_", self.guesses),
            None => format!("{}_", self.guesses),
        };
        let message = self.refusal.clone().map_or(Message::Plain(help), Message::Error);
        let parts = [
            TextBlock::wrapped_centred(question, BOLD, canvas.width()),
            TextBlock::wrapped_centred(&typed.to_uppercase(), Style::new(), canvas.width()),
            canvas.padded_message(&message).min_height(2),
        ];
        canvas.draw_centred(TextBlock::spaced_centred_column(parts, 1));
    }

    fn accepts_text(&self) -> bool {
        true
    }
}
