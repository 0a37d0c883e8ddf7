//! A session of Hangman.

use weasel_words::hangman::{Game, Host};
use weasel_words::{Effort, Monitor};

use super::command::Command;
use super::event::{Advice, Board, Ending, Event, Question};
use super::mode::Plays;
use super::options::{DEFAULT_MISSES, Details};
use super::session::Session;
use super::setup::Setup;
use super::wording::count;

#[derive(Clone)]
pub struct Hangman {
    setup: Setup,
    game: Game,
    advised: bool,
}

impl Session for Hangman {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let Plays::Hangman(host) = setup.mode.plays else { anyhow::bail!("{} is not Hangman", setup.mode.title) };
        let misses = setup.options.limit.unwrap_or(DEFAULT_MISSES);
        let game = Game::new(&setup.options.lists.secrets, setup.length(), misses, host, setup.random())?;
        Ok(Self { setup, game, advised: false })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        (!self.game.is_over()).then_some(Question::Letter)
    }

    fn events(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let effort = Effort::quick().monitor(monitor);
        match command {
            Command::Begin => vec![Event::Board(self.board())],
            Command::Entry(entry) => self.guess(entry),
            Command::Advice => {
                self.note_advice();
                self.advice(&effort).map(Event::Advice).into_iter().collect()
            }
            Command::LookBack => {
                vec![Event::Hindsight { steps: self.game.hindsight(&effort), won: self.game.is_won() }]
            }
        }
    }

    fn is_slow(&self, command: &Command) -> bool {
        matches!(command, Command::Entry(_)) && self.setup.mode.plays == Plays::Hangman(Host::Perfect)
    }

    fn has_begun(&self) -> bool {
        !self.game.guessed().is_empty()
    }

    fn note_advice(&mut self) {
        self.advised = true;
    }
}

impl Hangman {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn keeps_a_secret(&self) -> bool {
        self.setup.mode.plays == Plays::Hangman(Host::Honest)
    }

    pub fn board(&self) -> Board {
        let game = &self.game;
        Board {
            hint: game.hint().to_owned(),
            guessed: game.guessed().to_vec(),
            misses: game.misses(),
            misses_left: game.misses_left(),
            won: game.is_won(),
        }
    }

    fn guess(&mut self, guess: String) -> Vec<Event> {
        let is_hit = match self.game.guess(&guess) {
            Ok(is_hit) => is_hit,
            Err(refusal) => return vec![Event::Refused(refusal.to_string())],
        };
        let decision = self.game.decision().filter(|_| self.setup.options.details != Details::Off);
        let mut events = Vec::from_iter(decision.cloned().map(Event::Decided));
        events.extend([Event::Answered { guess, is_hit }, Event::Board(self.board())]);
        events.extend(self.finish());
        events
    }

    /// Counts the game, if it is over.
    fn finish(&self) -> Option<Event> {
        let (word, won) = (self.setup.options.lists.spelling(self.game.word()?), self.game.is_won());
        if let Some(store) = &self.setup.options.store {
            store.add_game(&self.setup.record(won, self.game.misses(), self.advised));
        }
        Some(Event::Ended(Ending { won, is_respelt: self.game.word() != Some(&word), word, share: None }))
    }

    /// Says nothing of the host's ways, since ordinary play never betrays the cheating.
    fn advice(&self, effort: &Effort) -> Option<Advice> {
        let best = self.game.advise(effort);
        let at_worst = count(best.misses(), "more miss", "more misses");
        let outlook = match (best.is_proven(), best.misses()) {
            (false, _) => "the best found, unproven".to_owned(),
            (true, 0) => "best play wins without another miss".to_owned(),
            (true, misses) if misses < self.game.misses_left() => format!("best play wins, with {at_worst} at worst"),
            (true, _) => format!("no sure win: best play takes {at_worst} at worst"),
        };
        Some(Advice { guess: best.letter()?.to_string(), outlook })
    }
}
