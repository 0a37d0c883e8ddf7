//! Adding up the finished games, by game and mode.

use std::collections::BTreeMap;
use std::io;

use jiff::civil::Date;
use serde::Serialize;

use crate::request::game::{GameKind, Mode};
use crate::terminal::modes;
use crate::terminal::store::{Record, SkippedRecords, Store};
use crate::wordle::BOARD_COUNTS;

/// What all of the saved games add up to.
#[derive(Default)]
pub struct Statistics {
    /// One for each mode that has been played.
    pub tallies: Vec<Tally>,
    skipped: SkippedRecords,
}

/// The statistics of one mode. Its fields are the keys of `stats --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Tally {
    #[serde(skip)]
    pub mode: Mode,
    #[serde(skip)]
    pub boards: usize,
    /// The place of the mode's latest game among all the saved games. The mode last played has the highest.
    #[serde(skip)]
    pub latest_game: usize,
    /// In a daily mode, the result that counts for each day.
    #[serde(skip)]
    pub days: BTreeMap<Date, Record>,
    #[serde(rename = "game")]
    saved_game_name: &'static str,
    #[serde(rename = "mode")]
    saved_mode_name: String,
    pub played: usize,
    pub won: usize,
    /// How many of the games took advice.
    pub advised: usize,
    /// How many of the games were in hard mode.
    pub hard: usize,
    pub current_streak: usize,
    pub best_streak: usize,
    /// The wins for each score, which is a number of guesses or misses.
    pub distribution: BTreeMap<usize, usize>,
}

impl Statistics {
    pub fn read(store: &Store, today: Date) -> io::Result<Self> {
        let on_one_board = modes::MODES.into_iter().filter(|mode| !mode.is_assistant()).map(|mode| Tally::new(mode, 1));
        let on_several_boards = [Mode::DailyWordle, Mode::RandomWordle]
            .map(|mode| BOARD_COUNTS.map(move |boards| Tally::new(mode, boards)));
        let mut tallies: Vec<Tally> = on_one_board.chain(on_several_boards.into_iter().flatten()).collect();
        let mut games_of_unknown_modes = 0;
        let mut games_read = 0;
        let mut skipped = store.games(|record| {
            let Some(tally) = tallies.iter_mut().find(|tally| tally.is_for(&record)) else {
                games_of_unknown_modes += 1;
                return;
            };
            games_read += 1;
            tally.latest_game = games_read;
            match record.day {
                Some(day) if tally.mode.is_daily() => {
                    // Only the first result of a day counts.
                    tally.days.entry(day).or_insert(record);
                }
                _ => tally.add(&record),
            }
        })?;
        // A new mode comes with a new format, so an unknown one in a known format can only be damage.
        skipped.damaged += games_of_unknown_modes;
        // Past days can be played in any order, so the daily games are added only now, by date.
        tallies.iter_mut().filter(|tally| tally.mode.is_daily()).for_each(|tally| tally.add_days(today));
        tallies.retain(|tally| tally.played > 0);
        Ok(Self { tallies, skipped })
    }

    /// The tally of `mode` on so many `boards`. It is empty if that has not been played.
    pub fn into_tally(self, mode: Mode, boards: usize) -> Tally {
        let played = self.tallies.into_iter().find(|tally| (tally.mode, tally.boards) == (mode, boards));
        played.unwrap_or_else(|| Tally::new(mode, boards))
    }

    /// A line for each kind of record that could not be counted.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |kind, count| format!("warning: {kind}, left as they are and not counted: {count}");
        let mut warnings = Vec::new();
        if self.skipped.damaged > 0 {
            warnings.push(warning("damaged records", self.skipped.damaged));
        }
        if self.skipped.newer > 0 {
            warnings.push(warning("records from a newer version", self.skipped.newer));
        }
        warnings
    }
}

impl Tally {
    fn new(mode: Mode, boards: usize) -> Self {
        Self {
            days: BTreeMap::new(),
            mode,
            boards,
            latest_game: 0,
            saved_game_name: mode.game().saved_name(),
            saved_mode_name: mode.saved_name(boards).name,
            played: 0,
            won: 0,
            advised: 0,
            hard: 0,
            current_streak: 0,
            best_streak: 0,
            distribution: BTreeMap::new(),
        }
    }

    fn is_for(&self, record: &Record) -> bool {
        self.saved_game_name == record.game && self.saved_mode_name == record.mode
    }

    fn add(&mut self, record: &Record) {
        self.played += 1;
        self.advised += usize::from(record.advised);
        self.hard += usize::from(record.hard);
        if record.won {
            self.won += 1;
            self.current_streak += 1;
            self.best_streak = self.best_streak.max(self.current_streak);
            *self.distribution.entry(record.score).or_default() += 1;
        } else {
            self.current_streak = 0;
        }
    }

    /// A daily streak runs over consecutive dates, so a missed day ends it. The current streak is the one that reaches
    /// today, or yesterday if today has not been played. Days that have not come make no streak.
    fn add_days(&mut self, today: Date) {
        let games = std::mem::take(&mut self.days);
        let mut best_up_to_today = 0;
        let mut day_after_last_game = None;
        let mut streak_up_to_today = 0;
        for (&day, record) in &games {
            if day_after_last_game != Some(day) {
                self.current_streak = 0;
            }
            self.add(record);
            if day <= today {
                best_up_to_today = self.best_streak;
            }
            day_after_last_game = day.tomorrow().ok();
            let is_yesterday = day_after_last_game == Some(today);
            if day == today || is_yesterday {
                streak_up_to_today = self.current_streak;
            }
        }
        // The two streaks have counted on into any days that have not come, so they are set back.
        (self.current_streak, self.best_streak, self.days) = (streak_up_to_today, best_up_to_today, games);
    }

    pub fn title(&self) -> String {
        format!("{}, {}", self.mode.game().title(), self.mode.title(self.boards))
    }

    pub fn summary(&self) -> String {
        let Self { played, won, current_streak, best_streak, .. } = self;
        // Adding half the divisor rounds to the nearest whole number.
        let percent = (won * 100 + played / 2) / played.max(&1);
        let mut text =
            format!("Played {played}, won {won} ({percent}%), streak {current_streak}, best streak {best_streak}");
        if self.hard > 0 {
            text += &format!(", {} in hard mode", self.hard);
        }
        if self.advised > 0 {
            text += &format!(", {} with advice", self.advised);
        }
        text
    }

    pub fn chart_caption(&self) -> &'static str {
        match self.mode.game() {
            GameKind::Hangman => "Wins by misses:",
            GameKind::Wordle => "Wins by guesses:",
        }
    }
}
