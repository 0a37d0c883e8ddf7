//! The line-by-line front end: the briefs' dialogues, the same on a terminal and in a pipe.

pub mod hangman;
mod keyboard;
pub mod wordle;

use std::io::{self, Write};

use crate::exit::warn;
use crate::play::Shared;

/// What a player types to ask for advice.
const ADVICE: &str = "?";

fn print_lines(out: &mut impl Write, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// `Label: a b c`, with no space left over when there are no letters.
fn letter_list(label: &str, letters: &[char]) -> String {
    letters.iter().fold(format!("{label}:"), |line, letter| format!("{line} {letter}"))
}

fn warn_if_unsaved(shared: &Shared) {
    if let Some(warning) = shared.take_warning() {
        warn(warning);
    }
}
