//! `weasel review`: each guess of any game of Wordle, weighed against the best one.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::Monitor;
use crate::terminal::exit::{BadFlags, warn};
use crate::terminal::flags::lists::ListFlags;
use crate::terminal::past::PastFlag;
use crate::terminal::scoring::ScoringName;
use crate::terminal::theme::Theme;
use crate::terminal::wording::review;
use crate::terminal::{json, line};
use crate::wordle::{PlayedGame, Rules};

const EXAMPLES: &str = "\
Examples:
  weasel review crane shout prove            A game won with prove
  weasel review crane shout --secret prove   A game that was lost, or left
  weasel review crane shout prove --share    The scores, without spoilers";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReviewFlags {
    /// The guesses in order. The last is the secret, unless --secret names it
    #[arg(value_name = "GUESS", required = true)]
    guesses: Vec<String>,
    /// The secret, if the game did not end on it
    #[arg(long, value_name = "WORD")]
    secret: Option<String>,
    /// The secret could have been any of these words [default: any accepted word]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Right spots had to stay, and revealed letters be reused
    #[arg(long)]
    hard: bool,
    /// How repeated letters were marked
    #[arg(long, value_name = "RULE", default_value = "standard")]
    scoring: ScoringName,
    #[command(flatten)]
    past: PastFlag,
    /// Print only the grid and the scores, without any letter
    #[arg(long, conflicts_with = "json")]
    share: bool,
    #[command(flatten)]
    lists: ListFlags,
    /// Print one JSON object for each guess
    #[arg(long)]
    json: bool,
}

pub fn run(flags: &ReviewFlags, theme: Theme, out: &mut impl Write) -> Result<()> {
    let game = flags.played_game()?;
    let (lists, past) = flags.lists.read_with_past(flags.answers.as_deref(), flags.past.file().as_ref())?;
    let game_lists = lists.to_game_lists();
    // This error, unlike the review's own, names the lengths on offer.
    game_lists.secrets_of_others().require(game.length())?;
    let rules = Rules::default().with_scoring(flags.scoring.into()).with_hard_mode(flags.hard);
    if let Some((guess, refusal)) = game.first_refusal(rules) {
        warn(format_args!("{} breaks the rules. {refusal}", lists.spelling(guess)));
    }

    let review = game.review(&game_lists, rules, past.as_ref(), &Monitor::default())?;
    let lines = if flags.json {
        json::review_objects(&review, &lists).iter().map(ToString::to_string).collect()
    } else if flags.share {
        review::share_lines(&review, theme.high_contrast)
    } else {
        line::review::review_lines(&review, &lists, theme)
    };
    for line in lines {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

impl ReviewFlags {
    fn played_game(&self) -> Result<PlayedGame, BadFlags> {
        // One argument may hold several guesses, with commas or spaces between them.
        let guesses = self.guesses.iter().flat_map(|words| words.split([',', ' '])).filter(|word| !word.is_empty());
        PlayedGame::new(guesses, self.secret.as_deref(), self.lists.language())
            .map_err(|error| BadFlags(error.to_string()))
    }
}
