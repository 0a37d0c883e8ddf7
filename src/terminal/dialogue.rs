//! The loop of question and answer that plays a whole game. The line and JSON front ends share it.

use std::io;

use anyhow::Result;

use super::session::Session;
use super::session::assist::{HangmanAssistSession, WordleAssistSession};
use super::session::command::Command;
use super::session::event::Event;
use super::session::hangman::HangmanSession;
use super::session::kept::Kept;
use super::session::question::Question;
use super::session::setup::Setup;
use super::session::wordle::WordleSession;
use crate::Monitor;
use crate::request::game::{GameKind, Mode};

/// A front end that waits for the answer to each question.
pub trait Dialogue {
    fn ask(&mut self, question: &Question, setup: &Setup) -> io::Result<Response>;
    fn show(&mut self, event: Event, setup: &Setup) -> io::Result<()>;
}

/// What the player gave in response to a question.
pub enum Response {
    /// A line as it was typed, which nothing has checked yet.
    Typed(String),
    /// A folded word that has passed the check against the question's dictionary. The line dialogue returns this,
    /// because the brief's `enter_and_check` does its own checking and asks again by itself.
    DictionaryWord(String),
}

/// Asks the set-up's questions, and then plays the game to its end.
pub fn play(setup: Setup, dialogue: &mut impl Dialogue) -> Result<()> {
    let is_assistant = setup.mode().is_assistant();
    match set_up_and_play(setup, dialogue) {
        // The user may stop asking for help at any time. Only a game of our own is left unfinished by that.
        Err(error) if is_assistant && error.downcast_ref().is_some_and(is_end_of_input) => Ok(()),
        outcome => outcome,
    }
}

fn is_end_of_input(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::UnexpectedEof
}

fn set_up_and_play(mut setup: Setup, dialogue: &mut impl Dialogue) -> Result<()> {
    while let Some(question) = setup.question() {
        let outcome = match dialogue.ask(&question, &setup)? {
            Response::Typed(line) => setup.answer(&line),
            Response::DictionaryWord(word) => setup.set_secret_word(word),
        };
        if let Err(rejection) = outcome {
            dialogue.show(Event::Refused(rejection), &setup)?;
        }
    }
    match setup.mode() {
        Mode::HangmanAssistant => play_session::<HangmanAssistSession>(setup, dialogue),
        Mode::WordleAssistant => play_session::<WordleAssistSession>(setup, dialogue),
        mode if mode.game() == GameKind::Hangman => play_session::<HangmanSession>(setup, dialogue),
        _ => play_session::<WordleSession>(setup, dialogue),
    }
}

fn play_session<S: Session>(setup: Setup, dialogue: &mut impl Dialogue) -> Result<()> {
    let mut session = Kept::<S>::start(setup)?;
    execute_and_show(&mut session, Command::Begin, dialogue)?;
    while let Some(question) = session.question() {
        let command = match dialogue.ask(&question, session.setup()) {
            Ok(Response::Typed(line)) => Command::parse(&line, session.setup().language()),
            Ok(Response::DictionaryWord(word)) => Command::Answer(word),
            // A review of the guesses so far may still be due.
            Err(error) if session.setup().mode().is_assistant() && is_end_of_input(&error) => Command::Quit,
            Err(error) => return Err(error.into()),
        };
        execute_and_show(&mut session, command, dialogue)?;
    }
    if session.setup().review_after_game {
        execute_and_show(&mut session, Command::Review, dialogue)?;
    }
    Ok(())
}

fn execute_and_show(
    session: &mut Kept<impl Session>,
    command: Command,
    dialogue: &mut impl Dialogue,
) -> io::Result<()> {
    for event in session.execute(command, &Monitor::default()) {
        dialogue.show(event, session.setup())?;
    }
    Ok(())
}
