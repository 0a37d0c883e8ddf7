//! Playing a whole game by turns of question and answer, as the line and JSON front ends do.

use std::io;

use anyhow::Result;
use weasel_words::Monitor;

use super::assist::{HangmanAssistant, WordleAssistant};
use super::command::Command;
use super::event::{Event, Question};
use super::mode::{Game, Plays};
use super::session::Session;
use super::setup::Setup;
use super::{hangman, wordle};

pub trait Dialogue {
    /// Asks, and returns the line as it was typed.
    fn ask(&mut self, question: &Question, setup: &Setup) -> io::Result<String>;
    fn show(&mut self, event: Event, setup: &Setup) -> io::Result<()>;
}

pub fn play(setup: Setup, dialogue: &mut impl Dialogue) -> Result<()> {
    // An assistant has no game of its own to leave unfinished.
    let may_end = setup.mode.is_assistant();
    let has_ended = |error: &io::Error| may_end && error.kind() == io::ErrorKind::UnexpectedEof;
    set_up_and_play(setup, dialogue)
        .or_else(|error| if error.downcast_ref().is_some_and(has_ended) { Ok(()) } else { Err(error) })
}

fn set_up_and_play(mut setup: Setup, dialogue: &mut impl Dialogue) -> Result<()> {
    while let Some(question) = setup.question() {
        if let Err(reason) = setup.answer(&dialogue.ask(&question, &setup)?) {
            dialogue.show(Event::Refused(reason), &setup)?;
        }
    }
    match setup.mode.plays {
        Plays::Hangman(_) => take_turns(hangman::Hangman::start(setup)?, dialogue),
        Plays::Wordle { .. } => take_turns(wordle::Wordle::start(setup)?, dialogue),
        Plays::Assistant(Game::Hangman) => take_turns(HangmanAssistant::start(setup)?, dialogue),
        Plays::Assistant(Game::Wordle) => take_turns(WordleAssistant::start(setup)?, dialogue),
    }
}

fn take_turns(mut session: impl Session, dialogue: &mut impl Dialogue) -> Result<()> {
    tell(&mut session, Command::Begin, dialogue)?;
    while let Some(question) = session.question() {
        let typed = dialogue.ask(&question, session.setup())?;
        let command = Command::parse(&typed, session.setup().language());
        tell(&mut session, command, dialogue)?;
    }
    if session.setup().options.look_back {
        tell(&mut session, Command::LookBack, dialogue)?;
    }
    Ok(())
}

fn tell(session: &mut impl Session, command: Command, dialogue: &mut impl Dialogue) -> io::Result<()> {
    session.obey(command, &Monitor::default()).into_iter().try_for_each(|event| dialogue.show(event, session.setup()))
}
