//! The flags of `weasel wordle`.

use std::path::PathBuf;

use anyhow::Result;

use super::game::GameFlags;
use crate::request::PlayWordle;
use crate::request::game::Mode;
use crate::terminal::exit::tell;
use crate::terminal::session::setup::Setup;

const AFTER_HELP: &str = "\
A result shows a right letter as itself, a misplaced one in (brackets), and _ for the rest.
The two scoring rules differ on repeated letters. Secret world, guess hello:
  simple    __(l)l(o)   every misplaced letter that occurs in the secret is marked
  standard  ___l(o)     the secret has one l, and the right spot has claimed it

In play, ? gives advice, /hint gives a clue, and /give up ends the game.

Examples:
  weasel wordle                       Two players: one hides a word, one guesses
  weasel wordle --daily --hard        Today's word, in hard mode
  weasel wordle --solo --length 7     A random word of seven letters
  weasel wordle --boards 4            Four words at once, as in Quordle
  weasel wordle --daily --boards 4    Today's four, the same for everyone
  weasel wordle --cheat greedy        A host that has no word, and dodges
  weasel wordle --solo --review       Afterwards, see what each guess cost";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, mut_arg("details", |details| details.conflicts_with("boards")))]
pub struct WordleFlags {
    #[command(flatten)]
    request: PlayWordle,
    /// Take secrets from this list [default: the dictionary, or the familiar built-in words]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// After the game, weigh each guess against the best one
    #[arg(long, conflicts_with = "boards")]
    review: bool,
    #[command(flatten)]
    pub game: GameFlags,
}

impl WordleFlags {
    /// Reads the word lists, and returns the set-up that the flags ask for.
    pub fn resolve(&self) -> Result<Setup> {
        let lists = self.game.lists.request(self.answers.clone(), None);
        Ok(self.game.setup(self.request.terms(Mode::WordleForTwo, &lists, &tell)?, lists, self.review))
    }
}
