//! A session that advises on a Wordle played elsewhere, on one board or on several.

use super::{NO_SUCH_COMMAND, NOTHING_TO_UNDO};
use crate::prose::{count, sorry};
use crate::request::assist::{WordSuggestion, wordle_assistant};
use crate::request::clues::{TypedClue, commas_need_boards, parse_reply, spelling_of_clue};
use crate::request::game::GameSoFar;
use crate::request::message::Naming;
use crate::terminal::session::Session;
use crate::terminal::session::command::Command;
use crate::terminal::session::event::{Doubt, Ending, EndingKind, Event, WordsLeft, on_board};
use crate::terminal::session::question::Question;
use crate::terminal::session::rejection::Rejection;
use crate::terminal::session::setup::Setup;
use crate::wordle::{Assistant, BoardsAssistant, BoardsClue, BoardsError, Clue, Refusal};
use crate::{Monitor, RefusalCode};

const HELP: &str = "\
Type the marks that the advised guess got, such as -y--g: g is green, y is
yellow and - is grey. Pasted squares work too. For a guess of your own, type
it first: crane -y--g
  /list        every word that is left
  /top         the best few guesses; /top WORD ... ranks yours among them
  /undo        take the last reply back
  /fix         take a correction that was offered; /fix 2 takes the second
  /quit        stop";

const HELP_FOR_SEVERAL_BOARDS: &str = "\
Type the marks that the advised guess got on each open board, with spaces
between them, such as -y--g g----: g is green, y is yellow and - is grey. Pasted
squares work too. For a guess of your own, type it first: crane -y--g g----
  /list        the likeliest words on each board
  /undo        take the last reply back
  /fix         take a correction that was offered; /fix 2 takes the second
  /quit        stop";

#[derive(Clone)]
pub struct WordleAssistSession {
    setup: Setup,
    assistant: BoardsAssistant,
    /// The latest suggestion. Marks that are typed without a guess apply to it.
    suggestion: Option<WordSuggestion>,
    /// The corrections that `/fix` can take. They stay on offer after one is taken, in case it was the wrong one.
    doubt: Option<Doubt>,
    has_quit: bool,
}

impl Session for WordleAssistSession {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let assistant = wordle_assistant(&setup.terms)?;
        Ok(Self { setup, assistant, suggestion: None, doubt: None, has_quit: false })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        if self.assistant.is_won() || self.has_quit { None } else { Some(Question::Marks) }
    }

    fn execute(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        match command {
            Command::Begin => self.then_advise(self.marked_after(0), monitor),
            // A command's name counts without its slash too, unless it can be read as marks.
            Command::Answer(reply) => match Command::named(&reply, self.setup.language()) {
                Some(command) if self.parse_reply(&reply).is_err() => self.execute(command, monitor),
                _ => self.take_reply(&reply, monitor),
            },
            Command::Undo => self.undo(monitor),
            Command::Fix(number) => self.fix(number, monitor),
            Command::Advice => Vec::from_iter(self.suggestion.clone().map(Event::WordSuggested)),
            Command::ListWords => vec![Event::WordsLeft(self.words_left())],
            Command::RankGuesses(ideas) => vec![self.rank(&ideas, monitor)],
            Command::Help if self.only_board().is_some() => vec![Event::Note(HELP.to_owned())],
            Command::Help => vec![Event::Note(HELP_FOR_SEVERAL_BOARDS.to_owned())],
            Command::Quit => {
                self.has_quit = true;
                Vec::new()
            }
            Command::Review => {
                Vec::from_iter(self.only_board().map(|only| Event::wordle_review(only.review_game(None, monitor))))
            }
            Command::Nudge | Command::GiveUp | Command::Unknown => vec![Event::refused(NO_SUCH_COMMAND)],
        }
    }

    fn is_slow(&self, _: &Command) -> bool {
        true
    }

    fn moves_reported(&self) -> Option<GameSoFar> {
        Some(GameSoFar { clues: self.clues().to_vec(), ..GameSoFar::default() })
    }
}

impl WordleAssistSession {
    pub fn assistant(&self) -> &BoardsAssistant {
        &self.assistant
    }

    pub fn clues(&self) -> &[BoardsClue] {
        self.assistant.clues()
    }

    /// Rankings and reviews are only for a game of one board.
    fn only_board(&self) -> Option<&Assistant> {
        if let [only] = self.assistant.boards() { Some(only) } else { None }
    }

    fn attempts(&self) -> Option<usize> {
        self.setup.terms.limit()
    }

    pub fn suggestion(&self) -> Option<&WordSuggestion> {
        self.suggestion.as_ref()
    }

    /// The corrections that are on offer.
    pub fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_ref()
    }

    fn marked_after(&self, already_shown: usize) -> Vec<Event> {
        let clues_by_board: Vec<&[Clue]> = self.assistant.boards().iter().map(Assistant::clues).collect();
        Event::marked(&clues_by_board, already_shown, self.attempts())
    }

    fn parse_reply(&self, reply: &str) -> Result<TypedClue, String> {
        let suggested_guess = self.suggestion.as_ref().map_or("", |suggestion| suggestion.tip.guess());
        parse_reply(reply, suggested_guess, self.assistant.open_boards().count())
    }

    fn take_reply(&mut self, reply: &str, monitor: &Monitor) -> Vec<Event> {
        let TypedClue { clue, caveat } = match self.parse_reply(reply) {
            Ok(typed) => typed,
            Err(reason) => return vec![Event::refused(sorry(&reason))],
        };
        let mut events = Vec::from_iter(caveat.map(Event::Note));
        self.doubt = None;
        if let Err(error) = self.assistant.add(clue.clone()) {
            events.extend(self.refuse(&clue, &error));
            return events;
        }
        events.extend(self.marked_after(self.clues().len() - 1));
        self.then_advise(events, monitor)
    }

    fn refuse(&mut self, clue: &BoardsClue, error: &BoardsError) -> Vec<Event> {
        let reason = match error {
            // The clash's own text would name a slip, which the doubt is about to.
            BoardsError::Clash { board, clash } => {
                let lists = self.setup.lists();
                let clashing: Vec<String> = clash.clues().iter().map(|clue| spelling_of_clue(clue, lists)).collect();
                let reason = if clashing.is_empty() {
                    clash.to_string()
                } else {
                    format!("no word fits {}", clashing.join(" and "))
                };
                reason + &on_board(*board, &self.setup.terms)
            }
            BoardsError::WrongNumberOfBoards { .. } if self.only_board().is_some() => commas_need_boards(Naming::Flags),
            _ => error.to_string(),
        };
        let slips = self.assistant.slips_behind(clue);
        self.doubt = (!slips.is_empty()).then_some(Doubt { slips, is_refused: true });
        let mut events = vec![Event::refused(sorry(&reason))];
        events.extend(self.doubt.clone().map(Event::Doubt));
        events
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
        self.suggestion = WordSuggestion::new(&self.assistant, monitor);
        let Some(suggestion) = &self.suggestion else {
            events.push(self.ending());
            return events;
        };
        if self.attempts().is_some_and(|limit| self.clues().len() >= limit) {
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

    fn open_boards(&self) -> impl Iterator<Item = (usize, &Assistant)> {
        self.assistant.open_boards().map(|board| (board, &self.assistant.boards()[board]))
    }

    fn words_left(&self) -> Vec<WordsLeft> {
        let words_left = |(board, words): (usize, &Assistant)| {
            let count = words.candidates().len();
            WordsLeft { board, count, words: words.likeliest(count) }
        };
        self.open_boards().map(words_left).collect()
    }

    fn rank(&self, ideas: &[String], monitor: &Monitor) -> Event {
        let ideas: Vec<&str> = ideas.iter().map(String::as_str).collect();
        let Some(only_board) = self.only_board() else {
            return Event::refused("/top ranks guesses only on one board.");
        };
        match only_board.rank(&ideas, monitor) {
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
        let words: Vec<&str> =
            self.assistant.boards().iter().filter_map(|board| board.clues().last()).map(Clue::guess).collect();
        Event::Ended(Ending::new(EndingKind::WordleAssistant, true, self.clues().len(), &words, self.setup.lists()))
    }
}
