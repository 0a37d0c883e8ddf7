//! The flags of `weasel hangman`.

use anyhow::Result;

use super::game::GameFlags;
use crate::request::PlayHangman;
use crate::request::game::Mode;
use crate::request::values::LevelName;
use crate::terminal::exit::tell;
use crate::terminal::session::setup::Setup;

const AFTER_HELP: &str = "\
With no flags it asks for a length, and allows five misses. Short words are
very hard to win. --level deals a new game each time, which can always be won.

In play, ? gives advice, /hint gives a clue, and /give up ends the game.

Examples:
  weasel hangman --level easy     Corner the weasel: a good first game
  weasel hangman --daily          Today's weasel, the same for everyone
  weasel hangman --two-player     As with pen and paper
  weasel hangman --reveal         Afterwards, see how the host dodged
  weasel hangman --length -6      Watch each decision as it is made
  weasel hangman --cheat perfect  The hardest host";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct HangmanFlags {
    #[command(flatten)]
    request: PlayHangman,
    /// After the game, show how the host dodged and where you could have won
    #[arg(long, conflicts_with = "two_player")]
    reveal: bool,
    #[command(flatten)]
    pub game: GameFlags,
}

impl HangmanFlags {
    /// Reads the word list, and returns the set-up that the flags ask for.
    pub fn resolve(&self) -> Result<Setup> {
        let request = &self.request;
        let lists = self.game.lists.request(None, None);
        let mut setup = self.game.setup(request.terms(&lists, &tell)?, lists, self.reveal);
        // The Hangman brief asks for this.
        if request.length.is_some_and(|length| length < 0) {
            setup.details.turn_on();
        }
        if self.game.front_end.full_screen && request.leaves_the_game_open() {
            setup.terms.mode = Mode::HangmanLevel(LevelName::Easy);
        }
        Ok(setup)
    }
}
