//! `weasel review`: each guess of any game of Wordle, weighed against the best one.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use weasel_words::Monitor;
use weasel_words::wordle::{Clue, Refusal, Scoring};
use weasel_words::words::is_word;

use crate::exit::{BadFlags, warn};
use crate::lists::ListFlags;
use crate::past::PastFlag;
use crate::play::options::Options;
use crate::play::setup::Setup;
use crate::play::{modes, review_text};
use crate::scoring::ScoringName;
use crate::theme::Theme;
use crate::{json, line};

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

/// The game to review, with its words folded.
struct PlayedGame {
    guesses: Vec<String>,
    secret: String,
}

pub fn run(flags: &ReviewFlags, theme: Theme, out: &mut impl Write) -> Result<()> {
    let game = flags.played_game()?;
    let setup = flags.setup_for(&game)?;
    let mut assistant = setup.wordle_assistant()?;
    let scoring = assistant.rules().scoring;
    let clues: Vec<Clue> = game.guesses.iter().map(|guess| Clue::new(guess, &game.secret, scoring)).collect();
    if flags.hard {
        warn_if_hard_mode_is_broken(&clues, scoring);
    }

    assistant.admit(&game.secret);
    for clue in clues {
        assistant.add(clue)?;
    }
    let review = assistant.review_game(Some(&game.secret), &Monitor::default());
    let lists = &setup.options.lists;
    let lines = if flags.json {
        json::review_objects(&review, lists).iter().map(ToString::to_string).collect()
    } else if flags.share {
        review_text::share_lines(&review, theme.high_contrast)
    } else {
        line::review::review_lines(&review, lists, theme)
    };
    for line in lines {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// Warns of the first guess that hard mode forbids. It is still reviewed, since the other game's hard mode may differ.
fn warn_if_hard_mode_is_broken(clues: &[Clue], scoring: Scoring) {
    for (index, clue) in clues.iter().enumerate() {
        let guess = clue.guess();
        // The newest clue is checked first, as in a game, so that both give the same reason.
        for earlier in clues[..index].iter().rev() {
            if let Some(breach) = earlier.breach(guess, scoring) {
                warn(format_args!("{guess} breaks the rules. {}", Refusal::BreaksHardMode(breach)));
                return;
            }
        }
    }
}

impl ReviewFlags {
    fn played_game(&self) -> Result<PlayedGame> {
        let fold = |word: &str| self.lists.language().fold(word).into_owned();
        // One argument may hold several guesses, with commas or spaces between them.
        let typed = self.guesses.iter().flat_map(|words| words.split([',', ' '])).filter(|word| !word.is_empty());
        let guesses: Vec<String> = typed.map(fold).collect();
        let secret = match &self.secret {
            Some(secret) => fold(secret),
            None => guesses.last().cloned().unwrap_or_default(),
        };
        let game = PlayedGame { guesses, secret };
        game.check()?;
        Ok(game)
    }

    /// A review assumes what the assistant does: the secret could have been any accepted word.
    fn setup_for(&self, game: &PlayedGame) -> Result<Setup> {
        let mode = &modes::WORDLE_ASSISTANT;
        let length = game.secret.chars().count();
        let past_file = self.past.file();
        let (lists, past) = self.lists.read_with_past(self.answers.as_deref(), past_file.as_ref())?;
        let mut options = Options::new(lists);
        options.past = past;
        options.scoring = Some(self.scoring.into());
        // The set-up would blame a missing length on --length, which this command does not have.
        options.lists_for(mode).secrets.require(length)?;
        options.length = Some(length);
        options.hard = self.hard;
        // A game that took more than the usual attempts must have had a higher limit, or none.
        options.limit = options.limit_for(mode).max(Some(game.guesses.len()));
        Setup::new(mode, options)
    }
}

impl PlayedGame {
    /// Fails unless these guesses could have been played against this secret.
    fn check(&self) -> Result<()> {
        let Self { guesses, secret } = self;
        let length = secret.chars().count();
        for word in guesses.iter().chain([secret]) {
            if !is_word(word) {
                bail!(BadFlags(format!(
                    "\"{word}\" is not a word of letters only; give the guesses without their marks"
                )));
            }
            let letters = word.chars().count();
            if letters != length {
                bail!(BadFlags(format!("{word} has {letters} letters, but the secret {secret} has {length}")));
            }
        }
        for (number, guess) in (1..).zip(guesses) {
            if guess == secret && number < guesses.len() {
                bail!(BadFlags(format!("guess {number} is the secret, {secret}, so the game ended there")));
            }
        }
        Ok(())
    }
}
