//! `weasel stats`.

pub mod tally;

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use tally::Tally;
use weasel_words::wordle::Mark;

use crate::exit::warn;
use crate::play::daily;
use crate::store::{Store, Unread};
use crate::theme::Theme;

const BAR_WIDTH: usize = 30;

pub fn run(json: bool, theme: Theme, out: &mut impl Write) -> Result<()> {
    let (tallies, unread) = tally::read(&Store::open(), daily::today())?;
    daily::zone_warning().into_iter().for_each(warn);
    warnings(&unread).into_iter().for_each(warn);
    if tallies.is_empty() && !json {
        writeln!(out, "No finished games yet. Try: weasel wordle --daily")?;
    }
    for (index, tally) in tallies.iter().enumerate() {
        if json {
            writeln!(out, "{}", serde_json::to_string(tally)?)?;
        } else {
            write!(out, "{}{}", if index > 0 { "\n" } else { "" }, chart(tally, theme))?;
        }
    }
    Ok(())
}

pub fn warnings(unread: &Unread) -> Vec<String> {
    let kinds = [(unread.damaged, "damaged records"), (unread.newer, "records from a newer version")];
    let warning = |(count, kind)| format!("warning: {kind}, left as they are and not counted: {count}");
    kinds.into_iter().filter(|&(count, _)| count > 0).map(warning).collect()
}

fn chart(tally: &Tally, theme: Theme) -> String {
    let (bold, ink) = (Style::new().bold(), Style::new().fg_color(Some(theme.color_of(Mark::Right))));
    let mut text = format!("{bold}{}{bold:#}\n  {}\n", tally.title(), tally.summary());
    let bars = tally.bars();
    let tallest = bars.iter().map(|&(_, wins)| wins).max().unwrap_or(0).max(1);
    if !bars.is_empty() {
        text += &format!("  Wins by {}:\n", tally.unit());
    }
    for (score, wins) in bars {
        let bar = "█".repeat((wins * BAR_WIDTH).div_ceil(tallest));
        text += &format!("  {score:3} {ink}{bar}{ink:#}{}{wins}\n", if wins > 0 { " " } else { "" });
    }
    text
}
