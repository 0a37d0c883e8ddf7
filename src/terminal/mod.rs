//! The `weasel` program, behind the default feature `terminal`. Its one way in is [`run`].

mod cli;
mod commands;
mod dialogue;
mod exit;
mod flags;
mod hidden_input;
mod json;
mod line;
mod manual;
mod modes;
mod screen;
mod session;
mod stats;
mod store;
mod takeover;
mod theme;
mod wording;

use std::ffi::OsString;
use std::io::Write;

use cli::{Cli, CliCommand};
use commands::{review, solve, words};
use flags::game::FrontEnd;
use session::setup::Setup;
use theme::Theme;

/// `.ci/run notices` keeps this current.
const CRATE_NOTICES: &str = include_str!("../../NOTICE-CRATES.yml");

/// Runs the program on this process's standard streams, and returns its exit code. The first of the `arguments` is
/// the program's own name.
///
/// It is meant to be all that a process does, since it may install signal handlers and a panic hook.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    match cli::parse(arguments.into_iter().collect()) {
        Ok(Cli { command: None, .. }) if !screen::is_available() => exit::report_flags(cli::usage()),
        Ok(cli) => exit::report(run_command(cli)),
        Err(error) => exit::report_flags(error),
    }
}

fn run_command(cli: Cli) -> anyhow::Result<()> {
    let theme = Theme::new(cli.color, cli.high_contrast);
    let out = &mut theme.stdout();
    let Some(command) = cli.command else { return screen::run(None, theme) };
    match command {
        CliCommand::Hangman(flags) => play(flags.resolve()?, flags.game.front_end, theme)?,
        CliCommand::Wordle(flags) => play(flags.resolve()?, flags.game.front_end, theme)?,
        CliCommand::Assist(flags) => play(flags.resolve()?, flags.front_end(), theme)?,
        CliCommand::Review(flags) => review::run(&flags, theme, out)?,
        CliCommand::Solve(game) => solve::run(game, out)?,
        CliCommand::Stats { json } => commands::stats::run(json, theme, out)?,
        CliCommand::Words(flags) => words::run(&flags, out)?,
        CliCommand::Notices => write!(out, "{}\n== The Rust crates ==\n\n{CRATE_NOTICES}", crate::words::NOTICES)?,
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
