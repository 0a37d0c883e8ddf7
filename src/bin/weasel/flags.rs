//! The command line.

#[derive(clap::Parser)]
#[command(name = "weasel", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find the best move, and prove it
    #[command(subcommand)]
    Solve(crate::solve::Game),
}
