//! A session that advises on a Wordle played elsewhere.

use weasel_words::Monitor;
use weasel_words::wordle::{Assistant, Clue};
use weasel_words::words::is_word;

use super::{LIKELY_WORDS, NOTHING_TO_UNDO, ONLY_REPLIES, refused};
use crate::play::command::Command;
use crate::play::event::{Ending, Event, Finish, Question, Tip};
use crate::play::session::Session;
use crate::play::setup::Setup;
use crate::play::wording::sorry;

#[derive(Clone)]
pub struct WordleAssistant {
    setup: Setup,
    assistant: Assistant,
    /// The last one given. Marks that come alone are for its guess.
    tip: Option<Tip>,
}

impl Session for WordleAssistant {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let mut assistant = setup.wordle_assistant()?;
        for clue in &setup.options.given.clues {
            assistant.add(clue.clone())?;
        }
        Ok(Self { setup, assistant, tip: None })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        (!self.assistant.is_won()).then_some(Question::Marks)
    }

    fn events(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let mut events = match command {
            Command::Begin => self.clues().iter().cloned().map(Event::Marked).collect(),
            Command::Entry(reply) => match self.take(&reply) {
                Ok(clue) => vec![Event::Marked(clue)],
                Err(reason) => return refused(&sorry(&reason)),
            },
            Command::Undo => match self.assistant.undo() {
                Some(clue) => vec![Event::Undone(clue.to_string())],
                None => return refused(NOTHING_TO_UNDO),
            },
            Command::Advice => return Vec::from_iter(self.tip.clone().map(Event::Tip)),
            Command::Nudge | Command::GiveUp | Command::LookBack | Command::Unknown => return refused(ONLY_REPLIES),
        };
        self.tip = self.advise(monitor);
        if self.tip.is_some() && self.assistant.rules().attempts.is_some_and(|limit| self.clues().len() >= limit) {
            events.push(Event::Note("The attempts are used up. If your game goes on, so will I.".to_owned()));
        }
        events.push(self.tip.clone().map_or_else(|| self.ending(), Event::Tip));
        events
    }

    fn is_slow(&self, _: &Command) -> bool {
        true
    }

    fn has_begun(&self) -> bool {
        !self.clues().is_empty()
    }
}

impl WordleAssistant {
    pub fn clues(&self) -> &[Clue] {
        self.assistant.clues()
    }

    pub fn tip(&self) -> Option<&Tip> {
        self.tip.as_ref()
    }

    fn take(&mut self, reply: &str) -> Result<Clue, String> {
        let clue = read_reply(reply, self.tip.as_ref().map_or("", |tip| &tip.guess))?;
        self.assistant.add(clue.clone()).map_err(|clash| clash.to_string())?;
        Ok(clue)
    }

    fn advise(&self, monitor: &Monitor) -> Option<Tip> {
        let tip = self.assistant.advise(monitor)?;
        let likely =
            self.assistant.likely(LIKELY_WORDS).into_iter().map(|(word, chance)| (word.to_owned(), Some(chance)));
        Some(Tip {
            guess: tip.guess().to_owned(),
            candidates: self.assistant.candidates().len(),
            likely: likely.collect(),
            obscure: tip.obscure().map(str::to_owned),
            chance: None,
        })
    }

    fn ending(&self) -> Event {
        let word = self.clues().last().map_or("", Clue::guess);
        Event::Ended(Ending::new(true, word, &self.setup.options.lists, Finish::Solved { guesses: self.clues().len() }))
    }
}

/// `MARKS` for the `advised` guess, or `GUESS MARKS` or `GUESS=MARKS` for another.
fn read_reply(reply: &str, advised: &str) -> Result<Clue, String> {
    let for_advised = Clue::parse(advised, reply);
    let named =
        reply.split_once('=').or_else(|| reply.split_once(char::is_whitespace).filter(|(guess, _)| guess.len() > 1));
    match (for_advised, named) {
        (Ok(clue), _) => Ok(clue),
        (Err(_), Some((guess, marks))) if is_word(guess.trim()) => {
            Clue::parse(guess, marks).map_err(|error| error.to_string())
        }
        (Err(_), None) if is_word(reply) && reply.contains(|letter| !"gybx".contains(letter)) => Err(format!(
            "give the marks too, as in \"{reply} {}\"",
            String::from_iter(reply.chars().zip("-y--g".chars().cycle()).map(|pair| pair.1))
        )),
        (Err(error), _) => Err(error.to_string()),
    }
}
