//! How each day's game went, for the menu and the calendar.

use jiff::civil::Date;

use super::tally::{Statistics, Tally};
use crate::prose::count;
use crate::request::game::{GameKind, Mode};
use crate::terminal::store::Store;

/// The daily games of one kind, as they stood when they were read.
pub struct DailyHistory {
    pub today: Date,
    pub tally: Tally,
    /// An unfinished game is read only when its day is asked for.
    store: Store,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DayResult {
    NotPlayed,
    Unfinished {
        guesses: usize,
    },
    /// With its guesses, or its misses in Hangman.
    Won {
        score: usize,
    },
    Lost,
}

impl DailyHistory {
    /// If the saved games cannot be read, the history is empty. The page of statistics names the cause.
    pub fn read(store: Store, mode: Mode, boards: usize, today: Date) -> Self {
        Self { today, tally: Statistics::read(&store, today).unwrap_or_default().into_tally(mode, boards), store }
    }

    pub fn result(&self, day: Date) -> DayResult {
        if let Some(game) = self.tally.days.get(&day) {
            return if game.won { DayResult::Won { score: game.score } } else { DayResult::Lost };
        }
        match self.store.saved_game(&self.tally.mode.slot_of_day(day, self.tally.boards)).map(|game| game.moves()) {
            Some(guesses @ 1..) => DayResult::Unfinished { guesses },
            _ => DayResult::NotPlayed,
        }
    }

    /// Such as "won in 3 guesses".
    pub fn phrase(&self, day: Date) -> String {
        match (self.result(day), self.tally.mode.game()) {
            (DayResult::NotPlayed, _) => "not played yet".to_owned(),
            (DayResult::Unfinished { guesses }, _) => format!("{} so far", count(guesses, "guess", "guesses")),
            (DayResult::Won { score }, GameKind::Wordle) => format!("won in {}", count(score, "guess", "guesses")),
            (DayResult::Won { score }, GameKind::Hangman) => format!("won with {}", count(score, "miss", "misses")),
            (DayResult::Lost, _) => "lost".to_owned(),
        }
    }

    /// `Streak: 3 days (best 5).`, or `None` before the first daily game has been finished.
    pub fn streak_sentence(&self) -> Option<String> {
        let Tally { played, current_streak, best_streak, .. } = self.tally;
        (played > 0).then(|| format!("Streak: {} (best {best_streak}).", count(current_streak, "day", "days")))
    }
}
