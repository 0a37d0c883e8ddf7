//! A session in which the computer guesses the user's word.

use super::{NO_SUCH_COMMAND, NOTHING_TO_UNDO};
use crate::hangman::{Assistant, ReplyError};
use crate::request::assist::{LetterSuggestion, hangman_assistant};
use crate::request::game::GameSoFar;
use crate::terminal::session::Session;
use crate::terminal::session::command::Command;
use crate::terminal::session::event::{Board, Ending, EndingKind, Event};
use crate::terminal::session::question::Question;
use crate::terminal::session::rejection::Rejection;
use crate::terminal::session::setup::Setup;
use crate::{Monitor, RefusalCode};

const HELP: &str = "\
If your word has the letter, type the board with that letter in all its places,
such as -a--a-, or just the places, such as 2 5. If it has not, type no.
  /undo        take the last reply back
  /quit        stop";

#[derive(Clone)]
pub struct HangmanAssistSession {
    setup: Setup,
    assistant: Assistant,
    /// The guess that is waiting for a reply.
    suggestion: Option<LetterSuggestion>,
    /// Set when the assistant has won, has lost, has run out of letters to try, or was told to stop.
    is_over: bool,
}

impl Session for HangmanAssistSession {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let assistant = hangman_assistant(&setup.terms)?;
        Ok(Self { setup, assistant, suggestion: None, is_over: false })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        if self.is_over { None } else { Some(Question::Board) }
    }

    fn execute(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let mut events = Vec::new();
        match command {
            Command::Begin => {}
            Command::Answer(reply) => {
                if let Err(rejection) = self.take_reply(&reply) {
                    // `help` could be the board of a word, so it is a command only if it is not that.
                    return match Command::named(&reply, self.setup.language()) {
                        Some(command) => self.execute(command, monitor),
                        None => vec![Event::Refused(rejection)],
                    };
                }
            }
            Command::Undo => match self.assistant.undo() {
                Some(letter) => events.push(Event::LetterUndone(letter)),
                None => return vec![Event::refused(NOTHING_TO_UNDO)],
            },
            Command::Advice => return Vec::from_iter(self.suggestion.clone().map(Event::LetterSuggested)),
            Command::Help => return vec![Event::Note(HELP.to_owned())],
            Command::Quit => {
                self.is_over = true;
                return Vec::new();
            }
            _ => return vec![Event::refused(NO_SUCH_COMMAND)],
        }
        self.suggestion = Some(LetterSuggestion::new(&self.assistant, monitor)).filter(|next| next.guess.is_some());
        self.is_over = self.suggestion.is_none();
        events.push(Event::Board(self.board()));
        events.push(match &self.suggestion {
            Some(suggestion) => Event::LetterSuggested(suggestion.clone()),
            None => self.ending(),
        });
        events
    }

    fn is_slow(&self, _: &Command) -> bool {
        true
    }

    fn moves_reported(&self) -> Option<GameSoFar> {
        let board = self.assistant.hint();
        let wrong_letters = self.assistant.guessed().iter().filter(|&&letter| !board.contains(letter)).collect();
        Some(GameSoFar { board: Some(board), wrong_letters, clues: Vec::new() })
    }
}

impl HangmanAssistSession {
    /// The letter that is waiting for a reply.
    pub fn letter(&self) -> Option<char> {
        self.suggestion.as_ref()?.guess
    }

    pub fn board(&self) -> Board {
        let assistant = &self.assistant;
        Board {
            hint: assistant.hint(),
            guessed: assistant.guessed().to_vec(),
            ruled_out: Vec::new(),
            wrong_words: Vec::new(),
            misses: assistant.misses(),
            misses_left: assistant.misses_left(),
            won: self.is_over.then(|| assistant.is_won()),
            words_held: None,
            last_move: None,
        }
    }

    /// `n`, `y` and `yes` could each be the board of a short word, so they are tried as a board first.
    fn take_reply(&mut self, reply: &str) -> Result<(), Rejection> {
        let letter = self.letter().unwrap_or_default();
        let outcome = match self.assistant.reply(letter, reply) {
            Err(_) if reply == "n" => self.assistant.reply(letter, "no"),
            Err(_) if matches!(reply, "y" | "yes") => {
                let example = self.assistant.hint().replacen(Board::BLANK, &letter.to_string(), 1);
                let reason = format!("Show me where: type the places of {letter}, or the board, as in {example}");
                return Err(Rejection::other(reason));
            }
            outcome => outcome,
        };
        match outcome {
            Ok(_is_hit) => Ok(()),
            Err(error @ ReplyError::WrongLength { .. }) => Err(Rejection::new(RefusalCode::Length, error)),
            Err(error) => Err(Rejection::other(error)),
        }
    }

    fn ending(&self) -> Event {
        let lists = self.setup.lists();
        let likeliest = self.assistant.likeliest(1).first().map(|word| lists.spelling(word));
        let guesses = self.assistant.guessed().len();
        let kind = EndingKind::HangmanAssistant { misses: self.assistant.misses(), likeliest };
        Event::Ended(Ending::new(kind, self.assistant.is_won(), guesses, &[&self.assistant.hint()], lists))
    }
}
