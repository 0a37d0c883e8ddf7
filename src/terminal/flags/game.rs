//! The flags that both games have.

use super::lists::ListFlags;
use crate::request::ListRequest;
use crate::request::game::Terms;
use crate::terminal::session::details::Details;
use crate::terminal::session::setup::Setup;
use crate::terminal::store::Store;

#[derive(clap::Args)]
pub struct GameFlags {
    #[command(flatten)]
    pub lists: ListFlags,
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
    pub fn setup(&self, terms: Terms, list_request: ListRequest, review_after_game: bool) -> Setup {
        let details = match self.details {
            None => Details::Off,
            Some(None) => Details::FirstWords,
            Some(Some(DetailsValue::All)) => Details::AllWords,
        };
        let store = if self.no_save { None } else { Some(Store::open()) };
        Setup { details, review_after_game, store, list_request, ..Setup::new(terms) }
    }
}
