//! `weasel solve hangman`: the best letter in one position, or a table for the start of every length.

use std::io::{self, Write};

use anyhow::Result;

use super::print_json;
use super::watch::Watch;
use crate::hangman::Position;
use crate::prose::count;
use crate::request::SolveHangman;
use crate::request::solve::hangman::{HangmanReport, OpponentName};
use crate::terminal::exit::tell;
use crate::terminal::flags::lists::ListFlags;
use crate::words::GameLists;

const WORDS_SHOWN: usize = 8;

const EXAMPLES: &str = "\
Examples:
  weasel solve hangman                               A table of every length
  weasel solve hangman --length 9 --against greedy   The best first letter against the default host
  weasel solve hangman --board -a--ing --wrong est   The best letter in mid-game";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveHangmanFlags {
    #[command(flatten)]
    request: SolveHangman,
    #[command(flatten)]
    lists: ListFlags,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(flags: &SolveHangmanFlags, out: &mut impl Write) -> Result<()> {
    let request = &flags.request;
    let sources = flags.lists.request(None, None);
    if request.so_far.is_empty() {
        return solve_every_length(&sources.read(&tell)?, flags, out);
    }
    let (position, lists) = request.position(&sources, &tell)?;
    let report = Watch::new(&lists)?.run("Solving", |monitor| request.solve(&position, monitor));
    if flags.json {
        return Ok(print_json(&report, out)?);
    }
    let fitting: Vec<&str> = position.candidates().collect();
    let shown = lists.sample(&fitting, &fitting, WORDS_SHOWN);
    let more = if report.candidates > shown.len() { ", ..." } else { "" };
    writeln!(out, "Possible words: {} ({}{more})", report.candidates, shown.join(", "))?;
    Ok(describe(&report, request, out)?)
}

fn describe(report: &HangmanReport, request: &SolveHangman, out: &mut impl Write) -> io::Result<()> {
    let Some(letter) = report.letter else { return writeln!(out, "Nothing is left to guess.") };
    let host = host_name(request);
    let forced = count(report.misses, "more miss", "more misses");
    if !report.proven {
        writeln!(out, "Best letter found: {letter}")?;
        writeln!(out, "The {host} host can force at least {forced}.")?;
        return writeln!(out, "Not proven: {}.", why_unproven(request));
    }
    writeln!(out, "Best letter: {letter}")?;
    writeln!(out, "The {host} host can force {forced} and no more (proven).")?;
    writeln!(out, "Best play is sure to win with {} or more incorrect guesses left.", report.misses + 1)
}

fn solve_every_length(lists: &GameLists, flags: &SolveHangmanFlags, out: &mut impl Write) -> Result<()> {
    let request = &flags.request;
    let words = lists.secrets();
    let starts = words.lengths().into_iter().map(|length| Position::start(words, length));
    let starts = starts.collect::<Result<Vec<_>, _>>()?;
    let watch = Watch::new(lists)?;

    // Even --exact begins with a quick table, so that Ctrl-C leaves a useful answer in every row.
    let quick_rows = watch.run("Solving", |monitor| request.solve_quickly(&starts, monitor));

    if !flags.json {
        writeln!(out, "Misses that the {} host can force on best play:\n", host_name(request))?;
        writeln!(out, "Length    Words  Best letter  Misses")?;
    }
    let mut all_proven = true;
    for (start, mut row) in starts.iter().zip(quick_rows) {
        let needs_proof = request.search.exact && !row.proven;
        if needs_proof && !watch.was_interrupted() {
            let exact = watch.run(&format!("Length {}", row.length), |monitor| request.solve(start, monitor));
            // A search that Ctrl-C cut short may have a weaker lower bound than the quick one.
            if exact.misses >= row.misses {
                row = exact;
            }
        }
        all_proven &= row.proven;
        if flags.json { print_json(&row, out)? } else { write_table_row(&row, out)? }
    }
    if !flags.json {
        writeln!(out, "\nBest play is sure to win when --misses is above the figure for the length.")?;
        if all_proven {
            writeln!(out, "Every row is proven.")?;
        } else {
            writeln!(out, "+ means at least this many, not proven: {}.", why_unproven(request))?;
        }
    }
    Ok(())
}

fn write_table_row(row: &HangmanReport, out: &mut impl Write) -> io::Result<()> {
    let HangmanReport { length, candidates, misses, .. } = row;
    let letter = row.letter.unwrap_or('-');
    let or_more = if row.proven { "" } else { "+" };
    writeln!(out, "{length:>6}  {candidates:>7}  {letter:>11}  {misses:>6}{or_more}")
}

fn host_name(request: &SolveHangman) -> &'static str {
    match request.against {
        OpponentName::Perfect => "perfect",
        OpponentName::Greedy => "greedy",
    }
}

fn why_unproven(request: &SolveHangman) -> &'static str {
    if request.search.exact { "the search was cut short" } else { "--exact searches to a proof" }
}
