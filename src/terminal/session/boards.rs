//! A session of Wordle on several boards.

use std::hash::{BuildHasher, RandomState};

use super::command::Command;
use super::event::{BoardKnowledge, Ending, EndingKind, Event, GuessAdvice};
use super::interface::Session;
use super::nudge;
use super::question::Question;
use super::rejection::Rejection;
use super::setup::Setup;
use super::share::ShareGrid;
use crate::terminal::wording::COMMANDS;
use crate::wordle::{BoardsGame, Game, Refusal, WORD_LENGTH};
use crate::{Monitor, Random};

/// A seed that was not given is kept short, since a friend may have to type it.
const SEEDS: u64 = 1_000_000_000;

#[derive(Clone)]
pub struct BoardsSession {
    setup: Setup,
    game: BoardsGame,
    /// Every game has one, so that its share grid can say how to play the same words.
    seed: u64,
    /// Whether the player has had any help. The statistics and the share grid say so.
    advised: bool,
}

impl Session for BoardsSession {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let seed = setup.options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
        let lists = &setup.options.lists;
        let rules = setup.options.rules_for(setup.mode);
        let game =
            BoardsGame::new(&lists.accepted, &lists.secrets, rules, setup.boards(), &mut Random::from_seed(seed))
                .map_err(|error| setup.naming_the_list(error))?;
        Ok(Self { setup, game, seed, advised: false })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        if self.game.is_over() { None } else { Some(Question::Word(self.setup.dictionary())) }
    }

    fn handle_command(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        match command {
            Command::Begin => Vec::new(),
            Command::Answer(word) => self.guess(&word),
            Command::Advice => {
                self.mark_advised();
                vec![self.advice(monitor)]
            }
            Command::Nudge => {
                self.mark_advised();
                let given = self.game.give_nudge();
                vec![nudge::event(given.map(|given| format!("Board {}: {}", given.board + 1, given.nudge)))]
            }
            Command::GiveUp => {
                self.game.give_up();
                Vec::from_iter(self.finish_if_over())
            }
            // `/help`, and the commands of the assistants, get the list of commands.
            _ => vec![Event::refused(COMMANDS)],
        }
    }

    fn is_slow(&self, _: &Command) -> bool {
        false
    }

    fn has_progress(&self) -> bool {
        !self.game.clues().is_empty()
    }

    fn mark_advised(&mut self) {
        self.advised = true;
    }
}

impl BoardsSession {
    pub fn game(&self) -> &BoardsGame {
        &self.game
    }

    fn guess(&mut self, word: &str) -> Vec<Event> {
        if let Err(refusal) = self.game.play(word) {
            return vec![Event::Refused(Rejection::of_wordle(&refusal, self.setup.length()))];
        }
        let clues_by_board: Vec<_> = self.game.boards().iter().map(Game::clues).collect();
        let mut events = Event::marked(&clues_by_board, self.game.clues().len() - 1, self.game.rules().attempts);
        events.push(self.finish_if_over().unwrap_or_else(|| self.knowledge()));
        events
    }

    fn knowledge(&self) -> Event {
        let boards = self.game.boards();
        let open = self.game.open_boards().map(|board| BoardKnowledge::new(board, &boards[board])).collect();
        // A board that is still open has had every guess.
        let any_open = self.game.open_boards().next().map(|board| boards[board].letters());
        let untried = any_open.map(|letters| letters.remaining_alphabet.clone()).unwrap_or_default();
        Event::Knowledge { open, untried }
    }

    fn advice(&self, monitor: &Monitor) -> Event {
        let advice = match self.game.advise(monitor) {
            Ok(Some(advice)) => advice,
            Ok(None) => return Event::refused(Refusal::GameOver),
            Err(limit) => return Event::refused(format!("No advice: {limit}.")),
        };
        let outlook = match advice.expected() {
            Some(guesses) => format!("about {guesses:.2} guesses to go"),
            None => "the best found".to_owned(),
        };
        Event::Advice(GuessAdvice { guess: self.setup.options.lists.spelling(advice.guess()), outlook, everyday: None })
    }

    /// Once the game is over, adds it to the statistics and gives its ending.
    fn finish_if_over(&self) -> Option<Event> {
        let words = self.game.words()?;
        if let Some(store) = &self.setup.options.store
            && let Some(record) = self.setup.record(self.game.is_won(), self.game.clues().len(), self.advised)
        {
            store.add_game(&record);
        }
        let grid = ShareGrid::of_boards(&self.game, self.replay_command(), self.advised);
        Some(Event::Ended(Ending::of_words(
            self.game.is_won(),
            &words,
            &self.setup.options.lists,
            EndingKind::Wordle(grid),
        )))
    }

    /// With a list of the user's own, the friend needs that list too.
    fn replay_command(&self) -> String {
        let mut command = format!("weasel wordle --boards {} --seed {}", self.setup.boards(), self.seed);
        if self.setup.length() != WORD_LENGTH {
            command += &format!(" --length {}", self.setup.length());
        }
        command
    }
}
