//! `weasel stats`: the wins, streaks and distribution of each mode, as text or as JSON.

use std::io::{self, Write};

use anstyle::Style;
use anyhow::Result;

use crate::request::game::daily;
use crate::terminal::exit::warn;
use crate::terminal::stats::chart::{self, ChartRow};
use crate::terminal::stats::tally::{Statistics, Tally};
use crate::terminal::store::Store;
use crate::terminal::theme::Theme;
use crate::terminal::wording::text_bar;
use crate::wordle::Mark;

const BAR_WIDTH: usize = 30;

pub fn run(json: bool, theme: Theme, out: &mut impl Write) -> Result<()> {
    let statistics = Statistics::read(&Store::open(), daily::today())?;
    if let Some(warning) = daily::zone_warning() {
        warn(warning);
    }
    for warning in statistics.warnings() {
        warn(warning);
    }

    if json {
        for tally in &statistics.tallies {
            writeln!(out, "{}", serde_json::to_string(tally)?)?;
        }
        return Ok(());
    }
    if statistics.tallies.is_empty() {
        writeln!(out, "No finished games yet. Try: weasel hangman --level easy")?;
    }
    for (index, tally) in statistics.tallies.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        write_chart(tally, theme, out)?;
    }
    Ok(())
}

fn write_chart(tally: &Tally, theme: Theme, out: &mut impl Write) -> io::Result<()> {
    let bold = Style::new().bold();
    let bar_style = Style::new().fg_color(Some(theme.color_of(Mark::Right)));
    writeln!(out, "{bold}{}{bold:#}", tally.title())?;
    writeln!(out, "  {}", tally.summary())?;
    let rows = chart::rows(&tally.distribution);
    let Some(most_wins) = rows.iter().map(|row| row.wins).max() else { return Ok(()) };
    writeln!(out, "  {}", tally.chart_caption())?;
    for ChartRow { label, wins } in rows {
        let bar = text_bar(wins, most_wins, BAR_WIDTH);
        let gap = if wins > 0 { " " } else { "" };
        writeln!(out, "   {label} {bar_style}{bar}{bar_style:#}{gap}{wins}")?;
    }
    Ok(())
}
