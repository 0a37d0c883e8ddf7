//! `weasel solve`.

mod hangman;
mod watch;
mod wordle;

use std::io::{self, Write};

#[derive(clap::Subcommand)]
pub enum SolveCommand {
    /// The best letter, and the misses that a cheating host can force
    Hangman(hangman::SolveHangmanFlags),
    /// The guess that wins soonest on average, from the start or from any clues
    Wordle(Box<wordle::SolveWordleFlags>),
}

fn print_json(answer: &impl serde::Serialize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(answer)?)
}

pub fn run(command: SolveCommand, out: &mut impl Write) -> anyhow::Result<()> {
    match command {
        SolveCommand::Hangman(flags) => hangman::run(&flags, out),
        SolveCommand::Wordle(flags) => wordle::run(&flags, out),
    }
}
