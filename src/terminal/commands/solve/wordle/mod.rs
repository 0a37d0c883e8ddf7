//! `weasel solve wordle`.

mod check;
mod table;
mod table_file;
mod text;
mod tree_file;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use table::TableRun;
use tree_file::TreeFile;

use super::print_json;
use super::watch::Watch;
use crate::request::solve::puzzle::Boards;
use crate::request::solve::reports::WordleReport;
use crate::request::values::Count;
use crate::request::{ListSource, SolveWordle};
use crate::terminal::exit::tell;
use crate::terminal::flags::lists::ListFlags;

const EXAMPLES: &str = "\
Examples:
  weasel solve wordle                            The best opening guess
  weasel solve wordle crane=-y--g sorty=-gy--    The best guess after two clues
  weasel solve wordle --first crane --exact      Prove what one opener costs
  weasel solve wordle --top 10 --exact           Rank the best ten openers
  weasel solve wordle --table openers.jsonl      Prove every opener; it can stop and resume
  weasel solve wordle --first stare --replies    What to play after each reply to an opener
  weasel solve wordle --first stare --top 5      The best second words for an opener
  weasel solve wordle --hard --tree plan.csv     Write a whole hard-mode strategy
  weasel solve wordle --hard --check plan.csv    Check it, or anyone else's
  weasel solve wordle --against greedy           The shortest win against a cheat
  weasel solve wordle --boards 2 crane=-y--g,g----";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveWordleFlags {
    #[command(flatten)]
    request: SolveWordle,
    /// The secret is one of these words
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The answers that the puzzle has already used: they are left out, or with --weighted are a tenth as likely
    #[arg(long, value_name = "FILE")]
    past: Option<PathBuf>,
    /// Write the whole strategy here (- is standard output): for each possible word, the guesses that end in it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["boards", "against"])]
    tree: Option<PathBuf>,
    /// Replay the strategy in this file under the game's rules, instead of searching
    #[arg(long, value_name = "TREE", conflicts_with_all = ["first", "top", "minimise", "tree", "against", "boards", "replies"])]
    check: Option<PathBuf>,
    /// Prove every first guess, adding a line to this file for each. A new run skips what the file has
    #[arg(long, value_name = "FILE", conflicts_with_all = ["first", "minimise", "tree", "check", "against", "boards", "weighted", "replies"])]
    table: Option<PathBuf>,
    /// With --table, prove only the first guesses in this list
    #[arg(long, value_name = "FILE", requires = "table")]
    openers: Option<PathBuf>,
    /// With --table, ask only whether each first guess has a total below this, which is far quicker
    #[arg(long, value_name = "TOTAL", requires = "table")]
    below: Option<Count>,
    #[command(flatten)]
    lists: ListFlags,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(flags: &SolveWordleFlags, out: &mut impl Write) -> Result<()> {
    let request = &flags.request;
    let mut sources = flags.lists.request(flags.answers.clone(), flags.past.clone());
    sources.openers = flags.openers.clone().map(ListSource::File);
    let puzzle = request.puzzle(&sources, &tell)?;
    if let (Some(path), Boards::One(position)) = (&flags.table, &puzzle.boards) {
        let printer = text::Printer { request, puzzle: &puzzle, was_interrupted: false };
        return TableRun { path, position, below: flags.below.map(Count::get), printer }.run(flags.json, out);
    }
    if let (Some(tree), Boards::One(position)) = (&flags.check, &puzzle.boards) {
        let report = check::check(tree, position, &puzzle.lists)?;
        return Ok(if flags.json { print_json(&report, out) } else { report.print(request.weighted, out) }?);
    }

    let inputs = [("--dictionary", &flags.lists.dictionary), ("--answers", &flags.answers), ("--past", &flags.past)];
    let tree_file = flags.tree.as_deref().map(|path| TreeFile::reserve(path, inputs)).transpose()?;
    let watch = Watch::new(&puzzle.lists)?;
    let mut report = watch.run("Searching", |monitor| request.solve(&puzzle, monitor))?;

    // The search may have been long, so its answer is printed even if the file then fails.
    let mut tree_outcome = Ok(());
    if let WordleReport::Strategy(strategy) = &mut report {
        let tree = std::mem::take(&mut strategy.tree);
        if let Some(file) = tree_file.filter(|_| strategy.game_over.is_none()) {
            tree_outcome = file.write(&tree, out);
        }
    }
    if flags.json {
        print_json(&report, out)?;
    } else {
        text::Printer { request, puzzle: &puzzle, was_interrupted: watch.was_interrupted() }.print(&report, out)?;
    }
    tree_outcome
}
