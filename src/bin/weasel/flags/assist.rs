//! The flags of `weasel assist`.

use std::path::PathBuf;

use anyhow::Result;
use weasel_words::words::MAX_LENGTH;

use super::FrontEnd;
use crate::clues;
use crate::lists::ListFlags;
use crate::play::mode::Game;
use crate::play::options::{Given, Options};
use crate::play::setup::Setup;

const WORDLE_HELP: &str = "\
It says what to try, and you reply with the marks that the guess got: g for
the right spot, y for elsewhere, - for absent, or pasted squares. For a guess
of your own, type GUESS MARKS. /undo takes one back.

Examples:
  weasel assist wordle                 Start from the first guess
  weasel assist wordle crane=-y--g     Go on from a guess that you have made
  weasel assist wordle --full-screen   Colour tiles instead of typing marks";

const HANGMAN_HELP: &str = "\
Think of a word. After each letter, type the board as it now stands, or no.
/undo takes one back.

Examples:
  weasel assist hangman                               Asks for the length
  weasel assist hangman --board -a--ing --wrong est   Go on from mid-game";

#[derive(clap::Subcommand)]
pub enum Flags {
    /// Advise on a Wordle that you play elsewhere
    #[command(after_help = WORDLE_HELP)]
    Wordle {
        /// The guesses so far, as in crane=-y--g
        #[arg(value_name = "GUESS=MARKS")]
        clues: Vec<String>,
        /// The secret is one of these words [default: any accepted word]
        #[arg(long, value_name = "FILE")]
        answers: Option<PathBuf>,
        /// The number of guesses, counting those already made [default: 6]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        attempts: Option<u32>,
        /// Right spots must stay, and revealed letters be reused
        #[arg(long)]
        hard: bool,
        #[command(flatten)]
        both: Both,
    },
    /// Guess the word that you are thinking of
    #[command(after_help = HANGMAN_HELP)]
    Hangman {
        /// The board so far, with - _ or . for a blank, as in -a--ing
        #[arg(long, value_name = "PATTERN", allow_hyphen_values = true, conflicts_with = "length")]
        board: Option<String>,
        /// The letters that were guessed and missed
        #[arg(long, value_name = "LETTERS")]
        wrong: Option<String>,
        /// Lose on this many wrong guesses, counting those of --wrong [default: 5]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
        misses: Option<u16>,
        #[command(flatten)]
        both: Both,
    },
}

#[derive(clap::Args)]
pub struct Both {
    /// The word length
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_LENGTH as i64))]
    length: Option<u8>,
    #[command(flatten)]
    lists: ListFlags,
    #[command(flatten)]
    front_end: FrontEnd,
}

impl Flags {
    pub fn front_end(&self) -> FrontEnd {
        let (Self::Wordle { both, .. } | Self::Hangman { both, .. }) = self;
        both.front_end
    }

    pub fn resolve(&self) -> Result<Setup> {
        let (game, options) = match self {
            Self::Wordle { clues, answers, attempts, hard, both } => {
                let clues = clues::parse(clues, both.lists.language())?;
                let length = clues::stated_length(both.length.map(usize::from), &clues, &[])?;
                let options = Options::new(both.lists.read(answers.as_deref())?);
                let (limit, given) = (attempts.map(|attempts| attempts as usize), Given { clues, ..Given::default() });
                (Game::Wordle, Options { length, limit, hard: *hard, given, ..options })
            }
            Self::Hangman { board, wrong, misses, both } => {
                let options = Options::new(both.lists.read(None)?);
                let board = board.clone().or(both.length.map(|length| "-".repeat(length.into())));
                let given = Given { board, wrong: wrong.clone().unwrap_or_default(), ..Given::default() };
                (Game::Hangman, Options { limit: misses.map(usize::from), given, ..options })
            }
        };
        Setup::new(game.mode("assist"), options)
    }
}
