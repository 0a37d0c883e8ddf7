//! The best strategy: what `weasel solve wordle` finds unless it is asked something else.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Result, bail};

use super::flags::{Objective, SolveWordleFlags};
use super::puzzle::Puzzle;
use super::report::{Figures, print_proven, print_words_left};
use super::tree_file::TreeFile;
use crate::terminal::commands::solve::print_json;
use crate::terminal::commands::solve::watch::Watch;
use crate::terminal::exit::BadFlags;
use crate::wordle::{Outcome, Query, Solution, SolveError};

#[derive(Default, serde::Serialize)]
struct StrategyReport {
    candidates: usize,
    guess: Option<String>,
    #[serde(flatten)]
    figures: Figures,
    proven: bool,
    runners_up: Vec<RunnerUpReport>,
    /// Only there, as false, if the strategy can run out of attempts.
    #[serde(skip_serializing_if = "Option::is_none")]
    in_time: Option<bool>,
    #[serde(flatten)]
    comparison: Option<ComparisonReport>,
}

/// How `--first` compares with the best first guess that was found.
#[derive(serde::Serialize)]
struct ComparisonReport {
    best: String,
    /// In guesses on average.
    behind: f64,
}

#[derive(serde::Serialize)]
struct RunnerUpReport {
    guess: String,
    total: usize,
    expected: f64,
    proven: bool,
}

pub fn run(flags: &SolveWordleFlags, puzzle: &Puzzle, out: &mut impl Write) -> Result<()> {
    let inputs =
        [("--dictionary", &flags.search.lists.dictionary), ("--answers", &flags.answers), ("--past", &flags.past)];
    let tree_file = flags.tree.as_deref().map(|path| TreeFile::reserve(path, inputs)).transpose()?;
    let query = query(flags, puzzle);
    let watch = Watch::new(&puzzle.lists)?;
    let solution = match watch.run("Searching", flags.search.effort(), |effort| puzzle.position.answer(&query, effort))
    {
        Ok(solution) => solution,
        Err(error) if puzzle.first.is_empty() => return Ok(print_game_over(flags, puzzle, &error, out)?),
        Err(error) => bail!(BadFlags(format!("--first {}: {error}", flags.first.join(",")))),
    };

    // The search may have been long, so its answer is printed even if the file then fails.
    let tree_outcome = tree_file.map_or(Ok(()), |file| file.write(&solution, &puzzle.lists, out));
    let report = StrategyReport::new(puzzle, &query, &solution);
    if flags.search.json {
        print_json(&report, out)?;
    } else {
        report.print_strategy(solution.outcome(), flags, puzzle, out)?;
        report.print_comparison(out)?;
        report.print_runners_up(flags, out)?;
        print_words_left(puzzle, out)?;
        print_proven(report.proven, watch.was_interrupted(), &flags.search, out)?;
    }
    tree_outcome
}

fn query(flags: &SolveWordleFlags, puzzle: &Puzzle) -> Query {
    let mut query = Query::default().first(&puzzle.first).compare_with_best();
    if let Some(places) = flags.top {
        query = query.top_after_first(places);
    }
    // Among all the accepted words, a sure win for the rarest is seldom found in time, and matters little.
    if flags.weighted {
        query = query.allow_overrun();
    }
    if flags.minimise == Some(Objective::Worst) {
        query = query.minimise_worst();
    }
    query
}

fn print_game_over(
    flags: &SolveWordleFlags,
    puzzle: &Puzzle,
    reason: &SolveError,
    out: &mut impl Write,
) -> io::Result<()> {
    if !flags.search.json {
        writeln!(out, "Nothing to guess: {reason}.")?;
        return print_words_left(puzzle, out);
    }
    let candidates = puzzle.position.candidates().len();
    let figures = match reason {
        SolveError::Won => Figures::new(BTreeMap::from([(0, candidates)]), 0.0),
        _ => Figures::default(),
    };
    print_json(&StrategyReport { candidates, figures, proven: true, ..StrategyReport::default() }, out)
}

impl StrategyReport {
    fn new(puzzle: &Puzzle, query: &Query, solution: &Solution) -> Self {
        let guess = puzzle.position.guess_to_show(query, solution);
        let runners_up = solution.next_best().iter().map(|other| RunnerUpReport {
            guess: puzzle.lists.spelling(other.guess()),
            total: other.total(),
            expected: other.expected(),
            proven: other.is_proven(),
        });
        let comparison = solution.best_found().zip(solution.expected()).map(|(best, expected)| ComparisonReport {
            best: puzzle.lists.spelling(best.guess()),
            behind: expected - best.expected(),
        });
        Self {
            candidates: puzzle.position.candidates().len(),
            guess: Some(puzzle.lists.spelling(&guess)),
            figures: solution.expected().map(|mean| Figures::new(solution.distribution(), mean)).unwrap_or_default(),
            proven: solution.is_proven(),
            runners_up: runners_up.collect(),
            in_time: (!solution.is_in_time()).then_some(false),
            comparison,
        }
    }

    fn print_strategy(
        &self,
        outcome: Outcome,
        flags: &SolveWordleFlags,
        puzzle: &Puzzle,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let after = match &puzzle.lists.spellings(&puzzle.first)[..] {
            [] => {
                writeln!(out, "Best guess: {}", self.guess.as_deref().unwrap_or_default())?;
                ""
            }
            first if flags.top.is_some() => {
                writeln!(out, "Best guess after {}: {}", first.join(", "), self.guess.as_deref().unwrap_or_default())?;
                " after these guesses"
            }
            [only] => {
                writeln!(out, "Next guess: {only}")?;
                " after this guess"
            }
            several => {
                writeln!(out, "Next guesses: {}", several.join(", "))?;
                " after these guesses"
            }
        };
        let in_time = format!("sure to win by attempt {}", puzzle.position.rules().attempts.unwrap_or_default());
        match outcome {
            Outcome::Found if self.in_time == Some(false) => {
                writeln!(
                    out,
                    "Found no strategy that is {in_time}{after}. This one takes longer for some rare words."
                )?;
                self.figures.print(flags.weighted, out)
            }
            Outcome::Found => self.figures.print(flags.weighted, out),
            Outcome::Impossible => writeln!(out, "No strategy{after} is {in_time}."),
            Outcome::NotFound => writeln!(out, "Found no strategy that is {in_time}{after}, but there may be one."),
        }
    }

    fn print_comparison(&self, out: &mut impl Write) -> io::Result<()> {
        match &self.comparison {
            Some(ComparisonReport { best, behind }) if *behind > 0.0 => {
                writeln!(out, "That is {behind:.3} guesses behind {best}, the best found.")
            }
            Some(_) => writeln!(out, "No better guess was found."),
            None => Ok(()),
        }
    }

    fn print_runners_up(&self, flags: &SolveWordleFlags, out: &mut impl Write) -> io::Result<()> {
        if self.runners_up.is_empty() {
            return Ok(());
        }
        if flags.top.is_none() {
            let show = |other: &RunnerUpReport| format!("{} {:.3}", other.guess, other.expected);
            writeln!(out, "Runners-up: {}", self.runners_up.iter().map(show).collect::<Vec<_>>().join(", "))?;
            if self.proven && self.runners_up.iter().any(|other| !other.proven) {
                writeln!(out, "  Their places are not proven; --top N proves a ranking.")?;
            }
            return Ok(());
        }
        writeln!(out, "Runners-up:")?;
        for (place, RunnerUpReport { guess, total, expected, .. }) in (2..).zip(&self.runners_up) {
            writeln!(out, "  {place:3}. {guess} {expected:.3} ({total} over all words)")?;
        }
        Ok(())
    }
}
