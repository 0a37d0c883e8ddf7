//! What a front end can ask of a session.

use weasel_words::words::{Language, normalize};

/// One request to a session. The session responds with events.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Asks for the opening events. It is sent once, before any other command.
    Begin,
    /// The answer to the session's question, already folded with [`Language::fold`].
    Answer(String),
    /// `?` asks for the best guess.
    Advice,
    /// `/hint` asks for something about the secret that stops short of the answer.
    Nudge,
    GiveUp,
    /// `/undo` takes back the last reply that an assistant was given.
    Undo,
    /// A mistyped command, which must not be taken for a guess.
    Unknown,
    /// Asks for the analysis of a finished game: Hangman's `--reveal`, or Wordle's `--review`.
    Review,
}

impl Command {
    /// What a typed line asks for.
    pub fn parse(typed: &str, language: Language) -> Self {
        if typed.trim() == "?" {
            return Self::Advice;
        }
        // `/give up`, `/give-up` and `/GiveUp` are all the same command.
        let compact = normalize(typed).replace([' ', '-'], "");
        match compact.strip_prefix('/') {
            Some("hint") => Self::Nudge,
            Some("giveup") => Self::GiveUp,
            Some("undo") => Self::Undo,
            Some(name) if name.starts_with(char::is_alphabetic) => Self::Unknown,
            _ => Self::Answer(language.fold(typed).into_owned()),
        }
    }
}
