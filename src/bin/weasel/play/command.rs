//! What a front end can ask of a session.

use weasel_words::words::{Language, normalize};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Comes first, and once.
    Begin,
    /// The answer to the session's question, in the form in which words are compared.
    Entry(String),
    Advice,
    /// Hangman's reveal, or Wordle's review.
    LookBack,
}

impl Command {
    /// What a typed line asks for.
    pub fn parse(typed: &str, language: Language) -> Self {
        match &*normalize(typed) {
            "?" => Self::Advice,
            _ => Self::Entry(language.fold(typed).into_owned()),
        }
    }
}
