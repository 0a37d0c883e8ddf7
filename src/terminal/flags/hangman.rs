//! The flags of `weasel hangman`.

use anyhow::Result;

use super::game::{GameFlags, mode_parser};
use crate::terminal::session::mode::{GameKind, Mode, ModeFlag};
use crate::terminal::session::modes;
use crate::terminal::session::options::Options;
use crate::terminal::session::setup::Setup;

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
pub struct HangmanFlags {
    /// The word length; a negative one also turns on --details [default: ask]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    length: Option<isize>,
    /// Lose on this many wrong guesses [default: 5]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    misses: Option<u16>,
    /// How the host cheats [default: greedy]
    #[arg(long, value_name = "HOW", value_parser = mode_parser(GameKind::Hangman, ModeFlag::Cheat))]
    cheat: Option<&'static Mode>,
    /// Deal a new game that can always be won; it sets the length and the misses
    #[arg(long, value_name = "LEVEL", value_parser = mode_parser(GameKind::Hangman, ModeFlag::Level))]
    #[arg(conflicts_with_all = ["misses", "cheat"])]
    level: Option<&'static Mode>,
    /// One player hides a word or phrase, and the other guesses it
    #[arg(long, conflicts_with_all = ["level", "cheat", "length", "reveal"])]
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

impl HangmanFlags {
    /// Reads the word list, and returns the set-up that the flags ask for.
    pub fn resolve(&self) -> Result<Setup> {
        let mut options = Options {
            limit: self.misses.map(usize::from),
            whole_word: self.whole_word,
            review_after_game: self.reveal,
            ..self.game.options(None)?
        };
        if let Some(length) = self.length {
            options.set_length(length);
        }
        Setup::new(self.mode(), options)
    }

    fn mode(&self) -> &'static Mode {
        if let Some(mode) = self.level.or(self.cheat) {
            return mode;
        }
        if self.two_player {
            return &modes::HANGMAN_TWO_PLAYER;
        }
        // A seed counts here because a seeded command line must give the same game in every release.
        let asks_for_the_briefs_game = self.length.is_some() || self.misses.is_some() || self.game.seed.is_some();
        if self.game.front_end.full_screen && !asks_for_the_briefs_game {
            return &modes::HANGMAN_EASY;
        }
        &modes::HANGMAN_GREEDY
    }
}
