//! `weasel solve wordle`.

mod check;
mod flags;
mod greedy;
mod report;
mod setup;
mod strategy;
mod tree_file;
mod tree_text;

use std::io::Write;

use anyhow::Result;
pub use flags::Flags;
use setup::{Setup, Source};

use crate::exit::warn;

pub fn run(flags: &Flags, out: &mut impl Write) -> Result<()> {
    let setup = Setup::new(flags)?;
    if setup.source == Source::Widened {
        warn("no built-in secret fits, so this goes on among all accepted words");
    }
    match (&flags.check, flags.against) {
        (Some(tree), _) => check::run(tree, flags, &setup, out),
        (None, Some(flags::Host::Greedy)) => greedy::run(flags, &setup, out),
        (None, None) => strategy::run(flags, &setup, out),
    }
}
