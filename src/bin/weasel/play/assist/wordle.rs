//! A session that advises on a Wordle played elsewhere.

use weasel_words::wordle::{Assistant, Clash, Clue, Refusal};
use weasel_words::{Monitor, RefusalCode};

use super::{LIKELY_WORDS, NO_SUCH_COMMAND, NOTHING_TO_UNDO};
use crate::clues::{TypedClue, parse_reply};
use crate::play::command::Command;
use crate::play::event::{Doubt, Ending, EndingKind, Event, WordSuggestion, WordsLeft};
use crate::play::question::Question;
use crate::play::rejection::Rejection;
use crate::play::session::Session;
use crate::play::setup::Setup;
use crate::play::wording::{count, sorry};

const HELP: &str = "\
Type the marks that the advised guess got, such as -y--g: g is green, y is
yellow and - is grey. Pasted squares work too. For a guess of your own, type
it first: crane -y--g
  /list        every word that is left
  /top         the best few guesses; /top WORD ... ranks yours among them
  /undo        take the last reply back
  /fix         take a correction that was offered; /fix 2 takes the second
  /quit        stop";

#[derive(Clone)]
pub struct WordleAssistSession {
    setup: Setup,
    assistant: Assistant,
    /// The latest suggestion. Marks that are typed without a guess apply to it.
    suggestion: Option<WordSuggestion>,
    /// The corrections that `/fix` can take. They stay on offer after one is taken, in case it was the wrong one.
    doubt: Option<Doubt>,
    has_quit: bool,
}

impl Session for WordleAssistSession {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let mut assistant = setup.wordle_assistant()?;
        for clue in &setup.options.game_so_far.clues {
            assistant.add(clue.clone())?;
        }
        Ok(Self { setup, assistant, suggestion: None, doubt: None, has_quit: false })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        if self.assistant.is_won() || self.has_quit { None } else { Some(Question::Marks) }
    }

    fn handle_command(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        match command {
            Command::Begin => self.then_advise(self.marked_after(0), monitor),
            // A word alone is never a reply, so someone who types `help` means the command.
            Command::Answer(reply) => match Command::named(&reply, self.setup.language()) {
                Some(command) if self.parse_reply(&reply).is_err() => self.handle_command(command, monitor),
                _ => self.take_reply(&reply, monitor),
            },
            Command::Undo => self.undo(monitor),
            Command::Fix(number) => self.fix(number, monitor),
            Command::Advice => Vec::from_iter(self.suggestion.clone().map(Event::WordSuggested)),
            Command::ListWords => {
                let count = self.assistant.candidates().len();
                vec![Event::WordsLeft(WordsLeft { count, words: self.assistant.likeliest(count) })]
            }
            Command::RankGuesses(ideas) => vec![self.rank(&ideas, monitor)],
            Command::Help => vec![Event::Note(HELP.to_owned())],
            Command::Quit => {
                self.has_quit = true;
                Vec::new()
            }
            Command::Review => vec![Event::wordle_review(self.assistant.review_game(None, monitor))],
            Command::Nudge | Command::GiveUp | Command::Unknown => vec![Event::refused(NO_SUCH_COMMAND)],
        }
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

    /// The corrections that are on offer.
    pub fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_ref()
    }

    fn marked_after(&self, already_shown: usize) -> Vec<Event> {
        Event::marked(self.clues(), already_shown, self.assistant.rules().attempts)
    }

    fn parse_reply(&self, reply: &str) -> Result<TypedClue, String> {
        parse_reply(reply, self.suggestion.as_ref().map_or("", |suggestion| &suggestion.guess))
    }

    fn take_reply(&mut self, reply: &str, monitor: &Monitor) -> Vec<Event> {
        let TypedClue { clue, caveat } = match self.parse_reply(reply) {
            Ok(typed) => typed,
            Err(reason) => return vec![Event::refused(sorry(&reason))],
        };
        let mut events = Vec::from_iter(caveat.map(Event::Note));
        self.doubt = None;
        if let Err(clash) = self.assistant.add(clue) {
            events.extend(self.refuse(&clash));
            return events;
        }
        events.extend(self.marked_after(self.clues().len() - 1));
        self.then_advise(events, monitor)
    }

    fn refuse(&mut self, clash: &Clash) -> Vec<Event> {
        if clash.slips().is_empty() {
            return vec![Event::refused(sorry(&clash.to_string()))];
        }
        // The clash's own text would name the first slip, which the doubt is about to.
        let lists = &self.setup.options.lists;
        let clashing: Vec<String> = clash.clues().iter().map(|clue| lists.spelling_of_clue(clue)).collect();
        let doubt = Doubt { slips: clash.slips().to_vec(), is_refused: true };
        self.doubt = Some(doubt.clone());
        vec![Event::refused(sorry(&format!("no word fits {}", clashing.join(" and ")))), Event::Doubt(doubt)]
    }

    fn undo(&mut self, monitor: &Monitor) -> Vec<Event> {
        let Some(clue) = self.assistant.undo() else { return vec![Event::refused(NOTHING_TO_UNDO)] };
        self.doubt = None;
        self.then_advise(vec![Event::ClueUndone(clue)], monitor)
    }

    /// The events take back the clues from the first that changes, and then give them again.
    fn fix(&mut self, number: usize, monitor: &Monitor) -> Vec<Event> {
        let Some(Doubt { slips, .. }) = &self.doubt else {
            return vec![Event::refused("No correction is on offer. /undo takes a reply back.")];
        };
        let Some(slip) = number.checked_sub(1).and_then(|index| slips.get(index)) else {
            let on_offer = count(slips.len(), "correction is", "corrections are");
            return vec![Event::refused(format!("Only {on_offer} on offer."))];
        };
        let old_clues = self.clues().to_vec();
        if let Err(clash) = self.assistant.fix(slip) {
            return vec![Event::refused(sorry(&clash.to_string()))];
        }
        let unchanged = old_clues.iter().zip(self.clues()).take_while(|(old, new)| old == new).count();
        let mut events: Vec<Event> = old_clues[unchanged..].iter().rev().cloned().map(Event::ClueUndone).collect();
        events.extend(self.marked_after(unchanged));
        self.then_advise(events, monitor)
    }

    /// Adds what follows any change of the clues: the ending, or else the next guess and any doubt.
    fn then_advise(&mut self, mut events: Vec<Event>, monitor: &Monitor) -> Vec<Event> {
        self.suggestion = self.suggest(monitor);
        let Some(suggestion) = &self.suggestion else {
            events.push(self.ending());
            return events;
        };
        if self.assistant.rules().attempts.is_some_and(|limit| self.clues().len() >= limit) {
            events.push(Event::Note("The attempts are used up. If your game goes on, so will I.".to_owned()));
        }
        events.push(Event::WordSuggested(suggestion.clone()));
        if self.doubt.is_none() {
            let slips = self.assistant.doubts();
            self.doubt = (!slips.is_empty()).then_some(Doubt { slips, is_refused: false });
            events.extend(self.doubt.clone().map(Event::Doubt));
        }
        events
    }

    fn suggest(&self, monitor: &Monitor) -> Option<WordSuggestion> {
        let tip = self.assistant.advise(monitor)?;
        Some(WordSuggestion {
            guess: tip.guess().to_owned(),
            candidates: self.assistant.candidates().len(),
            likely_count: self.assistant.likely_count(),
            likeliest: self.assistant.likeliest(LIKELY_WORDS),
            obscure: tip.obscure().map(str::to_owned),
        })
    }

    fn rank(&self, ideas: &[String], monitor: &Monitor) -> Event {
        let ideas: Vec<&str> = ideas.iter().map(String::as_str).collect();
        match self.assistant.rank(&ideas, monitor) {
            Ok(ranking) => Event::Ranking(ranking),
            // The game's own words for this speak of the dictionary, which an idea need not be in.
            Err(Refusal::Invalid { .. }) => {
                let reason = format!("Each word after /top needs {} letters.", self.setup.length());
                Event::Refused(Rejection::new(RefusalCode::Length, reason))
            }
            Err(refusal) => Event::Refused(Rejection::of_wordle(&refusal, self.setup.length())),
        }
    }

    fn ending(&self) -> Event {
        let word = self.clues().last().map_or("", Clue::guess);
        let kind = EndingKind::WordleAssistant { guesses: self.clues().len() };
        Event::Ended(Ending::new(true, word, &self.setup.options.lists, kind))
    }
}
