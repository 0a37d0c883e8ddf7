//! What `/hint` says, in both games.

use super::event::Event;
use super::setup::Setup;
use crate::definitions;

/// Against a `kept` secret the first clue is its meaning. The rest come from the game.
pub fn next(setup: &Setup, kept: Option<&str>, is_first: bool, of_the_game: impl FnOnce() -> Option<String>) -> Event {
    let meaning = kept.filter(|_| is_first && setup.is_in_english()).and_then(definitions::hint);
    match meaning.map(|meaning| format!("It can mean \"{meaning}\".")).or_else(of_the_game) {
        Some(clue) => Event::Nudge(clue),
        None => Event::Note("Another clue would give the word away. ? gives advice.".to_owned()),
    }
}
