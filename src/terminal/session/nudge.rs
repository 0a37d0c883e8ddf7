//! What `/hint` says, in both games.

use super::definitions;
use super::event::Event;
use super::setup::Setup;

/// The meaning of the secret, as a nudge. `secret` is `None` when the host cheats, and so has no word to define.
pub fn from_meaning(secret: Option<&str>, setup: &Setup) -> Option<String> {
    let secret = secret?;
    if !setup.has_definitions() {
        return None;
    }
    let meaning = definitions::hint(secret)?;
    Some(format!("It can mean \"{meaning}\"."))
}

/// The event that gives `nudge`, or says that there is none left to give.
pub fn event(nudge: Option<String>) -> Event {
    match nudge {
        Some(sentence) => Event::Nudge(sentence),
        None => Event::Note("Another clue would give the word away. ? gives advice.".to_owned()),
    }
}
