//! `--check`: replaying the strategy in a file.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::flags::SolveWordleFlags;
use super::puzzle::Puzzle;
use super::report::Figures;
use crate::terminal::commands::solve::print_json;
use crate::terminal::wording::count;
use crate::wordle::{CheckedStrategy, Position, StrategyFault};

const MAX_MEBIBYTES: u64 = 128;

#[derive(serde::Serialize)]
struct CheckReport {
    candidates: usize,
    guess: String,
    #[serde(flatten)]
    figures: Figures,
}

pub fn run(path: &Path, flags: &SolveWordleFlags, puzzle: &Puzzle, out: &mut impl Write) -> Result<()> {
    let strategy = check_file(path, &puzzle.position).with_context(|| path.display().to_string())?;
    let report = CheckReport {
        candidates: puzzle.position.candidates().len(),
        guess: puzzle.lists.spelling(strategy.guess()),
        figures: Figures::new(strategy.distribution(), strategy.expected()),
    };
    if flags.search.json {
        return Ok(print_json(&report, out)?);
    }
    let words = count(report.candidates, "word", "words");
    writeln!(out, "The strategy keeps the rules and finds every secret ({words}), starting with {}.", report.guess)?;
    Ok(report.figures.print(flags.weighted, out)?)
}

fn check_file(path: &Path, position: &Position) -> Result<CheckedStrategy> {
    position.check_strategy(&read_text(path)?).map_err(|error| {
        // The tree may be sound, but made for other lists or rules than the flags give.
        let flag_to_check = match error.fault() {
            StrategyFault::NotASecret => " (see --answers)",
            StrategyFault::NotAccepted => " (see --dictionary)",
            StrategyFault::OutOfAttempts => " (see --attempts)",
            _ => "",
        };
        anyhow!("{error}{flag_to_check}")
    })
}

fn read_text(path: &Path) -> Result<String> {
    let max_bytes = MAX_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= max_bytes, "the tree is over {MAX_MEBIBYTES} MiB");
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_malformed && !text.contains('\0'), "the tree is not text in UTF-8 or UTF-16");
    Ok(text.into_owned())
}
