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
        None => Event::Note("A clue now would give the word away. ? gives advice.".to_owned()),
    }
}

/// Owns up to the words that a nudge cost a host that cheats in the open, so that its meter never falls unexplained.
pub fn cost_to_the_host(held_before: usize, held_after: usize, setup: &Setup) -> Option<Event> {
    let lost = held_before - held_after;
    let is_worth_telling = lost > 0 && setup.mode().cheats_in_the_open();
    is_worth_telling.then(|| Event::Note(format!("The clue cost the weasel {lost} of its {held_before} words.")))
}
