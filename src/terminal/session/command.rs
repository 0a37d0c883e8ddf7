//! What a front end can ask of a session.

use crate::words::{Language, normalize};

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
    /// `/list` asks the Wordle assistant for every word that is left.
    ListWords,
    /// `/top` asks it to rank a few guesses, with these ideas of the user's among them. They are folded.
    RankGuesses(Vec<String>),
    /// `/fix` takes one of the corrections that it has offered, counted from 1.
    Fix(usize),
    /// `/help` asks what can be typed.
    Help,
    /// `/quit` leaves an assistant.
    Quit,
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
        match typed.trim().strip_prefix('/') {
            Some(command) if command.trim_start_matches([' ', '-']).starts_with(char::is_alphabetic) => {
                Self::named(command, language).unwrap_or(Self::Unknown)
            }
            _ => Self::Answer(language.fold(typed).into_owned()),
        }
    }

    /// The command that `text` names without its slash, if any.
    pub fn named(text: &str, language: Language) -> Option<Self> {
        let mut words = text.split([' ', ',']).filter(|word| !word.is_empty());
        if normalize(words.next()?) == "top" {
            return Some(Self::RankGuesses(words.map(|idea| language.fold(idea).into_owned()).collect()));
        }
        // `/give up`, `/give-up` and `/GiveUp` are all the same command.
        match normalize(text).replace([' ', '-'], "").as_str() {
            "hint" | "clue" => Some(Self::Nudge),
            "giveup" => Some(Self::GiveUp),
            "undo" => Some(Self::Undo),
            "list" => Some(Self::ListWords),
            "help" => Some(Self::Help),
            "quit" | "exit" => Some(Self::Quit),
            "fix" => Some(Self::Fix(1)),
            other => other.strip_prefix("fix")?.parse().ok().map(Self::Fix),
        }
    }
}
