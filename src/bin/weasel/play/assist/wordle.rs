//! A session that advises on a Wordle played elsewhere.

use weasel_words::Monitor;
use weasel_words::wordle::{Assistant, Clue};
use weasel_words::words::is_word;

use super::{LIKELY_WORDS, NO_SUCH_COMMAND, NOTHING_TO_UNDO};
use crate::play::command::Command;
use crate::play::event::{Ending, EndingKind, Event, WordSuggestion};
use crate::play::question::Question;
use crate::play::session::Session;
use crate::play::setup::Setup;
use crate::play::wording::sorry;

/// The letters that [`Clue::parse`] reads as marks.
const LETTERS_THAT_ARE_MARKS: &str = "gybx";

#[derive(Clone)]
pub struct WordleAssistSession {
    setup: Setup,
    assistant: Assistant,
    /// The latest suggestion. Marks that are typed without a guess apply to it.
    suggestion: Option<WordSuggestion>,
}

impl Session for WordleAssistSession {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let mut assistant = setup.wordle_assistant()?;
        for clue in &setup.options.game_so_far.clues {
            assistant.add(clue.clone())?;
        }
        Ok(Self { setup, assistant, suggestion: None })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        if self.assistant.is_won() { None } else { Some(Question::Marks) }
    }

    fn handle_command(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let mut events = match command {
            Command::Begin => self.clues().iter().cloned().map(Event::Marked).collect(),
            Command::Answer(reply) => match self.take_reply(&reply) {
                Ok(clue) => vec![Event::Marked(clue)],
                Err(reason) => return vec![Event::Refused(sorry(&reason))],
            },
            Command::Undo => match self.assistant.undo() {
                Some(clue) => vec![Event::ClueUndone(clue)],
                None => return vec![Event::refused(NOTHING_TO_UNDO)],
            },
            Command::Advice => return Vec::from_iter(self.suggestion.clone().map(Event::WordSuggested)),
            Command::Nudge | Command::GiveUp | Command::Review | Command::Unknown => {
                return vec![Event::refused(NO_SUCH_COMMAND)];
            }
        };
        self.suggestion = self.suggest(monitor);
        let Some(suggestion) = &self.suggestion else {
            events.push(self.ending());
            return events;
        };
        if self.attempts_are_used_up() {
            events.push(Event::Note("The attempts are used up. If your game goes on, so will I.".to_owned()));
        }
        events.push(Event::WordSuggested(suggestion.clone()));
        events
    }

    fn is_slow(&self, _: &Command) -> bool {
        true
    }

    fn has_progress(&self) -> bool {
        !self.clues().is_empty()
    }
}

impl WordleAssistSession {
    pub fn clues(&self) -> &[Clue] {
        self.assistant.clues()
    }

    pub fn suggestion(&self) -> Option<&WordSuggestion> {
        self.suggestion.as_ref()
    }

    fn attempts_are_used_up(&self) -> bool {
        self.assistant.rules().attempts.is_some_and(|limit| self.clues().len() >= limit)
    }

    fn take_reply(&mut self, reply: &str) -> Result<Clue, String> {
        let suggested_guess = self.suggestion.as_ref().map_or("", |suggestion| &suggestion.guess);
        let clue = parse_reply(reply, suggested_guess)?;
        self.assistant.add(clue.clone()).map_err(|clash| clash.to_string())?;
        Ok(clue)
    }

    fn suggest(&self, monitor: &Monitor) -> Option<WordSuggestion> {
        let tip = self.assistant.advise(monitor)?;
        Some(WordSuggestion {
            guess: tip.guess().to_owned(),
            candidates: self.assistant.candidates().len(),
            likely: self.assistant.likeliest(LIKELY_WORDS),
            obscure: tip.obscure().map(str::to_owned),
        })
    }

    fn ending(&self) -> Event {
        let word = self.clues().last().map_or("", Clue::guess);
        let kind = EndingKind::WordleAssistant { guesses: self.clues().len() };
        Event::Ended(Ending::new(true, word, &self.setup.options.lists, kind))
    }
}

/// Reads `MARKS` for the suggested guess, or `GUESS MARKS` or `GUESS=MARKS` for another guess.
fn parse_reply(reply: &str, suggested_guess: &str) -> Result<Clue, String> {
    let error_as_marks = match Clue::parse(suggested_guess, reply) {
        Ok(clue) => return Ok(clue),
        Err(error) => error,
    };
    match split_guess_from_marks(reply) {
        Some((guess, marks)) if is_word(guess.trim()) => Clue::parse(guess, marks).map_err(|error| error.to_string()),
        None if is_guess_without_marks(reply) => {
            let example_marks: String = "-y--g".chars().cycle().take(reply.chars().count()).collect();
            Err(format!("give the marks too, as in \"{reply} {example_marks}\""))
        }
        _ => Err(error_as_marks.to_string()),
    }
}

fn split_guess_from_marks(reply: &str) -> Option<(&str, &str)> {
    if let Some(parts) = reply.split_once('=') {
        return Some(parts);
    }
    let (guess, marks) = reply.split_once(char::is_whitespace)?;
    // In `g y - - g`, the first letter is a mark and not a guess.
    if guess.len() > 1 { Some((guess, marks)) } else { None }
}

fn is_guess_without_marks(reply: &str) -> bool {
    is_word(reply) && reply.contains(|letter| !LETTERS_THAT_ARE_MARKS.contains(letter))
}
