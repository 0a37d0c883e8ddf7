//! `weasel solve`, and the flags that both solvers have.

mod hangman;
mod watch;
mod wordle;

use std::io::{self, Write};

use crate::{Effort, defaults};

#[derive(clap::Subcommand)]
pub enum SolveCommand {
    /// The best letter, and the misses that a cheating host can force
    Hangman(hangman::SolveHangmanFlags),
    /// The guess that wins soonest on average, from the start or from any clues
    Wordle(wordle::SolveWordleFlags),
}

#[derive(clap::Args)]
pub struct SearchFlags {
    #[command(flatten)]
    lists: crate::terminal::flags::lists::ListFlags,
    /// Search until the answer is proven, instead of for about a second
    #[arg(long)]
    exact: bool,
    /// Search on this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(defaults::MAX_THREADS)))]
    threads: Option<u16>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl SearchFlags {
    fn effort(&self) -> Effort {
        let effort = if self.exact { Effort::exact() } else { Effort::quick() };
        effort.threads(self.threads())
    }

    fn threads(&self) -> usize {
        self.threads.map_or_else(defaults::threads, usize::from)
    }
}

fn print_json(answer: &impl serde::Serialize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(answer)?)
}

pub fn run(command: SolveCommand, out: &mut impl Write) -> anyhow::Result<()> {
    match command {
        SolveCommand::Hangman(flags) => hangman::run(flags, out),
        SolveCommand::Wordle(flags) => wordle::run(&flags, out),
    }
}
