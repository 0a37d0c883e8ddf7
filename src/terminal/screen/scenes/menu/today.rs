//! What the menu says of today's word and the streak.

use jiff::civil::Date;

use crate::terminal::stats::daily_history::{DailyHistory, DayResult};

pub struct TodayStatus {
    pub day: Date,
    /// For the title bar, such as "today: won · streak 3".
    pub summary: String,
    /// For the daily word's pane.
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
        let mut sentences = vec![format!("Today: {}.", result.phrase())];
        sentences.extend(history.streak_sentence());
        Self { day: history.today, summary: format!("today: {state} · streak {}", history.current_streak), sentences }
    }
}
