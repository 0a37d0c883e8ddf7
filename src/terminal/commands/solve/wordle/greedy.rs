//! `--against greedy`: the shortest win against the host that keeps the largest group.

use std::io::Write;

use anyhow::Result;

use super::flags::SolveWordleFlags;
use super::puzzle::Puzzle;
use super::report::{print_proven, print_words_left};
use crate::terminal::commands::solve::print_json;
use crate::terminal::commands::solve::watch::Watch;
use crate::terminal::exit::BadFlags;
use crate::terminal::wording::count;

#[derive(serde::Serialize)]
struct ShortestWinReport {
    candidates: usize,
    /// `None` if the shortest win found takes too many attempts.
    line: Option<Vec<String>>,
    proven: bool,
}

pub fn run(flags: &SolveWordleFlags, puzzle: &Puzzle, out: &mut impl Write) -> Result<()> {
    let watch = Watch::new(&puzzle.lists)?;
    let win = watch
        .run("Searching", flags.search.effort(), |effort| puzzle.position.shortest_win_after(&puzzle.first, effort))
        .map_err(|error| BadFlags(format!("--first {}: {error}", flags.first.join(","))))?;
    let proven = win.is_proven();

    let line = puzzle.lists.spellings(win.line());
    let exceeded_limit = if win.is_in_time() { None } else { puzzle.position.rules().attempts };
    if flags.search.json {
        let line = if exceeded_limit.is_some() { None } else { Some(line) };
        return Ok(print_json(
            &ShortestWinReport { candidates: puzzle.position.candidates().len(), line, proven },
            out,
        )?);
    }
    match exceeded_limit {
        None if line.is_empty() => writeln!(out, "Nothing to guess: the game is already won.")?,
        None => writeln!(out, "Shortest win: {} ({})", line.join(" "), count(line.len(), "guess", "guesses"))?,
        Some(attempts) if proven => writeln!(out, "No line wins by attempt {attempts}.")?,
        Some(attempts) => writeln!(out, "Found no line that wins by attempt {attempts}, but there may be one.")?,
    }
    print_words_left(puzzle, out)?;
    Ok(print_proven(proven, watch.was_interrupted(), &flags.search, out)?)
}
