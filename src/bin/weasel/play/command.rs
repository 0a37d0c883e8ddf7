//! What a front end can ask of a session.

use weasel_words::words::{Language, normalize};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Comes first, and once.
    Begin,
    /// The answer to the session's question, in the form in which words are compared.
    Entry(String),
    Advice,
    Nudge,
    GiveUp,
    Undo,
    /// A mistyped command, which must not be taken for a guess.
    Unknown,
    /// Hangman's reveal, or Wordle's review.
    LookBack,
}

impl Command {
    /// What a typed line asks for.
    pub fn parse(typed: &str, language: Language) -> Self {
        match &*normalize(typed).replace([' ', '-'], "") {
            "?" if typed.trim() == "?" => Self::Advice,
            "/hint" => Self::Nudge,
            "/giveup" => Self::GiveUp,
            "/undo" => Self::Undo,
            other if other.strip_prefix('/').is_some_and(|name| name.starts_with(char::is_alphabetic)) => Self::Unknown,
            _ => Self::Entry(language.fold(typed).into_owned()),
        }
    }
}
