//! `--boards`: the best guess for several boards at once.

use std::io::{self, Write};

use anyhow::{Result, anyhow, bail};

use super::flags::SolveWordleFlags;
use super::puzzle::{Puzzle, PuzzleParts};
use super::report::{print_proven, sample};
use crate::terminal::commands::solve::print_json;
use crate::terminal::commands::solve::watch::Watch;
use crate::terminal::exit::BadFlags;
use crate::wordle::{BoardsError, BoardsPosition, BoardsSolution, SecretsSource};

#[derive(serde::Serialize)]
struct BoardsReport {
    /// How many words fit each open board.
    boards: Vec<usize>,
    /// `None` when every board is won.
    guess: Option<String>,
    expected: Option<f64>,
    proven: bool,
}

pub fn run(boards: usize, flags: &SolveWordleFlags, out: &mut impl Write) -> Result<()> {
    if flags.first.len() > 1 {
        bail!(BadFlags("with --boards, --first takes one word".to_owned()));
    }
    let parts = PuzzleParts::read(flags)?;
    let built = parts.builder(flags, |builder| builder.build_boards(boards, &parts.clues));
    let built = built.map_err(|error| explain(error, flags))?;
    let puzzle = parts.into_puzzle(built);

    let watch = Watch::new(&puzzle.lists)?;
    let solution = watch.run("Searching", flags.search.effort(), |effort| match puzzle.first.first() {
        Some(first) => puzzle.position.solve_from(first, effort).map(Some),
        None => Ok(puzzle.position.solve(effort)),
    });
    let solution = solution.map_err(|error| BadFlags(format!("--first {}: {error}", flags.first.concat())))?;
    let report = BoardsReport {
        boards: puzzle.position.candidate_counts(),
        guess: solution.as_ref().map(|solution| puzzle.lists.spelling(solution.guess())),
        expected: solution.as_ref().map_or(Some(0.0), BoardsSolution::expected),
        proven: solution.as_ref().is_none_or(BoardsSolution::is_proven),
    };
    if flags.search.json {
        return Ok(print_json(&report, out)?);
    }
    Ok(report.print(&puzzle, watch.was_interrupted(), flags, out)?)
}

/// A clue with marks for the wrong boards is a fault of the flags. One that no words fit has the other exit code.
fn explain(error: BoardsError, flags: &SolveWordleFlags) -> anyhow::Error {
    let file = flags.answers.as_ref().or(flags.search.lists.dictionary.as_ref());
    match (&error, file) {
        (BoardsError::WrongNumberOfBoards { .. }, _) => BadFlags(error.to_string()).into(),
        (_, Some(file)) => anyhow!("{}: {error}", file.display()),
        (_, None) => error.into(),
    }
}

impl BoardsReport {
    fn print(
        &self,
        puzzle: &Puzzle<BoardsPosition>,
        was_interrupted: bool,
        flags: &SolveWordleFlags,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let Some(guess) = &self.guess else { return writeln!(out, "Nothing to guess: every board is won.") };
        writeln!(out, "{} guess: {guess}", if puzzle.first.is_empty() { "Best" } else { "Next" })?;
        let by = if flags.weighted { " by likelihood" } else { "" };
        match self.expected {
            Some(expected) => writeln!(out, "Expected guesses from here: {expected:.3}{by}")?,
            None => writeln!(out, "There are too many words to work out a whole strategy in the time.")?,
        }
        for (board, position) in puzzle.position.open_boards() {
            let words: Vec<&str> = position.candidates().collect();
            writeln!(out, "Words left on board {}: {}", board + 1, sample(&words, &puzzle.lists))?;
        }
        if puzzle.source == SecretsSource::Familiar {
            writeln!(out, "These are the familiar words. --weighted counts the others too.")?;
        }
        print_proven(self.proven, was_interrupted, &flags.search, out)
    }
}
