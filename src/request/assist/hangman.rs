//! The computer guesses the user's word.

use serde::{Deserialize, Serialize};

use super::LIKELY_WORDS;
use crate::Monitor;
use crate::hangman::Assistant;
use crate::request::Request;
use crate::request::board::{BoardSoFar, blame_the_board, blank_board};
use crate::request::game::{GameSoFar, Mode, Options, Terms};
use crate::request::lists::ListRequest;
use crate::request::message::{Notify, RequestError};
use crate::request::values::Count;

/// Asks for the letter with the best chance against an honest word.
#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(default)]
pub struct AssistHangman {
    #[command(flatten)]
    #[serde(flatten)]
    so_far: BoardSoFar,
    /// Lose on this many wrong guesses, counting those of --wrong [default: 5]
    #[arg(long, value_name = "N")]
    misses: Option<Count>,
}

impl AssistHangman {
    pub(crate) fn terms(&self, lists: &ListRequest, notify: Notify) -> Result<Terms, RequestError> {
        let game_so_far = GameSoFar {
            board: self.so_far.board()?,
            wrong_letters: self.so_far.wrong().to_owned(),
            ..GameSoFar::default()
        };
        let options = Options { limit: self.misses.map(Count::get), game_so_far, ..Options::default() };
        Terms { mode: Mode::HangmanAssistant, options, lists: lists.read(notify)? }.checked()
    }
}

impl Request for AssistHangman {
    fn answer(
        &self,
        lists: &ListRequest,
        notify: Notify,
        monitor: &Monitor,
    ) -> Result<impl Serialize + use<>, RequestError> {
        self.so_far.required_board()?;
        let assistant = hangman_assistant(&self.terms(lists, notify)?)?;
        Ok(LetterSuggestion::new(&assistant, monitor))
    }
}

/// An assistant that knows the game so far.
pub fn hangman_assistant(terms: &Terms) -> Result<Assistant, RequestError> {
    let language = terms.lists.language();
    let so_far = &terms.options.game_so_far;
    let board = so_far.board.clone().unwrap_or_else(|| blank_board(terms.length()));
    let misses = terms.limit().unwrap_or_default();
    Assistant::new(terms.secrets(), &language.fold(&board), &language.fold(&so_far.wrong_letters), misses)
        .map_err(|error| blame_the_board(&error))
}

/// The letter that the assistant guesses, and what it knows of the word.
#[derive(Clone, Serialize)]
pub struct LetterSuggestion {
    /// `None` once the game is over, or the alphabet is used up.
    pub guess: Option<char>,
    /// How many words fit the board.
    pub candidates: usize,
    /// The chance of winning, from 0 to 1. `None` when no listed word fits.
    pub chance: Option<f64>,
    /// A few of the words that fit, likeliest first.
    #[serde(skip)]
    pub likely: Vec<String>,
}

impl LetterSuggestion {
    pub fn new(assistant: &Assistant, monitor: &Monitor) -> Self {
        let tip = assistant.advise(monitor);
        Self {
            guess: tip.map(|tip| tip.letter()),
            candidates: assistant.candidates().len(),
            chance: tip.and_then(|tip| tip.chance()),
            likely: assistant.likeliest(LIKELY_WORDS).into_iter().map(str::to_owned).collect(),
        }
    }
}
