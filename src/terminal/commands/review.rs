//! `weasel review`: each guess of any game of Wordle, weighed against the best one.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::Monitor;
use crate::request::ReviewWordle;
use crate::request::review::ReviewedGuess;
use crate::terminal::exit::tell;
use crate::terminal::flags::lists::{ListFlags, PastFlag};
use crate::terminal::theme::Theme;
use crate::terminal::{line, screen, wording};

const EXAMPLES: &str = "\
Examples:
  weasel review crane shout prove            A game won with prove
  weasel review crane shout --secret prove   A game that was lost, or left
  weasel review crane shout prove --share    The scores, without spoilers";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReviewFlags {
    #[command(flatten)]
    request: ReviewWordle,
    /// The secret could have been any of these words [default: any accepted word]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    #[command(flatten)]
    past: PastFlag,
    /// Print only the grid and the scores, without any letter
    #[arg(long, conflicts_with = "json")]
    share: bool,
    /// Show it on the full screen, with a chart for each guess
    #[arg(long, conflicts_with_all = ["json", "share"])]
    full_screen: bool,
    #[command(flatten)]
    lists: ListFlags,
    /// Print one JSON object for each guess
    #[arg(long)]
    json: bool,
}

pub fn run(flags: &ReviewFlags, theme: Theme, out: &mut impl Write) -> Result<()> {
    let sources = flags.lists.request(flags.answers.clone(), flags.past.file());
    let (review, lists) = flags.request.review(&sources, &tell, &Monitor::default())?;
    if flags.full_screen {
        return screen::run_review(review, &lists, theme);
    }
    let lines = if flags.json {
        ReviewedGuess::all(&review, &lists).iter().map(serde_json::to_string).collect::<Result<_, _>>()?
    } else if flags.share {
        wording::review::share_lines(&review, theme.high_contrast)
    } else {
        line::review::review_lines(&review, &lists, theme)
    };
    for line in lines {
        writeln!(out, "{line}")?;
    }
    Ok(())
}
