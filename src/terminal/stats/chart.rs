//! The rows of a chart of wins by score.

use std::collections::BTreeMap;

/// A game with no limit can have any score. Beyond this many rows, each row covers several scores.
const MAX_ROWS: usize = 16;
const MIN_LABEL_WIDTH: usize = 2;

pub struct ChartRow {
    /// A score, or a range such as "11-15". The labels of a chart are padded to one width.
    pub label: String,
    pub wins: usize,
}

/// An even scale from the lowest score that has a win to the highest. There are no rows before the first win.
pub fn rows(wins_by_score: &BTreeMap<usize, usize>) -> Vec<ChartRow> {
    let (Some(&lowest), Some(&highest)) = (wins_by_score.keys().next(), wins_by_score.keys().next_back()) else {
        return Vec::new();
    };
    let scores_per_row = (highest - lowest) / MAX_ROWS + 1;
    let mut rows = Vec::new();
    for first in (lowest..=highest).step_by(scores_per_row) {
        let last = first.saturating_add(scores_per_row - 1);
        let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
        rows.push(ChartRow { label, wins: wins_by_score.range(first..=last).map(|(_, wins)| wins).sum() });
    }
    let width = rows.iter().map(|row| row.label.len()).fold(MIN_LABEL_WIDTH, usize::max);
    for row in &mut rows {
        row.label = format!("{:>width$}", row.label);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(wins_by_score: &[(usize, usize)]) -> Vec<String> {
        let rows = rows(&wins_by_score.iter().copied().collect());
        rows.iter().map(|row| format!("{}:{}", row.label.trim(), row.wins)).collect()
    }

    #[test]
    fn the_scale_has_no_gaps_and_no_empty_ends() {
        assert_eq!(chart(&[(7, 2), (10, 1)]), ["7:2", "8:0", "9:0", "10:1"]);
        assert!(chart(&[]).is_empty());
    }

    #[test]
    fn scores_that_are_far_apart_share_rows() {
        let rows = chart(&[(1, 1), (3, 1), (40, 5)]);
        assert_eq!([&rows[0], &rows[1], &rows[13]], ["1-3:2", "4-6:0", "40-42:5"]);
        assert_eq!(chart(&[(0, 1), (usize::MAX, 1)]).len(), MAX_ROWS);
    }
}
