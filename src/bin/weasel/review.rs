//! `weasel review`: each guess of any game of Wordle, weighed against the best one.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use weasel_words::Monitor;
use weasel_words::wordle::{self, Clue, Host, Rules};
use weasel_words::words::{WordList, is_word};

use crate::exit::{BadFlags, warn};
use crate::lists::ListFlags;
use crate::play::mode::Game;
use crate::play::options::Options;
use crate::play::report;
use crate::play::setup::Setup;
use crate::{json, line};

const EXAMPLES: &str = "\
Examples:
  weasel review crane shout prove            A game won with prove
  weasel review crane shout --secret prove   A game that was lost, or left";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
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
    #[command(flatten)]
    lists: ListFlags,
    /// Print one JSON object for each guess
    #[arg(long)]
    json: bool,
}

pub fn run(flags: &Flags, out: &mut impl Write) -> Result<()> {
    let (guesses, secret) = flags.game()?;
    let options = Options::new(flags.lists.read(flags.answers.as_deref())?);
    let mode = Game::Wordle.mode("assist");
    // A game that went on for longer had a higher limit, or none.
    let limit = options.limit_of(mode).max(Some(guesses.len()));
    let length = secret.chars().count();
    options.lists_of(mode).secrets.require(length)?;
    let setup = Setup::new(mode, Options { length: Some(length), limit, hard: flags.hard, ..options })?;

    warn_unless_legal(&guesses, &secret, setup.options.rules_of(mode))?;
    let mut assistant = setup.wordle_assistant()?;
    assistant.admit(&secret);
    for guess in &guesses {
        assistant.add(Clue::new(guess, &secret, assistant.rules().scoring))?;
    }
    let reviews = Vec::from_iter(assistant.clues().iter().cloned().zip(assistant.review(&Monitor::default())));
    let lines = match flags.json {
        true => reviews.iter().map(|review| json::reviewed(review).to_string()).collect(),
        false => line::laid_out(report::review(&reviews), ""),
    };
    Ok(lines.iter().try_for_each(|line| writeln!(out, "{line}"))?)
}

/// A guess that hard mode forbids is still weighed, since the other game's hard mode may differ.
fn warn_unless_legal(guesses: &[String], secret: &str, rules: Rules) -> Result<()> {
    let words = WordList::from_iter(guesses);
    let mut game = wordle::Game::new(&words, &words, rules, Host::Honest(secret.to_owned()))?;
    if let Some((guess, refusal)) = guesses.iter().find_map(|guess| Some((guess, game.guess(guess).err()?))) {
        warn(format_args!("{guess} breaks the rules. {refusal}"));
    }
    Ok(())
}

impl Flags {
    /// The guesses, and the secret.
    fn game(&self) -> Result<(Vec<String>, String)> {
        let fold = |word: &String| self.lists.language().fold(word).into_owned();
        let typed = self.guesses.iter().flat_map(|words| words.split([',', ' '])).filter(|word| !word.is_empty());
        let guesses: Vec<String> = typed.map(|word| fold(&word.to_owned())).collect();
        let secret = self.secret.as_ref().map(fold).or(guesses.last().cloned()).unwrap_or_default();
        let letters = secret.chars().count();
        for word in guesses.iter().chain([&secret]) {
            if !is_word(word) {
                bail!(BadFlags(format!(
                    "\"{word}\" is not a word of letters only; give the guesses without their marks"
                )));
            } else if word.chars().count() != letters {
                bail!(BadFlags(format!(
                    "{word} has {} letters, but the secret {secret} has {letters}",
                    word.chars().count()
                )));
            }
        }
        if let Some(won) = guesses.iter().position(|guess| *guess == secret).filter(|won| won + 1 < guesses.len()) {
            bail!(BadFlags(format!("guess {} is the secret, {secret}, so the game ended there", won + 1)));
        }
        Ok((guesses, secret))
    }
}
