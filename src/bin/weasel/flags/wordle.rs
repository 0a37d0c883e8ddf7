//! The flags of `weasel wordle`, and the settings that they come to.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::ArgGroup;
use jiff::civil::Date;
use weasel_words::wordle::{Scoring, WORD_LENGTH};
use weasel_words::words::MAX_LENGTH;

use super::GameFlags;
use crate::exit::BadFlags;
use crate::lists::WordleLists;
use crate::play::wordle::{BUILT_IN_LENGTHS, Mode, Setup};
use crate::play::{challenge, daily};
use crate::scoring::ScoringName;

const AFTER_HELP: &str = "\
A result shows a right letter as itself, a misplaced one in (brackets), and _ for the rest.
The two scoring rules differ on repeated letters. Secret world, guess hello:
  simple    __(l)l(o)   every misplaced letter that occurs in the secret is marked
  standard  ___l(o)     the secret has one l, and the right spot has claimed it

Type ? at the guess prompt for advice.

Examples:
  weasel wordle                       Two players: one hides a word, one guesses
  weasel wordle --daily --hard        Today's word, in hard mode
  weasel wordle --solo --length 7     A random word of seven letters
  weasel wordle --cheat greedy        A host that has no word, and dodges
  weasel wordle --solo --review       Afterwards, see what each guess cost";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, group = ArgGroup::new("mode").args(["solo", "daily", "challenge", "cheat"]))]
pub struct Flags {
    /// Play against the computer, which draws a secret
    #[arg(long)]
    solo: bool,
    /// Play the word of the day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = daily::parse_date, conflicts_with_all = ["dictionary", "answers"])]
    daily: Option<Option<Date>>,
    /// Play the word behind a friend's code
    #[arg(long, value_name = "CODE", value_parser = challenge::decode)]
    challenge: Option<String>,
    /// Play against a host that cheats
    #[arg(long, value_name = "HOW")]
    cheat: Option<Cheat>,
    /// Take secrets from this list [default: the dictionary, or the familiar built-in words]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The word length [default: 5]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_LENGTH as i64))]
    length: Option<u8>,
    /// The number of guesses [default: 6; asked for two players; no limit with --cheat]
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
    game: GameFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Cheat {
    /// Keep as many secrets as possible
    Greedy,
    /// Force as many guesses as possible
    Perfect,
}

impl Flags {
    pub fn is_full_screen(&self) -> bool {
        self.game.full_screen
    }

    pub fn has_own_lists(&self) -> bool {
        self.answers.is_some() || self.game.lists.dictionary.is_some()
    }

    pub fn resolve(&self) -> Result<Setup> {
        let mode = self.mode();
        let mut lists = self.game.lists.wordle(self.answers.as_deref())?;
        if mode == Mode::TwoPlayer && self.answers.is_none() {
            lists.secrets = lists.accepted.clone();
        }
        Ok(Setup {
            length: self.length(&mode, &lists)?,
            mode,
            lists,
            attempts: self.attempts.map(|attempts| attempts as usize),
            scoring: self.scoring.map(Scoring::from),
            hard: self.hard,
            review: self.review,
            shared: self.game.resolve(),
        })
    }

    fn mode(&self) -> Mode {
        match (self.solo, self.daily, &self.challenge, self.cheat) {
            (true, ..) => Mode::Solo,
            (_, Some(date), ..) => Mode::Daily(date.unwrap_or_else(daily::today)),
            (_, _, Some(secret), _) => Mode::Challenge(secret.clone()),
            (.., Some(Cheat::Greedy)) => Mode::Greedy,
            (.., Some(Cheat::Perfect)) => Mode::Perfect,
            (.., None) => Mode::TwoPlayer,
        }
    }

    fn length(&self, mode: &Mode, lists: &WordleLists) -> Result<usize> {
        let asked = self.length.map(usize::from);
        let refuse = |length, reason: String| Err(BadFlags(format!("--length {length} {reason}")).into());
        let fixed = |flag, letters| match asked {
            Some(length) if length != letters => {
                refuse(length, format!("contradicts {flag}, whose word has {letters} letters"))
            }
            _ => Ok(letters),
        };
        let file = self.answers.as_ref().or(self.game.lists.dictionary.as_ref());
        let length = match mode {
            Mode::Daily(_) => return fixed("--daily", WORD_LENGTH),
            Mode::Challenge(secret) => return fixed("--challenge", secret.chars().count()),
            _ => asked.unwrap_or_else(|| lists.usual_length()),
        };
        if file.is_none() && *mode != Mode::TwoPlayer && !BUILT_IN_LENGTHS.contains(&length) {
            let (shortest, longest) = BUILT_IN_LENGTHS.into_inner();
            return refuse(
                length,
                format!("needs --dictionary or --answers: the built-in secrets have {shortest} to {longest} letters"),
            );
        }
        let Err(no_words) = lists.secrets.require(length) else { return Ok(length) };
        let list = file.map_or("the built-in list".into(), |file| file.to_string_lossy());
        match asked {
            Some(_) => refuse(length, format!("does not suit {list}: {no_words}")),
            None => Err(anyhow!("{list}: {no_words} (choose one with --length)")),
        }
    }
}
