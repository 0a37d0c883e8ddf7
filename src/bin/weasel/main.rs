//! The `weasel` program.

mod exit;
mod flags;
mod lists;
mod solve;

use std::process::ExitCode;

use clap::Parser;

use flags::{Cli, Command};

fn main() -> ExitCode {
    exit::report(run(Cli::parse()))
}

fn run(cli: Cli) -> anyhow::Result<()> {
    let mut out = anstream::stdout();
    match cli.command {
        Command::Solve(game) => solve::run(game, &mut out),
    }
}
