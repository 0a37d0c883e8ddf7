//! Setting up a game of Hangman, and saving it when it ends.

use weasel_words::hangman::{Game, Host, Refusal};
use weasel_words::words::{NoWords, WordList};

use super::{Details, Shared};
use crate::store::{GameKind, ModeKind, Record, Store};

pub const DEFAULT_MISSES: u16 = 5;

#[derive(Clone)]
pub struct Setup {
    pub words: WordList,
    /// `None` until the player has been asked.
    pub length: Option<usize>,
    pub misses: usize,
    pub host: Host,
    pub reveal: bool,
    pub shared: Shared,
}

impl Setup {
    /// The brief's back door: a negative length also turns the details on.
    pub fn set_length(&mut self, length: isize) -> Result<(), NoWords> {
        self.words.require(length.unsigned_abs())?;
        self.length = Some(length.unsigned_abs());
        if length < 0 {
            self.shared.details = self.shared.details.max(Details::FirstWords);
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct Session {
    game: Game,
    host: Host,
    advised: bool,
    store: Option<Store>,
}

impl Session {
    pub fn start(setup: &Setup, length: usize) -> Result<Self, NoWords> {
        let game = Game::new(&setup.words, length, setup.misses, setup.host, setup.shared.random())?;
        Ok(Self { game, host: setup.host, advised: false, store: setup.shared.store.clone() })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn guess(&mut self, entry: &str) -> Result<bool, Refusal> {
        let is_hit = self.game.guess(entry)?;
        if let (true, Some(store)) = (self.game.is_over(), &self.store) {
            store.add_game(&self.record());
        }
        Ok(is_hit)
    }

    /// Marks the game as having taken advice.
    pub fn note_advice(&mut self) {
        self.advised = true;
    }

    fn record(&self) -> Record {
        let game = &self.game;
        Record {
            game: GameKind::Hangman,
            mode: match self.host {
                Host::Perfect => ModeKind::Perfect,
                Host::Honest => ModeKind::Off,
                _ => ModeKind::Greedy,
            },
            won: game.is_won(),
            length: game.hint().chars().count(),
            score: game.misses(),
            limit: Some(game.misses() + game.misses_left()),
            hard: false,
            advised: self.advised,
            day: None,
            ended: jiff::Timestamp::now().as_second(),
        }
    }
}
