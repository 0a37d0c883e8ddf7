//! A session of Wordle, in any mode. The daily game is saved after every guess, and can be resumed.

use std::num::NonZero;

use jiff::civil::Date;

use super::command::Command;
use super::event::{Ending, EndingKind, Event, GuessAdvice};
use super::interface::Session;
use super::mode::SecretSource;
use super::options::Details;
use super::question::{Dictionary, Question};
use super::rejection::Rejection;
use super::setup::Setup;
use super::share::ShareGrid;
use super::{daily, nudge};
use crate::terminal::store::{DailyProgress, Record};
use crate::terminal::wording::COMMANDS;
use crate::wordle::{Game, Host, Outcome, Refusal};
use crate::words::WordList;
use crate::{Effort, Monitor};

#[derive(Clone)]
pub struct WordleSession {
    setup: Setup,
    game: Game,
    /// The words that may be guessed, which always include the secret.
    dictionary: Dictionary,
    /// `None` when the host cheats, and so has no fixed secret.
    secret: Option<String>,
    /// Whether the player has had any help. The statistics and the share grid say so.
    advised: bool,
    nudges: Vec<GivenNudge>,
    gave_up: bool,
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
    fn start(setup: Setup) -> anyhow::Result<Self> {
        let host = choose_host(&setup)?;
        let secret = match &host {
            Host::Honest(secret) => Some(secret.clone()),
            _ => None,
        };
        let saved = saved_progress(&setup);

        // The details list the words that could be the secret, which helps as much as advice does.
        let details_give_help = setup.options.details != Details::Off && secret.is_some();
        let advised = details_give_help || saved.as_ref().is_some_and(|saved| saved.advised);

        // Advice alone is saved too, but the rules can still be changed until the first move.
        let resumed = saved.as_ref().filter(|saved| !saved.guesses.is_empty() || saved.gave_up);
        let game = new_game(&setup, host, resumed)?;
        let mut dictionary = setup.dictionary();
        dictionary.lists.push(WordList::from_iter(&secret));

        let mut session = Self { setup, game, dictionary, secret, advised, nudges: Vec::new(), gave_up: false };
        if let Some(progress) = &saved {
            session.replay(progress);
        }
        Ok(session)
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn question(&self) -> Option<Question> {
        if self.game.is_over() { None } else { Some(Question::Word(self.dictionary.clone())) }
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
            Command::Review => vec![self.review(monitor)],
            // `/help`, and the commands of the assistants, get the list of commands.
            _ => vec![Event::refused(COMMANDS)],
        }
    }

    fn is_slow(&self, command: &Command) -> bool {
        let host_searches = self.setup.mode.secret_source() == Some(&SecretSource::CheatingHost(Host::Perfect));
        host_searches && matches!(command, Command::Answer(_))
    }

    fn has_progress(&self) -> bool {
        self.has_moved() || !self.nudges.is_empty() || self.setup.mode.is_two_player()
    }

    fn mark_advised(&mut self) {
        if !self.advised {
            self.advised = true;
            self.save_daily_progress(Counted::No);
        }
    }
}

fn choose_host(setup: &Setup) -> anyhow::Result<Host> {
    if let Some(SecretSource::CheatingHost(host)) = setup.mode.secret_source() {
        return Ok(host.clone());
    }
    let options = &setup.options;
    let secret = if let Some(day) = options.day {
        daily::word(day)
    } else if let Some(secret) = &options.secret {
        secret
    } else {
        options.lists.secrets.draw(setup.length(), &mut setup.random())?
    };
    Ok(Host::Honest(secret.to_owned()))
}

/// What has been saved of this game, if it is a daily one.
fn saved_progress(setup: &Setup) -> Option<DailyProgress> {
    let day = setup.options.day?;
    setup.options.store.as_ref()?.daily_progress(day)
}

/// A game with no guesses yet. One that is to be `resumed` keeps the rules that it began with.
fn new_game(setup: &Setup, host: Host, resumed: Option<&DailyProgress>) -> anyhow::Result<Game> {
    let lists = &setup.options.lists;
    let mut rules = setup.options.rules_for(setup.mode);
    let mut accepted = lists.accepted.clone();
    if let Some(progress) = resumed {
        rules.hard = progress.hard;
        rules.scoring = progress.scoring.into();
        rules.attempts = Some(progress.attempts.get());
        // A guess that was legal when it was saved stays legal, whatever the lists have since dropped.
        accepted = accepted.union(&progress.guesses.iter().collect());
    }
    Ok(Game::new(&accepted, &lists.secrets, rules, host)?)
}

impl WordleSession {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the player has guessed, or given up.
    fn has_moved(&self) -> bool {
        !self.game.clues().is_empty() || self.gave_up
    }

    fn replay(&mut self, saved: &DailyProgress) {
        self.replay_nudges(saved);
        for guess in &saved.guesses {
            if self.game.play(guess).is_err() {
                break;
            }
            self.replay_nudges(saved);
        }
        if saved.gave_up {
            self.give_up();
        }
        if self.game.is_over() && !saved.counted {
            self.save();
        }
    }

    /// Gives again the nudges that were taken at this point of the `saved` game. The same game gives the same ones.
    fn replay_nudges(&mut self, saved: &DailyProgress) {
        let guesses = self.game.clues().len();
        for _ in saved.hints.iter().filter(|&&guesses_before| guesses_before == guesses) {
            if self.give_nudge().is_none() {
                return;
            }
        }
    }

    /// Only the daily game has anything to say before the first guess.
    fn begin(&self) -> Vec<Event> {
        let mut events = Vec::new();
        let Some(day) = self.setup.options.day else { return events };
        if day == daily::today()
            && let Some(warning) = daily::zone_warning()
        {
            events.push(Event::Warning(warning));
        }
        if self.has_moved() {
            events.push(Event::Note(self.note_on_resuming(day)));
            events.extend(self.events_after(0));
        }
        if !self.nudges.is_empty() && !self.game.is_over() {
            events.push(Event::EarlierNudges(self.nudges.iter().map(|given| given.sentence.clone()).collect()));
        }
        events
    }

    fn note_on_resuming(&self, day: Date) -> String {
        let rules = self.game.rules();
        let opening = if self.game.is_over() { "You have already played" } else { "Resuming" };
        let hard_mode = if rules.hard { ", in hard mode" } else { "" };
        let mut note = format!("{opening} the daily game of {day}{hard_mode}.");
        let asks_for_other_rules = self.setup.options.apply_to(rules) != rules;
        if asks_for_other_rules {
            note += " It keeps the --hard, --attempts and --scoring that it began with.";
        }
        note
    }

    fn guess(&mut self, word: &str) -> Vec<Event> {
        let earlier_guesses = self.game.clues().len();
        if let Err(refusal) = self.game.play(word) {
            return vec![Event::Refused(Rejection::of_wordle(&refusal, self.game.rules().length))];
        }
        self.save();
        let mut events = Vec::new();
        if self.setup.options.details != Details::Off
            && let Some(decision) = self.game.decision()
        {
            events.push(Event::HostDecision(decision));
        }
        events.extend(self.events_after(earlier_guesses));
        events
    }

    /// Shows clues that the player has not seen yet, then the letters, and then the ending if the game is over.
    fn events_after(&self, already_shown: usize) -> Vec<Event> {
        let mut events = Event::marked(&[self.game.clues()], already_shown, self.game.rules().attempts);
        events.push(Event::Letters(self.game.letters().clone()));
        events.extend(self.ending());
        events
    }

    fn give_up(&mut self) {
        self.game.give_up();
        self.gave_up = true;
    }

    /// `None` until the game is over.
    fn ending(&self) -> Option<Event> {
        let word = self.game.word()?;
        let Setup { mode, options } = &self.setup;
        let game_name = match options.day {
            Some(day) => format!("{} {day}", mode.short_title),
            None => mode.short_title.to_owned(),
        };
        let grid = ShareGrid::new(&game_name, &self.game, &options.lists.spelling(word), self.advised);
        Some(Event::Ended(Ending::new(self.game.is_won(), word, &options.lists, EndingKind::Wordle(grid))))
    }

    fn advice(&self, monitor: &Monitor) -> Event {
        let effort = if self.game.clues().is_empty() { Effort::quick() } else { Effort::brief() };
        let advice = match self.game.advise(&effort.monitor(monitor)) {
            Ok(Some(advice)) => advice,
            Ok(None) => return Event::refused(Refusal::GameOver),
            Err(limit) => return Event::refused(format!("No advice: {limit}.")),
        };
        let average = advice.expected_guesses().map(|guesses| format!("about {guesses:.2} guesses to go"));
        let caveat = match advice.outcome() {
            Outcome::Found if advice.is_proven() => None,
            Outcome::Found => Some("the best found"),
            Outcome::NotFound => Some("the best found, and not yet shown to win in time"),
            Outcome::Impossible => Some("no guess is sure to win in time"),
        };
        let phrases: Vec<&str> = [average.as_deref(), caveat].into_iter().flatten().collect();
        let lists = &self.setup.options.lists;
        let everyday = advice.everyday().map(|word| lists.spelling(word));
        Event::Advice(GuessAdvice { guess: lists.spelling(advice.guess()), outlook: phrases.join("; "), everyday })
    }

    /// The meaning often gives the word away, so it comes only when there is no more to say about the letters.
    fn give_nudge(&mut self) -> Option<String> {
        let sentence = match self.game.give_nudge() {
            Some(about_letters) => about_letters.to_string(),
            None => self.untold_meaning()?,
        };
        self.nudges.push(GivenNudge { sentence: sentence.clone(), guesses_before: self.game.clues().len() });
        Some(sentence)
    }

    fn untold_meaning(&self) -> Option<String> {
        let meaning = nudge::from_meaning(self.secret.as_deref(), &self.setup)?;
        let was_told = self.nudges.iter().any(|given| given.sentence == meaning);
        if was_told { None } else { Some(meaning) }
    }

    fn review(&self, monitor: &Monitor) -> Event {
        match self.game.review_game(monitor) {
            Ok(review) => Event::wordle_review(review),
            Err(limit) => Event::Note(format!("No review: {limit}.")),
        }
    }

    /// Saves a daily game's progress, and adds any finished game to the statistics.
    ///
    /// The order matters. A daily game is marked as counted last, so if the program is killed between two steps,
    /// [`Self::replay`] completes them when the day is next opened. That may add the game twice, but the statistics
    /// count only a day's first record.
    fn save(&self) {
        self.save_daily_progress(Counted::No);
        if self.game.is_over() && self.add_to_statistics() {
            self.save_daily_progress(Counted::Yes);
        }
    }

    /// Returns whether the game was saved.
    fn add_to_statistics(&self) -> bool {
        let game = &self.game;
        let Some(store) = &self.setup.options.store else { return false };
        let Some(record) = self.setup.record(game.is_won(), game.clues().len(), self.advised) else { return false };
        store.add_game(&Record { limit: game.rules().attempts, hard: game.rules().hard, ..record })
    }

    /// Does nothing in the other modes.
    fn save_daily_progress(&self, counted: Counted) {
        let rules = self.game.rules();
        let Some(day) = self.setup.options.day else { return };
        let Some(store) = &self.setup.options.store else { return };
        let Some(attempts) = rules.attempts.and_then(NonZero::new) else { return };
        store.add_daily_progress(&DailyProgress {
            day,
            hard: rules.hard,
            scoring: rules.scoring.into(),
            attempts,
            guesses: self.game.clues().iter().map(|clue| clue.guess().to_owned()).collect(),
            advised: self.advised,
            counted: counted == Counted::Yes,
            gave_up: self.gave_up,
            hints: self.nudges.iter().map(|given| given.guesses_before).collect(),
        });
    }
}
