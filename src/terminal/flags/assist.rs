//! The flags of `weasel assist`.

use std::path::PathBuf;

use anyhow::Result;

use super::FrontEnd;
use super::lists::ListFlags;
use crate::terminal::clues;
use crate::terminal::past::PastFlag;
use crate::terminal::session::event::Board;
use crate::terminal::session::modes;
use crate::terminal::session::options::Options;
use crate::terminal::session::setup::Setup;
use crate::words::MAX_LENGTH;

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
        /// The guesses so far, as in crane=-y--g
        #[arg(value_name = "GUESS=MARKS")]
        clues: Vec<String>,
        /// The secret is one of these words [default: any accepted word]
        #[arg(long, value_name = "FILE")]
        answers: Option<PathBuf>,
        /// The number of guesses, counting those already made [default: 6, or the boards and 5 more]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        attempts: Option<u32>,
        /// Right spots must stay, and revealed letters be reused
        #[arg(long)]
        hard: bool,
        /// Follow this many boards at once; a reply then has marks for each open board, as in -y--g,g----
        #[arg(long, value_name = "N", value_parser = clues::boards_parser(), conflicts_with_all = ["hard", "review"])]
        boards: Option<usize>,
        #[command(flatten)]
        past: PastFlag,
        /// After the game, weigh each guess against the best one
        #[arg(long)]
        review: bool,
        #[command(flatten)]
        common: CommonAssistFlags,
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
        common: CommonAssistFlags,
    },
}

/// The flags that both assistants have.
#[derive(clap::Args)]
pub struct CommonAssistFlags {
    /// The word length
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_LENGTH as i64))]
    length: Option<u8>,
    #[command(flatten)]
    lists: ListFlags,
    #[command(flatten)]
    front_end: FrontEnd,
}

impl AssistCommand {
    pub fn front_end(&self) -> FrontEnd {
        match self {
            Self::Wordle { common, .. } | Self::Hangman { common, .. } => common.front_end,
        }
    }

    /// Reads the word lists, and returns the set-up that the flags ask for.
    pub fn resolve(&self) -> Result<Setup> {
        match self {
            Self::Wordle { clues, answers, attempts, hard, boards, past, review, common } => {
                let clues = clues::parse(clues, *boards, common.lists.language())?;
                let length = clues::stated_length(common.length.map(usize::from), &clues, &[])?;
                let (lists, past) = common.lists.read_with_past(answers.as_deref(), past.file().as_ref())?;
                let mut options = Options::new(lists);
                options.past = past;
                options.review_after_game = *review;
                options.length = length;
                options.limit = attempts.map(|attempts| attempts as usize);
                options.hard = *hard;
                options.boards = boards.unwrap_or(1);
                options.game_so_far.clues = clues;
                Setup::new(&modes::WORDLE_ASSISTANT, options)
            }
            Self::Hangman { board, wrong, misses, common } => {
                let blank_board = common.length.map(|length| Board::all_blanks(length.into()));
                let mut options = Options::new(common.lists.read(None)?);
                options.limit = misses.map(usize::from);
                options.game_so_far.board = board.clone().or(blank_board);
                options.game_so_far.wrong_letters = wrong.clone().unwrap_or_default();
                Setup::new(&modes::HANGMAN_ASSISTANT, options)
            }
        }
    }
}
