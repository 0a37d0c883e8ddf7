//! The flags of `weasel hangman`, and the settings that they come to.

use anyhow::Result;

use super::game::{GameFlags, modes_of};
use crate::play::mode::{Game, Mode};
use crate::play::options::Options;
use crate::play::setup::Setup;

const AFTER_HELP: &str = "\
For a fair game with five misses, choose 7 letters or more (9 with --cheat perfect). On the built-in
list no strategy is sure to win a shorter word; `weasel solve hangman` prints the whole table.

Type ? at the letter prompt for advice.

Examples:
  weasel hangman                              Five misses; asks for the length
  weasel hangman --length 9 --reveal          Afterwards, see how the host dodged
  weasel hangman --length -6                  Watch each decision as it is made
  weasel hangman --cheat perfect --misses 8   The hardest host, and more rope";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Flags {
    /// The word length; a negative one also turns on --details [default: ask]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    length: Option<isize>,
    /// Lose on this many wrong guesses [default: 5]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    misses: Option<u16>,
    /// How the host cheats [default: greedy]
    #[arg(long, value_name = "HOW", value_parser = modes_of(Game::Hangman, "--cheat"))]
    cheat: Option<&'static Mode>,
    /// After the game, show how the host dodged and where you could have won
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    pub game: GameFlags,
}

impl Flags {
    pub fn resolve(&self) -> Result<Setup> {
        let mode = self.cheat.unwrap_or(Game::Hangman.mode("--cheat greedy"));
        let mut options = Options {
            limit: self.misses.map(usize::from),
            look_back: self.reveal,
            ..self.game.options(Game::Hangman, None)?
        };
        self.length.inspect(|&length| options.set_length(length));
        Setup::new(mode, options)
    }
}
