//! A session of Hangman, in any mode.

use unicode_normalization::UnicodeNormalization;

use super::command::Command;
use super::details::Details;
use super::event::{Board, Ending, EndingKind, Event, GuessAdvice, HostMove};
use super::question::Question;
use super::rejection::Rejection;
use super::setup::Setup;
use super::share::ShareGrid;
use super::{COMMANDS, Session, nudge};
use crate::hangman::Game;
use crate::prose::count;
use crate::request::HangmanRound;
use crate::terminal::store::Record;
use crate::words::{Language, is_letter};
use crate::{Decision, Effort, Group, Monitor};

#[derive(Clone)]
pub struct HangmanSession {
    setup: Setup,
    round: HangmanRound,
    /// Whether the player has taken advice or a nudge. The statistics count such games.
    advised: bool,
    /// Whether the player has asked for a nudge. Only the first one gives the word's meaning.
    nudged: bool,
    /// Kept only for a host that cheats in the open.
    last_move: Option<HostMove>,
    words_at_start: usize,
    /// Whether each guess was right.
    hits: Vec<bool>,
}

impl Session for HangmanSession {
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let round = HangmanRound::start(&setup.terms)?;
        let words_at_start = round.game().words_held();
        Ok(Self { setup, round, advised: false, nudged: false, last_move: None, hits: Vec::new(), words_at_start })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        if self.game().is_over() { None } else { Some(Question::Letter) }
    }

    fn execute(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        let effort = Effort::quick().monitor(monitor);
        match command {
            Command::Begin => self.begin(),
            Command::Answer(guess) => self.guess(guess),
            Command::Advice => Vec::from_iter(self.advice(&effort)),
            Command::Nudge => self.nudge(),
            Command::GiveUp => {
                self.round.give_up();
                Vec::from_iter(self.ending())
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

    fn record(&self) -> Option<Record> {
        let game = self.game();
        // The set-up does not know these for a level, nor the length of a phrase.
        let length = game.word()?.chars().filter(|&symbol| is_letter(symbol)).count();
        let limit = Some(game.misses() + game.misses_left());
        Some(Record { length, limit, ..self.setup.record(game.is_won(), game.misses(), self.advised) })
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
            ruled_out: game.ruled_out().collect(),
            misses: game.misses(),
            misses_left: game.misses_left(),
            wrong_words: self.setup.lists().spellings(game.wrong_words()),
            won: game.is_over().then(|| game.is_won()),
            words_held: self.setup.mode().cheats_in_the_open().then(|| game.words_held()),
            last_move: self.last_move,
        }
    }

    /// How many words the host began with.
    pub fn words_at_start(&self) -> usize {
        self.words_at_start
    }

    fn begin(&self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.needs_accent_note() {
            events.push(Event::Note("Accents count here: é is not e. --language can change that.".to_owned()));
        }
        events.push(Event::Board(self.board()));
        events.extend(self.ending());
        events
    }

    /// Without `--language`, guessing `e` does not find `é`. The second of two players cannot know that unless told.
    fn needs_accent_note(&self) -> bool {
        let Some(secret) = &self.setup.terms.options.secret else { return false };
        self.setup.language() == Language::default() && secret.chars().any(is_accented_latin_letter)
    }

    fn guess(&mut self, guess: String) -> Vec<Event> {
        let old_hint = self.game().hint().to_owned();
        let is_hit = match self.round.guess(&guess) {
            Ok(reply) => reply.is_hit(),
            Err(refusal) => return vec![Event::Refused(Rejection::of_hangman(&refusal))],
        };
        self.hits.push(is_hit);
        let decision = self.game().decision().filter(|_| self.setup.mode().cheats_in_the_open());
        self.last_move = decision.map(|decision| host_move(decision, &old_hint));
        let mut events = Vec::new();
        if self.setup.details != Details::Off
            && let Some(decision) = self.game().decision()
        {
            events.push(Event::HostDecision(decision.clone()));
        }
        events.push(Event::HangmanReply { guess, is_hit, host_move: self.last_move });
        events.push(Event::Board(self.board()));
        events.extend(self.ending());
        events
    }

    /// `None` until the game is over.
    fn ending(&self) -> Option<Event> {
        let (game, terms) = (self.game(), &self.setup.terms);
        let ending =
            Ending::new(EndingKind::Hangman, game.is_won(), self.round.guesses(), &[game.word()?], &terms.lists);
        let share_grid = terms.mode.is_daily().then(|| ShareGrid::of_hangman(game, &self.hits, terms, self.advised));
        Some(Event::Ended(Ending { words: Vec::from_iter(self.round.word()), share_grid, ..ending }))
    }

    /// The wording leaves the host out, because the brief's game must not reveal that it cheats.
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

    fn nudge(&mut self) -> Vec<Event> {
        let held_before = self.game().words_held();
        let meaning = if self.nudged { None } else { nudge::from_meaning(self.game().kept_secret(), &self.setup) };
        self.nudged = true;
        let given = nudge::event(meaning.or_else(|| Some(self.round.game.give_nudge()?.to_string())));
        [given].into_iter().chain(nudge::cost_to_the_host(held_before, self.game().words_held(), &self.setup)).collect()
    }
}

/// The counts come from the groups that the host had to make anyway, so they cost no search.
fn host_move(decision: &Decision, old_hint: &str) -> HostMove {
    let sizes = |groups: &mut dyn Iterator<Item = &Group>| groups.map(|group| group.words().len()).sum();
    HostMove {
        before: sizes(&mut decision.groups().iter()),
        kept: decision.chosen().words().len(),
        with_guess: sizes(&mut decision.groups().iter().filter(|group| group.reply() != old_hint)),
        is_hit: decision.chosen().reply() != old_hint,
    }
}

fn is_accented_latin_letter(letter: char) -> bool {
    let base_letter = letter.nfd().next();
    base_letter.is_some_and(|base| base != letter && base.is_ascii())
}
