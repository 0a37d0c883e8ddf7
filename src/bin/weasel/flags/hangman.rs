//! The flags of `weasel hangman`, and the settings that they come to.

use anyhow::Result;
use weasel_words::hangman::Host;

use super::GameFlags;
use crate::exit::BadFlags;
use crate::play::hangman::{DEFAULT_MISSES, Setup};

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
    /// Lose on this many wrong guesses
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MISSES, value_parser = clap::value_parser!(u16).range(1..))]
    misses: u16,
    /// How the host cheats
    #[arg(long, value_name = "HOW", default_value = "greedy")]
    cheat: Cheat,
    /// After the game, show how the host dodged and where you could have won
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    game: GameFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Cheat {
    /// Keep as many words as possible
    Greedy,
    /// Force as many misses as possible
    Perfect,
    /// Pick one word at the start
    Off,
}

impl Flags {
    pub fn is_full_screen(&self) -> bool {
        self.game.full_screen
    }

    pub fn resolve(&self) -> Result<Setup> {
        let mut setup = Setup {
            words: self.game.lists.hangman()?,
            length: None,
            misses: self.misses.into(),
            host: match self.cheat {
                Cheat::Greedy => Host::Greedy,
                Cheat::Perfect => Host::Perfect,
                Cheat::Off => Host::Honest,
            },
            reveal: self.reveal,
            shared: self.game.resolve(),
        };
        if let Some(length) = self.length {
            setup.set_length(length).map_err(|error| BadFlags(format!("--length {length}: {error}")))?;
        }
        Ok(setup)
    }
}
