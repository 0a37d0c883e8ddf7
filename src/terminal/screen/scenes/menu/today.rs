//! What the menu says of one of today's games, and its streak.

use jiff::civil::Date;

use crate::request::game::Mode;
use crate::terminal::stats::daily_history::{DailyHistory, DayResult};

pub struct TodayStatus {
    pub day: Date,
    /// The mode, and its boards.
    pub game: (Mode, usize),
    /// For the title bar, such as "won · streak 3".
    pub summary: String,
    /// For the daily game's pane.
    pub sentences: Vec<String>,
}

impl TodayStatus {
    pub fn new(history: &DailyHistory) -> Self {
        let result = history.result(history.today);
        let state = match result {
            DayResult::NotPlayed => "to play",
            DayResult::Unfinished { .. } => "begun",
            DayResult::Won { .. } => "won",
            DayResult::Lost => "lost",
        };
        let mut sentences = vec![format!("Today: {}.", history.phrase(history.today))];
        sentences.extend(history.streak_sentence());
        Self {
            game: (history.tally.mode, history.tally.boards),
            day: history.today,
            summary: format!("{state} · streak {}", history.tally.current_streak),
            sentences,
        }
    }
}
