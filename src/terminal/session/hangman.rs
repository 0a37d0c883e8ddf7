//! A session of Hangman, in any mode.

use unicode_normalization::UnicodeNormalization;

use super::command::Command;
use super::details::Details;
use super::event::{Board, Ending, EndingKind, Event, GuessAdvice};
use super::question::Question;
use super::rejection::Rejection;
use super::setup::Setup;
use super::{COMMANDS, Session, nudge};
use crate::hangman::{Game, Nudge};
use crate::prose::count;
use crate::request::HangmanRound;
use crate::terminal::store::Record;
use crate::words::{Language, is_letter};
use crate::{Effort, Monitor};

#[derive(Clone)]
pub struct HangmanSession {
    setup: Setup,
    round: HangmanRound,
    /// Whether the player has taken advice or a nudge. The statistics count such games.
    advised: bool,
    /// Whether the player has asked for a nudge. Only the first one gives the word's meaning.
    nudged: bool,
    /// The letters that nudges have said are not in the word.
    ruled_out: Vec<char>,
}

impl Session for HangmanSession {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let round = HangmanRound::start(&setup.terms)?;
        Ok(Self { setup, round, advised: false, nudged: false, ruled_out: Vec::new() })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        if self.game().is_over() { None } else { Some(Question::Letter) }
    }

    fn handle_command(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let effort = Effort::quick().monitor(monitor);
        match command {
            Command::Begin => self.begin(),
            Command::Answer(guess) => self.guess(guess),
            Command::Advice => {
                self.mark_advised();
                Vec::from_iter(self.advice(&effort))
            }
            Command::Nudge => {
                self.mark_advised();
                vec![self.nudge()]
            }
            Command::GiveUp => {
                self.round.give_up();
                Vec::from_iter(self.finish_if_over())
            }
            Command::Review => {
                vec![Event::HangmanReview { steps: self.game().hindsight(&effort), board: self.board() }]
            }
            // `/help`, and the commands of the assistants, get the list of commands.
            _ => vec![Event::refused(COMMANDS)],
        }
    }

    fn is_slow(&self, command: &Command) -> bool {
        self.round.is_slow() && matches!(command, Command::Answer(_))
    }

    fn has_progress(&self) -> bool {
        self.round.guesses() > 0 || self.nudged || self.setup.mode().is_two_player()
    }

    fn mark_advised(&mut self) {
        self.advised = true;
    }
}

impl HangmanSession {
    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn board(&self) -> Board {
        let game = self.game();
        Board {
            hint: game.hint().to_owned(),
            guessed: game.guessed().to_vec(),
            ruled_out: self.ruled_out.clone(),
            misses: game.misses(),
            misses_left: game.misses_left(),
            wrong_words: self.setup.lists().spellings(game.wrong_words()),
            won: game.is_over().then(|| game.is_won()),
        }
    }

    fn begin(&self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.needs_accent_note() {
            events.push(Event::Note("Accents count here: é is not e. --language can change that.".to_owned()));
        }
        events.push(Event::Board(self.board()));
        events
    }

    /// Without `--language`, guessing `e` does not find `é`. The second of two players cannot know that unless told.
    fn needs_accent_note(&self) -> bool {
        let Some(secret) = &self.setup.terms.options.secret else { return false };
        self.setup.language() == Language::default() && secret.chars().any(is_accented_latin_letter)
    }

    fn guess(&mut self, guess: String) -> Vec<Event> {
        let is_hit = match self.round.guess(&guess) {
            Ok(reply) => reply.is_hit(),
            Err(refusal) => return vec![Event::Refused(Rejection::of_hangman(&refusal))],
        };
        let mut events = Vec::new();
        if self.setup.details != Details::Off
            && let Some(decision) = self.game().decision()
        {
            events.push(Event::HostDecision(decision.clone()));
        }
        events.push(Event::HangmanReply { guess, is_hit });
        events.push(Event::Board(self.board()));
        events.extend(self.finish_if_over());
        events
    }

    /// If the game is over, saves it and returns its ending.
    fn finish_if_over(&self) -> Option<Event> {
        let word = self.game().word()?;
        self.save(word);
        let kind = EndingKind::Hangman { guesses: self.round.guesses() };
        let ending = Ending::new(self.game().is_won(), &[word], self.setup.lists(), kind);
        Some(Event::Ended(Ending { words: Vec::from_iter(self.round.word()), ..ending }))
    }

    fn save(&self, word: &str) {
        let game = self.game();
        let Some(store) = &self.setup.store else { return };
        let Some(record) = self.setup.record(game.is_won(), game.misses(), self.advised) else { return };
        // The set-up does not know these for a level, nor the length of a phrase.
        let length = word.chars().filter(|&symbol| is_letter(symbol)).count();
        let limit = Some(game.misses() + game.misses_left());
        store.add_game(&Record { length, limit, ..record });
    }

    /// The wording leaves the host out, because ordinary play must not reveal that it cheats.
    fn advice(&self, effort: &Effort) -> Option<Event> {
        let best = self.game().advise(effort);
        let letter = best.letter()?;
        let at_worst = count(best.misses(), "more miss", "more misses");
        let outlook = if !best.is_proven() {
            if self.setup.mode().is_two_player() { "my best guess" } else { "the best found, unproven" }.to_owned()
        } else if best.misses() == 0 {
            "best play wins without another miss".to_owned()
        } else if best.misses() < self.game().misses_left() {
            format!("best play wins, with {at_worst} at worst")
        } else {
            format!("no sure win: best play takes {at_worst} at worst")
        };
        Some(Event::Advice(GuessAdvice { guess: letter.to_string(), outlook, everyday: None }))
    }

    fn nudge(&mut self) -> Event {
        let meaning = if self.nudged { None } else { nudge::from_meaning(self.game().kept_secret(), &self.setup) };
        self.nudged = true;
        nudge::event(meaning.or_else(|| self.nudge_about_letters()))
    }

    fn nudge_about_letters(&mut self) -> Option<String> {
        let nudge = self.round.game.give_nudge()?;
        if let Nudge::NoneOf { letters, .. } = &nudge {
            self.ruled_out.extend(letters);
        }
        Some(nudge.to_string())
    }
}

fn is_accented_latin_letter(letter: char) -> bool {
    let base_letter = letter.nfd().next();
    base_letter.is_some_and(|base| base != letter && base.is_ascii())
}
