//! The command line. Help, completions and the man page all come from these definitions.

use std::ffi::OsString;

use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::commands::{review, solve, words};
use super::flags::{assist, hangman, wordle};

const EXAMPLES: &str = "\
Examples:
  weasel                            Open the full-screen menu
  weasel hangman --level easy       Play Hangman, line by line
  weasel wordle --daily             Play today's word
  weasel wordle                     Play Wordle with a friend
  weasel assist wordle              Get help with the newspaper's puzzle
  weasel review crane shout prove   See what each guess cost";

/// Word games for the terminal: Hangman that cheats but never lies, Wordle, and exact solvers for both
#[derive(Parser)]
#[command(name = "weasel", bin_name = "weasel", version, after_help = EXAMPLES, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    /// When to use colour; auto honours NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", help_heading = "Display")]
    pub color: ColorChoice,
    /// Use orange and blue in place of green and yellow
    #[arg(long, global = true, help_heading = "Display")]
    pub high_contrast: bool,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Play Hangman against a host that cheats but never lies
    Hangman(hangman::HangmanFlags),
    /// Play Wordle, with a friend or against the computer
    Wordle(wordle::WordleFlags),
    /// Get help with a game that you play elsewhere
    #[command(subcommand, after_help = "Examples:\n  weasel assist wordle\n  weasel assist hangman")]
    Assist(assist::AssistCommand),
    /// Weigh each guess of any game of Wordle against the best one
    Review(review::ReviewFlags),
    /// Find the best move, and prove it
    #[command(
        subcommand,
        after_help = "Examples:\n  weasel solve hangman --length 9\n  weasel solve wordle crane=-y--g"
    )]
    Solve(solve::SolveCommand),
    /// Show your wins, streaks and distributions
    #[command(after_help = "Examples:\n  weasel stats\n  weasel stats --json")]
    Stats {
        /// Print one JSON object for each game and mode
        #[arg(long)]
        json: bool,
    },
    /// Print the words that a list of yours gives, to check it before you play
    #[command(after_help = words::EXAMPLES)]
    Words(words::Flags),
    /// Print the copyright notices of the built-in word lists, and of the crates that weasel is built with
    #[command(after_help = "Examples:\n  weasel notices | less")]
    Notices,
    /// Print a completion script for your shell
    #[command(after_help = "Examples:\n  source <(weasel completions bash)\n  weasel completions fish | source")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Examples:\n  weasel man | man -l -")]
    Man,
}

/// What `weasel` alone says when it cannot open the menu.
pub fn usage() -> clap::Error {
    // Clap's own report of missing arguments is the help, on standard error and with exit code 2.
    let outcome = Cli::command().arg_required_else_help(true).try_get_matches_from(["weasel"]);
    outcome.err().unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::MissingSubcommand))
}

pub fn parse(arguments: Vec<OsString>) -> Result<Cli, clap::Error> {
    // Help is printed while parsing, so its colour has to be settled beforehand.
    let as_text: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let words: Vec<&str> = as_text.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let color = words.windows(2).find(|pair| pair[0] == "--color").and_then(|pair| pair[1].parse().ok());
    Cli::from_arg_matches(&Cli::command().color(color.unwrap_or_default()).try_get_matches_from(arguments)?)
}
