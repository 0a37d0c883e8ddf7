//! The options that describe a game of Hangman in progress, for the assistant and the solver alike.

use serde::Deserialize;

use super::message::{RequestError, at_most_one};
use super::values::Length;
use crate::hangman::PositionError;

#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(default)]
pub struct BoardSoFar {
    /// The word length, at the start of a game
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    length: Option<Length>,
    /// The board so far, with - _ or . for a blank, as in -a--ing
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    board: Option<String>,
    /// The letters that were guessed and missed
    #[arg(long, value_name = "LETTERS")]
    wrong: Option<String>,
}

impl BoardSoFar {
    /// The board, from whichever of `board` and `length` was given.
    pub fn board(&self) -> Result<Option<String>, RequestError> {
        at_most_one(&[("length", self.length.is_some()), ("board", self.board.is_some())])?;
        Ok(self.board.clone().or(self.length.map(|length| blank_board(length.get()))))
    }

    pub fn required_board(&self) -> Result<String, RequestError> {
        self.board()?.ok_or_else(|| {
            RequestError::bad_options(|name| {
                let need =
                    if self.wrong.is_some() { format!("{} needs", name.option("wrong")) } else { "give".to_owned() };
                format!("{need} either {} or {}", name.option("length"), name.option("board"))
            })
        })
    }

    pub fn wrong(&self) -> &str {
        self.wrong.as_deref().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.length.is_none() && self.board.is_none() && self.wrong.is_none()
    }
}

/// The board at the start of a game.
pub fn blank_board(length: usize) -> String {
    "-".repeat(length)
}

pub fn blame_the_board(error: &PositionError) -> RequestError {
    RequestError::bad_options(|name| format!("check {} and {}: {error}", name.option("board"), name.option("wrong")))
}
