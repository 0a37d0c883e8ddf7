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
    /// The result that counts for each day.
    pub daily_games: BTreeMap<Date, Record>,
    skipped: SkippedRecords,
}

/// The statistics of one mode. Its fields are the keys of `stats --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Tally {
    #[serde(skip)]
    mode: Mode,
    #[serde(skip)]
    boards: usize,
    /// The place of the mode's latest game among all the saved games. The mode last played has the highest.
    #[serde(skip)]
    pub latest_game: usize,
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
        let on_one_board = modes::GAMES.map(|mode| Tally::new(mode, 1));
        let on_several_boards = BOARD_COUNTS.map(|boards| Tally::new(Mode::RandomWordle, boards));
        let mut tallies: Vec<Tally> = on_one_board.into_iter().chain(on_several_boards).flatten().collect();
        // Past days can be played in any order, so the daily games are sorted by date before they are added.
        let mut daily_games = BTreeMap::new();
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
                    daily_games.entry(day).or_insert(record);
                }
                _ => tally.add(&record),
            }
        })?;
        skipped.damaged += games_of_unknown_modes;
        if let Some(daily) = tallies.iter_mut().find(|tally| tally.mode.is_daily()) {
            daily.add_daily_games(&daily_games, today);
        }
        tallies.retain(|tally| tally.played > 0);
        Ok(Self { tallies, daily_games, skipped })
    }

    /// The tally of the daily game, if it has been played.
    pub fn daily(&self) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.mode.is_daily())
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
    /// An empty tally, or `None` for a mode that is never saved.
    fn new(mode: Mode, boards: usize) -> Option<Self> {
        Some(Self {
            mode,
            boards,
            latest_game: 0,
            saved_game_name: mode.game().saved_name(),
            saved_mode_name: mode.saved_name(boards)?.name,
            played: 0,
            won: 0,
            advised: 0,
            hard: 0,
            current_streak: 0,
            best_streak: 0,
            distribution: BTreeMap::new(),
        })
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
    /// today, or yesterday if today has not been played. Games of later dates do not add to it.
    fn add_daily_games(&mut self, games: &BTreeMap<Date, Record>, today: Date) {
        let mut day_after_last_game = None;
        let mut streak_up_to_today = 0;
        for (&day, record) in games {
            if day_after_last_game != Some(day) {
                self.current_streak = 0;
            }
            self.add(record);
            day_after_last_game = day.tomorrow().ok();
            let is_yesterday = day_after_last_game == Some(today);
            if day == today || is_yesterday {
                streak_up_to_today = self.current_streak;
            }
        }
        self.current_streak = streak_up_to_today;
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
