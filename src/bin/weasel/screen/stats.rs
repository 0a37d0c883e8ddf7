//! The page of statistics, with a chart for each mode played.

use ratatui::style::Style;
use ratatui::text::Span;
use weasel_words::wordle::Mark;

use super::page::Page;
use super::palette::{self, BOLD, FAINT};
use super::sketch::{Sketch, bar};
use crate::play::daily;
use crate::stats::tally::{Statistics, Tally};
use crate::store::Store;
use crate::theme::Theme;

const CHART_WIDTH: usize = 36;
const GAP: usize = 4;

/// With `--no-save` there is no store, but earlier games still count.
pub fn page(store: Option<Store>) -> Page {
    let (tallies, mut notes) = match Statistics::read(&store.unwrap_or_else(Store::open), daily::today()) {
        Ok(statistics) => (statistics.tallies.clone(), statistics.warnings()),
        Err(error) => (Vec::new(), vec![error.to_string()]),
    };
    if tallies.is_empty() && notes.is_empty() {
        notes.push("No finished games yet. The daily word is a good place to start.".to_owned());
    }
    Page::new("Statistics", move |width, theme| {
        let charts = tallies.chunks(((width + GAP) / (CHART_WIDTH + GAP)).max(1)).map(|tallies| {
            let charts: Vec<Sketch> = tallies.iter().map(|tally| chart(tally, theme)).collect();
            let height = charts.iter().map(Sketch::height).max().unwrap_or(0);
            Sketch::row(charts.into_iter().map(|chart| chart.at_least(CHART_WIDTH, height)), GAP)
        });
        let notes = notes.iter().map(|note| Sketch::wrapped(note, Style::new(), width));
        Sketch::column(notes.chain(charts).flat_map(|part| [Sketch::blank(1), part]).skip(1))
    })
}

fn chart(tally: &Tally, theme: Theme) -> Sketch {
    let bars = Vec::from_iter(tally.chart_rows());
    let tallest = bars.iter().map(|&(_, wins)| wins).max().unwrap_or(0);
    let row = |&(score, wins): &(usize, usize)| {
        let bar = Span::styled(bar(wins, tallest, CHART_WIDTH - 12), palette::ink(theme, Mark::Right));
        Sketch::line([Span::raw(format!("{score:2} ")), Span::styled("│", FAINT), bar, Span::raw(format!(" {wins}"))])
    };
    let caption = (!bars.is_empty()).then(|| Sketch::text(tally.chart_caption(), Style::new()));
    let heading = [Sketch::text(tally.title(), BOLD), Sketch::wrapped(&tally.summary(), Style::new(), CHART_WIDTH)];
    Sketch::column(heading.into_iter().chain(caption).chain(bars.iter().map(row)))
}
