//! A session in which the computer guesses the player's word.

use weasel_words::Monitor;
use weasel_words::hangman::Assistant;

use super::{LIKELY_WORDS, NOTHING_TO_UNDO, ONLY_REPLIES, refused};
use crate::exit::BadFlags;
use crate::play::command::Command;
use crate::play::event::{Board, Ending, Event, Finish, Question, Tip};
use crate::play::session::Session;
use crate::play::setup::Setup;

#[derive(Clone)]
pub struct HangmanAssistant {
    setup: Setup,
    assistant: Assistant,
    tip: Option<Tip>,
    /// It can also end by running out of letters to try.
    is_over: bool,
}

impl Session for HangmanAssistant {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let (options, language) = (&setup.options, setup.language());
        let board = options.given.board.clone().unwrap_or_else(|| "-".repeat(setup.length()));
        let misses = options.limit_of(setup.mode).unwrap_or_default();
        let assistant = Assistant::new(
            &options.lists.secrets,
            &language.fold(&board),
            &language.fold(&options.given.wrong),
            misses,
        )
        .map_err(|error| BadFlags(format!("check --board and --wrong: {error}")))?;
        Ok(Self { setup, assistant, tip: None, is_over: false })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        (!self.is_over).then_some(Question::Board)
    }

    fn events(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let mut events = Vec::new();
        match command {
            Command::Begin => {}
            Command::Entry(reply) => {
                if let Err(reason) = self.take(&reply) {
                    return refused(&reason);
                }
            }
            Command::Undo => match self.assistant.undo() {
                Some(letter) => events.push(Event::Undone(letter.to_string())),
                None => return refused(NOTHING_TO_UNDO),
            },
            Command::Advice => return Vec::from_iter(self.tip.clone().map(Event::Tip)),
            Command::Nudge | Command::GiveUp | Command::LookBack | Command::Unknown => return refused(ONLY_REPLIES),
        }
        self.tip = self.advise(monitor);
        self.is_over = self.tip.is_none();
        events.extend([Event::Board(self.board()), self.tip.clone().map_or_else(|| self.ending(), Event::Tip)]);
        events
    }

    fn is_slow(&self, _: &Command) -> bool {
        true
    }

    fn has_begun(&self) -> bool {
        !self.assistant.guessed().is_empty()
    }
}

impl HangmanAssistant {
    /// The letter that waits for a reply.
    pub fn letter(&self) -> Option<char> {
        self.tip.as_ref()?.guess.chars().next()
    }

    pub fn board(&self) -> Board {
        let assistant = &self.assistant;
        Board {
            hint: assistant.hint(),
            guessed: assistant.guessed().to_vec(),
            wrong_words: Vec::new(),
            misses: assistant.misses(),
            misses_left: assistant.misses_left(),
            won: self.is_over.then(|| assistant.is_won()),
        }
    }

    /// A short reply is first tried as a board, since `y` and `yes` can be one.
    fn take(&mut self, reply: &str) -> Result<bool, String> {
        let letter = self.letter().unwrap_or_default();
        let taken = match self.assistant.reply(letter, reply) {
            Err(_) if reply == "n" => self.assistant.reply(letter, "no"),
            Err(_) if matches!(reply, "y" | "yes") => {
                let example = self.assistant.hint().replacen('-', &letter.to_string(), 1);
                return Err(format!("Show me where: type the board with every {letter} in it, as in {example}"));
            }
            taken => taken,
        };
        taken.map_err(|reason| reason.to_string())
    }

    fn advise(&self, monitor: &Monitor) -> Option<Tip> {
        let tip = self.assistant.advise(monitor)?;
        let likely = self.assistant.candidates().into_iter().take(LIKELY_WORDS).map(|word| (word.to_owned(), None));
        let (guess, candidates) = (tip.letter().to_string(), tip.candidates());
        Some(Tip { guess, candidates, likely: likely.collect(), obscure: None, chance: tip.chance() })
    }

    fn ending(&self) -> Event {
        let lists = &self.setup.options.lists;
        let likeliest = self.assistant.candidates().first().map(|word| lists.spelling(word));
        let finish = Finish::Guessed { misses: self.assistant.misses(), likeliest };
        Event::Ended(Ending::new(self.assistant.is_won(), &self.assistant.hint(), lists, finish))
    }
}
