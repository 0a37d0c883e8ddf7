//! Help with a game played elsewhere. Here the player is the host, and reports each reply.

mod hangman;
mod wordle;

pub use hangman::HangmanAssistant;
pub use wordle::WordleAssistant;

use super::event::Event;

/// How many of the words that are left a tip names.
const LIKELY_WORDS: usize = 6;

fn refused(reason: &str) -> Vec<Event> {
    vec![Event::Refused(reason.to_owned())]
}

const NOTHING_TO_UNDO: &str = "There is nothing to take back.";
const ONLY_REPLIES: &str = "Here you give the replies. /undo takes one back.";
