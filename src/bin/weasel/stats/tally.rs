//! Adding up finished games, by game and mode.

use std::collections::BTreeMap;
use std::io;

use jiff::civil::Date;
use serde::Serialize;

use crate::store::{GameKind, ModeKind, Record, Store, Unread};

/// The statistics of one mode. Its fields are the keys of `stats --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Tally {
    pub game: GameKind,
    pub mode: ModeKind,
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
    let mut tallies = BTreeMap::new();
    let mut days = BTreeMap::new();
    let unread = store.games(|record| {
        let tally = tallies.entry((record.game, record.mode)).or_insert_with(|| Tally::new(&record));
        match record.day.filter(|_| (record.game, record.mode) == (GameKind::Wordle, ModeKind::Daily)) {
            // A day counts once, as it first ended.
            Some(day) => drop(days.entry(day).or_insert(record)),
            None => tally.add(&record),
        }
    })?;
    if let Some(daily) = tallies.get_mut(&(GameKind::Wordle, ModeKind::Daily)) {
        daily.add_days(&days, today);
    }
    Ok((tallies.into_values().collect(), unread))
}

impl Tally {
    fn new(&Record { game, mode, .. }: &Record) -> Self {
        let distribution = BTreeMap::new();
        Self { game, mode, played: 0, won: 0, advised: 0, hard: 0, current_streak: 0, best_streak: 0, distribution }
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

    /// A daily streak runs over consecutive dates, so a day left out ends it.
    fn add_days(&mut self, days: &BTreeMap<Date, Record>, today: Date) {
        let mut next_day = None;
        for (&day, record) in days {
            if next_day != Some(day) {
                self.current_streak = 0;
            }
            self.add(record);
            next_day = day.tomorrow().ok();
        }
        if next_day.is_some_and(|missed| missed < today) {
            self.current_streak = 0;
        }
    }

    pub fn title(&self) -> String {
        let mode = match self.mode {
            ModeKind::Daily => "daily",
            ModeKind::Solo => "solo",
            ModeKind::Challenge => "challenge",
            ModeKind::TwoPlayer => "two players",
            ModeKind::Greedy => "greedy host",
            ModeKind::Perfect => "perfect host",
            ModeKind::Off => "honest host",
        };
        format!("{}, {mode}", if self.game == GameKind::Hangman { "Hangman" } else { "Wordle" })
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
        if self.game == GameKind::Hangman { "misses" } else { "guesses" }
    }

    /// Each score with its wins: the scores of a default game even when empty, and any other that has a win.
    pub fn bars(&self) -> Vec<(usize, usize)> {
        let usual = if self.game == GameKind::Hangman { 0..=4 } else { 1..=6 };
        let empty = usual.filter(|_| self.won > 0).map(|score| (score, 0));
        empty.chain(self.distribution.clone()).collect::<BTreeMap<_, _>>().into_iter().collect()
    }
}
