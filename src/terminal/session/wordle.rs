//! A session of Wordle, in any mode and on any number of boards.

use super::command::Command;
use super::details::Details;
use super::event::{BoardKnowledge, Ending, EndingKind, Event, GuessAdvice, HostMove, board_label};
use super::question::{Dictionary, Question};
use super::rejection::Rejection;
use super::setup::Setup;
use super::share::ShareGrid;
use super::{COMMANDS, Session, nudge};
use crate::prose::risk;
use crate::request::WordleRound;
use crate::terminal::store::Record;
use crate::wordle::{BoardsGame, Game, PositionError, Refusal};
use crate::words::WordList;
use crate::{Effort, Monitor};

#[derive(Clone)]
pub struct WordleSession {
    setup: Setup,
    round: WordleRound,
    /// The words that may be guessed, which always include the secret.
    dictionary: Dictionary,
    /// Whether the player has had any help. The statistics and the share grid say so.
    advised: bool,
    has_told_the_meaning: bool,
    /// Kept only for a host that cheats.
    last_move: Option<HostMove>,
    words_at_start: usize,
}

impl Session for WordleSession {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let round = WordleRound::start(&setup.terms)?;
        let mut dictionary = setup.dictionary();
        dictionary.lists.push(WordList::from_iter(round.board().kept_secret()));
        let words_at_start = round.board().words_held();
        Ok(Self {
            setup,
            round,
            dictionary,
            advised: false,
            has_told_the_meaning: false,
            last_move: None,
            words_at_start,
        })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        if self.game().is_over() { None } else { Some(Question::Word(self.dictionary.clone())) }
    }

    fn execute(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        match command {
            Command::Begin if self.guesses() == 0 && !self.game().is_over() => Vec::from_iter(self.note_on_alphabet()),
            Command::Begin => self.events_after(0),
            Command::Answer(word) => self.guess(&word),
            Command::Advice => vec![self.advice(monitor)],
            Command::Nudge => {
                let held_before = self.round.board().words_held();
                let given = nudge::event(self.give_nudge());
                let cost = nudge::cost_to_the_host(held_before, self.round.board().words_held(), &self.setup);
                [given].into_iter().chain(cost).collect()
            }
            Command::GiveUp => {
                self.round.give_up();
                Vec::from_iter(self.ending())
            }
            Command::Review => Vec::from_iter(self.only_board().map(|board| review(board, monitor))),
            // `/help`, and the commands of the assistants, get the list of commands.
            _ => vec![Event::refused(COMMANDS)],
        }
    }

    fn is_slow(&self, command: &Command) -> bool {
        self.round.is_slow() && matches!(command, Command::Answer(_))
    }

    fn record(&self) -> Option<Record> {
        self.game().is_over().then(|| self.setup.record(self.game().is_won(), self.guesses(), self.advised))
    }

    fn mark_advised(&mut self) {
        self.advised = true;
    }
}

fn review(board: &Game, monitor: &Monitor) -> Event {
    match board.review_game(monitor) {
        Ok(review) => Event::wordle_review(review),
        Err(limit) => Event::Note(format!("No review: {limit}.")),
    }
}

impl WordleSession {
    pub fn game(&self) -> &BoardsGame {
        &self.round.game
    }

    /// `None` unless the host cheats.
    pub fn words_held(&self) -> Option<usize> {
        self.setup.mode().cheats_in_the_open().then(|| self.round.board().words_held())
    }

    pub fn words_at_start(&self) -> usize {
        self.words_at_start
    }

    pub fn last_move(&self) -> Option<HostMove> {
        self.last_move
    }

    /// Before the first guess: a friend's code may hold a word that no guess from these lists can spell out.
    fn note_on_alphabet(&self) -> Option<Event> {
        let board = self.round.board();
        let is_foreign =
            board.kept_secret()?.chars().any(|letter| !board.letters().remaining_alphabet.contains(&letter));
        let note = "The word has letters that this list lacks. Play it with your friend's list as --dictionary.";
        is_foreign.then(|| Event::Note(note.to_owned()))
    }

    /// How many letters of the first board's word have been placed.
    fn right_spots(&self) -> usize {
        BoardKnowledge::new(0, self.round.board()).pattern.chars().filter(|&spot| spot != '_').count()
    }

    /// The brief's letters, the details, the review and the meaning of the word are only for a game of one board.
    fn only_board(&self) -> Option<&Game> {
        if let [only] = self.game().boards() { Some(only) } else { None }
    }

    fn guesses(&self) -> usize {
        self.game().clues().len()
    }

    fn guess(&mut self, word: &str) -> Vec<Event> {
        let earlier_guesses = self.guesses();
        let (before, spots_before) = (self.round.board().words_held(), self.right_spots());
        if let Err(refusal) = self.round.guess(word) {
            return vec![Event::Refused(Rejection::of_wordle(&refusal, self.setup.length()))];
        }
        let is_hit = self.right_spots() > spots_before;
        self.last_move = self.words_held().map(|kept| HostMove { before, kept, with_guess: 0, is_hit });

        let mut events = Vec::new();
        if self.setup.details != Details::Off {
            events.extend(self.only_board().and_then(Game::decision).map(Event::HostDecision));
        }
        events.extend(self.events_after(earlier_guesses));
        events
    }

    /// Shows clues that the player has not seen yet, then what is known of the letters, and then any ending.
    fn events_after(&self, already_shown: usize) -> Vec<Event> {
        let game = self.game();
        let clues_by_board: Vec<_> = game.boards().iter().map(Game::clues).collect();
        let mut events = Event::marked(&clues_by_board, already_shown, game.rules().attempts);
        if let Some(Event::Marked { words_held, .. }) = events.last_mut() {
            *words_held = self.words_held();
        }
        events.extend(self.known_letters());
        events.extend(self.words_held().map(Event::WordsHeld));
        events.extend(self.ending());
        events
    }

    fn known_letters(&self) -> Option<Event> {
        if let Some(board) = self.only_board() {
            return Some(Event::Letters(board.letters().clone()));
        }
        let boards = self.game().boards();
        // A board that is still in play has had every guess.
        let untried = boards.iter().find(|board| !board.is_over())?.letters().remaining_alphabet.clone();
        let open = self.game().open_boards().map(|board| BoardKnowledge::new(board, &boards[board])).collect();
        Some(Event::Knowledge { open, untried })
    }

    /// `None` until the game is over.
    fn ending(&self) -> Option<Event> {
        let words = self.game().words()?;
        let share_grid = Some(ShareGrid::of_wordle(self.game(), &self.setup.terms, self.advised));
        let ending = Ending::new(EndingKind::Wordle, self.game().is_won(), self.guesses(), &words, self.setup.lists());
        Some(Event::Ended(Ending { share_grid, ..ending }))
    }

    fn advice(&self, monitor: &Monitor) -> Event {
        let advice = match self.only_board() {
            Some(board) => self.advice_on_one_board(board, monitor),
            None => self.advice_on_several_boards(monitor),
        };
        match advice {
            Ok(Some(advice)) => Event::Advice(advice),
            Ok(None) => Event::refused(Refusal::GameOver),
            Err(limit) => Event::refused(format!("No advice: {limit}.")),
        }
    }

    fn advice_on_one_board(&self, board: &Game, monitor: &Monitor) -> Result<Option<GuessAdvice>, PositionError> {
        let effort = if self.guesses() == 0 { Effort::quick() } else { Effort::brief() };
        let Some(advice) = board.advise(&effort.monitor(monitor))? else { return Ok(None) };
        let average = advice.expected_guesses().map(guesses_to_go);
        let phrases: Vec<String> = average.into_iter().chain(risk(advice.chance_of_losing())).collect();
        let outlook = if phrases.is_empty() { "the best found".to_owned() } else { phrases.join("; ") };
        let lists = self.setup.lists();
        let everyday = advice.everyday().map(|word| lists.spelling(word));
        Ok(Some(GuessAdvice { guess: lists.spelling(advice.guess()), outlook, everyday }))
    }

    fn advice_on_several_boards(&self, monitor: &Monitor) -> Result<Option<GuessAdvice>, PositionError> {
        let Some(advice) = self.game().advise(monitor)? else { return Ok(None) };
        let outlook = advice.expected().map_or("the best found".to_owned(), guesses_to_go);
        Ok(Some(GuessAdvice { guess: self.setup.lists().spelling(advice.guess()), outlook, everyday: None }))
    }

    /// The meaning often gives the word away, so it comes only when there is no more to say about the letters.
    fn give_nudge(&mut self) -> Option<String> {
        if let Some(given) = self.round.game.give_nudge() {
            return Some(format!("{}{}", board_label(given.board, &self.setup.terms), given.nudge));
        }
        let was_told = std::mem::replace(&mut self.has_told_the_meaning, true);
        nudge::from_meaning(self.only_board()?.kept_secret(), &self.setup).filter(|_| !was_told)
    }
}

fn guesses_to_go(mean: f64) -> String {
    if mean < 1.005 { "one guess to go".to_owned() } else { format!("about {mean:.2} guesses to go") }
}
