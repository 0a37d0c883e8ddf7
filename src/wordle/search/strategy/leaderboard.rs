//! The best first guesses so far.

use super::tree::LineOfPlay;
use crate::wordle::search::positions::{INFINITE, Total};

/// An opener, and the best strategy found for it.
pub struct RankedOpener {
    /// Its place in the list of openers. Of two with the same total the earlier wins, whichever thread finishes first.
    pub opener: usize,
    pub total: Total,
    /// The total if every candidate weighed one.
    pub unweighted_total: usize,
    /// The strategy itself, which only the best opener keeps.
    pub lines: Vec<LineOfPlay>,
}

pub struct Leaderboard {
    /// Best first.
    pub ranking: Vec<RankedOpener>,
    /// How many openers are kept.
    places: usize,
    /// An opener from outside the ranking must take one of the first so many places to get in.
    contested_places: usize,
}

impl Leaderboard {
    pub fn new(places: usize) -> Self {
        Self { ranking: Vec::new(), places, contested_places: places }
    }

    /// From now on, only a new best opener gets in. The runners-up stay, and may still improve.
    pub fn contest_only_first_place(&mut self) {
        self.contested_places = 1;
    }

    /// The total that an opener must stay under to change anything.
    pub fn cutoff_for(&self, opener: usize) -> Total {
        if let Some(own) = self.ranking.iter().find(|ranked| ranked.opener == opener) {
            return own.total;
        }
        match self.ranking.get(self.contested_places - 1) {
            None => INFINITE,
            Some(rival) if opener < rival.opener => rival.total + 1,
            Some(rival) => rival.total,
        }
    }

    /// No opener from outside the ranking has a higher cutoff.
    pub fn highest_cutoff(&self) -> Total {
        self.ranking.get(self.contested_places - 1).map_or(INFINITE, |rival| rival.total + 1)
    }

    /// Ranks a strategy, unless another thread has meanwhile made it too poor.
    pub fn submit(&mut self, opener: usize, total: Total, lines: Vec<LineOfPlay>) {
        if total >= self.cutoff_for(opener) {
            return;
        }
        self.ranking.retain(|ranked| ranked.opener != opener);
        let place = self.ranking.partition_point(|ranked| (ranked.total, ranked.opener) < (total, opener));
        let unweighted_total = lines.iter().map(Vec::len).sum();
        self.ranking.insert(place, RankedOpener { opener, total, unweighted_total, lines });
        self.ranking.truncate(self.places);
        for runner_up in &mut self.ranking[1..] {
            runner_up.lines = Vec::new();
        }
    }
}
