//! A session of Wordle, in any mode and on any number of boards. The daily game is saved after every guess.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;

use jiff::civil::Date;

use super::command::Command;
use super::details::Details;
use super::event::{BoardKnowledge, Ending, EndingKind, Event, GuessAdvice, board_label};
use super::question::{Dictionary, Question};
use super::rejection::Rejection;
use super::setup::Setup;
use super::share::ShareGrid;
use super::{COMMANDS, Session, nudge};
use crate::request::WordleRound;
use crate::request::game::{Mode, Terms, daily};
use crate::terminal::store::DailyProgress;
use crate::wordle::{BoardsGame, Game, Outcome, PositionError, Refusal};
use crate::words::WordList;
use crate::{Effort, Monitor};

/// A seed that was not given is kept short, since a friend may have to type it.
const SEEDS: u64 = 1_000_000_000;

#[derive(Clone)]
pub struct WordleSession {
    setup: Setup,
    round: WordleRound,
    /// The words that may be guessed, which always include the secret.
    dictionary: Dictionary,
    /// Whether the player has had any help. The statistics and the share grid say so.
    advised: bool,
    nudges: Vec<GivenNudge>,
    gave_up: bool,
    /// Whether a resumed game began under other rules than are asked for now.
    has_overruled_the_options: bool,
}

#[derive(Clone)]
struct GivenNudge {
    sentence: String,
    guesses_before: usize,
}

/// Whether a daily game has been added to the statistics.
#[derive(PartialEq, Eq)]
enum Counted {
    No,
    Yes,
}

impl Session for WordleSession {
    /// Starts a game, or resumes the day's saved one.
    fn start(mut setup: Setup) -> anyhow::Result<Self> {
        // Every game has a seed, so that its share grid can say how to play the same words.
        setup.terms.options.seed.get_or_insert_with(|| RandomState::new().hash_one(()) % SEEDS);
        let saved = saved_progress(&setup);
        // Advice alone is saved too, but the rules can still be changed until the first move.
        let resumed = saved.as_ref().filter(|saved| !saved.guesses.is_empty() || saved.gave_up);
        let has_overruled_the_options = resumed.is_some_and(|progress| keep_saved_rules(&mut setup.terms, progress));
        let round = WordleRound::start(&setup.terms)?;

        let secret = round.board().kept_secret();
        // The details list the words that could be the secret, which helps as much as advice does.
        let details_give_help = setup.details != Details::Off && secret.is_some();
        let advised = details_give_help || saved.as_ref().is_some_and(|saved| saved.advised);
        let mut dictionary = setup.dictionary();
        dictionary.lists.push(WordList::from_iter(secret));

        let mut session =
            Self { setup, round, dictionary, advised, nudges: Vec::new(), gave_up: false, has_overruled_the_options };
        if let Some(progress) = &saved {
            session.replay(progress);
        }
        Ok(session)
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        if self.game().is_over() { None } else { Some(Question::Word(self.dictionary.clone())) }
    }

    fn handle_command(&mut self, command: Command, monitor: &Monitor) -> Vec<Event> {
        match command {
            Command::Begin => self.begin(),
            Command::Answer(word) => self.guess(&word),
            Command::Advice => {
                self.mark_advised();
                vec![self.advice(monitor)]
            }
            Command::Nudge => {
                self.advised = true;
                let sentence = self.give_nudge();
                self.save_daily_progress(Counted::No);
                vec![nudge::event(sentence)]
            }
            Command::GiveUp => {
                self.give_up();
                self.save();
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

    fn has_progress(&self) -> bool {
        self.has_moved() || !self.nudges.is_empty() || self.setup.mode() == Mode::WordleForTwo
    }

    fn mark_advised(&mut self) {
        if !self.advised {
            self.advised = true;
            self.save_daily_progress(Counted::No);
        }
    }
}

/// What has been saved of this game, if it is a daily one.
fn saved_progress(setup: &Setup) -> Option<DailyProgress> {
    setup.store.as_ref()?.daily_progress(setup.terms.options.day?)
}

/// Gives `terms` the rules that a saved game began with. Returns whether they asked for others.
fn keep_saved_rules(terms: &mut Terms, progress: &DailyProgress) -> bool {
    let options = &mut terms.options;
    let attempts = progress.attempts.get();
    let asks_for_others = (options.hard && !progress.hard)
        || options.scoring.is_some_and(|scoring| scoring != progress.scoring)
        || options.limit.is_some_and(|limit| limit != attempts);
    options.hard = progress.hard;
    options.scoring = Some(progress.scoring);
    options.limit = Some(attempts);
    // A guess that was legal when it was saved stays legal, whatever the lists have since dropped.
    let dropped: WordList = progress.guesses.iter().filter(|guess| !terms.lists.accepted().contains(guess)).collect();
    if !dropped.is_empty() {
        terms.lists = terms.lists.clone().also_accepting(&dropped);
    }
    asks_for_others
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

    /// The brief's letters, the details, the review and the meaning of the word are only for a game of one board.
    fn only_board(&self) -> Option<&Game> {
        if let [only] = self.game().boards() { Some(only) } else { None }
    }

    fn guesses(&self) -> usize {
        self.game().clues().len()
    }

    /// Whether the player has guessed, or given up.
    fn has_moved(&self) -> bool {
        self.guesses() > 0 || self.gave_up
    }

    fn replay(&mut self, saved: &DailyProgress) {
        self.replay_nudges(saved);
        for guess in &saved.guesses {
            if self.round.guess(guess).is_err() {
                break;
            }
            self.replay_nudges(saved);
        }
        if saved.gave_up {
            self.give_up();
        }
        if self.game().is_over() && !saved.counted {
            self.save();
        }
    }

    /// Gives again the nudges that were taken at this point of the `saved` game. The same game gives the same ones.
    fn replay_nudges(&mut self, saved: &DailyProgress) {
        let guesses = self.guesses();
        for _ in saved.hints.iter().filter(|&&guesses_before| guesses_before == guesses) {
            if self.give_nudge().is_none() {
                return;
            }
        }
    }

    /// Only the daily game has anything to say before the first guess.
    fn begin(&self) -> Vec<Event> {
        let mut events = Vec::new();
        let Some(day) = self.setup.terms.options.day else { return events };
        if day == daily::today()
            && let Some(warning) = daily::zone_warning()
        {
            events.push(Event::Warning(warning));
        }
        if self.has_moved() {
            events.push(Event::Note(self.note_on_resuming(day)));
            events.extend(self.events_after(0));
        }
        if !self.nudges.is_empty() && !self.game().is_over() {
            events.push(Event::EarlierNudges(self.nudges.iter().map(|given| given.sentence.clone()).collect()));
        }
        events
    }

    fn note_on_resuming(&self, day: Date) -> String {
        let opening = if self.game().is_over() { "You have already played" } else { "Resuming" };
        let hard_mode = if self.game().rules().hard { ", in hard mode" } else { "" };
        let mut note = format!("{opening} the daily game of {day}{hard_mode}.");
        if self.has_overruled_the_options {
            note += " It keeps the --hard, --attempts and --scoring that it began with.";
        }
        note
    }

    fn guess(&mut self, word: &str) -> Vec<Event> {
        let earlier_guesses = self.guesses();
        if let Err(refusal) = self.round.guess(word) {
            return vec![Event::Refused(Rejection::of_wordle(&refusal, self.setup.length()))];
        }
        self.save();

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
        events.extend(self.known_letters());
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

    fn give_up(&mut self) {
        self.round.give_up();
        self.gave_up = true;
    }

    /// `None` until the game is over.
    fn ending(&self) -> Option<Event> {
        let words = self.game().words()?;
        let kind = EndingKind::Wordle(ShareGrid::new(self.game(), &self.setup.terms, self.advised));
        Some(Event::Ended(Ending::new(self.game().is_won(), &words, self.setup.lists(), kind)))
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
        let caveat = match advice.outcome() {
            Outcome::Found if advice.is_proven() => None,
            Outcome::Found => Some("the best found"),
            Outcome::NotFound => Some("the best found, and not yet shown to win in time"),
            Outcome::Impossible => Some("no guess is sure to win in time"),
        };
        let phrases: Vec<&str> = [average.as_deref(), caveat].into_iter().flatten().collect();
        let lists = self.setup.lists();
        let everyday = advice.everyday().map(|word| lists.spelling(word));
        Ok(Some(GuessAdvice { guess: lists.spelling(advice.guess()), outlook: phrases.join("; "), everyday }))
    }

    fn advice_on_several_boards(&self, monitor: &Monitor) -> Result<Option<GuessAdvice>, PositionError> {
        let Some(advice) = self.game().advise(monitor)? else { return Ok(None) };
        let outlook = advice.expected().map_or("the best found".to_owned(), guesses_to_go);
        Ok(Some(GuessAdvice { guess: self.setup.lists().spelling(advice.guess()), outlook, everyday: None }))
    }

    /// The meaning often gives the word away, so it comes only when there is no more to say about the letters.
    fn give_nudge(&mut self) -> Option<String> {
        let sentence = match self.round.game.give_nudge() {
            Some(given) => format!("{}{}", board_label(given.board, &self.setup.terms), given.nudge),
            None => self.untold_meaning()?,
        };
        self.nudges.push(GivenNudge { sentence: sentence.clone(), guesses_before: self.guesses() });
        Some(sentence)
    }

    fn untold_meaning(&self) -> Option<String> {
        let meaning = nudge::from_meaning(self.only_board()?.kept_secret(), &self.setup)?;
        let was_told = self.nudges.iter().any(|given| given.sentence == meaning);
        if was_told { None } else { Some(meaning) }
    }

    /// Saves a daily game's progress, and adds any finished game to the statistics.
    ///
    /// The order matters. A daily game is marked as counted last, so if the program is killed between two steps,
    /// [`Self::replay`] completes them when the day is next opened. That may add the game twice, but the statistics
    /// count only a day's first record.
    fn save(&self) {
        self.save_daily_progress(Counted::No);
        if self.game().is_over() && self.add_to_statistics() {
            self.save_daily_progress(Counted::Yes);
        }
    }

    /// Returns whether the game was saved.
    fn add_to_statistics(&self) -> bool {
        let Some(store) = &self.setup.store else { return false };
        let record = self.setup.record(self.game().is_won(), self.guesses(), self.advised);
        record.is_some_and(|record| store.add_game(&record))
    }

    /// Does nothing in the other modes.
    fn save_daily_progress(&self, counted: Counted) {
        let rules = self.game().rules();
        let Some(day) = self.setup.terms.options.day else { return };
        let Some(store) = &self.setup.store else { return };
        let Some(attempts) = rules.attempts.and_then(NonZero::new) else { return };
        store.add_daily_progress(&DailyProgress {
            day,
            hard: rules.hard,
            scoring: rules.scoring.into(),
            attempts,
            guesses: self.game().clues().iter().map(|clue| clue.guess().to_owned()).collect(),
            advised: self.advised,
            counted: counted == Counted::Yes,
            gave_up: self.gave_up,
            hints: self.nudges.iter().map(|given| given.guesses_before).collect(),
        });
    }
}

fn guesses_to_go(mean: f64) -> String {
    format!("about {mean:.2} guesses to go")
}
