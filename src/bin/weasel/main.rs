//! The `weasel` program: reads the flags, and hands over to one command.

mod clues;
mod definitions;
mod exit;
mod flags;
mod json;
mod line;
mod lists;
mod manual;
mod past;
mod play;
mod review;
mod scoring;
mod screen;
mod solve;
mod stats;
mod store;
mod terminal;
mod theme;
mod words;

use std::io::Write;
use std::process::ExitCode;

use flags::{Cli, CliCommand, FrontEnd};
use play::dialogue;
use play::setup::Setup;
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
    let Some(command) = cli.command else { return screen::run(None, theme) };
    match command {
        CliCommand::Hangman(flags) => play(flags.resolve()?, flags.game.front_end, theme)?,
        CliCommand::Wordle(flags) => play(flags.resolve()?, flags.game.front_end, theme)?,
        CliCommand::Assist(flags) => play(flags.resolve()?, flags.front_end(), theme)?,
        CliCommand::Review(flags) => review::run(&flags, theme, out)?,
        CliCommand::Solve(game) => solve::run(game, out)?,
        CliCommand::Stats { json } => stats::run(json, theme, out)?,
        CliCommand::Words(flags) => words::run(&flags, out)?,
        CliCommand::Notices => out.write_all(weasel_words::words::NOTICES.as_bytes())?,
        CliCommand::Completions { shell } => manual::completions(shell, out)?,
        CliCommand::Man => manual::man_page(out)?,
    }
    Ok(out.flush()?)
}

fn play(setup: Setup, front_end: FrontEnd, theme: Theme) -> anyhow::Result<()> {
    match front_end {
        FrontEnd { full_screen: true, .. } => screen::run(Some(setup), theme),
        FrontEnd { json: true, .. } => dialogue::play(setup, &mut json::JsonDialogue),
        _ => dialogue::play(setup, &mut line::LineDialogue::new(theme)),
    }
}
