//! The page of statistics, with a chart for each mode that has been played.

use std::cmp::Reverse;

use ratatui::style::Style;
use ratatui::text::Span;

use super::page::Page;
use crate::request::game::daily;
use crate::terminal::screen::drawing::palette::{self, BOLD, FAINT};
use crate::terminal::screen::drawing::text_block::{TextBlock, smooth_bar};
use crate::terminal::stats::chart::{self, ChartRow};
use crate::terminal::stats::tally::{Statistics, Tally};
use crate::terminal::store::Store;
use crate::terminal::theme::Theme;
use crate::wordle::Mark;

const CHART_WIDTH: usize = 36;
/// The rest of a chart's width is for the numbers on either side of a bar.
const BAR_WIDTH: usize = 24;
/// The columns between two charts.
const GAP: usize = 4;

/// The mode that was played last comes first, so that the page opens on it.
pub fn page(store: &Store) -> Page {
    let mut tallies = Vec::new();
    let mut notes = Vec::new();
    match Statistics::read(store, daily::today()) {
        Ok(statistics) => {
            notes = statistics.warnings();
            tallies = statistics.tallies;
            tallies.sort_by_key(|tally| Reverse(tally.latest_game));
        }
        Err(error) => notes.push(error.to_string()),
    }
    if tallies.is_empty() && notes.is_empty() {
        notes.push("No finished games yet. Beat the weasel is a good place to start.".to_owned());
    }
    Page::new("Statistics", move |width, theme| layout(&notes, &tallies, width, theme))
}

/// The notes, and then the charts, as many to a row as fit.
fn layout(notes: &[String], tallies: &[Tally], width: usize, theme: Theme) -> TextBlock {
    let mut parts: Vec<TextBlock> = notes.iter().map(|note| TextBlock::wrapped(note, Style::new(), width)).collect();
    let charts_per_row = ((width + GAP) / (CHART_WIDTH + GAP)).max(1);
    for row in tallies.chunks(charts_per_row) {
        let charts: Vec<TextBlock> = row.iter().map(|tally| chart(tally, theme)).collect();
        // With equal heights, their tops line up.
        let height = charts.iter().map(TextBlock::height).max().unwrap_or(0);
        let padded = charts.into_iter().map(|chart| chart.min_height(height).min_width(CHART_WIDTH));
        parts.push(TextBlock::row(padded, GAP));
    }
    TextBlock::spaced_column(parts, 1)
}

fn chart(tally: &Tally, theme: Theme) -> TextBlock {
    let mut lines =
        vec![TextBlock::text(tally.title(), BOLD), TextBlock::wrapped(&tally.summary(), Style::new(), CHART_WIDTH)];
    let rows = chart::rows(&tally.distribution);
    let Some(most_wins) = rows.iter().map(|row| row.wins).max() else { return TextBlock::column(lines) };
    lines.push(TextBlock::text(tally.chart_caption(), Style::new()));
    for ChartRow { label, wins } in rows {
        lines.push(TextBlock::line([
            Span::raw(format!("{label} ")),
            Span::styled("│", FAINT),
            Span::styled(smooth_bar(wins, most_wins, BAR_WIDTH), palette::shape(theme, Mark::Right)),
            Span::raw(format!(" {wins}")),
        ]));
    }
    TextBlock::column(lines)
}
