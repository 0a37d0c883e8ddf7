//! A session of Hangman.

use unicode_normalization::UnicodeNormalization;
use weasel_words::hangman::{Game, Host};
use weasel_words::words::{Language, is_letter};
use weasel_words::{Effort, Monitor};

use super::command::Command;
use super::event::{Advice, Board, Ending, Event, Finish, Question};
use super::mode::{Keeper, Plays};
use super::nudge;
use super::options::Details;
use super::session::Session;
use super::setup::Setup;
use super::wording::{COMMANDS, count};
use crate::store::Record;

#[derive(Clone)]
pub struct Hangman {
    setup: Setup,
    game: Game,
    advised: bool,
    nudged: bool,
}

impl Session for Hangman {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let (options, words) = (&setup.options, &setup.options.lists.secrets);
        let misses = options.limit_of(setup.mode).unwrap_or_default();
        let game = match (&setup.mode.plays, &options.secret) {
            (Plays::Hangman(Keeper::Host(host)), _) => Game::new(words, setup.length(), misses, *host, setup.random())?,
            (Plays::Hangman(Keeper::Dealer(level)), _) => Game::deal(words, *level, options.length, setup.random())?,
            (_, secret) => {
                Game::with_secret(&setup.language().fold(secret.as_deref().unwrap_or_default()), misses, words)?
            }
        };
        Ok(Self { setup, game, advised: false, nudged: false })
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
            Command::Begin => self.caveat().into_iter().chain([Event::Board(self.board())]).collect(),
            Command::Entry(entry) => self.guess(entry),
            Command::Advice => {
                self.note_advice();
                self.advice(&effort).map(Event::Advice).into_iter().collect()
            }
            Command::Nudge => {
                self.note_advice();
                let (kept, is_first) =
                    (self.game.kept_secret().map(str::to_owned), !std::mem::replace(&mut self.nudged, true));
                vec![nudge::next(&self.setup, kept.as_deref(), is_first, || self.game.nudge())]
            }
            Command::GiveUp => {
                self.game.give_up();
                Vec::from_iter(self.finish())
            }
            Command::Undo | Command::Unknown => vec![Event::Refused(COMMANDS.to_owned())],
            Command::LookBack => {
                vec![Event::Hindsight { steps: self.game.hindsight(&effort), board: self.board() }]
            }
        }
    }

    fn is_slow(&self, command: &Command) -> bool {
        matches!(command, Command::Entry(_))
            && matches!(self.setup.mode.plays, Plays::Hangman(Keeper::Host(Host::Perfect) | Keeper::Dealer(_)))
    }

    fn has_begun(&self) -> bool {
        !self.game.guessed().is_empty() || self.game.misses() > 0 || self.setup.mode.is_for_two()
    }

    fn note_advice(&mut self) {
        self.advised = true;
    }
}

impl Hangman {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> Board {
        let game = &self.game;
        Board {
            hint: game.hint().to_owned(),
            guessed: game.guessed().to_vec(),
            misses: game.misses(),
            misses_left: game.misses_left(),
            wrong_words: game.wrong_words().map(str::to_owned).collect(),
            won: game.is_over().then(|| game.is_won()),
        }
    }

    /// The second player cannot know that no plain letter will find an accented one.
    fn caveat(&self) -> Option<Event> {
        let secret = self.setup.options.secret.as_ref().filter(|_| self.setup.language() == Language::default())?;
        let has_accent =
            secret.chars().any(|letter| letter.nfd().next().is_some_and(|bare| bare != letter && bare.is_ascii()));
        has_accent.then(|| Event::Note("Accents count here: é is not e. --language can change that.".to_owned()))
    }

    fn guess(&mut self, guess: String) -> Vec<Event> {
        let is_whole = self.setup.options.whole_word && guess.chars().count() > 1;
        let is_hit = match if is_whole { self.game.guess_word(&guess) } else { self.game.guess(&guess) } {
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
        let (game, options) = (&self.game, &self.setup.options);
        let mut ending = Ending::new(game.is_won(), game.word()?, &options.lists, Finish::Hangman);
        ending.word = options.secret.clone().unwrap_or(ending.word);
        if let Some(store) = &options.store {
            let length = game.word()?.chars().filter(|&letter| is_letter(letter)).count();
            let record = self.setup.record(game.is_won(), game.misses(), self.advised);
            store.add_game(&Record { length, limit: Some(game.misses() + game.misses_left()), ..record });
        }
        Some(Event::Ended(ending))
    }

    /// Says nothing of the host's ways, since ordinary play never betrays the cheating.
    fn advice(&self, effort: &Effort) -> Option<Advice> {
        let best = self.game.advise(effort);
        let at_worst = count(best.misses(), "more miss", "more misses");
        let outlook = match (best.is_proven(), best.misses()) {
            (false, _) if self.setup.mode.is_for_two() => "my best guess".to_owned(),
            (false, _) => "the best found, unproven".to_owned(),
            (true, 0) => "best play wins without another miss".to_owned(),
            (true, misses) if misses < self.game.misses_left() => format!("best play wins, with {at_worst} at worst"),
            (true, _) => format!("no sure win: best play takes {at_worst} at worst"),
        };
        Some(Advice { guess: best.letter()?.to_string(), outlook, everyday: None })
    }
}
