//! `--check`: replaying the strategy in a file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::text::print_figures;
use crate::prose::count;
use crate::request::solve::reports::Figures;
use crate::wordle::{CheckedStrategy, Position, StrategyFault};
use crate::words::GameLists;

const MAX_MEBIBYTES: u64 = 128;

#[derive(serde::Serialize)]
pub struct CheckReport {
    candidates: usize,
    guess: String,
    #[serde(flatten)]
    figures: Figures,
}

pub fn check(path: &Path, position: &Position, lists: &GameLists) -> Result<CheckReport> {
    let strategy = check_file(path, position).with_context(|| path.display().to_string())?;
    Ok(CheckReport {
        candidates: position.candidates().len(),
        guess: lists.spelling(strategy.guess()),
        figures: Figures::new(strategy.distribution(), strategy.expected()),
    })
}

impl CheckReport {
    pub fn print(&self, is_weighted: bool, out: &mut impl Write) -> io::Result<()> {
        let words = count(self.candidates, "word", "words");
        writeln!(out, "The strategy keeps the rules and finds every secret ({words}), starting with {}.", self.guess)?;
        print_figures(&self.figures, is_weighted, out)
    }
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
