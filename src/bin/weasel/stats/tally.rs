//! Adding up finished games, by game and mode.

use std::collections::BTreeMap;
use std::io;

use jiff::civil::Date;
use serde::Serialize;

use crate::play::mode::{Game, MODES, Mode, Secret};
use crate::store::{Record, Store, Unread};

/// The statistics of one mode. Its fields are the keys of `stats --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Tally {
    #[serde(skip)]
    row: &'static Mode,
    game: &'static str,
    mode: &'static str,
    pub played: usize,
    pub won: usize,
    pub advised: usize,
    pub hard: usize,
    pub current_streak: usize,
    pub best_streak: usize,
    /// The wins for each number of guesses or misses.
    pub distribution: BTreeMap<usize, usize>,
}

pub fn read(store: &Store, today: Date) -> io::Result<(Vec<Tally>, Unread)> {
    let mut tallies: Vec<Tally> = MODES.iter().filter(|mode| !mode.is_assistant()).map(Tally::new).collect();
    let (mut days, mut unknown) = (BTreeMap::new(), 0);
    let mut unread = store.games(|record| {
        match (tallies.iter_mut().find(|tally| tally.game == record.game && tally.mode == record.mode), record.day) {
            (None, _) => unknown += 1,
            // A day counts once, as it first ended.
            (Some(tally), Some(day)) if tally.is_daily() => drop(days.entry(day).or_insert(record)),
            (Some(tally), _) => tally.add(&record),
        }
    })?;
    unread.damaged += unknown;
    tallies.iter_mut().filter(|tally| tally.is_daily()).for_each(|daily| daily.add_days(&days, today));
    tallies.retain(|tally| tally.played > 0);
    Ok((tallies, unread))
}

impl Tally {
    fn new(row: &'static Mode) -> Self {
        let (game, mode, distribution) = (row.game().saved(), row.saved.0, BTreeMap::new());
        Self {
            row,
            game,
            mode,
            played: 0,
            won: 0,
            advised: 0,
            hard: 0,
            current_streak: 0,
            best_streak: 0,
            distribution,
        }
    }

    pub fn is_daily(&self) -> bool {
        self.row.secret() == Some(&Secret::OfTheDay)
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

    /// A daily streak runs over consecutive dates, so a day left out ends it. The current one stops at today.
    fn add_days(&mut self, days: &BTreeMap<Date, Record>, today: Date) {
        let (mut next_day, mut up_to_today) = (None, 0);
        for (&day, record) in days {
            if next_day != Some(day) {
                self.current_streak = 0;
            }
            self.add(record);
            next_day = day.tomorrow().ok();
            if day == today || next_day == Some(today) {
                up_to_today = self.current_streak;
            }
        }
        self.current_streak = up_to_today;
    }

    pub fn title(&self) -> String {
        format!("{}, {}", self.row.game().name(), self.row.title)
    }

    pub fn summary(&self) -> String {
        let Self { played, won, current_streak, best_streak, .. } = self;
        let percent = (won * 100 + played / 2) / played.max(&1);
        let mut text =
            format!("Played {played}, won {won} ({percent}%), streak {current_streak}, best streak {best_streak}");
        for (games, label) in [(self.hard, "in hard mode"), (self.advised, "with advice")] {
            if games > 0 {
                text += &format!(", {games} {label}");
            }
        }
        text
    }

    /// What the bars count.
    pub fn unit(&self) -> &'static str {
        if self.row.game() == Game::Hangman { "misses" } else { "guesses" }
    }

    /// Each score with its wins: the scores of a default game even when empty, and any other that has a win.
    pub fn bars(&self) -> Vec<(usize, usize)> {
        let usual = if self.row.game() == Game::Hangman { 0..=4 } else { 1..=6 };
        let empty = usual.filter(|_| self.won > 0).map(|score| (score, 0));
        empty.chain(self.distribution.clone()).collect::<BTreeMap<_, _>>().into_iter().collect()
    }
}
