//! How each day's word went, for the menu and the calendar.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::tally::Statistics;
use crate::prose::count;
use crate::terminal::store::{Record, Store};

/// The daily games, as they stood when they were read.
pub struct DailyHistory {
    pub today: Date,
    pub current_streak: usize,
    best_streak: usize,
    finished: BTreeMap<Date, Record>,
    /// An unfinished game is read only when its day is asked for.
    store: Store,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DayResult {
    NotPlayed,
    Unfinished { guesses: usize },
    Won { guesses: usize },
    Lost,
}

impl DailyHistory {
    /// If the saved games cannot be read, the history is empty. The page of statistics names the cause.
    pub fn read(store: Store, today: Date) -> Self {
        let statistics = Statistics::read(&store, today).unwrap_or_default();
        let tally = statistics.daily();
        Self {
            today,
            current_streak: tally.map_or(0, |tally| tally.current_streak),
            best_streak: tally.map_or(0, |tally| tally.best_streak),
            finished: statistics.daily_games,
            store,
        }
    }

    pub fn result(&self, day: Date) -> DayResult {
        if let Some(game) = self.finished.get(&day) {
            return if game.won { DayResult::Won { guesses: game.score } } else { DayResult::Lost };
        }
        match self.store.daily_progress(day) {
            Some(progress) if !progress.guesses.is_empty() => DayResult::Unfinished { guesses: progress.guesses.len() },
            _ => DayResult::NotPlayed,
        }
    }

    /// `Streak: 3 days (best 5).`, or `None` before the first daily game has been finished.
    pub fn streak_sentence(&self) -> Option<String> {
        if self.finished.is_empty() {
            return None;
        }
        Some(format!("Streak: {} (best {}).", count(self.current_streak, "day", "days"), self.best_streak))
    }
}

impl DayResult {
    /// Such as "won in 3 guesses".
    pub fn phrase(self) -> String {
        match self {
            Self::NotPlayed => "not played yet".to_owned(),
            Self::Unfinished { guesses } => format!("{} so far", count(guesses, "guess", "guesses")),
            Self::Won { guesses } => format!("won in {}", count(guesses, "guess", "guesses")),
            Self::Lost => "lost".to_owned(),
        }
    }
}
