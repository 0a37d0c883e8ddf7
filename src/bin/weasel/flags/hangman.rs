//! The flags of `weasel hangman`, and the settings that they come to.

use anyhow::Result;

use super::game::{GameFlags, modes_of};
use crate::play::mode::{Game, Mode};
use crate::play::options::Options;
use crate::play::setup::Setup;

const AFTER_HELP: &str = "\
With no flags it asks for a length, and allows five misses. Short words are
very hard to win. --level deals a new game each time, which can always be won.

In play, ? gives advice, /hint gives a clue, and /give up ends the game.

Examples:
  weasel hangman --level easy     A good first game
  weasel hangman --two-player     As with pen and paper
  weasel hangman --reveal         Afterwards, see how the host dodged
  weasel hangman --length -6      Watch each decision as it is made
  weasel hangman --cheat perfect  The hardest host";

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
    /// Deal a new game that can always be won; it sets the length and the misses
    #[arg(long, value_name = "LEVEL", value_parser = modes_of(Game::Hangman, "--level"), conflicts_with_all = ["misses", "cheat"])]
    level: Option<&'static Mode>,
    #[arg(long, help = Game::Hangman.mode("--two-player").flag.1, conflicts_with_all = ["level", "cheat", "length", "reveal"])]
    two_player: bool,
    /// Also take the whole word as a guess; a wrong one is a miss
    #[arg(long)]
    whole_word: bool,
    /// After the game, show how the host dodged and where you could have won
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    pub game: GameFlags,
}

impl Flags {
    pub fn resolve(&self) -> Result<Setup> {
        // The app opens on a level, unless a flag speaks of the brief's game or of replaying one.
        let is_plain = self.length.is_none() && self.misses.is_none() && self.game.seed.is_none();
        let flag = match self.two_player {
            true => "--two-player",
            false if self.game.front_end.full_screen && is_plain => "--level easy",
            false => "--cheat greedy",
        };
        let mode = self.level.or(self.cheat).unwrap_or(Game::Hangman.mode(flag));
        let mut options = Options {
            limit: self.misses.map(usize::from),
            whole_word: self.whole_word,
            look_back: self.reveal,
            ..self.game.options(None)?
        };
        self.length.inspect(|&length| options.set_length(length));
        Setup::new(mode, options)
    }
}
