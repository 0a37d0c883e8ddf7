//! The best first guesses so far.

use super::memo::{NEVER, Total};
use super::tree::Line;

pub(super) struct Leader {
    pub total: Total,
    /// Its place among the openers, which breaks ties whichever thread comes first.
    pub rank: usize,
    /// Its strategy. Only the first leader's is kept.
    pub lines: Vec<Line>,
    /// The guesses in that strategy, whatever the weights.
    pub guesses: usize,
}

pub(super) struct Standings {
    /// Best first.
    pub leaders: Vec<Leader>,
    pub places: usize,
    /// How many of those places a newcomer may take.
    pub open_places: usize,
}

impl Standings {
    /// The total that an opener must stay under to change anything.
    pub fn ceiling(&self, rank: usize) -> Total {
        match (self.leaders.iter().find(|leader| leader.rank == rank), self.leaders.get(self.open_places - 1)) {
            (Some(own), _) => own.total,
            (None, Some(last)) => last.total + Total::from(rank < last.rank),
            (None, None) => NEVER,
        }
    }

    /// No newcomer's ceiling is higher.
    pub fn highest_ceiling(&self) -> Total {
        self.leaders.get(self.open_places - 1).map_or(NEVER, |last| last.total + 1)
    }

    pub fn enter(&mut self, rank: usize, total: Total, lines: Vec<Line>) {
        if total < self.ceiling(rank) {
            self.leaders.retain(|leader| leader.rank != rank);
            let place = self.leaders.partition_point(|leader| (leader.total, leader.rank) < (total, rank));
            self.leaders.insert(place, Leader { total, rank, guesses: lines.iter().map(Vec::len).sum(), lines });
            self.leaders.truncate(self.places);
            if let Some(second) = self.leaders.get_mut(place.max(1)) {
                second.lines = Vec::new();
            }
        }
    }
}
