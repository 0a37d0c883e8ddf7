//! The `weasel` program: reads the flags, and hands over to one command.

mod exit;
mod flags;
mod line;
mod lists;
mod manual;
mod play;
mod solve;
mod stats;
mod store;
mod terminal;
mod theme;

use std::io::Write;
use std::process::ExitCode;

use flags::{Cli, Command};
use theme::Theme;

fn main() -> ExitCode {
    flags::parse().map_or_else(exit::report_flags, |cli| exit::report(run(cli)))
}

fn run(cli: Cli) -> anyhow::Result<()> {
    let theme = Theme::new(cli.color, cli.high_contrast);
    let out = &mut theme.stdout();
    match cli.command {
        Command::Hangman(flags) => line::hangman::play(&flags.resolve()?, theme)?,
        Command::Wordle(flags) => line::wordle::play(&flags.resolve()?, theme)?,
        Command::Solve(game) => solve::run(game, out)?,
        Command::Stats { json } => stats::run(json, theme, out)?,
        Command::Notices => out.write_all(weasel_words::words::NOTICES.as_bytes())?,
        Command::Completions { shell } => manual::completions(shell, out)?,
        Command::Man => manual::man_page(out)?,
    }
    Ok(out.flush()?)
}
