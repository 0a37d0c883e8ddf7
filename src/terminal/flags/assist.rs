//! The flags of `weasel assist`.

use std::path::PathBuf;

use anyhow::Result;

use super::game::FrontEnd;
use super::lists::{ListFlags, PastFlag};
use crate::request::{AssistHangman, AssistWordle};
use crate::terminal::exit::tell;
use crate::terminal::session::setup::Setup;

const WORDLE_HELP: &str = "\
It says what to try, and you reply with the marks that the guess got: g for
the right spot, y for elsewhere, - for absent, or pasted squares. For a guess
of your own, type GUESS MARKS. /list shows the words left, /top ranks guesses,
/undo takes a reply back, and /help lists every command.

Examples:
  weasel assist wordle                 Start from the first guess
  weasel assist wordle crane=-y--g     Go on from a guess that you have made
  weasel assist wordle --past old.txt  Know which answers have been used
  weasel assist wordle --boards 4      Help with Quordle
  weasel assist wordle --review        Afterwards, see what each guess cost
  weasel assist wordle --full-screen   Colour tiles instead of typing marks";

const HANGMAN_HELP: &str = "\
Think of a word. After each letter, type the board as it now stands, or the
letter's places (3 5), or no. /undo takes one back, and /quit stops.

Examples:
  weasel assist hangman                               Asks for the length
  weasel assist hangman --board -a--ing --wrong est   Go on from mid-game";

#[derive(clap::Subcommand)]
pub enum AssistCommand {
    /// Advise on a Wordle that you play elsewhere
    #[command(after_help = WORDLE_HELP)]
    Wordle {
        #[command(flatten)]
        request: AssistWordle,
        /// The secret is one of these words [default: any accepted word]
        #[arg(long, value_name = "FILE")]
        answers: Option<PathBuf>,
        #[command(flatten)]
        past: PastFlag,
        /// After the game, weigh each guess against the best one
        #[arg(long, conflicts_with = "boards")]
        review: bool,
        #[command(flatten)]
        lists: ListFlags,
        #[command(flatten)]
        front_end: FrontEnd,
    },
    /// Guess the word that you are thinking of
    #[command(after_help = HANGMAN_HELP)]
    Hangman {
        #[command(flatten)]
        request: AssistHangman,
        #[command(flatten)]
        lists: ListFlags,
        #[command(flatten)]
        front_end: FrontEnd,
    },
}

impl AssistCommand {
    pub fn front_end(&self) -> FrontEnd {
        let (Self::Wordle { front_end, .. } | Self::Hangman { front_end, .. }) = self;
        *front_end
    }

    /// Reads the word lists, and returns the set-up that the flags ask for.
    pub fn resolve(&self) -> Result<Setup> {
        match self {
            Self::Wordle { request, answers, past, review, lists, .. } => {
                let list_request = lists.request(answers.clone(), past.file());
                let terms = request.terms(&list_request, &tell)?;
                Ok(Setup { review_after_game: *review, list_request, ..Setup::new(terms) })
            }
            Self::Hangman { request, lists, .. } => {
                let list_request = lists.request(None, None);
                let terms = request.terms(&list_request, &tell)?;
                Ok(Setup { list_request, ..Setup::new(terms) })
            }
        }
    }
}
