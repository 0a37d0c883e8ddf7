//! `weasel solve hangman`.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;
use weasel_words::Effort;
use weasel_words::hangman::{Opponent, Position, PositionError, Solution};
use weasel_words::words::WordList;

use super::print_json;
use super::watch::Watch;
use crate::exit::BadFlags;
use crate::play::wording::count;

const WORDS_SHOWN: usize = 8;

const EXAMPLES: &str = "\
Examples:
  weasel solve hangman                               A table of every length
  weasel solve hangman --length 9 --against greedy   The best first letter against the default host
  weasel solve hangman --board -a--ing --wrong est   The best letter in mid-game";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("position").args(["length", "board"]))]
pub struct Flags {
    /// Solve the start of a game with words of this length [default: a table of every length]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..))]
    length: Option<u16>,
    /// Solve this board, with - _ or . for a blank, as in -a--ing
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    board: Option<String>,
    /// The letters that were guessed and missed
    #[arg(long, value_name = "LETTERS", requires = "position")]
    wrong: Option<String>,
    /// The host to play against
    #[arg(long, value_name = "HOST", default_value = "perfect")]
    against: Host,
    #[command(flatten)]
    search: super::SearchFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Host {
    /// Always gives the reply that forces the most misses
    Perfect,
    /// Keeps the largest group of words; ties fall its way
    Greedy,
}

impl Host {
    fn opponent(self) -> Opponent {
        match self {
            Self::Perfect => Opponent::Perfect,
            Self::Greedy => Opponent::Greedy,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Perfect => "perfect",
            Self::Greedy => "greedy",
        }
    }
}

/// One line of `--json`, and of the table.
#[derive(Serialize)]
struct Row {
    length: usize,
    candidates: usize,
    letter: Option<char>,
    misses: usize,
    proven: bool,
    against: &'static str,
}

impl Row {
    fn new(position: &Position, solution: Solution, against: Host) -> Self {
        Self {
            length: position.candidates().next().map_or(0, |word| word.chars().count()),
            candidates: position.candidates().len(),
            letter: solution.letter(),
            misses: solution.misses(),
            proven: solution.is_proven(),
            against: against.name(),
        }
    }

    fn write_in_table(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { length, candidates, misses, .. } = self;
        let letter = self.letter.unwrap_or('-');
        writeln!(out, "{length:>6}  {candidates:>7}  {letter:>11}  {misses:>6}{}", if self.proven { "" } else { "+" })
    }
}

pub fn run(flags: Flags, out: &mut impl Write) -> Result<()> {
    let words = flags.search.lists.read(None)?.secrets;
    let Some(board) = flags.board.clone().or_else(|| flags.length.map(|length| "-".repeat(length.into()))) else {
        return solve_every_length(&words, &flags, out);
    };
    let [board, wrong] = [&board, flags.wrong.as_deref().unwrap_or("")].map(|text| words.language().fold(text));
    let position = Position::from_board(&words, &board, &wrong).map_err(blame)?;
    let solve = |effort: &Effort| position.solve(flags.against.opponent(), effort);
    let row = Row::new(&position, Watch::new()?.run("Solving", flags.search.effort(), solve), flags.against);
    if flags.search.json {
        print_json(&row, out)?
    } else {
        describe(&position, &row, &flags, out)?
    }
    Ok(())
}

fn blame(error: PositionError) -> anyhow::Error {
    if error.is_malformed() { BadFlags(format!("check --board and --wrong: {error}")).into() } else { error.into() }
}

fn describe(position: &Position, row: &Row, flags: &Flags, out: &mut impl Write) -> io::Result<()> {
    let shown = position.candidates().take(WORDS_SHOWN).collect::<Vec<_>>().join(", ");
    let more = if row.candidates > WORDS_SHOWN { ", ..." } else { "" };
    writeln!(out, "Possible words: {} ({shown}{more})", row.candidates)?;
    let Some(letter) = row.letter else { return writeln!(out, "Nothing is left to guess.") };
    let Row { misses, against, .. } = row;
    let forced = count(*misses, "more miss", "more misses");
    if !row.proven {
        writeln!(out, "Best letter found: {letter}")?;
        writeln!(out, "The {against} host can force at least {forced}.")?;
        return writeln!(out, "Not proven: {}.", why_unproven(flags));
    }
    writeln!(out, "Best letter: {letter}")?;
    writeln!(out, "The {against} host can force {forced} and no more (proven).")?;
    writeln!(out, "Best play is sure to win with {} or more incorrect guesses left.", misses + 1)
}

fn solve_every_length(words: &WordList, flags: &Flags, out: &mut impl Write) -> Result<()> {
    let starts = words.lengths().into_iter().map(|length| Position::start(words, length));
    let starts = starts.collect::<Result<Vec<_>, _>>()?;
    let against = flags.against.opponent();
    let watch = Watch::new()?;
    // Even --exact begins with a quick table, so that Ctrl-C leaves a fair answer in every row.
    let quick = Effort::quick().threads(flags.search.threads());
    let solutions = watch.run("Solving", quick, |effort| Position::solve_all(&starts, against, effort));
    if !flags.search.json {
        writeln!(out, "Misses that the {} host can force on best play:\n", flags.against.name())?;
        writeln!(out, "Length    Words  Best letter  Misses")?;
    }
    let mut all_proven = true;
    for (start, quick) in starts.iter().zip(solutions) {
        let mut row = Row::new(start, quick, flags.against);
        if flags.search.exact && !row.proven && !watch.was_interrupted() {
            let label = format!("Length {}", row.length);
            let exact = watch.run(&label, flags.search.effort(), |effort| start.solve(against, effort));
            if exact.misses() >= row.misses {
                row = Row::new(start, exact, flags.against);
            }
        }
        all_proven &= row.proven;
        if flags.search.json { print_json(&row, out)? } else { row.write_in_table(out)? }
    }
    if !flags.search.json {
        writeln!(out, "\nBest play is sure to win when --misses is above the figure for the length.")?;
        if all_proven {
            writeln!(out, "Every row is proven.")?;
        } else {
            writeln!(out, "+ means at least this many, not proven: {}.", why_unproven(flags))?;
        }
    }
    Ok(())
}

fn why_unproven(flags: &Flags) -> &'static str {
    if flags.search.exact { "the search was cut short" } else { "--exact searches to a proof" }
}
