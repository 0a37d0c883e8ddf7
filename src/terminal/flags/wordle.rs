//! The flags of `weasel wordle`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ArgGroup;
use jiff::civil::Date;

use super::game::{GameFlags, mode_parser};
use crate::terminal::clues::boards_parser;
use crate::terminal::exit::BadFlags;
use crate::terminal::scoring::ScoringName;
use crate::terminal::session::mode::{GameKind, Mode, ModeFlag};
use crate::terminal::session::options::Options;
use crate::terminal::session::setup::Setup;
use crate::terminal::session::{challenge, daily, modes};
use crate::wordle::Scoring;
use crate::words::MAX_LENGTH;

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
  weasel wordle --cheat greedy        A host that has no word, and dodges
  weasel wordle --solo --review       Afterwards, see what each guess cost";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, group = ArgGroup::new("mode").args(["solo", "daily", "challenge", "cheat", "boards"]))]
pub struct WordleFlags {
    /// Play against the computer, which draws a secret
    #[arg(long)]
    solo: bool,
    /// Play the word of the day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    #[arg(value_parser = daily::parse_date, conflicts_with_all = ["dictionary", "answers"])]
    daily: Option<Option<Date>>,
    /// Play the word behind a friend's code
    #[arg(long, value_name = "CODE", value_parser = challenge::decode)]
    challenge: Option<String>,
    /// Play against a host that cheats
    #[arg(long, value_name = "HOW", value_parser = mode_parser(GameKind::Wordle, ModeFlag::Cheat))]
    cheat: Option<&'static Mode>,
    /// Play this many random words at once, from 2 to 8: each guess is played on every board
    #[arg(long, value_name = "N", value_parser = boards_parser(), conflicts_with_all = ["hard", "review", "details"])]
    boards: Option<usize>,
    /// Take secrets from this list [default: the dictionary, or the familiar built-in words]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The word length [default: 5]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_LENGTH as i64))]
    length: Option<u8>,
    /// The number of guesses [default: 6; asked for two players; no limit with --cheat; the boards and 5 more]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    attempts: Option<u32>,
    /// Right spots must stay, and revealed letters be reused
    #[arg(long)]
    hard: bool,
    /// How repeated letters are marked [default: simple for two players, otherwise standard]
    #[arg(long, value_name = "RULE")]
    scoring: Option<ScoringName>,
    /// After the game, weigh each guess against the best one
    #[arg(long)]
    review: bool,
    #[command(flatten)]
    pub game: GameFlags,
}

impl WordleFlags {
    /// Reads the word lists, and returns the set-up that the flags ask for.
    pub fn resolve(&self) -> Result<Setup> {
        if self.boards.is_some() && self.scoring.map(Scoring::from) == Some(Scoring::Simple) {
            bail!(BadFlags("--scoring simple contradicts --boards, which uses standard scoring".to_owned()));
        }
        let options = Options {
            boards: self.boards.unwrap_or(1),
            length: self.length.map(usize::from),
            limit: self.attempts.map(|attempts| attempts as usize),
            scoring: self.scoring.map(Scoring::from),
            hard: self.hard,
            day: self.daily.flatten(),
            secret: self.challenge.clone(),
            review_after_game: self.review,
            ..self.game.options(self.answers.as_deref())?
        };
        Setup::new(self.mode(), options)
    }

    fn mode(&self) -> &'static Mode {
        if let Some(mode) = self.cheat {
            mode
        } else if self.solo || self.boards.is_some() {
            &modes::WORDLE_SOLO
        } else if self.daily.is_some() {
            &modes::WORDLE_DAILY
        } else if self.challenge.is_some() {
            &modes::WORDLE_CHALLENGE
        } else {
            &modes::WORDLE_TWO_PLAYER
        }
    }
}
