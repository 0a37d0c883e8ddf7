//! The flags that both games have.

use std::path::Path;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::lists::ListFlags;
use crate::play::mode::{Game, Mode};
use crate::play::options::{Details, Options};
use crate::store::Store;

#[derive(clap::Args)]
pub struct GameFlags {
    #[command(flatten)]
    pub lists: ListFlags,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Show each of the host's decisions; with "all", list every word
    #[arg(long, value_name = "all", hide_possible_values = true)]
    details: Option<Option<Everything>>,
    /// Neither save this game nor resume a saved one
    #[arg(long)]
    no_save: bool,
    #[command(flatten)]
    pub front_end: FrontEnd,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Everything {
    All,
}

/// With neither flag, it is the dialogue.
#[derive(Clone, Copy, clap::Args)]
pub struct FrontEnd {
    /// Play full screen, instead of line by line
    #[arg(long)]
    pub full_screen: bool,
    /// Read the same lines, but print only JSON objects, for a program to play
    #[arg(long, conflicts_with = "full_screen")]
    pub json: bool,
}

impl GameFlags {
    pub fn options(&self, answers: Option<&Path>) -> Result<Options> {
        let details = match self.details {
            None => Details::Off,
            Some(None) => Details::FirstWords,
            Some(Some(Everything::All)) => Details::AllWords,
        };
        let (lists, store) = (self.lists.read(answers)?, (!self.no_save).then(Store::open));
        Ok(Options { details, seed: self.seed, store, ..Options::new(lists) })
    }
}

/// The values of `flag`: one for each mode whose row names it.
pub fn modes_of(game: Game, flag: &'static str) -> impl TypedValueParser<Value = &'static Mode> {
    let value =
        |mode: &'static Mode| Some(PossibleValue::new(mode.flag.0.strip_prefix(flag)?.trim()).help(mode.flag.1));
    PossibleValuesParser::new(game.modes().filter_map(value)).map(move |value| game.mode(&format!("{flag} {value}")))
}
