//! `weasel solve wordle --table`: proving every opener into a file, and ranking what the file holds.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};

use super::table_file::{Finding, TableFile};
use super::text::Printer;
use crate::prose::count;
use crate::request::solve::reports::{Figures, RunnerUpReport, StrategyReport};
use crate::terminal::commands::solve::print_json;
use crate::terminal::commands::solve::watch::Watch;
use crate::wordle::{Position, Query};
use crate::{Effort, Monitor};

/// People see this much of the ranking, unless `--top` says otherwise.
const USUAL_ROWS: usize = 20;

pub struct TableRun<'a> {
    pub path: &'a Path,
    pub position: &'a Position,
    /// Only totals under this are wanted.
    pub below: Option<usize>,
    pub printer: Printer<'a>,
}

impl TableRun<'_> {
    pub fn run(&self, as_json: bool, out: &mut impl Write) -> Result<()> {
        let puzzle = self.printer.puzzle;
        let length = self.position.rules().length;
        let openers: Vec<&str> = match &puzzle.openers {
            // As in any list, the words of other lengths are not in play.
            Some(list) => list.require(length).map(|()| list.of_length(length)).context("the openers")?,
            None => self.position.legal_guesses().collect(),
        };
        // A game that is over, or a slip in the list, must not leave an empty file behind.
        self.position.attempts_left()?;
        for opener in &openers {
            self.position.check_opening(&[opener]).map_err(|error| anyhow!("the opener {opener}: {error}"))?;
        }
        let name = || self.path.display().to_string();
        let table = TableFile::open(self.path, self.position, puzzle.lists.language()).with_context(name)?;

        let watch = Watch::new(&puzzle.lists)?;
        let (table, write_outcome) = self.prove(&openers, table, &watch);
        let mut report = self.ranking(&table);
        if !watch.was_interrupted() {
            watch.run("Ranking", |monitor| self.add_distribution(&mut report, monitor));
        }
        if as_json { print_json(&report, out) } else { self.print(&report, &table, out) }?;
        write_outcome.with_context(name)
    }

    fn is_settled(&self, opener: &str, table: &TableFile) -> bool {
        table.findings.get(opener).is_some_and(|finding| finding.settles(self.below))
    }

    /// Adds the `openers` that the table lacks. It stops at the first line that cannot be written.
    fn prove(&self, openers: &[&str], table: TableFile, watch: &Watch) -> (TableFile, io::Result<()>) {
        let unsettled: Vec<&str> = openers.iter().copied().filter(|opener| !self.is_settled(opener, &table)).collect();
        let done = AtomicUsize::new(openers.len() - unsettled.len());
        let table_and_outcome = Mutex::new((table, Ok(())));
        watch.run_counting(&done, openers.len(), |monitor| {
            let settled = |opener: &str, total: Option<usize>| {
                // Under `--below`, the search does not tell a poor strategy from none.
                let finding =
                    total.map(Finding::Total).or(self.below.map(Finding::AtLeast)).unwrap_or(Finding::NoStrategy);
                let (table, outcome) = &mut *table_and_outcome.lock().unwrap_or_else(PoisonError::into_inner);
                if let Err(error) = table.add(opener, &self.printer.puzzle.lists.spelling(opener), finding) {
                    *outcome = Err(error);
                    monitor.stop();
                }
                done.fetch_add(1, Relaxed);
            };
            let effort = self.printer.request.search.exact_effort(monitor);
            self.position.prove_openers(&unsettled, self.below, &effort, settled).expect("the openers were checked");
        });
        table_and_outcome.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn ranking(&self, table: &TableFile) -> StrategyReport {
        let is_proven = self.position.legal_guesses().all(|guess| self.is_settled(guess, table));
        let mut totals = Vec::new();
        let mut least_bound = None;
        for opener in self.position.legal_guesses() {
            match table.findings.get(opener) {
                Some(&Finding::Total(total)) => totals.push((total, opener)),
                Some(&Finding::AtLeast(bound)) => least_bound = Some(bound.min(least_bound.unwrap_or(bound))),
                Some(Finding::NoStrategy) | None => {}
            }
        }
        let lists = &self.printer.puzzle.lists;
        totals.sort_by_key(|&(total, opener)| (total, lists.is_offensive(opener)));
        totals.truncate(self.printer.request.top.map_or(usize::MAX, |top| top.get()));

        let candidates = self.position.candidates().len();
        let mut ranked = totals.into_iter().map(|(total, opener)| RunnerUpReport {
            guess: lists.spelling(opener),
            total,
            expected: total as f64 / candidates as f64,
            // Further down, an opener of which only a bound is known might belong in between.
            proven: is_proven && least_bound.is_none_or(|bound| total <= bound),
        });
        let best = ranked.next();
        let is_best_proven = best.as_ref().map_or(is_proven, |best| best.proven);
        let figures = best.as_ref().map(|best| Figures {
            total: Some(best.total),
            expected: Some(best.expected),
            ..Figures::default()
        });
        StrategyReport {
            candidates,
            guess: best.map(|best| best.guess),
            figures: figures.unwrap_or_default(),
            proven: is_best_proven,
            runners_up: ranked.collect(),
            others_at_least: least_bound,
            ..StrategyReport::default()
        }
    }

    /// The file has no strategies. A quick search usually finds one with the best total, which has the other figures.
    fn add_distribution(&self, report: &mut StrategyReport, monitor: &Monitor) {
        let Some(best) = &report.guess else { return };
        let query = Query::default().first([self.printer.puzzle.lists.language().fold(best)]);
        if let Ok(solution) = self.position.answer(&query, &Effort::quick().monitor(monitor))
            && solution.total() == report.figures.total
            && let Some(expected) = solution.expected()
        {
            report.figures = Figures::new(solution.distribution(), expected);
        }
    }

    fn print(&self, report: &StrategyReport, table: &TableFile, out: &mut impl Write) -> io::Result<()> {
        let rows = self.printer.request.top.map_or(USUAL_ROWS, |top| top.get());
        self.printer.print_ranking(report, rows, out)?;
        if report.runners_up.len() >= rows {
            writeln!(out, "  and {} more, which --top N shows", report.runners_up.len() + 1 - rows)?;
        }
        match (report.others_at_least, &report.guess) {
            (Some(bound), Some(_)) => writeln!(out, "Of others it is known only that they take {bound} or more.")?,
            (Some(bound), None) => writeln!(out, "No opener in the table has a total below {bound}.")?,
            (None, None) => writeln!(out, "No opener in the table has a strategy.")?,
            (None, Some(_)) => {}
        }
        let openers = self.position.legal_guesses().count();
        let settled = self.position.legal_guesses().filter(|guess| self.is_settled(guess, table)).count();
        writeln!(
            out,
            "Settled: {settled} of {}, on {}",
            count(openers, "opener", "openers"),
            count(report.candidates, "word", "words")
        )?;
        writeln!(
            out,
            "Proven: {}",
            if report.proven { "yes" } else { "each total, but another opener may belong among them" }
        )
    }
}
