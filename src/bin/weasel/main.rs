//! The `weasel` program: reads the flags, and hands over to one command.

mod exit;
mod flags;
mod line;
mod lists;
mod manual;
mod play;
mod scoring;
mod screen;
mod solve;
mod stats;
mod store;
mod terminal;
mod theme;

use std::io::Write;
use std::process::ExitCode;

use flags::{Cli, Command};
use screen::Settings;
use theme::Theme;

fn main() -> ExitCode {
    match flags::parse() {
        Ok(Cli { command: None, .. }) if !screen::is_available() => exit::report_flags(flags::usage()),
        Ok(cli) => exit::report(run(cli)),
        Err(error) => exit::report_flags(error),
    }
}

fn run(cli: Cli) -> anyhow::Result<()> {
    let theme = Theme::new(cli.color, cli.high_contrast);
    let out = &mut theme.stdout();
    let Some(command) = cli.command else { return screen::run(Settings::standard()?, theme) };
    match command {
        Command::Hangman(flags) if flags.is_full_screen() => {
            screen::run(Settings::from_hangman(flags.resolve()?)?, theme)?
        }
        Command::Wordle(flags) if flags.is_full_screen() => {
            screen::run(Settings::from_wordle(flags.resolve()?, flags.has_own_lists())?, theme)?;
        }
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
