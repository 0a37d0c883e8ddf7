//! `weasel solve hangman`: the best letter in one position, or a table for the start of every length.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::print_json;
use super::watch::Watch;
use crate::Effort;
use crate::hangman::{Opponent, Position, PositionError, Solution};
use crate::terminal::exit::BadFlags;
use crate::terminal::flags::lists::Lists;
use crate::terminal::session::event::Board;
use crate::terminal::wording::count;

const WORDS_SHOWN: usize = 8;

const EXAMPLES: &str = "\
Examples:
  weasel solve hangman                               A table of every length
  weasel solve hangman --length 9 --against greedy   The best first letter against the default host
  weasel solve hangman --board -a--ing --wrong est   The best letter in mid-game";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("position").args(["length", "board"]))]
pub struct SolveHangmanFlags {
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
    against: OpponentName,
    #[command(flatten)]
    search: super::SearchFlags,
}

/// The values of `--against`.
#[derive(Clone, Copy, clap::ValueEnum)]
enum OpponentName {
    /// Always gives the reply that forces the most misses
    Perfect,
    /// Keeps the largest group of words; ties fall its way
    Greedy,
}

impl OpponentName {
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

/// The answer for one position. Its fields are the keys of `--json`.
#[derive(Serialize)]
struct SolvedPosition {
    length: usize,
    candidates: usize,
    /// `None` when nothing is left to guess.
    letter: Option<char>,
    /// How many more misses the host can force. If this is not proven, it is a lower bound.
    misses: usize,
    proven: bool,
    against: &'static str,
}

impl SolvedPosition {
    fn new(position: &Position, solution: Solution, against: OpponentName) -> Self {
        Self {
            length: position.candidates().next().map_or(0, |word| word.chars().count()),
            candidates: position.candidates().len(),
            letter: solution.letter(),
            misses: solution.misses(),
            proven: solution.is_proven(),
            against: against.name(),
        }
    }

    fn write_table_row(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { length, candidates, misses, .. } = self;
        let letter = self.letter.unwrap_or('-');
        let or_more = if self.proven { "" } else { "+" };
        writeln!(out, "{length:>6}  {candidates:>7}  {letter:>11}  {misses:>6}{or_more}")
    }
}

pub fn run(flags: SolveHangmanFlags, out: &mut impl Write) -> Result<()> {
    let lists = flags.search.lists.read(None)?;
    if let Some(board) = &flags.board {
        solve_board(board, &lists, &flags, out)
    } else if let Some(length) = flags.length {
        solve_board(&Board::all_blanks(length.into()), &lists, &flags, out)
    } else {
        solve_every_length(&lists, &flags, out)
    }
}

fn solve_board(board: &str, lists: &Lists, flags: &SolveHangmanFlags, out: &mut impl Write) -> Result<()> {
    let words = &lists.secrets;
    let board = words.language().fold(board);
    let wrong_letters = words.language().fold(flags.wrong.as_deref().unwrap_or(""));
    let position = Position::from_board(words, &board, &wrong_letters).map_err(blame_flags_if_malformed)?;
    let solve = |effort: &Effort| position.solve(flags.against.opponent(), effort);
    let solution = Watch::new(lists)?.run("Solving", flags.search.effort(), solve);
    let solved = SolvedPosition::new(&position, solution, flags.against);
    if flags.search.json {
        print_json(&solved, out)?;
    } else {
        describe(&position, &solved, lists, flags, out)?;
    }
    Ok(())
}

/// A board that cannot be read is a fault of the flags. A sound board that no word fits has the other exit code.
fn blame_flags_if_malformed(error: PositionError) -> anyhow::Error {
    if error.is_malformed() { BadFlags(format!("check --board and --wrong: {error}")).into() } else { error.into() }
}

fn describe(
    position: &Position,
    solved: &SolvedPosition,
    lists: &Lists,
    flags: &SolveHangmanFlags,
    out: &mut impl Write,
) -> io::Result<()> {
    let shown = lists.spellings(position.candidates().take(WORDS_SHOWN)).join(", ");
    let more = if solved.candidates > WORDS_SHOWN { ", ..." } else { "" };
    writeln!(out, "Possible words: {} ({shown}{more})", solved.candidates)?;
    let Some(letter) = solved.letter else { return writeln!(out, "Nothing is left to guess.") };
    let SolvedPosition { misses, against, .. } = solved;
    let forced = count(*misses, "more miss", "more misses");
    if !solved.proven {
        writeln!(out, "Best letter found: {letter}")?;
        writeln!(out, "The {against} host can force at least {forced}.")?;
        return writeln!(out, "Not proven: {}.", why_unproven(flags));
    }
    writeln!(out, "Best letter: {letter}")?;
    writeln!(out, "The {against} host can force {forced} and no more (proven).")?;
    writeln!(out, "Best play is sure to win with {} or more incorrect guesses left.", misses + 1)
}

fn solve_every_length(lists: &Lists, flags: &SolveHangmanFlags, out: &mut impl Write) -> Result<()> {
    let words = &lists.secrets;
    let starts = words.lengths().into_iter().map(|length| Position::start(words, length));
    let starts = starts.collect::<Result<Vec<_>, _>>()?;
    let against = flags.against.opponent();
    let watch = Watch::new(lists)?;
    // Even --exact begins with a quick table, so that Ctrl-C leaves a useful answer in every row.
    let quick = Effort::quick().threads(flags.search.threads());
    let quick_solutions = watch.run("Solving", quick, |effort| Position::solve_all(&starts, against, effort));
    if !flags.search.json {
        writeln!(out, "Misses that the {} host can force on best play:\n", flags.against.name())?;
        writeln!(out, "Length    Words  Best letter  Misses")?;
    }
    let mut all_proven = true;
    for (start, quick_solution) in starts.iter().zip(quick_solutions) {
        let mut solved = SolvedPosition::new(start, quick_solution, flags.against);
        let needs_proof = flags.search.exact && !solved.proven;
        if needs_proof && !watch.was_interrupted() {
            let label = format!("Length {}", solved.length);
            let exact = watch.run(&label, flags.search.effort(), |effort| start.solve(against, effort));
            // A search that Ctrl-C cut short may have a weaker lower bound than the quick one.
            if exact.misses() >= solved.misses {
                solved = SolvedPosition::new(start, exact, flags.against);
            }
        }
        all_proven &= solved.proven;
        if flags.search.json { print_json(&solved, out)? } else { solved.write_table_row(out)? }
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

fn why_unproven(flags: &SolveHangmanFlags) -> &'static str {
    if flags.search.exact { "the search was cut short" } else { "--exact searches to a proof" }
}
