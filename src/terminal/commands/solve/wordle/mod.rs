//! `weasel solve wordle`.

mod boards;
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

pub fn run(flags: &SolveWordleFlags, out: &mut impl Write) -> Result<()> {
    if let Some(boards) = flags.boards {
        return boards::run(boards, flags, out);
    }
    let puzzle = Puzzle::of_one_board(flags)?;
    match (&flags.check, flags.against) {
        (Some(tree), _) => check::run(tree, flags, &puzzle, out),
        (None, Some(CheatingHost::Greedy)) => greedy::run(flags, &puzzle, out),
        (None, None) => strategy::run(flags, &puzzle, out),
    }
}
