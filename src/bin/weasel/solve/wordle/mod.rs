//! `weasel solve wordle`.

mod check;
mod flags;
mod greedy;
mod puzzle;
mod report;
mod strategy;
mod tree_file;

use std::io::Write;

use anyhow::Result;
use flags::CheatingHost;
pub use flags::SolveWordleFlags;
use puzzle::Puzzle;
use weasel_words::wordle::SecretsSource;

use crate::exit::warn;

pub fn run(flags: &SolveWordleFlags, out: &mut impl Write) -> Result<()> {
    let puzzle = Puzzle::new(flags)?;
    if puzzle.source == SecretsSource::Widened {
        warn("no built-in secret fits, so this goes on among all accepted words");
    }
    match (&flags.check, flags.against) {
        (Some(tree), _) => check::run(tree, flags, &puzzle, out),
        (None, Some(CheatingHost::Greedy)) => greedy::run(flags, &puzzle, out),
        (None, None) => strategy::run(flags, &puzzle, out),
    }
}
