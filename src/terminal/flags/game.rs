//! The flags that both games have.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::lists::ListFlags;
use crate::terminal::session::mode::{GameKind, Mode, ModeFlag};
use crate::terminal::session::modes;
use crate::terminal::session::options::{Details, Options};
use crate::terminal::store::Store;

#[derive(clap::Args)]
pub struct GameFlags {
    #[command(flatten)]
    pub lists: ListFlags,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Show each of the host's decisions; with "all", list every word
    #[arg(long, value_name = "all", hide_possible_values = true)]
    details: Option<Option<DetailsValue>>,
    /// Neither save this game nor resume a saved one
    #[arg(long)]
    no_save: bool,
    #[command(flatten)]
    pub front_end: FrontEnd,
}

/// The one value that `--details` can take.
#[derive(Clone, Copy, clap::ValueEnum)]
enum DetailsValue {
    All,
}

/// The flags that choose a front end. With neither, the game is played line by line.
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
    /// Reads the word lists, and returns the options that these flags set.
    pub fn options(&self, answers: Option<&Path>) -> Result<Options> {
        let details = match self.details {
            None => Details::Off,
            Some(None) => Details::FirstWords,
            Some(Some(DetailsValue::All)) => Details::AllWords,
        };
        let lists = self.lists.read(answers)?;
        let store = if self.no_save { None } else { Some(Store::open()) };
        Ok(Options { details, seed: self.seed, store, ..Options::new(lists) })
    }
}

/// A parser for `flag`, which accepts each value that selects a mode of `game`, and returns that mode.
pub fn mode_parser(game: GameKind, flag: ModeFlag) -> impl TypedValueParser<Value = &'static Mode> {
    let mut possible_values = Vec::new();
    let mut mode_by_value = BTreeMap::new();
    for &mode in modes::ALL {
        let Some(flag_value) = &mode.flag_value else { continue };
        if mode.game() == game && flag_value.flag == flag {
            possible_values.push(PossibleValue::new(flag_value.value).help(flag_value.help));
            mode_by_value.insert(flag_value.value, mode);
        }
    }
    // Clap refuses any other value before it reaches the map.
    PossibleValuesParser::new(possible_values).map(move |value| mode_by_value[value.as_str()])
}
